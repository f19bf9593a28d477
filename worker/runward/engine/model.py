"""A model as the engine sees it, whichever provider or API is behind it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any, ClassVar, Literal, Protocol

from runward_policies.calls.budget import Price
from runward_policies.source import Image

Finish = Literal[
    "stop",
    "length",
    "content_filter",
    "refusal",
    "schema_failed",  # the provider could not hold the reply to the schema
    "paused",  # the model goes on when it is sent this reply back
]
ErrorKind = Literal[
    "passing",  # no connection, a timeout or a 5xx: the same request may work later
    "throttled",  # a rate limit
    "context_length",  # the request is too large, so only a shorter prompt or another model can help
    "moderation",
    "final",  # the settings or the account have to change
]


@dataclass(frozen=True, slots=True)
class ToolCall:
    id: str  # never empty, and unique within the conversation
    name: str
    arguments: dict[str, Any]
    broken_arguments: str | None = None  # what was sent, where it was no JSON object; `arguments` is then empty


@dataclass(frozen=True, slots=True)
class Usage:
    input_tokens: int = 0  # cached ones included
    cached_tokens: int = 0
    output_tokens: int = 0  # reasoning included
    reasoning_tokens: int = 0
    estimated: bool = False
    cache_write_tokens: int = 0  # part of the input

    def cost(self, price: Price | None) -> Decimal | None:
        if price is None:
            return None
        return price.cost(self.input_tokens, self.output_tokens, self.cached_tokens, self.cache_write_tokens)


@dataclass(frozen=True, slots=True)
class Reply:
    text: str  # without thinking or tool-call markup
    calls: tuple[ToolCall, ...] = ()  # none unless `finish` is "stop": a cut-off call must never run
    finish: Finish = "stop"
    # JSON that the provider wants back with this message, such as its reasoning. Only the adapter reads it.
    echo: dict[str, Any] = field(default_factory=dict)
    cut_off_call: bool = False  # the output limit ended the reply in the middle of a tool call


@dataclass(frozen=True, slots=True)
class UserMessage:
    text: str
    images: Sequence[Image] = ()


@dataclass(frozen=True, slots=True)
class ToolMessage:
    call_id: str
    text: str
    images: Sequence[Image] = ()


Message = UserMessage | Reply | ToolMessage


@dataclass(frozen=True, slots=True)
class ToolSpec:
    name: str
    description: str
    parameters: dict[str, Any]


@dataclass(frozen=True, slots=True)
class Prompt:
    system: str
    messages: Sequence[Message]
    tools: Sequence[ToolSpec] = ()
    require_tool: bool = False
    forbid_tools: bool = False  # `tools` are there only because the history holds calls to them
    output_schema: dict[str, Any] | None = None  # for a provider that can enforce it


@dataclass(frozen=True, slots=True)
class BatchResult:
    """A provider batch's HTTP response to one call. Without one, `body` says why."""

    NOT_RUN: ClassVar[int] = 0
    FAILED: ClassVar[int] = -1  # the whole batch, for good
    status: int
    body: str


class ModelError(Exception):
    """A call that gave no reply. The message is one line that names the cause and the fix."""

    def __init__(
        self,
        kind: ErrorKind,
        message: str,
        *,
        retry_after: float | None = None,
        maybe_billed: bool = False,
        model_is_up: bool = False,
    ) -> None:
        super().__init__(message)
        self.kind = kind
        self.retry_after = retry_after
        self.lesser: Prompt | None = None  # the prompt without a part that was refused, and is not needed
        self.maybe_billed = maybe_billed  # the provider may have done the work, so the reservation is charged
        self.model_is_up = model_is_up  # it replied, but unusably: worth another try, and no sign of an outage


class Model(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def context_tokens(self) -> int: ...

    def price(self, input_tokens: int) -> Price | None:
        """The price of a call with so long a prompt. None is unknown, which is not zero."""

    async def complete(self, prompt: Prompt, max_output_tokens: int) -> tuple[Reply, Usage]:
        """Ask the model once, or raise `ModelError`. Deadlines and retries are the caller's."""


class BatchModel(Protocol):
    """A model whose provider has a batch API."""

    def batch_price(self, input_tokens: int) -> Price | None: ...

    def request(self, prompt: Prompt, max_output_tokens: int) -> bytes: ...

    def read_batched(
        self, result: BatchResult, request: str, prompt: Prompt, max_output_tokens: int
    ) -> tuple[Reply, Usage]:
        """Raises `ModelError`."""
