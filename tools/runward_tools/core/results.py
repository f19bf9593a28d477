"""What a tool can hand back besides plain JSON."""

import math
from dataclasses import dataclass

from pydantic import JsonValue

from runward_tools.core.files import File

MAX_SIGNAL_CHARS = 200
MAX_WAIT_SECONDS = 100 * 365 * 86_400


@dataclass(frozen=True, slots=True)
class Document:
    """One source whose origin is known: a page, or a text made from other sources."""

    text: str
    title: str | None = None
    url: str | None = None
    final_url: str | None = None
    parents: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Hit:
    title: str
    url: str
    snippet: str


@dataclass(frozen=True, slots=True)
class Hits:
    """A ranked search result. Each hit becomes a source of its own."""

    hits: tuple[Hit, ...]


@dataclass(frozen=True, slots=True)
class WithFiles:
    """A result that holds files. Each stands in `value` as an object that describes it."""

    value: JsonValue
    files: list[tuple[dict[str, JsonValue], File]]


@dataclass(frozen=True, slots=True, kw_only=True)
class Wait:
    """Return this from a tool to suspend its run. The tool is not called again when the run goes on.

    Args:
        signal: The name of the signal to wait for. Its payload becomes the call's result.
        seconds: Alone, a timer. With a signal, its deadline, after which the model is told that none came.
    """

    signal: str | None = None
    seconds: float | None = None

    def __post_init__(self) -> None:
        signal, seconds = self.signal, self.seconds
        if signal is None and seconds is None:
            raise ValueError("Wait() would never end. Give `signal`, `seconds` or both.")
        if signal is not None and not is_signal_name(signal):
            raise ValueError(f"Wait(signal={signal!r:.50}) is no name. Give 1 to {MAX_SIGNAL_CHARS} characters.")
        is_number = isinstance(seconds, int | float) and not isinstance(seconds, bool)
        if seconds is not None and not (is_number and -math.inf < seconds <= MAX_WAIT_SECONDS):
            raise ValueError(f"Wait(seconds={seconds!r:.50}) is no duration. Give a number, of at most 100 years.")


def is_signal_name(name: object) -> bool:
    return isinstance(name, str) and bool(name.strip()) and len(name) <= MAX_SIGNAL_CHARS


@dataclass(frozen=True, slots=True)
class AskUser:
    """Suspends the run until a person answers the question in the call's arguments."""


Special = Document | Hits | Wait | AskUser  # not converted to JSON
ToolResult = JsonValue | WithFiles | Special


class ToolError(Exception):
    """A failure that the model can act on. It sees `{"error": code, "message": message, **details}`.

    A write that raises it says that it certainly changed nothing.
    """

    def __init__(self, code: str, message: str | None = None, **details: JsonValue) -> None:
        super().__init__(code if message is None else message)
        self.code = code
        self.details = details


class OutcomeUnknownError(ToolError):
    """The request may have taken effect although no answer came. For a write, a person has to decide."""


class DeniedError(ToolError):
    """Runward denied a running tool a secret or a request. That says nothing about what the tool did before."""


class RemoteToolError(ToolError):
    """A server reported that its tool failed, which leaves open how far the tool got."""


def error_json(error: ToolError) -> dict[str, JsonValue]:
    return {"error": error.code, "message": str(error), **error.details}
