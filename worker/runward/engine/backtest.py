"""The executor of a backtest's runs. It answers from an earlier run's record, and never performs a write."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from runward.engine.delegation import Delegate
from runward.engine.executors import RehearsedExecutor
from runward.engine.handover import Backtest
from runward.engine.record import Place, RecordedCall, as_recorded, nearest, reached_its_tool
from runward.engine.steps import ToolStep
from runward_tools.builtin.catalog import SELF_CONTAINED
from runward_tools.core.arguments import Arguments
from runward_tools.core.context import RunAccess
from runward_tools.core.definition import Tool

NOT_ON_RECORD = "not_on_record"
_REFUSAL = {"error": NOT_ON_RECORD, "message": "No result is available for this call. Go on with what you have."}


@dataclass(frozen=True, slots=True)
class BacktestExecutor:
    rehearsed: RehearsedExecutor
    backtest: Backtest
    record: Sequence[RecordedCall]

    async def execute(self, step: ToolStep, tool: Tool, arguments: Arguments, access: RunAccess) -> ToolStep:
        run = self.rehearsed.run
        # A child is a part of the agent under test, and the others work on this run's own sources.
        if isinstance(tool, Delegate) or tool in SELF_CONTAINED:
            return await self.rehearsed.execute(step, tool, arguments, access)
        if (call := self._find(step)) and (ended := as_recorded(run, step, call.step, call.network, call.refusals)):
            return ended
        step = replace(step, off_record=True)
        # The backtest approved it, and no person. That is enough only for a write, which is not performed.
        was_held = (step.seq, "approval") in run.journal.resolutions
        if step.writes or (self.backtest.live_reads and not was_held):
            ended = await self.rehearsed.execute(step, tool, arguments, access)
            if ended.awaited is None or ended.awaited.reason == "timer":  # nobody would answer, or send a signal
                return ended
        return run.finished(step, "error", error=_REFUSAL)

    def _find(self, step: ToolStep) -> RecordedCall | None:
        """The nth identical call gets the nth recorded result. A read that has used them all up gets the last."""
        run = self.rehearsed.run
        same = [call for call in self.record if call.is_for(step) and reached_its_tool(call.step)]
        found = nearest(same, Place(run.task.agent, self.backtest.path))
        made = {
            each.position
            for each in run.tool_steps()
            if each.fingerprint == step.fingerprint and reached_its_tool(each)
        }
        number = len(made - {step.position})
        if number < len(found):
            return found[number]
        return found[-1] if found and not step.writes else None
