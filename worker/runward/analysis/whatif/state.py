"""A run whose steps end as those of a stored run did."""

from collections.abc import Mapping, Sequence
from contextvars import ContextVar
from dataclasses import replace
from typing import Any

from runward.analysis.whatif.recording import SHARED_CAPS, Recording
from runward.engine.clock import ActiveClock
from runward.engine.done_mark import says_done
from runward.engine.ports import Ancestor, Journal
from runward.engine.state import RunState, S
from runward.engine.steps import ModelStep, Position, RouteStep, RuleStep, Step, StepStatus
from runward.settings.agent import Agent
from runward_policies.verdict import Verdict

# A model is not told which step it answers, and tools ask concurrently.
current_step: ContextVar[Step] = ContextVar("current_step")


class RecordedClock(ActiveClock):
    """Moves only as the stored steps took time."""

    def __init__(self, seconds: float) -> None:
        super().__init__(0)
        self.reached = seconds

    @property
    def seconds(self) -> float:
        return self.reached


class ReplayJournal(Journal):
    clock: RecordedClock

    def __init__(self, recording: Recording) -> None:
        super().__init__(RecordedClock(recording.seconds_at_start), recording.given)
        self.begun: set[Position] = set()  # a read is recorded only with its outcome
        self._ancestors = recording.ancestors

    async def ancestors(self) -> Sequence[Ancestor]:
        return self._ancestors


class ReplayedRun(RunState):
    journal: ReplayJournal

    def __init__(self, recording: Recording, agent: Agent, pinned: Agent, journal: ReplayJournal) -> None:
        super().__init__(recording.task, agent, journal, (), recording.handover)
        self.recording = recording
        self.orders_writes = not recording.has_overtaken_write
        self._pinned = pinned

    def begin(self, step: S) -> S:
        step = super().begin(step)
        self.journal.begun.add(step.position)
        current_step.set(step)
        return step

    def finished(self, step: S, status: StepStatus, **outcome: Any) -> S:
        if twin := self.recording.twin(step):
            self.journal.clock.reached = max(self.journal.clock.reached, self.recording.seconds_after(twin))
        return super().finished(step, status, **outcome)

    def record(self, step: S) -> S:
        """A reply that is the stored one also has its cost, and a shared cap lowered its limit as it did then."""
        twin = self.recording.twin(step)
        if isinstance(step, ModelStep) and isinstance(twin, ModelStep) and step.usage is twin.usage:
            lowered_by = twin.lowered_by if twin.lowered_by in SHARED_CAPS else step.lowered_by
            step = replace(step, usd=twin.usd, lowered_by=lowered_by)
        return super().record(step)

    def known_verdicts(self, position: Position) -> Mapping[str, Verdict | None]:
        """A rule may depend on the time or on data that has changed, so only one that is new to the run is asked."""
        step = self.recording.last_at(position)
        return step.verdicts if isinstance(step, RuleStep) else {}

    def has_run_calls_of(self, step: ModelStep) -> bool | None:
        """Under schema 0001, a reply that said it was done had none of its calls run."""
        stored, number = self.recording, step.position.round
        went_on = stored.last_at(Position(number + 1)) or stored.run.status == "succeeded" or stored.run.output
        if says_done(step.reply.text) and went_on and not stored.last_at(Position(number, 1)):
            return False
        return super().has_run_calls_of(step)

    @property
    def pinned_agent(self) -> Agent:
        """The agent that has the task, as the stored run pinned it."""
        agent = self._pinned
        for step in self.journal.steps.values():
            if isinstance(step, RouteStep) and step.name in agent.specialists:
                agent = agent.specialists[step.name]
        return agent

    def outlasts_budget(self, twin: Step) -> bool:
        allowed_then = self.pinned_agent.policy.budget.lowered(seconds=self.task.budget.seconds).seconds
        if isinstance(twin, ModelStep) and twin.status == "timeout":
            return self.budget.seconds <= allowed_then
        return self.budget.seconds < min(allowed_then, self.recording.seconds_at_end.get(twin.seq, 0))
