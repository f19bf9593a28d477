"""A call whose tool has run, and whose result is an answer, a signal or a time that has yet to come."""

import time
from dataclasses import replace
from typing import Any

from runward.engine.state import RunState
from runward.engine.steps import Awaited, Data, ToolStep
from runward.engine.waits import Wait
from runward.text import iso_time, to_json
from runward_tools.core import results


def signal_subject(tenant: str | None, name: str) -> str:
    return to_json([tenant or "", name])


def as_waiting(run: RunState, step: ToolStep, returned: results.Wait | results.AskUser) -> ToolStep:
    """The deadline is recorded with the step, so that a crash does not start it anew."""
    if isinstance(returned, results.AskUser):
        awaited = Awaited("question")
    else:
        until = None if returned.seconds is None else time.time() + max(returned.seconds, 0)
        awaited = Awaited("signal" if returned.signal else "timer", returned.signal, until)
    return run.finished(step, "waiting", awaited=awaited, error={"error": "waiting", "message": _detail(awaited)})


def after_wait(run: RunState, step: ToolStep, awaited: Awaited) -> ToolStep:
    """`step` with its result. Until there is one, this suspends the run."""
    wait = Wait(awaited.reason, step.seq, _detail(awaited), until=awaited.until)
    if awaited.signal:
        wait = replace(wait, subject=signal_subject(run.task.tenant, awaited.signal))
    elif awaited.reason == "question":
        wait = replace(wait, seconds=run.agent.approve_within_seconds, tainted_by=run.sources.tainted_by)
    resolution, untrusted = run.wait(wait), False
    result: Any
    if resolution.status == "answered":
        result, untrusted = resolution.note, run.agent.untrusted_input
    elif resolution.status == "signalled":
        result = {"signal": awaited.signal, "received": True} if resolution.payload is None else resolution.payload
        untrusted = not resolution.trusted
    elif awaited.signal:
        result = {"signal": awaited.signal, "received": False, "message": "No signal came before the deadline."}
    elif awaited.until:
        result = {"waited_until": iso_time(awaited.until)}
    else:
        result = {"answered": False, "message": "No answer came before the deadline."}
    step = replace(step, awaited=replace(awaited, expired=resolution.status == "expired"))
    # It is `ok` even if nothing came: the tool has run, and a write must not look as if it could be sent again.
    return replace(
        run.finished(step, "ok", content=[Data(result)], error=None, untrusted=untrusted), duration_ms=step.duration_ms
    )


def _detail(awaited: Awaited) -> str:
    until = f" until {iso_time(awaited.until)}" if awaited.until else ""
    if awaited.signal:
        return f'It waits for the signal "{awaited.signal}"{until}.'
    return f"It sleeps{until}." if until else "The agent has a question."
