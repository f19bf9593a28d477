"""The ways in which an attempt at a run ends."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

from runward.contract import Task
from runward.engine.handover import Handover
from runward.engine.waits import FROM_OUTSIDE, Wait
from runward.settings.agent import Agent
from runward_policies.calls.budget import Budget
from runward_policies.citations.resolution import Citation
from runward_policies.verdict import Verdict

# What is left of an ancestor's budget, with the `reason` of a child that it stops.
TREE_CAPS = {"tree_tokens": "budget_tokens", "tree_usd": "budget_usd"}
_HINTS = {
    f"budget_{cap}": f"`runward retry` goes on with a fresh budget of this size. For more, raise policy.budget.{cap} "
    "and add --latest."
    for cap in Budget.model_fields
} | {
    "tenant_budget": "Raise the tenant's budget or wait for the next UTC day, and then `runward retry`.",
    "batch_budget": "Run `runward batch` again with a higher --tokens or --usd.",
    **dict.fromkeys(TREE_CAPS, "That was what its ancestors' budgets had left. For later runs, raise those."),
}


@dataclass(frozen=True, slots=True)
class Finished:
    status: Literal["succeeded", "stopped", "failed"]
    reason: str | None = None
    detail: str | None = None
    output: Any = None
    citations: Sequence[Citation] = ()
    findings: Sequence[str] = ()


@dataclass(frozen=True, slots=True)
class Child:
    """A run to start for the step `seq`, which waits for it."""

    seq: int
    task: Task
    agent: Agent
    handover: Handover


@dataclass(frozen=True, slots=True)
class Waiting:
    """The run goes on once each of these is resolved."""

    waits: Sequence[Wait]
    children: Sequence[Child] = ()  # stored in the commit that suspends the run, and so exactly once

    @property
    def needs_person(self) -> bool:
        """Or a signal: someone outside has to act."""
        return any(wait.reason in FROM_OUTSIDE for wait in self.waits)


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
        self.reason = TREE_CAPS.get(verdict.rule, verdict.rule)
        self.detail = f"{verdict.detail} {_HINTS.get(verdict.rule, '')}".strip()  # with the fix, for people


class LeaseLost(Exception):
    """The run was cancelled, or another worker has it. Nothing more that this attempt records is stored."""
