"""What a replay found, in masked words."""

from collections import Counter
from dataclasses import dataclass, field
from decimal import Decimal

from runward.analysis.whatif.comparison import Difference, Effect, compare
from runward.analysis.whatif.recording import Recording
from runward.analysis.whatif.replay import Replay
from runward.engine.steps import Spending
from runward_policies.output.masks import mask
from runward_policies.output.rules import OutputRules


@dataclass(frozen=True, slots=True)
class Change:
    effect: Effect
    seq: int | None  # of the stored run, as in step_facts; None before its first step
    round: int
    name: str | None  # of that step's tool or model
    policy: str
    rule: str
    detail: str


@dataclass(frozen=True, slots=True)
class Saving:
    tokens: int = 0
    tool_calls: int = 0
    usd: Decimal | None = Decimal(0)

    def __add__(self, other: "Saving") -> "Saving":
        usd = None if self.usd is None or other.usd is None else self.usd + other.usd
        return Saving(self.tokens + other.tokens, self.tool_calls + other.tool_calls, usd)


@dataclass(frozen=True, slots=True)
class Ending:
    status: str
    reason: str | None


@dataclass(frozen=True, slots=True)
class ChangedRun:
    run_id: str
    was: Ending
    changes: list[Change]
    would_be: Ending | None  # None where the rest is unknown
    saved: Saving | None


@dataclass(slots=True)
class Report:
    replaces: bool
    replayed: int = 0
    has_more: bool = False  # than the limit let in
    changed: list[ChangedRun] = field(default_factory=list)
    skipped: dict[str, str] = field(default_factory=dict)  # why, by run id

    @property
    def effects(self) -> Counter[Effect]:
        """How many runs have each."""
        return Counter(effect for run in self.changed for effect in dict.fromkeys(c.effect for c in run.changes))

    @property
    def saved(self) -> Saving:
        return sum((run.saved for run in self.changed if run.saved), Saving())


def changed_run(recording: Recording, before: Replay, after: Replay, masking: OutputRules) -> ChangedRun | None:
    """None if the two replays do not differ."""
    differences, ending = compare(before, after)
    if not differences:
        return None
    run, changes = recording.run, [_change(recording, difference, masking) for difference in differences]
    would_be = Ending(ending.status, ending.reason) if ending else None
    saved = _saving(before.journal.spent, after.journal.spent) if ending else None
    return ChangedRun(run.id, Ending(run.status, run.reason), changes, would_be, saved)


def _saving(before: Spending, after: Spending) -> Saving:
    usd = None if before.usd is None or after.usd is None else before.usd - after.usd
    return Saving(before.tokens - after.tokens, before.tool_calls - after.tool_calls, usd)


def _change(recording: Recording, difference: Difference, masking: OutputRules) -> Change:
    position, verdict = difference.position, difference.verdict
    step = recording.last_at(position) if any(position) else None
    return Change(
        difference.effect,
        step.seq if step else None,
        position.round,
        mask(step.name, masking) if step else None,
        verdict.policy,
        verdict.rule,
        mask(verdict.detail, masking),
    )
