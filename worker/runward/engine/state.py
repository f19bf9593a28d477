"""One run's state: what it was asked, and everything that its journal says has happened."""

import time
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from runward.contract import Task
from runward.engine.outcomes import LimitReached
from runward.engine.ports import Journal
from runward.engine.sources import Sources
from runward.engine.steps import Position, Step, StepStatus
from runward.settings.agent import Agent
from runward.text import as_text, storable
from runward_policies.calls.budget import Allowance, exhausted


@dataclass(frozen=True, slots=True)
class EarlierTurn:
    question: str
    answer: str
    route: str | None
    sources: Sequence[str]  # as this run numbers them


class RunState:
    def __init__(self, task: Task, agent: Agent, journal: Journal, secrets: Sequence[str]) -> None:
        self.task = task
        self.journal = journal
        self.task_text = as_text(task.input)
        self.earlier_turns: Sequence[EarlierTurn] = ()
        self.hand_to(agent)
        self._last_seq = max(journal.steps, default=0)
        self._secrets = secrets
        self._attempts: dict[Position, list[int]] = defaultdict(list)
        for seq, step in sorted(journal.steps.items()):
            self._attempts[step.position].append(seq)

    def hand_to(self, agent: Agent) -> None:
        self.agent = agent
        self.budget = agent.policy.budget.lowered(**dict(self.task.budget))
        given_text = f"{agent.instructions}\n{self.everything_asked}"
        self.sources = Sources(agent.policy, given_text, untrusted_input=agent.untrusted_input)

    def follow(self, earlier_turns: Sequence[EarlierTurn]) -> None:
        self.earlier_turns = earlier_turns
        self.hand_to(self.agent)  # the URLs in earlier questions count as given

    @property
    def everything_asked(self) -> str:
        return "\n".join([*(turn.question for turn in self.earlier_turns), self.task_text])

    def attempts(self, position: Position) -> list[Step]:
        return [self.journal.steps[seq] for seq in self._attempts[position] if seq in self.journal.steps]

    def latest(self, position: Position) -> Step | None:
        attempts = self.attempts(position)
        return attempts[-1] if attempts else None

    def latest_seq(self) -> int:
        """The step that a verdict about the run as a whole is filed under; 0 before the first."""
        return max((seq for seq, step in self.journal.steps.items() if step.kind in ("model", "tool")), default=0)

    def before_step(self) -> None:
        self.journal.before_step()
        if self.seconds_left <= 0:
            raise self.out_of_time()

    def begin(self, position: Position, **fields: Any) -> Step:
        """The next attempt at `position`, not yet recorded."""
        self.before_step()
        return self._next_step(position, status="started", **fields)

    def note(self, position: Position, **fields: Any) -> Step:
        """Record something that is known at once, and so needs no announcing."""
        step = self._next_step(position, status="ok", **fields)
        self.journal.record(step)
        return step

    def _next_step(self, position: Position, **fields: Any) -> Step:
        attempt = len(self.attempts(position)) + 1
        self._last_seq += 1
        self._attempts[position].append(self._last_seq)
        return Step(seq=self._last_seq, position=position, attempt=attempt, **{"started_at": time.time(), **fields})

    def finished(self, step: Step, status: StepStatus, result: Any, detail: Any = None, **fields: Any) -> Step:
        """`step` with its outcome. Text is made storable here, so that a recovery sees what the first attempt saw."""
        return step._replace(
            status=status,
            result=storable(result, self._secrets),
            detail=step.detail | storable(detail, self._secrets) if detail else step.detail,
            duration_ms=round((time.time() - step.started_at) * 1000),
            **fields,
        )

    def settle(self, step: Step, status: StepStatus, result: Any, detail: Any = None, **fields: Any) -> Step:
        step = self.finished(step, status, result, detail, **fields)
        self.journal.record(step)
        return step

    @property
    def seconds_left(self) -> float:
        return self.budget.seconds - self.journal.clock.seconds

    def out_of_time(self) -> LimitReached:
        return LimitReached(exhausted("budget_seconds", f"The run has used its {self.budget.seconds:g} seconds."))

    def allowances(self) -> list[Allowance]:
        spent = self.journal.spent
        left = [Allowance("budget_tokens", tokens=self.budget.tokens - spent.tokens)]
        if self.budget.usd is not None:
            left.append(Allowance("budget_usd", usd=self.budget.usd - spent.known_usd))
        return left
