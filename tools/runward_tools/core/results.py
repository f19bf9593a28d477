"""What a tool can hand back besides plain JSON."""

from dataclasses import dataclass

from pydantic import JsonValue

from runward_tools.core.files import File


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


ToolResult = JsonValue | Document | Hits | WithFiles


class ToolError(Exception):
    """A failure that the model can act on. It sees `{"error": code, "message": message, **details}`.

    A write that raises it says that it certainly changed nothing.
    """

    def __init__(self, code: str, message: str, **details: JsonValue) -> None:
        super().__init__(message)
        self.code = code
        self.details = details

    def to_json(self) -> dict[str, JsonValue]:
        return {"error": self.code, "message": str(self), **self.details}


class OutcomeUnknownError(ToolError):
    """The request may have taken effect although no answer came. For a write, a person has to decide."""


class DeniedError(ToolError):
    """Runward denied a running tool a secret or a request. That says nothing about what the tool did before."""


class RemoteToolError(ToolError):
    """A server reported that its tool failed, which leaves open how far the tool got."""
