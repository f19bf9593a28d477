"""A trace's steps as evals read them: its rounds, and its tool calls with their sources and verdicts."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from runward.store.db.database import AnyRow


class TracedRound(NamedTuple):
    seq: int
    number: int
    offered: list[str]  # tools
    input_tokens: int
    estimated: bool
    dropped: int  # how many of the first rounds had been trimmed from its prompt


@dataclass(frozen=True, slots=True)
class TracedCall:
    """The latest attempt at one tool call. All its text is masked, but for `verbatim_arguments`."""

    seq: int
    round: int
    tool: str
    status: str
    writes: bool
    arguments: Any
    error: dict[str, Any]  # empty unless the model was given one
    sources: list[AnyRow]
    decisions: list[AnyRow]
    own_tokens: int  # of the model calls that the tool made itself
    fingerprint: str
    # To compare, never to show: masking makes different values look the same.
    verbatim_arguments: Any = field(repr=False)

    @property
    def text(self) -> str:
        return "\n".join(source.content or "" for source in self.sources)

    @property
    def was_held(self) -> bool:
        return any(decision.verdict == "hold" for decision in self.decisions)

    @property
    def went_through(self) -> bool:
        """Whether it reached the tool, and no policy stopped what the tool did for it."""
        if self.status != "error":
            return self.status not in ("denied", "held", "rejected", "repeated")
        refused = any(decision.policy == "network" for decision in self.decisions)
        return self.error.get("error") != "invalid_arguments" and not refused
