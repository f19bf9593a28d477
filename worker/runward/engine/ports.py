"""Storage as the engine sees it."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass

from runward.contract import Task
from runward.engine.clock import ActiveClock
from runward.engine.handover import Handover
from runward.engine.steps import BatchedCall, EndedChild, Spending, Step, ToolStep
from runward.engine.waits import Resolution
from runward.settings.agent import Agent
from runward_policies.calls.budget import Allowance, Reservation
from runward_policies.source import Source
from runward_policies.verdict import Verdict

Plan = Callable[[Sequence[Allowance]], Reservation | Verdict]


@dataclass(frozen=True, slots=True)
class Ancestor:
    """A run above a child, with its steps up to the round in which it delegated."""

    run_id: str
    task: Task
    agent: Agent
    handover: Handover
    steps: Sequence[Step]


class Journal:
    """What a run has recorded. This one keeps it in memory; a worker's also stores it, and `commit` waits for that."""

    def __init__(self, clock: ActiveClock, steps: Iterable[Step] = ()) -> None:
        self.clock = clock
        self.route: str | None = None  # the specialist that has the task
        self.resolutions: dict[tuple[int, str], Resolution] = {}  # by the step's `seq` and the wait's reason
        self.verdicts: dict[tuple[int, str, str], Verdict] = {}  # by the step's `seq`, the policy and the rule
        self.sources: dict[str, Source] = {}  # those that this attempt has recorded, by number
        self.children: dict[int, EndedChild] = {}  # by the `seq` of the step that still waits for it
        self.uses_provider_batch = False
        self.batched: dict[int, BatchedCall] = {}  # by the step's `seq`
        self.restore(steps)

    def restore(self, steps: Iterable[Step]) -> None:
        """Start from the steps of earlier attempts."""
        self.steps = {step.seq: step for step in steps}
        self.spent = Spending()
        for step in self.steps.values():
            self.spent.count(step)

    def record(self, step: Step) -> None:
        """Append a step, or give a started or held one its outcome."""
        if earlier := self.steps.get(step.seq):
            self.spent.count(earlier, -1)
        self.spent.count(step)
        self.steps[step.seq] = step

    def record_late(self, step: ToolStep) -> None:
        """Keep an outcome that came after its deadline as evidence. It changes nothing else."""

    def record_batched(self, seq: int, call: BatchedCall) -> None:
        self.batched[seq] = call

    def record_sources(self, sources: Sequence[Source]) -> None:
        self.sources |= {source.number: source for source in sources}

    def record_verdicts(self, seq: int, verdicts: Sequence[Verdict]) -> None:
        for verdict in verdicts:
            self.verdicts.setdefault((seq, verdict.policy, verdict.rule), verdict)

    async def load_file(self, sha256: str) -> bytes | None:
        """None if it has been erased."""

    async def ancestors(self) -> Sequence[Ancestor]:
        """The parent first."""
        return ()

    async def commit(self) -> None:
        """Raises `LeaseLost` if the run is no longer this attempt's."""

    async def writes_since(self, originals: Sequence[tuple[str, int]]) -> Collection[str]:
        """The fingerprints of the writes that these runs have made by now from that `seq` on, or may have."""
        return ()

    def before_step(self) -> None:
        """Raises if no further step may begin, because the worker is leaving or has lost the run."""

    async def reserve(self, seq: int, model: str, plan: Plan, *, batched: bool = False) -> Reservation | Verdict:
        """Give `plan` what is left under the caps that the run shares with others, and set its answer aside.

        This waits until the model's rate limits have room. Recording the outcome of step `seq` returns what it left.
        A call that is `batched` is under no rate limit. It defers the run while others like it have a cap reserved.
        """
        return plan(())
