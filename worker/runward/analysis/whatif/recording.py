"""A stored run, as a replay looks things up in it: by position, since a replay numbers its own steps."""

from collections.abc import Sequence

from runward.contract import Task
from runward.engine.handover import Handover
from runward.engine.outcomes import TREE_CAPS, Deferred, Interruption
from runward.engine.ports import Ancestor
from runward.engine.steps import ConversationStep, FileStep, ModelStep, Position, Step, ToolStep, TurnStep
from runward.store.queries.traces import Trace
from runward_policies.verdict import Verdict

# What others had spent decided these, and no policy of the agent's.
SHARED_CAPS = ("tenant_budget", "batch_budget", *TREE_CAPS)
_ENDED_FROM_OUTSIDE = ("worker_crashed", "internal_error", "invalid_settings", *SHARED_CAPS)


class OffRecord(Interruption):
    """The replay needs a reply or a result that the stored run never got."""

    def __init__(self) -> None:
        super().__init__(Deferred(0))


class Recording:
    def __init__(self, trace: Trace, steps: list[Step]) -> None:
        self.ancestors: Sequence[Ancestor] = ()  # of a child run
        self.trace, self.run, self.steps = trace, trace.run, steps
        self.task = Task.model_validate_json(trace.verbatim.task)
        self.verdicts = [
            (row.seq or 0, Verdict(row.policy, row.verdict, row.rule, row.detail)) for row in trace.decisions
        ]
        # What a fork's original wrote after the fork was made is known only from the calls that were held for it.
        handover = Handover.parse(trace.verbatim.handover, rehearsal=trace.rehearsal)
        held = {seq for seq, verdict in self.verdicts if (verdict.policy, verdict.rule) == ("repeats", "sent_before")}
        since = (step.fingerprint for step in steps if isinstance(step, ToolStep) and step.seq in held)
        self.handover = handover.model_copy(update={"sent_before": (*handover.sent_before, *since)})
        # Earlier turns, the task's files and what a retry took over are in a run's journal before its loop starts.
        given = {
            step.seq for step in steps if step.inherited or isinstance(step, ConversationStep | TurnStep | FileStep)
        }
        self.given = [step for step in steps if step.seq in given]
        self.made = [step for step in steps if step.seq not in given and isinstance(step, ModelStep | ToolStep)]
        self._attempts = {(step.position, step.attempt): step for step in steps}
        self._last = {step.position: step for step in steps}
        self.seconds_at_end = _active_seconds(self.made)

    @property
    def was_cut_short(self) -> bool:
        """Whether something other than its own loop ended the run."""
        by_an_ancestor = any(TREE_CAPS.get(verdict.rule, "") == self.run.reason for _, verdict in self.verdicts)
        return self.run.status == "cancelled" or self.run.reason in _ENDED_FROM_OUTSIDE or by_an_ancestor

    @property
    def has_overtaken_write(self) -> bool:
        """Under schema 0001, a write that needed no approval did not wait for the held ones before it."""
        held = {seq: row for (seq, reason), row in self.trace.verbatim.approvals.items() if reason == "approval"}
        writes = [step for step in self.made if isinstance(step, ToolStep) and step.writes]
        return any(
            first.position < later.position and later.started_at < held[first.seq].created_at.timestamp()
            for first in writes
            if first.seq in held
            for later in writes
            if later.seq not in held and later.status in ("ok", "error", "unknown")
        )

    def twin(self, step: Step) -> Step | None:
        """The stored step that stands where a replayed one does."""
        return self._attempts.get((step.position, step.attempt))

    def last_at(self, position: Position) -> Step | None:
        return self._last.get(position)

    @property
    def seconds_at_start(self) -> float:
        """A run that made no call spent all its time before the first."""
        return 0 if self.made else self.trace.active_seconds

    def seconds_after(self, step: Step) -> float:
        """The time between steps is not stored, so all of it is counted with the step that ended last."""
        seconds = self.seconds_at_end.get(step.seq, 0)
        is_last = step.seq == next(reversed(self.seconds_at_end), None)
        return max(seconds, self.trace.active_seconds) if is_last else seconds


def _active_seconds(steps: Sequence[Step]) -> dict[int, float]:
    """For how long any step had been under way when each one ended, in the order of their ends."""
    edges = sorted(
        (moment, is_end, step.seq)
        for step in steps
        if not (isinstance(step, ToolStep) and step.child)  # its run was suspended meanwhile
        for moment, is_end in ((step.started_at, False), (step.started_at + (step.duration_ms or 0) / 1000, True))
    )
    ends, active, under_way, before = {}, 0.0, 0, 0.0
    for moment, is_end, seq in edges:
        active += moment - before if under_way else 0
        under_way, before = under_way + (-1 if is_end else 1), moment
        if is_end:
            ends[seq] = active
    return ends
