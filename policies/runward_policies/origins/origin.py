"""One value in a call's arguments, and where it came from."""

from dataclasses import dataclass
from typing import Any, Literal

from pydantic import JsonValue

OriginKind = Literal["input", "instructions", "source", "schema", "person", "model"]


@dataclass(frozen=True, slots=True)
class Origin:
    path: str  # such as items.0.price; a key that the model chose has the path of its object
    value: JsonValue
    origin: OriginKind
    source: str | None = None
    untrusted: bool = False  # also where it was found nowhere
    source_run_id: str | None = None  # the ancestor that has that source or input, if this run does not
    calculated_from: str | None = None  # the figure that stands there, if the value was calculated

    def __getitem__(self, name: str) -> Any:
        """A rule may read it like the row that it is everywhere else."""
        return getattr(self, name)
