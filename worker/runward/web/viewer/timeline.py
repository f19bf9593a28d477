"""Where each step of a run stands on one axis of time, so that parallel calls overlap."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

from runward.store.db.columns import now
from runward.store.db.database import AnyRow
from runward.text import as_text
from runward.web.viewer.formats import parsed

# An hour's wait for a person would leave the steps no room, so longer pauses are cut out, and named.
MAX_PAUSE_SECONDS = 2
MIN_WIDTH = 0.6
SUMMARY_CHARS = 160


class Span(NamedTuple):
    left: float  # in percent of the axis
    width: float
    pause: float  # the seconds that were cut out before it


class Axis(NamedTuple):
    seconds: float  # without the pauses that were cut out
    spans: dict[int, Span]  # by step number. Inherited steps were taken by another run, and have none


def axis_of(steps: Sequence[AnyRow], running: bool) -> Axis:
    own = sorted((step for step in steps if not step.inherited), key=lambda step: step.started_at)
    placed, cut, busy_until = {}, 0.0, 0.0
    for step in own:
        start = (step.started_at - own[0].started_at).total_seconds()
        under_way = running and step.status == "started"
        seconds = (now() - step.started_at).total_seconds() if under_way else (step.duration_ms or 0) / 1000
        pause = start - busy_until if start - busy_until > MAX_PAUSE_SECONDS else 0
        cut += pause
        busy_until = max(busy_until, start + seconds)
        placed[step.seq] = (start - cut, seconds, pause)
    scale = 100 / ((busy_until - cut) or 1)
    spans = {
        seq: Span(min(start * scale, 100 - MIN_WIDTH), max(seconds * scale, MIN_WIDTH), pause)
        for seq, (start, seconds, pause) in placed.items()
    }
    return Axis(busy_until - cut, spans)


def pending_calls(steps: Sequence[AnyRow]) -> str:
    """The latest reply's calls that have no step yet: a read is stored only when it ends, and a write in its turn."""
    reply = next((step for step in reversed(steps) if step.purpose == "loop"), None)
    content = reply and parsed(reply.result)
    if reply is None or not isinstance(content, dict):
        return ""
    stored = (step for step in steps if step.kind == "tool" and step.round == reply.round and step.attempt == 1)
    return _listed(_calls_in(content) - Counter(step.name for step in stored))


def summary(step: AnyRow) -> str:
    """What a tool was asked, or what a model replied, in a line."""
    value: Any = parsed(step.arguments if step.kind == "tool" else step.result)
    if isinstance(value, dict) and step.kind == "tool":
        value = ", ".join(map(as_text, value.values()))
    elif isinstance(value, dict):
        calls = _listed(_calls_in(value))
        value = f"calls {calls}" if calls else value.get("text") or value.get("message")
    return as_text(value or "").removeprefix('{"text":"')[:SUMMARY_CHARS]  # a reply that was cut off is no JSON


def _calls_in(reply: dict[str, Any]) -> Counter[str]:
    return Counter(call["name"] for call in reply.get("calls", ()))


def _listed(calls: Counter[str]) -> str:
    return ", ".join(name if times == 1 else f"{name} ×{times}" for name, times in calls.items())
