"""A trace's steps as evals read them: its rounds, and its tool calls with their sources and verdicts."""

import json
from typing import Any

from runward.store.db.database import AnyRow


class TracedRound:
    def __init__(self, step: AnyRow, earlier_turns: int) -> None:
        self.seq: int = step.seq
        self.number: int = step.round
        self.offered: list[str] = json.loads(step.arguments)["tools"]
        self.input_tokens: int = step.input_tokens
        self.estimated: bool = step.estimated
        # How many of the first rounds had been trimmed from its prompt. Earlier turns are trimmed before them.
        self.dropped: int = max(json.loads(step.detail).get("dropped", 0) - earlier_turns, 0)


class TracedCall:
    """The latest attempt at one tool call. All its text is masked, but for `verbatim_arguments`."""

    def __init__(
        self, masked: AnyRow, verbatim: AnyRow, sources: list[AnyRow], decisions: list[AnyRow], own_tokens: int
    ) -> None:
        self.seq: int = verbatim.seq
        self.round: int = verbatim.round
        self.tool: str = verbatim.name
        self.status: str = verbatim.status
        self.writes = verbatim.effect in ("write", "idempotent")
        self.waited = "awaited" in json.loads(verbatim.detail)
        self.arguments = json.loads(masked.arguments)
        # Empty unless the model was given one.
        self.error: dict[str, Any] = (
            {} if masked.status in ("ok", "waiting") else dict(json.loads(masked.result or "{}"))
        )
        self.sources = sources
        self.decisions = decisions
        self.own_tokens = own_tokens  # of the model calls that the tool made itself
        self.fingerprint: str = json.loads(verbatim.detail)["fingerprint"]
        # To compare, never to show: masking makes different values look the same.
        self.verbatim_arguments = json.loads(verbatim.arguments)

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
