"""Storage as the engine sees it."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass
from typing import Protocol

from runward.engine.clock import ActiveClock
from runward.engine.steps import Spending, Step
from runward_policies.calls.budget import Allowance, Reservation
from runward_policies.source import Source
from runward_policies.verdict import Verdict

Plan = Callable[[Sequence[Allowance]], Reservation | Verdict]


@dataclass(frozen=True, slots=True)
class Decision:
    """What a person said about a held or unknown step."""

    status: str
    note: str | None = None


class Journal(Protocol):
    """One attempt's hold on a run. What is recorded is stored at once; `commit` waits until it is."""

    route: str | None  # the specialist that has the task

    @property
    def steps(self) -> Mapping[int, Step]:
        """Every step so far by its `seq`, those of earlier attempts included."""

    @property
    def decisions(self) -> Mapping[tuple[int, str], Decision]:
        """By the step's `seq` and what it waited as: `held` or `unknown`."""

    @property
    def spent(self) -> Spending: ...

    @property
    def clock(self) -> ActiveClock: ...

    def record(self, step: Step) -> None:
        """Append a step, or give an announced or held one its outcome."""

    def record_late(self, step: Step) -> None:
        """Keep an outcome that came after its deadline as evidence. It changes nothing else."""

    def record_sources(self, sources: Sequence[Source]) -> None: ...

    def record_verdicts(self, seq: int, verdicts: Sequence[Verdict]) -> None: ...

    async def commit(self) -> None:
        """Raises `LeaseLost` if the run is no longer this attempt's."""

    def before_step(self) -> None:
        """Raises if no further step may begin, because the worker is leaving or has lost the run."""

    async def reserve(self, seq: int, plan: Plan) -> Reservation | Verdict:
        """Give `plan` what is left under the caps that the run shares with others, and set its answer aside.

        Recording the outcome of step `seq` returns what was not used.
        """

    def turn(self, seq: int, model: str, tokens: int) -> AbstractAsyncContextManager[None]:
        """Entered once the model's limits, across all workers, have room for step `seq`."""
