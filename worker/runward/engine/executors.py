"""How a tool call that may run gets its outcome. `whatif` and backtests have executors that answer from the record."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Protocol

from pydantic import JsonValue

from runward.engine.delegation import Delegate
from runward.engine.files import parts_with_files
from runward.engine.outcomes import Interruption, LeaseLost
from runward.engine.state import RunState
from runward.engine.steps import Data, Part, StepStatus, ToolStep
from runward.engine.tool_waits import as_waiting
from runward.text import is_large, off_loop
from runward_policies.verdict import Verdict
from runward_tools.core.arguments import Arguments
from runward_tools.core.context import RunAccess, ToolContext
from runward_tools.core.definition import Tool
from runward_tools.core.failures import as_tool_error
from runward_tools.core.results import (
    AskUser,
    Document,
    Hits,
    OutcomeUnknownError,
    ToolResult,
    Wait,
    WithFiles,
    error_json,
)
from runward_tools.core.write_outcome import write_outcome
from runward_tools.http.errors import RefusedError

MAX_IDEMPOTENT_ATTEMPTS = 3


class ToolExecutor(Protocol):
    async def execute(self, step: ToolStep, tool: Tool, arguments: Arguments, access: RunAccess) -> ToolStep:
        """`step` with its outcome."""


@dataclass(frozen=True, slots=True)
class RehearsedExecutor:
    """For a run that must change nothing: its writes are recorded, and not performed."""

    run: RunState
    reads: ToolExecutor

    async def execute(self, step: ToolStep, tool: Tool, arguments: Arguments, access: RunAccess) -> ToolStep:
        if not step.writes:
            return await self.reads.execute(step, tool, arguments, access)
        return self.run.finished(step, "ok", content=[Data({"done": True})], untrusted=tool.untrusted)


@dataclass(frozen=True, slots=True)
class LiveExecutor:
    run: RunState
    # Whatever the network guard refuses during the call goes into the list.
    make_context: Callable[[ToolStep, RunAccess, list[Verdict]], ToolContext]

    async def execute(self, step: ToolStep, tool: Tool, arguments: Arguments, access: RunAccess) -> ToolStep:
        if isinstance(tool, Delegate):
            return replace(step, status="waiting", inherited=False)
        run = self.run
        refusals: list[Verdict] = []
        ctx = self.make_context(step, access, refusals)
        running = tool.start(ctx, arguments)
        outcome = partial(self._outcome, step, tool, ctx, running)
        # The run's deadline does not cut a write short: that would only make its outcome unknown.
        seconds = tool.timeout if step.writes else min(tool.timeout, run.seconds_left)
        try:
            await asyncio.wait([running], timeout=seconds)
        finally:
            in_time = running.done()
            if not in_time:
                if tool.interruptible:
                    running.cancel()
                running.add_done_callback(partial(self._keep_late_outcome, step, outcome))
        run.journal.record_verdicts(step.seq, refusals)
        if in_time and not running.exception() and isinstance(result := running.result(), WithFiles):
            content = await parts_with_files(run, step.name, result)
            return await off_loop(lambda: run.finished(step, "ok", content=content, untrusted=tool.untrusted), True)
        if in_time:
            return await off_loop(outcome, not running.exception() and is_large(running.result()))
        timeout = {"error": "timeout", "message": f"{tool.name} gave no result in {seconds:.3g} s."}
        return run.finished(step, _unanswered(step), error=timeout)

    def _keep_late_outcome(
        self, step: ToolStep, outcome: Callable[[], ToolStep], running: asyncio.Future[ToolResult]
    ) -> None:
        if not running.cancelled() and not isinstance(running.exception(), Interruption | LeaseLost) and step.writes:
            self.run.journal.record_late(outcome())

    def _outcome(self, step: ToolStep, tool: Tool, ctx: ToolContext, running: asyncio.Future[ToolResult]) -> ToolStep:
        try:
            result = running.result()
        except (Interruption, LeaseLost):
            raise
        except Exception as error:
            known = write_outcome(error, ctx) if step.writes else "not_done"
            # The other side may have worded the error, unless the guard kept the request from being sent.
            is_our_wording = isinstance(error, RefusedError) and not isinstance(error, OutcomeUnknownError)
            return self.run.finished(
                step,
                _unanswered(step) if known == "unknown" else "error",
                error=error_json(as_tool_error(error)),
                unclear=known == "unclear",
                untrusted=tool.untrusted and not is_our_wording,
            )
        if isinstance(result, Wait | AskUser):
            return as_waiting(self.run, step, result)
        content = _parts(result)
        untrusted = tool.untrusted and content not in ([], [Data([])])
        return self.run.finished(step, "ok", content=content, computed=tool.computed, untrusted=untrusted)


def _parts(result: JsonValue | Document | Hits | WithFiles) -> list[Part]:
    if isinstance(result, Hits):
        return list(result.hits)
    if isinstance(result, WithFiles):  # it came after its deadline, so its files are only named
        return [Data(result.value)]
    return [result if isinstance(result, Document) else Data(result)]


def _unanswered(step: ToolStep) -> StepStatus:
    if step.effect == "idempotent" and step.attempt < MAX_IDEMPOTENT_ATTEMPTS:
        return "lost"
    return "unknown" if step.writes else "timeout"
