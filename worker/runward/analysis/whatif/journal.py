"""A journal that stores nothing, for the real loop to run on."""

from collections.abc import Sequence
from contextlib import AbstractAsyncContextManager, nullcontext

from runward.engine.clock import ActiveClock
from runward.engine.ports import Decision, Plan
from runward.engine.steps import Position, Spending, Step
from runward_policies.calls.budget import Reservation
from runward_policies.source import Source
from runward_policies.verdict import Verdict


class RecordedClock(ActiveClock):
    """Moves only as the stored steps took time."""

    def __init__(self) -> None:
        super().__init__(0)
        self._reached = 0.0

    @property
    def seconds(self) -> float:
        return self._reached

    def reach(self, seconds: float) -> None:
        self._reached = max(self._reached, seconds)


class MemoryJournal:
    def __init__(self, given: Sequence[Step]) -> None:
        self.steps = {step.seq: step for step in given}
        self.decisions: dict[tuple[int, str], Decision] = {}
        self.spent = Spending()
        self.route: str | None = None
        self.clock = RecordedClock()
        self.verdicts: list[tuple[int, Verdict]] = []
        self.sources: dict[Position, Sequence[Source]] = {}
        self.begun: set[Position] = set()  # a read is recorded only with its outcome

    def record(self, step: Step) -> None:
        if earlier := self.steps.get(step.seq):
            self.spent.count(earlier, -1)
        self.spent.count(step)
        self.steps[step.seq] = step

    def record_late(self, step: Step) -> None:
        pass

    def record_sources(self, sources: Sequence[Source]) -> None:
        if sources:
            self.sources[self.steps[sources[0].seq].position] = sources

    def record_verdicts(self, seq: int, verdicts: Sequence[Verdict]) -> None:
        self.verdicts += [(seq, verdict) for verdict in verdicts]

    async def commit(self) -> None:
        pass

    def before_step(self) -> None:
        pass

    async def reserve(self, seq: int, plan: Plan) -> Reservation | Verdict:
        return plan(())

    def turn(self, seq: int, model: str, tokens: int) -> AbstractAsyncContextManager[None]:
        return nullcontext()
