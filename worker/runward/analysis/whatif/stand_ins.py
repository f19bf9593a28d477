"""Models and tools that look to the loop and to every policy like the real ones, and reach nothing."""

import asyncio
import math
import sys
from collections.abc import Callable
from typing import Any, NoReturn

from runward.analysis.whatif.recording import Recording
from runward.analysis.whatif.state import ReplayedRun
from runward.engine.model import Prompt, Reply, Usage
from runward.engine.model_call import Endpoint
from runward.engine.steps import Step
from runward.llm.prices import context_tokens_of, price_of
from runward.settings.models import ModelSettings
from runward_policies.calls.budget import Price
from runward_policies.verdict import Verdict
from runward_tools.builtin.research import extract_key_points, summarize_docs
from runward_tools.core.context import RunAccess, ToolContext
from runward_tools.core.definition import Arguments, Tool
from runward_tools.core.results import ToolResult

PURPOSES = {"main": ("route", "loop", "best_answer"), "summary": ("summary",), "audit": ("audit",)}


def stored_endpoint(run: ReplayedRun, recording: Recording, job: str, chain: list[ModelSettings]) -> Endpoint:
    """One endpoint for a model and its fallbacks. The stored steps say which answered, and when to give up."""
    settings = chain[0].model_copy(update={"retries": sys.maxsize, "timeout": math.inf})
    calls = [step for step in recording.made if step.purpose in PURPOSES[job]]
    return Endpoint(job, settings, _StoredModel(run, calls, chain))


class _StoredModel:
    def __init__(self, run: ReplayedRun, calls: list[Step], chain: list[ModelSettings]) -> None:
        self.context_tokens = min(map(context_tokens_of, chain))
        self._run = run
        self._calls = calls
        self._settings = chain[0]

    @property
    def name(self) -> str:
        return due.name if (due := self._due()) else self._settings.name

    def price(self, input_tokens: int) -> Price | None:
        return due.price if (due := self._due()) and due.price else price_of(self._settings, input_tokens)

    async def complete(self, prompt: Prompt, max_output_tokens: int) -> tuple[Reply, Usage]:
        return self._run.stored_reply(max_output_tokens)

    def _due(self) -> Step | None:
        """The first stored call that has not been replayed, or else the last."""
        for call in self._calls:
            if sum(step.status != "started" for step in self._run.attempts(call.position)) < call.attempt:
                return call
        return self._calls[-1] if self._calls else None


def stored_tool(tool: Tool, run: ReplayedRun) -> Tool:
    # These two only put sources before the model, and what that costs has to meet the budget again.
    return tool if tool in (extract_key_points, summarize_docs) else _StoredTool(tool, run.perform)


class _StoredTool(Tool):
    def __init__(self, tool: Tool, perform: Callable[[Step], None]) -> None:
        self.name, self.effect, self.timeout, self.repeatable = tool.name, tool.effect, tool.timeout, tool.repeatable
        self._perform = perform
        self._tool = tool

    def start(self, ctx: ToolContext, arguments: Arguments) -> asyncio.Future[ToolResult]:
        self._perform(ctx.context["step"])
        done: asyncio.Future[ToolResult] = asyncio.get_running_loop().create_future()
        done.set_result(None)
        return done

    async def _call(self, ctx: ToolContext, arguments: Arguments) -> ToolResult:
        _unreachable()

    def validate(self, arguments: dict[str, Any]) -> Arguments:
        return self._tool.validate(arguments)

    @property
    def parameters(self) -> dict[str, Any]:
        return self._tool.parameters

    @property
    def description(self) -> str:
        return self._tool.description


def closed_context(step: Step, access: RunAccess, _refusals: list[Verdict]) -> ToolContext:
    return ToolContext(
        tenant=None,
        user=None,
        run_id="",
        context={"step": step},
        idempotency_key="",
        _secrets={},
        _guard=_unreachable,
        _run=access,
        _search=None,
    )


def _unreachable() -> NoReturn:
    raise AssertionError("A replay calls no tool and opens no connection.")
