"""What a tool knows about the run that calls it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any, NoReturn, Protocol

from runward_policies.source import Source
from runward_policies.verdict import Verdict
from runward_tools.core.results import DeniedError, Document, Hit

if TYPE_CHECKING:
    import httpx


@dataclass
class RequestLog:
    """What became of one call's HTTP requests, in whichever thread it made them."""

    changing: list[str] = field(default_factory=list)  # the method of each request that may change something
    refused: list[str] = field(default_factory=list)  # of those, each that got a 4xx or was never sent
    # Each failure to connect, with the exception that the tool was handling at the time.
    connect_errors: list[tuple[BaseException, BaseException | None]] = field(default_factory=list)


class NetworkAccess(Protocol):
    """The network, within the bounds of one call."""

    def client(self, log: RequestLog) -> "httpx.Client": ...

    def async_client(self, log: RequestLog) -> "httpx.AsyncClient": ...

    def refuse(self, verdict: Verdict) -> NoReturn: ...


class Search(Protocol):
    async def prepare(self) -> list[str]:
        """Get ready now rather than at the first query. Returns one-line warnings."""

    async def find(self, query: str) -> list[Hit]:
        """The best hits first."""

    async def document(self, url: str) -> Document | None:
        """What a corpus:// link stands for."""

    async def aclose(self) -> None: ...


class RunAccess(Protocol):
    """The parts of a run that built-in tools work with."""

    @property
    def task_text(self) -> str: ...

    def source(self, number: str) -> Source | None:
        """A source from an earlier round."""

    async def ask_model(self, instructions: str, text: str) -> str:
        """One call to the agent's summarising model, recorded and charged to the run. No text is a `ToolError`."""

    @property
    def model_room(self) -> int:
        """How many UTF-8 bytes of text one `ask_model` call can take."""


@dataclass(kw_only=True)
class ToolContext:
    """Passed to a tool that has a parameter of this type. The model can neither see nor set any of it."""

    tenant: str | None
    user: str | None
    run_id: str
    context: Mapping[str, Any]
    idempotency_key: str
    _secrets: Mapping[str, str] = field(repr=False)
    _guard: Callable[..., NetworkAccess] = field(repr=False)
    _run: RunAccess = field(repr=False)
    _search: Search | None = field(repr=False)
    _requests: RequestLog = field(default_factory=RequestLog, init=False, repr=False)

    def secret(self, name: str) -> str:
        """The value of one of the tenant's secrets."""
        if name not in self._secrets:
            raise DeniedError(
                "missing_secret",
                f"This tenant has no secret {name!r}. The operator names its environment variable "
                "under tenants.NAME.secrets in runward.yaml, and sets it for the workers.",
            )
        return self._secrets[name]

    @cached_property
    def http(self) -> "httpx.Client":
        """A client that reaches only the hosts and addresses that this call may reach."""
        return self._guard().client(self._requests)

    @cached_property
    def ahttp(self) -> "httpx.AsyncClient":
        """`http`, for async tools."""
        return self._guard().async_client(self._requests)
