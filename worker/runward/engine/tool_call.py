"""Runs the tool calls of one reply, in their order, and each at most as often as its effect allows."""

import asyncio
import time
from collections.abc import Iterator, Sequence
from contextlib import nullcontext
from dataclasses import replace
from functools import partial
from itertools import count

from runward.engine.access import CallAccess
from runward.engine.call_checker import CallChecker, EarlierWrites
from runward.engine.calls import Call
from runward.engine.conversation import record_earlier_calls
from runward.engine.delegation import Delegate, await_child, children_for
from runward.engine.done_mark import says_done
from runward.engine.executors import ToolExecutor
from runward.engine.model_call import ModelCaller
from runward.engine.outcomes import Interruption, Waiting
from runward.engine.resolved_agent import ResolvedAgent
from runward.engine.state import RunState
from runward.engine.steps import Data, ModelStep, Position, ToolStep
from runward.engine.tool_waits import after_wait
from runward.engine.waits import Resolution, Wait
from runward.text import is_large, off_loop
from runward_policies.verdict import Verdict
from runward_tools.builtin.read_source import read_source
from runward_tools.builtin.waits import wait_until

MAX_CONCURRENT_READS = 8
UNKNOWN_DETAIL = "The call was sent, and its outcome is unknown. Find out whether it took effect."
_CONFIRMED = Data("A person confirmed that this call took effect. Its result was lost.")
_TOOL_WAITS = ("question", "signal", "timer")
_TOOL_CHANGED = {"error": "tool_changed", "message": "The tool has changed. Ask again."}


class ToolCaller:
    def __init__(self, run: RunState, resolved: ResolvedAgent, models: ModelCaller, executor: ToolExecutor) -> None:
        self.idle_rounds: list[bool] = []  # for each round of calls, whether it brought nothing new
        self._run = run
        # read_source only shows stored results, so it is always allowed.
        usable = [read_source, *resolved.tools] if resolved.tools or run.has_files else []
        self._tools = {name: tool for tool in usable for name in (tool.name, tool.wire_name)}
        self._executor = executor
        self._access = partial(CallAccess, run, models, resolved.endpoints["summary"])
        self._checker = CallChecker(run, resolved.tools, resolved.rules)
        self._slots = asyncio.Semaphore(MAX_CONCURRENT_READS)

    def are_due(self, step: ModelStep) -> bool:
        """Whether the reply's calls are to run. One that says it is done forgoes its reads, but never a write."""
        calls = step.reply.calls
        if not calls or step.purpose != "loop":
            return False
        if (decided := self._run.has_run_calls_of(step)) is not None:
            return decided
        tools = [self._tools.get(call.name) for call in calls]
        only_reads = all(tool and tool.effect == "read" and not isinstance(tool, Delegate) for tool in tools)
        return not (only_reads and says_done(step.reply.text))

    async def call(self, reply: ModelStep) -> list[ToolStep]:
        """One final step for each call of the reply. Suspends the run with all that have to be decided first."""
        steps, waits = await self._call_in_order(self._calls_of(reply))
        if any(wait.reason in ("approval", "outcome_unknown") for wait in waits):
            # The run goes on as soon as a person has decided, since that call may be what brings the signal.
            # The deadlines of signals and timers are on their steps, and run all the same.
            waits = [wait for wait in waits if wait.reason not in ("signal", "timer")]
        if waits:
            raise Interruption(Waiting(waits, await self._run.compute(partial(children_for, self._run, waits))))
        await self._add_sources(steps)
        self.idle_rounds.append(self._checker.is_idle(steps))
        return steps

    def _calls_of(self, reply: ModelStep) -> list[Call]:
        calls, delegations = [], count(1)
        for number, asked in enumerate(reply.reply.calls, 1):
            call = Call.of(Position(reply.position.round, number), asked, self._tools.get(asked.name))
            calls.append(replace(call, delegation=next(delegations)) if isinstance(call.tool, Delegate) else call)
        return calls

    async def _call_in_order(self, calls: Sequence[Call]) -> tuple[list[ToolStep], list[Wait]]:
        """The steps of the calls that have ended, and what the others wait for. Some may not have begun."""
        steps: list[ToolStep] = []
        waits: list[Wait] = []
        before = EarlierWrites()
        awaiting: list[Call] = []  # those whose tools have returned a wait
        for group in _concurrent_groups(calls):
            if awaiting and not _may_join(awaiting, group):
                break
            finished, waiting = await self._call_together(group, before)
            steps += finished
            waits += waiting
            if any(wait.reason not in ("approval", *_TOOL_WAITS) for wait in waiting):
                break  # a child, or a write with an unknown outcome, may still be running
            suspended = {self._run.journal.steps[wait.seq].position for wait in waiting if wait.reason in _TOOL_WAITS}
            awaiting += [call for call in group if call.position in suspended]
            if group[0].writes and self._run.orders_writes and not suspended:
                before.held |= bool(waiting)
                before.postponed |= not waiting and not finished
                before.rejected |= any(map(_was_rejected, finished))
        return steps, waits

    async def _call_together(self, calls: Sequence[Call], before: EarlierWrites) -> tuple[list[ToolStep], list[Wait]]:
        """Every call gets to finish and be recorded, even if another one interrupts the run."""

        async def call_one(call: Call) -> ToolStep | Waiting | Exception:
            try:
                # What a child has spent has to be recorded before another call can spend.
                async with nullcontext() if call.delegation else self._slots:
                    return await self._run.step(call.position, lambda step: self._advance(call, before, step))
            except Interruption as interruption:
                return interruption.outcome if isinstance(interruption.outcome, Waiting) else interruption
            except Exception as error:
                return error

        results = await asyncio.gather(*map(call_one, calls)) if len(calls) > 1 else [await call_one(calls[0])]
        for result in results:
            if isinstance(result, Exception):
                raise result
        waits = [wait for result in results if isinstance(result, Waiting) for wait in result.waits]
        return [result for result in results if isinstance(result, ToolStep)], waits

    async def _advance(self, asked: Call, before: EarlierWrites, step: ToolStep | None) -> ToolStep:
        """Take a call one step on from wherever the journal left it."""
        call = asked.changed(step.changes) if step else asked
        if step is None:
            step = await self._checker.check(call, before)
        elif step.awaited:
            return after_wait(self._run, step, step.awaited)
        elif step.status == "waiting":
            return await_child(self._run, step)
        elif step.status in ("held", "unknown"):
            step = await self._as_resolved(call, step, self._run.wait(self._wait_for(call, step)))
            call = asked.changed(step.changes)
        elif step.writes and not (step.effect == "idempotent" and _is_unchanged(call, step)):
            return replace(step, status="unknown")  # its tool no longer vouches for a second sending
        else:
            step = self._checker.begin(call, step)
        if step.status != "started":
            return step
        if before.postponed or (before.held and (call.writes or call.delegation)):
            raise Interruption(Waiting(()))  # it has no wait of its own: it stands behind a held write
        if not step.writes:
            return await self._send(call, step)
        # A write that has begun gets to record its outcome, even when the run is cancelled.
        sending = asyncio.create_task(self._send(call, step))
        sending.add_done_callback(lambda _: sending.cancelled() or sending.exception())  # nobody may be left to read it
        return await asyncio.shield(sending)

    def _wait_for(self, call: Call, step: ToolStep) -> Wait:
        tainted_by, error = self._run.sources.tainted_by, step.error or {}
        if step.status == "held":
            seconds, held_call = self._run.agent.approve_within_seconds, self._checker.held_call(call)
            return Wait("approval", step.seq, error["message"], seconds, tainted_by=tainted_by, call=held_call)
        is_unsent_repeat = (step.seq, "repeats", "outcome_unknown") in self._run.journal.verdicts
        detail = error["message"] if is_unsent_repeat else UNKNOWN_DETAIL
        return Wait("outcome_unknown", step.seq, detail, tainted_by=tainted_by)

    async def _as_resolved(self, call: Call, step: ToolStep, resolution: Resolution) -> ToolStep:
        run = self._run
        if resolution.status == "run_again":
            return self._checker.begin(call, step)
        step = replace(step, status="started", error=None, duration_ms=None, started_at=time.time())
        if resolution.status == "approved":
            run.before_step()
            step = replace(step, note=resolution.note)
            if not resolution.changes or not _is_unchanged(call, step):
                return step
            return await self._checker.check_changed(call, replace(step, changes=resolution.changes))
        if resolution.status == "happened":
            return run.finished(step, "ok", content=[_CONFIRMED])
        message = "A person rejected this call." if resolution.status == "rejected" else "Nobody approved it in time."
        run.journal.record_verdicts(step.seq, [Verdict("approval", "deny", resolution.status, message)])
        return run.finished(step, "rejected", error={"error": "rejected", "message": message, "note": resolution.note})

    async def _send(self, call: Call, step: ToolStep) -> ToolStep:
        run = self._run
        if call.tool is None or call.arguments is None or not _is_unchanged(call, step):
            return run.finished(step, "error", error=_TOOL_CHANGED)
        if step.writes:
            run.record(step)
        # A write's intent has to be stored first; and for any call, the reply that asked for it.
        await run.journal.commit()
        return run.record(await self._executor.execute(step, call.tool, call.arguments, self._access(step.position)))

    async def _add_sources(self, steps: Sequence[ToolStep]) -> None:
        run = self._run
        is_slow = is_large([(step.content, step.child) for step in steps])
        added = await off_loop(partial(run.sources.add_round, steps), is_slow)
        run.journal.record_sources(added)
        record_earlier_calls(run, [parent for source in added for parent in source.parents])


def _is_unchanged(call: Call, step: ToolStep) -> bool:
    """Whether today's tool still takes the call as it was recorded."""
    return bool(call.tool and call.arguments and (call.given, call.tool.effect) == (step.arguments, step.effect))


def _was_rejected(step: ToolStep) -> bool:
    return step.status == "rejected" or (step.status == "denied" and (step.error or {})["error"] == "rejected_call")


def _may_join(awaiting: Sequence[Call], group: Sequence[Call]) -> bool:
    """What follows a wait comes after it, except for more calls of the same tool, such as a request to each signer."""
    begun = {call.fingerprint for call in awaiting}
    return all(call.tool is awaiting[-1].tool and call.fingerprint not in begun for call in group)


def _concurrent_groups(calls: Sequence[Call]) -> Iterator[list[Call]]:
    """Reads run together up to the next write or timer, or up to a repeat, which needs the first one's result."""
    group: dict[str, Call] = {}
    for call in calls:
        runs_alone = any(each.writes or each.tool is wait_until for each in (call, *group.values()))
        if group and (runs_alone or call.fingerprint in group):
            yield list(group.values())
            group = {}
        group[call.fingerprint] = call
    yield list(group.values())
