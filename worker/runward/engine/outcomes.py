"""The ways in which an attempt at a run ends."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

from runward.engine.steps import Step
from runward_policies.answer.review import Citation
from runward_policies.verdict import Verdict


@dataclass(frozen=True, slots=True)
class Finished:
    status: Literal["succeeded", "stopped", "failed"]
    reason: str | None = None
    detail: str | None = None
    output: Any = None
    citations: Sequence[Citation] = ()
    findings: Sequence[str] = ()


@dataclass(frozen=True, slots=True)
class Waiting:
    """A person has to decide on each of these held or unknown steps."""

    steps: Sequence[Step]
    tainted_by: Sequence[dict[str, str | None]]
    approve_within_seconds: float | None


@dataclass(frozen=True, slots=True)
class Deferred:
    """The run gives up its slot, and any worker goes on with it after so many seconds."""

    seconds: float


Outcome = Finished | Waiting | Deferred


class Interruption(Exception):
    """Unwinds the loop from wherever it is, a tool's own model call included."""

    def __init__(self, outcome: Waiting | Deferred) -> None:
        self.outcome = outcome


class LimitReached(Exception):
    def __init__(self, verdict: Verdict) -> None:
        super().__init__(verdict.detail)
        self.verdict = verdict


class LeaseLost(Exception):
    """The run was cancelled, or another worker has it. Nothing more that this attempt records is stored."""
