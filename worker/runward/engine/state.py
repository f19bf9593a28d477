"""One run's state: what it was asked, and everything that its journal says has happened."""

import time
from collections import defaultdict
from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import Any, TypeVar, cast

from runward.contract import Task
from runward.engine.handover import NO_HANDOVER, Handover
from runward.engine.outcomes import Finished, Interruption, LimitReached, Waiting
from runward.engine.ports import Journal
from runward.engine.sources import Sources
from runward.engine.steps import FILE, EarlierTurn, ModelStep, Position, RuleStep, Step, StepStatus, ToolStep
from runward.engine.waits import Resolution, Wait
from runward.settings.agent import Agent
from runward.text import LARGE_CHARS, as_text, off_loop, storable
from runward_policies.calls.budget import Allowance, exhausted
from runward_policies.source import Source
from runward_policies.verdict import Verdict

S = TypeVar("S", bound=Step)
T = TypeVar("T")


class RunState:
    orders_writes = True  # a write waits for the held ones before it in its reply

    def __init__(
        self, task: Task, agent: Agent, journal: Journal, secrets: Sequence[str], handover: Handover = NO_HANDOVER
    ) -> None:
        self.task = task
        self.handover = handover
        self.journal = journal
        self.task_text = as_text(task.input)
        self.earlier_turns: Sequence[EarlierTurn] = ()  # with their sources as this run numbers them
        self.file_sources: list[Source] = []  # of the task's own files
        self.best_answer = Finished("stopped")  # what the run ends with if a limit is reached now
        self.hand_to(agent)
        self._last_seq = max(journal.steps, default=0)
        self.secrets = secrets
        self._attempts: dict[Position, list[int]] = defaultdict(list)
        for seq, step in sorted(journal.steps.items()):
            self._attempts[step.position].append(seq)

    def hand_to(self, agent: Agent) -> None:
        self.agent = agent
        self.budget = agent.policy.budget.lowered(**dict(self.task.budget))
        seen_urls = self.handover.seen_urls
        given_text = "\n".join([agent.instructions, *([self.everything_asked] if seen_urls is None else [])])
        self.sources = Sources(agent, given_text, seen_urls or ())
        self.sources.tainted_by += self.handover.tainted_by

    @property
    def everything_asked(self) -> str:
        return "\n".join([*(turn.question for turn in self.earlier_turns), self.task_text])

    @property
    def has_files(self) -> bool:
        """Whether the task or an earlier turn came with any."""
        return bool(self.task.files) or any(call.tool == FILE for turn in self.earlier_turns for call in turn.calls)

    async def step(self, position: Position, do: Callable[[S | None], Awaitable[S]]) -> S:
        """The recorded outcome at `position`. Until there is one, `do` gets the latest attempt and returns the next.

        Whatever decides the path of a run goes through here, so that a replay cannot take another.
        """
        step = cast(S | None, self.latest(position))
        while step is None or not step.is_final:
            step = self.record(await do(step))
        return step

    def has_run_calls_of(self, step: ModelStep) -> bool | None:
        """Whether an earlier attempt ran the calls of this reply, or went on without. None if it did neither."""
        number = step.position.round
        if any(self.latest(Position(number, call)) for call in range(1, len(step.reply.calls) + 1)):
            return True
        return False if self.latest(Position(number + 1)) else None

    def known_verdicts(self, position: Position) -> Mapping[str, Verdict | None]:
        """Those of the user's rules that need not be asked about this position again."""
        step = self.latest(position)
        return step.verdicts if isinstance(step, RuleStep) else {}

    def sent_before(self) -> list[str]:
        """The fingerprints of writes that other runs for the task may have made.

        Whoever takes over from a child that did not succeed must not repeat what it had done by then.
        """
        failed = (step.child for step in self.tool_steps() if step.child and not step.child.succeeded)
        return [*self.handover.sent_before, *(write for child in failed for write in child.writes)]

    def unclear_writes(self) -> set[str]:
        """The fingerprints of the writes that may or may not have happened, here, in its tree or in an earlier turn."""
        unclear = {
            *self.handover.unclear_writes,
            *(each for turn in self.earlier_turns for each in turn.unclear_writes),
        }
        for step in self.tool_steps():
            if step.child:
                unclear = unclear - step.child.writes.keys() | {*step.child.unclear_writes}
            elif step.unclear:
                unclear.add(step.fingerprint)
            elif step.status == "ok":
                unclear.discard(step.fingerprint)
        return unclear

    def wait(self, wait: Wait) -> Resolution:
        """How the wait was resolved. Until it has been, this suspends the run."""
        if resolution := self.journal.resolutions.get((wait.seq, wait.reason)):
            return resolution
        raise Interruption(Waiting([wait]))

    async def compute(self, function: Callable[[], T]) -> T:
        """For work whose cost grows with the run's sources."""
        return await off_loop(function, self.sources.chars > LARGE_CHARS)

    def begin(self, step: S) -> S:
        """`step` as the next attempt at its position, started but not yet recorded."""
        self.before_step()
        return self._numbered(step, status="started", started_at=time.time())

    def finished(self, step: S, status: StepStatus, **outcome: Any) -> S:
        """`step` with its outcome. Text is made storable here, so that a recovery sees what the first attempt saw."""
        duration_ms = round((time.time() - step.started_at) * 1000)
        return step.changed(status=status, duration_ms=duration_ms, **storable(outcome, self.secrets))

    def record(self, step: S) -> S:
        step = step if step.seq else self._numbered(step)
        if self.journal.steps.get(step.seq) is not step:
            self.journal.record(step)
        return step

    def _numbered(self, step: S, **changes: Any) -> S:
        attempt = len(self.attempts(step.position)) + 1
        self._last_seq += 1
        self._attempts[step.position].append(self._last_seq)
        return step.changed(seq=self._last_seq, attempt=attempt, **changes)

    def attempts(self, position: Position) -> list[Step]:
        return [self.journal.steps[seq] for seq in self._attempts[position] if seq in self.journal.steps]

    def latest(self, position: Position) -> Step | None:
        attempts = self.attempts(position)
        return attempts[-1] if attempts else None

    def tool_steps(self) -> list[ToolStep]:
        return [step for step in self.journal.steps.values() if isinstance(step, ToolStep)]

    def latest_seq(self) -> int:
        """The call that a verdict about the run as a whole is filed under; 0 before the first."""
        return max(
            (seq for seq, step in self.journal.steps.items() if isinstance(step, ModelStep | ToolStep)), default=0
        )

    def before_step(self) -> None:
        self.journal.before_step()
        if self.seconds_left <= 0:
            raise self.out_of_time()

    @property
    def seconds_left(self) -> float:
        return self.budget.seconds - self.journal.clock.seconds

    def out_of_time(self) -> LimitReached:
        return LimitReached(exhausted("budget_seconds", f"The run has used its {self.budget.seconds:g} seconds."))

    def allowances(self) -> list[Allowance]:
        spent = self.journal.spent
        left = [Allowance("budget_tokens", tokens=self.budget.tokens - spent.tokens - spent.children_tokens)]
        if self.budget.usd is not None:
            left.append(Allowance("budget_usd", usd=self.budget.usd - spent.known_usd - spent.children_usd))
        return left
