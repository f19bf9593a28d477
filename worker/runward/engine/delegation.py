"""A call to a delegate: the child run that it starts, and what the parent's model is told of that run's end."""

import math
from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal
from typing import Any, cast

from runward.contract import MAX_TASK_BYTES, Task, TaskBudget
from runward.engine.handover import Ceiling, Handover
from runward.engine.outcomes import Child
from runward.engine.state import RunState
from runward.engine.steps import ModelStep, Position, ToolStep
from runward.engine.waits import CHILDREN, Wait
from runward.settings.agent import DELEGATE_PREFIX
from runward.text import as_text
from runward_policies.text.urls import urls_in
from runward_tools.core.arguments import Arguments
from runward_tools.core.context import ToolContext
from runward_tools.core.definition import DEFAULT_TIMEOUT, Tool
from runward_tools.core.results import Document, ToolError, ToolResult

# Of what is left of its budget, a run keeps enough to answer when its children have used theirs, within these bounds.
LEAST_KEPT, MOST_KEPT = Decimal("0.2"), Decimal("0.5")
RESULT_TOKENS = 300  # what a call and a short result add to a prompt, which is reserved at a token a byte
ANSWER_TOKENS = 300
_PASSED_DOWN = ("tenant", "user", "context", "labels")


class Delegate(Tool):
    """It changes nothing itself, so it counts as a read: the child's writes meet the rules one by one."""

    effect = "read"
    timeout = DEFAULT_TIMEOUT

    def __init__(self, agent: str, when: str, *, may_write: bool = False) -> None:
        self.name = DELEGATE_PREFIX + agent
        self.may_write = may_write  # that agent or one below it has a tool that writes
        self._agent, self._when = agent, when

    @property
    def description(self) -> str:
        return f"Give a task to the agent {self._agent}, and get its answer. Use for: {self._when}"

    @property
    def parameters(self) -> dict[str, Any]:
        task = {"type": "string", "description": "The task, with all that the agent needs. It sees nothing else."}
        return {"type": "object", "properties": {"input": task}, "required": ["input"], "additionalProperties": False}

    def validate(self, arguments: dict[str, Any]) -> Arguments:
        task = arguments.get("input")
        if arguments.keys() != {"input"} or task is None or not as_text(task).strip():
            raise ToolError("invalid_arguments", "Give the task as `input`, and no other argument.", field="input")
        if len(as_text(task)) > MAX_TASK_BYTES // 4:  # a character takes up to four bytes
            raise ToolError("invalid_arguments", "The input is too long. Shorten it.", field="input")
        return Arguments.of(arguments, arguments, arguments)

    async def _call(self, ctx: ToolContext, arguments: Arguments) -> ToolResult:
        raise TypeError(f"{self.name} starts a child run, which only the engine can do.")


def await_child(run: RunState, step: ToolStep) -> ToolStep:
    """The step with the child's outcome. Until the child has ended, this suspends the run."""
    name = step.name.removeprefix(DELEGATE_PREFIX)
    run.wait(Wait(CHILDREN, step.seq, "It goes on when its child runs have ended."))
    if (ended := run.journal.children.get(step.seq)) is None:
        return run.finished(step, "error", error={"error": "child_deleted", "message": f"The run of {name} is gone."})
    delegate = run.agent.delegated.get(name)
    step = replace(step, child=ended.result, untrusted=ended.tainted or bool(delegate and delegate.untrusted_input))
    ending = f"{name} ended as {ended.status}" + (f" ({ended.reason})" if ended.reason else "")
    if ended.output is not None:
        title = None if ended.status == "succeeded" else f"{ending}, so this answer may be incomplete"
        return run.finished(step, "ok", content=[Document(ended.output, title)])
    error: dict[str, Any] = {"error": f"child_{ended.status}", "message": f"{ending}, and gave no answer."}
    if ended.result.writes:
        error["may_have_done"] = sorted(set(ended.result.writes.values()))
    return run.finished(step, "error", error=error)


def children_for(run: RunState, waits: Sequence[Wait]) -> list[Child]:
    """The runs that these waits are for. Call it when the run spends no more, since they get what it has left."""
    steps = [run.journal.steps[wait.seq] for wait in waits if wait.reason == CHILDREN]
    if not steps:
        return []
    reply = run.latest(Position(steps[0].position.round))
    ceiling = _ceiling(run, cast(ModelStep, reply))
    return [_child(run, step, ceiling) for step in steps if isinstance(step, ToolStep)]


def _ceiling(run: RunState, reply: ModelStep) -> Ceiling:
    def share(left: Decimal | int | None, needed: Decimal | int) -> Decimal:
        left = Decimal(max(left or 0, 0))
        return left - min(max(left * LEAST_KEPT, needed), left * MOST_KEPT)

    prompt = reply.usage.input_tokens + reply.usage.output_tokens + RESULT_TOKENS * len(reply.reply.calls)
    tokens, *money = run.allowances()
    cost = reply.price.most(prompt, ANSWER_TOKENS) if reply.price else 0
    return Ceiling(
        tokens=max(math.floor(share(tokens.tokens, prompt + ANSWER_TOKENS)), 1),
        usd=share(money[0].usd, cost) if money else None,
    )


def _child(run: RunState, step: ToolStep, ceiling: Ceiling) -> Child:
    name, text = step.name.removeprefix(DELEGATE_PREFIX), step.arguments["input"]
    # With the ceiling as its own budget too, a child sees the end coming and gives its best answer.
    budget = TaskBudget(rounds=run.budget.rounds, tokens=ceiling.tokens, usd=ceiling.usd)
    task = Task(agent=name, input=text, budget=budget, **{field: getattr(run.task, field) for field in _PASSED_DOWN})
    urls = urls_in(as_text(text))
    handover = Handover(
        tainted_by=tuple(_from_parent(taint) for taint in run.sources.tainted_by),
        seen_urls=tuple(sorted(urls and urls & run.sources.seen_urls())),
        backtest=run.handover.backtest and run.handover.backtest.below(step.position.as_path),
        ceilings=(*run.handover.ceilings, ceiling),
        sent_before=tuple(run.sent_before()),
        unclear_writes=tuple(sorted(run.unclear_writes())),
        originals=run.handover.originals,
    )
    agent = run.agent.delegated[name].called_by(run.agent.policies)
    return Child(step.seq, task, agent, handover)


def _from_parent(taint: dict[str, str | None]) -> dict[str, str | None]:
    return taint | {"source": f"parent's {taint['source']}"}
