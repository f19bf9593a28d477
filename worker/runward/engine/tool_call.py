"""Runs the tool calls of one reply, each at most as often as its effect allows."""

import asyncio
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any

import httpx

from runward.engine.call_rules import Call, Screen
from runward.engine.model import ToolCall
from runward.engine.outcomes import Interruption, LeaseLost, Waiting
from runward.engine.sources import to_step_fields
from runward.engine.state import RunState
from runward.engine.steps import Position, Step, StepStatus
from runward_policies.verdict import Verdict
from runward_tools.core.context import ToolContext
from runward_tools.core.definition import Tool
from runward_tools.core.results import OutcomeUnknownError, ToolError, ToolResult
from runward_tools.http import RefusedError

MAX_CONCURRENT_READS = 8
MAX_IDEMPOTENT_ATTEMPTS = 3
MAX_ERROR_CHARS = 1000
# The request may have arrived although its answer did not.
_UNANSWERED = (
    OutcomeUnknownError,
    TimeoutError,
    ConnectionResetError,
    httpx.ReadTimeout,
    httpx.WriteTimeout,
    httpx.ReadError,
    httpx.WriteError,
    httpx.RemoteProtocolError,
)
_UNSENT = (httpx.ConnectError, httpx.ConnectTimeout, httpx.PoolTimeout)

# Makes a call's context. Whatever the network guard refuses during the call goes into the list.
ContextFactory = Callable[[Step, list[Verdict]], ToolContext]


class Actor:
    def __init__(self, run: RunState, tools: Mapping[str, Tool], context_for: ContextFactory) -> None:
        self.idle_rounds: list[bool] = []
        self._run = run
        self._tools = tools
        self._context_for = context_for
        self._screen = Screen(run, tools)
        self._reading = asyncio.Semaphore(MAX_CONCURRENT_READS)

    async def act(self, round_number: int, asked: Sequence[ToolCall]) -> list[Step]:
        """One finished step for each call, in their order. Interrupts the run if a person has to decide first."""
        run = self._run
        calls = [
            Call.of(Position(round_number, number), call, self._tools.get(call.name))
            for number, call in enumerate(asked, 1)
        ]
        steps: list[Step] = []
        for group in _concurrent_groups(calls):
            steps += await self._settle_all(group)
            if steps[-1].status == "unknown":  # it may still be running, and writes go one at a time
                break
        if undecided := [step for step in steps if step.status in ("held", "unknown")]:
            raise Interruption(Waiting(undecided, run.sources.tainted_by, run.agent.policy.approve_within_seconds))
        for step in steps:
            run.journal.record_sources(run.sources.add(step))
        self.idle_rounds.append(self._screen.is_idle(steps))
        return steps

    async def _settle_all(self, calls: Sequence[Call]) -> list[Step]:
        if len(calls) == 1:
            return [await self._settle(calls[0])]
        # Every call gets to finish and be recorded, even if another one interrupts the run.
        results = await asyncio.gather(*map(self._settle, calls), return_exceptions=True)
        for result in results:
            if isinstance(result, BaseException):
                raise result
        return [result for result in results if isinstance(result, Step)]

    async def _settle(self, call: Call) -> Step:
        """Take a call from wherever the journal left it to a result, or to where a person has to decide."""
        async with self._reading:
            step = self._run.latest(call.position) or self._screen.screen(call)
            while (following := await self._advance(call, step)) is not None:
                step = following
            return step

    async def _advance(self, call: Call, step: Step) -> Step | None:
        run = self._run
        if step.status == "started":
            # A write that has begun gets to record its outcome, even when the run is cancelled.
            return await (asyncio.shield(self._perform(call, step)) if step.writes else self._perform(call, step))
        decision = run.journal.decisions.get((step.seq, step.status))
        if step.status == "lost" or (decision and decision.status == "run_again"):
            return self._screen.begin(call)
        if decision is None:
            return None
        if decision.status == "approved":
            run.before_step()
            return step._replace(status="started", result=None, duration_ms=None, started_at=time.time())
        step = step._replace(started_at=time.time())
        if decision.status == "happened":
            return run.settle(step, "ok", "A person confirmed that this call took effect. Its result was lost.")
        message = "A person rejected this call." if decision.status == "rejected" else "Nobody approved it in time."
        run.journal.record_verdicts(step.seq, [Verdict("approval", "deny", decision.status, message)])
        return run.settle(step, "rejected", {"error": "rejected", "message": message, "note": decision.note})

    async def _perform(self, call: Call, step: Step) -> Step:
        run, tool = self._run, call.tool
        if tool is None or call.arguments is None or (call.given, tool.effect) != (step.arguments, step.effect):
            return run.settle(step, "error", {"error": "tool_changed", "message": "The tool has changed. Ask again."})
        if step.writes:
            run.journal.record(step)
        # A write's intent has to be stored first; and for any call, the reply that asked for it.
        await run.journal.commit()
        refusals: list[Verdict] = []
        running = tool.start(self._context_for(step, refusals), call.arguments)
        # The run's deadline does not cut a write short: that would only make its outcome unknown.
        seconds = tool.timeout if step.writes else min(tool.timeout, run.seconds_left)
        try:
            await asyncio.wait([running], timeout=seconds)
        finally:
            in_time = running.done()
            if not in_time:
                self._abandon(running, tool, step)
        run.journal.record_verdicts(step.seq, refusals)
        if in_time:
            return run.settle(step, **_outcome(running, tool, step))
        timeout = {"error": "timeout", "message": f"{tool.name} gave no result in {seconds:.3g} s."}
        return run.settle(step, _unanswered(step), timeout)

    def _abandon(self, running: asyncio.Future[ToolResult], tool: Tool, step: Step) -> None:
        if tool.interruptible:
            running.cancel()
        running.add_done_callback(partial(self._keep_evidence, tool, step))

    def _keep_evidence(self, tool: Tool, step: Step, running: asyncio.Future[ToolResult]) -> None:
        if running.cancelled() or isinstance(running.exception(), Interruption | LeaseLost) or not step.writes:
            return
        self._run.journal.record_late(self._run.finished(step, **_outcome(running, tool, step)))


def _concurrent_groups(calls: Sequence[Call]) -> Iterator[list[Call]]:
    """Reads run together up to the next write, or up to a repeat, which needs the first one's result."""
    group: dict[str, Call] = {}
    for call in calls:
        fingerprint = call.fingerprint
        if group and (call.writes or fingerprint in group or next(iter(group.values())).writes):
            yield list(group.values())
            group = {}
        group[fingerprint] = call
    yield list(group.values())


def _outcome(running: asyncio.Future[ToolResult], tool: Tool, step: Step) -> dict[str, Any]:
    """The fields that a finished call gives its step."""
    try:
        returned = running.result()
    except (Interruption, LeaseLost):
        raise
    except Exception as error:
        described = error if isinstance(error, ToolError) else ToolError("tool_failed", _describe(error))
        status = _unanswered(step) if step.writes and _left_unanswered(error) else "error"
        # The other side may have worded the error, unless the guard kept the request from being sent.
        untrusted = tool.untrusted and not (isinstance(error, RefusedError) and not _left_unanswered(error))
        return {"status": status, "result": described.to_json(), "untrusted": untrusted}
    result, detail = to_step_fields(returned)
    detail |= {"computed": True} if tool.computed else {}
    return {"status": "ok", "result": result, "detail": detail, "untrusted": tool.untrusted and result != []}


def _describe(error: Exception) -> str:
    return f"{type(error).__name__}: {error}"[:MAX_ERROR_CHARS]


def _left_unanswered(error: BaseException | None) -> bool:
    """Looks through the wrapping that tools and their libraries put around an error."""
    for _ in range(10):
        if error is None or isinstance(error, _UNSENT):
            break
        if isinstance(error, _UNANSWERED):
            return True
        error = error.__cause__ or error.__context__
    return False


def _unanswered(step: Step) -> StepStatus:
    if step.effect == "idempotent" and step.attempt < MAX_IDEMPOTENT_ATTEMPTS:
        return "lost"
    return "unknown" if step.writes else "timeout"
