"""The executor that answers tool calls from the record, and reaches nothing."""

from dataclasses import replace
from typing import NoReturn

from runward.analysis.whatif.recording import OffRecord
from runward.analysis.whatif.state import ReplayedRun
from runward.engine.delegation import Delegate
from runward.engine.executors import LiveExecutor
from runward.engine.record import as_recorded
from runward.engine.steps import ToolStep
from runward_policies.verdict import Verdict
from runward_tools.builtin.research import extract_key_points, summarize_docs
from runward_tools.core.arguments import Arguments
from runward_tools.core.context import RunAccess, ToolContext
from runward_tools.core.definition import Tool

_PERFORMED = ("ok", "error", "timeout", "lost", "unknown", "waiting")


class RecordedExecutor:
    def __init__(self, run: ReplayedRun) -> None:
        self._run = run

    async def execute(self, step: ToolStep, tool: Tool, arguments: Arguments, access: RunAccess) -> ToolStep:
        """The call ends as it did, unless the network policy or the time allowed now says otherwise."""
        run = self._run
        # These two only put sources before the model, and what that costs has to meet the budget again.
        if tool in (extract_key_points, summarize_docs):
            return await LiveExecutor(run, _closed_context).execute(step, tool, arguments, access)
        twin = run.recording.twin(step)
        if isinstance(twin, ToolStep) and isinstance(tool, Delegate):
            step = replace(step, child=twin.child)
            if twin.status == "waiting":
                return replace(step, status="waiting")
        if not isinstance(twin, ToolStep) or twin.status not in _PERFORMED:
            raise OffRecord
        if twin.changes != step.changes:  # under this policy nobody would have changed the call
            raise OffRecord
        stored = [verdict for seq, verdict in run.recording.verdicts if seq == twin.seq and verdict.policy == "network"]
        if (ended := as_recorded(run, step, twin, run.pinned_agent.network, stored)) is None:
            raise OffRecord
        if not step.writes and ended.error == twin.error and run.outlasts_budget(twin):
            return run.finished(step, "timeout", error={"error": "timeout", "message": "Time ran out."})
        return ended


def _closed_context(_step: ToolStep, access: RunAccess, _refusals: list[Verdict]) -> ToolContext:
    def unreachable() -> NoReturn:
        raise AssertionError("A replay opens no connection.")

    return ToolContext(
        tenant=None,
        user=None,
        run_id="",
        context={},
        idempotency_key="",
        _secrets={},
        _guard=unreachable,
        _run=access,
        _search=None,
    )
