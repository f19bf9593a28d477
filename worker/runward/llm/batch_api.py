"""What a provider's batch API has to offer."""

from collections.abc import AsyncIterator, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

from runward.engine.model import BatchResult, ModelError


@dataclass(frozen=True, slots=True)
class RemoteBatch:
    id: str
    phase: str  # the provider's own word
    has_ended: bool
    fields: dict[str, Any]
    is_cancelling: bool = False
    queue_was_full: bool = False  # it was turned down whole, and can be sent again


class Intent(NamedTuple):
    """What is known of a batch that may have been created."""

    label: str
    call_ids: list[str]
    size: int
    since: float


class Upload(NamedTuple):
    name: str
    content: bytes
    purpose: str


class Http(Protocol):
    """Paths start at the model's `base_url`. Failures are raised as `ModelError`."""

    async def json(
        self, method: str, path: str, body: bytes | Upload | None = None, **query: str
    ) -> dict[str, Any]: ...

    def lines(self, path: str, at_least: int, named_url: str = "") -> AsyncIterator[dict[str, Any]]:
        """Raises `ResultsMissingError` after the last if there were too few.

        `named_url` replaces `path` only on the model's own server. Elsewhere it would take the key past a gateway.
        """


class ResultsMissingError(ModelError):
    """A download has ended in good order, but with fewer results than the provider counts."""


class StillUnknownError(Exception):
    """A batch that may be ours cannot be told from another's yet."""


class BatchApi(Protocol):
    def __init__(self, http: Http, path: str) -> None:
        """`path` is that of the calls in the batch."""

    async def prepare(self, label: str, requests: Mapping[str, str]) -> tuple[str, bytes]:
        """The path and the body of the request that creates the batch. Nothing is billed before that is sent."""

    async def discard(self, body: bytes) -> None:
        """Delete what `prepare` has uploaded, after the request with this body was refused."""

    def read(self, batch: dict[str, Any]) -> RemoteBatch: ...

    async def find(self, intent: Intent) -> RemoteBatch | None:
        """None if there is no such batch. Raises `StillUnknownError`."""

    async def get(self, batch_id: str) -> RemoteBatch: ...

    async def cancel(self, batch_id: str) -> None: ...

    def results(self, batch: RemoteBatch) -> AsyncIterator[tuple[str | None, BatchResult]]:
        """By the calls' ids, in any order. One without an id holds for all that have none."""

    async def clean_up(self, batch: RemoteBatch) -> None:
        """Delete the prompts and the replies at the provider."""


async def listing(http: Http, path: str, cursor: str) -> AsyncIterator[dict[str, Any]]:
    """Newest first, through all pages."""
    query: dict[str, str] = {}
    while True:
        page = await http.json("GET", path, None, limit="100", **query)
        for batch in page["data"]:
            yield batch
        if not page.get("has_more") or not page["data"]:
            return
        query = {cursor: page["data"][-1]["id"]}
