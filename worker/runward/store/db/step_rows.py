"""Each kind of step as the columns of its row, and back."""

import json
from collections.abc import Callable, Sequence
from dataclasses import asdict, astuple, replace
from datetime import UTC, datetime
from decimal import Decimal
from typing import Any

from sqlalchemy import Connection, select

from runward.engine.model import Reply, ToolCall, Usage
from runward.engine.steps import (
    FILE,
    Attachment,
    Awaited,
    ChildResult,
    ConversationStep,
    Data,
    EarlierCall,
    EarlierTurn,
    Failure,
    FileStep,
    ModelStep,
    Part,
    Position,
    ReviewStep,
    RouteStep,
    RuleStep,
    Step,
    Text,
    ToolStep,
    TurnStep,
    reply_to_json,
)
from runward.store.db.columns import decoded
from runward.store.db.database import AnyRow
from runward.store.db.tables import steps, texts
from runward.store.db.texts import load_texts
from runward_policies.calls.budget import Price
from runward_policies.citations.resolution import Citation
from runward_policies.origins.origin import Origin
from runward_policies.source import Image, Source
from runward_policies.verdict import Verdict
from runward_tools.core.results import Document, Hit

USAGE_COLUMNS = ("input_tokens", "cached_tokens", "output_tokens", "reasoning_tokens", "estimated")
_UNUSED = dict.fromkeys(("purpose", "effect", "arguments", "result", "input_price", "output_price"))
_UNUSED |= {name: getattr(Usage(), name) for name in USAGE_COLUMNS}
_COMMON_FIELDS = ("seq", "attempt", "name", "status", "duration_ms", "untrusted", "inherited")
_REVIEW_FIELDS = ("feedback", "reason", "detail", "output", "citations", "findings")


def columns_of(step: Step, keep: Callable[[str], str]) -> dict[str, Any]:
    """With `arguments`, `result` and `detail` as JSON values. `keep` stores a text and returns its hash."""
    columns = {
        **_UNUSED,
        **step.position._asdict(),
        **{name: getattr(step, name) for name in _COMMON_FIELDS},
        "started_at": datetime.fromtimestamp(step.started_at, UTC),
        "kind": step.kind,
        "usd": 0,
        "detail": {},
    }
    match step:
        case ModelStep():
            columns |= _model_columns(step)
        case ToolStep():
            columns |= _tool_columns(step)
        case RouteStep():
            columns |= {"purpose": step.decided_by, "result": step.reason}
        case RuleStep():
            columns["detail"] = {name: verdict and astuple(verdict) for name, verdict in step.verdicts.items()}
        case ReviewStep():
            columns["detail"] = {name: getattr(step, name) for name in _REVIEW_FIELDS}
        case TurnStep():
            columns["result"] = asdict(_with_contents(step.turn, keep), dict_factory=_without_bytes)
        case ConversationStep():
            columns["detail"] = {"inherits_taint": step.inherits_taint}
    return columns


def load_steps(connection: Connection, run_id: str) -> list[Step]:
    """Verbatim, so never for readers."""
    query = select(steps, texts.c.content).outerjoin(texts, texts.c.sha256 == steps.c.result_sha256)
    rows = connection.execute(query.where(steps.c.run_id == run_id).order_by(steps.c.seq)).all()
    return [_step(connection, row) for row in rows]


def _model_columns(step: ModelStep) -> dict[str, Any]:
    detail = {
        "dropped": step.dropped,
        "limit": step.limit and astuple(step.limit),
        "lowered_by": step.lowered_by,
        "echo": step.reply.echo,
        "cut_off_call": step.reply.cut_off_call,
        "withheld": step.withheld,
        "failure": step.failure,
        "cache_write_tokens": step.usage.cache_write_tokens,
    }
    return {name: getattr(step.usage, name) for name in USAGE_COLUMNS} | {
        "purpose": step.purpose,
        "arguments": {"tools": list(step.tools), "max_output_tokens": step.max_output_tokens},
        "result": reply_to_json(step.reply) if step.status == "ok" else step.error,
        "detail": _filled(detail),
        "input_price": float(step.price.input) if step.price else None,
        "output_price": float(step.price.output) if step.price else None,
        "usd": step.usd,
    }


def _tool_columns(step: ToolStep) -> dict[str, Any]:
    detail = _filled({"fingerprint": step.fingerprint, "computed": step.computed, "repeat_of": step.repeat_of})
    detail |= _filled({"awaited": step.awaited and asdict(step.awaited), "changes": step.changes, "note": step.note})
    detail |= _filled({"origins": [asdict(origin) for origin in step.origins]})
    detail |= _filled({"off_record": step.off_record})
    if step.child:  # whole, and not by the hashes of its texts, so that no prune of the child can take them
        detail["child"] = asdict(step.child, dict_factory=_without_bytes) | {"usd": str(step.child.usd)}
    result: Any = step.error
    for name, kind in (("images", Image), ("attachments", Attachment)):
        if found := [asdict(part, dict_factory=_without_bytes) for part in step.content if isinstance(part, kind)]:
            detail[name] = found
    match [part for part in step.content if isinstance(part, Text)]:
        case [Data(value)]:
            result = value
        case [Document() as document]:
            result, detail["origin"] = document.text, _filled(asdict(replace(document, text="")))
        case hits if step.status == "ok":
            result, detail["hits"] = [asdict(hit) for hit in hits], True
    if step.writes and step.status == "error":
        detail["unclear"] = step.unclear
    purpose = None if step.position.round else FILE if isinstance(step, FileStep) else "earlier_turn"
    return {"purpose": purpose, "effect": step.effect, "arguments": step.arguments, "result": result, "detail": detail}


def images_in(stored: dict[str, Any]) -> tuple[Image, ...]:
    """Of a step's `detail`, or of an earlier turn's source."""
    return tuple(Image(**image) for image in stored.get("images", ()))


def _without_bytes(fields: list[tuple[str, Any]]) -> dict[str, Any]:
    return {name: value for name, value in fields if not isinstance(value, bytes) and (name != "images" or value)}


def _filled(values: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in values.items() if value}


def _step(connection: Connection, row: AnyRow) -> Step:
    result = decoded(row.content if row.inline_result is None else row.inline_result, row.result_is_text)
    detail = json.loads(row.detail)
    common = {name: getattr(row, name) for name in _COMMON_FIELDS}
    common |= {"position": Position(row.round, row.call, row.substep), "started_at": row.started_at.timestamp()}
    match row.kind:
        case "model":
            return _model_step(row, result, detail, common)
        case "tool":
            return _tool_step(row, result, detail, common)
        case "route":
            return RouteStep(**common, decided_by=row.purpose, reason=result)
        case "rule":
            return RuleStep(**common, verdicts={name: each and Verdict(*each) for name, each in detail.items()})
        case "review":
            return ReviewStep(**common, **detail | {"citations": [Citation(**cited) for cited in detail["citations"]]})
        case "turn":
            return TurnStep(**common, turn=_turn(connection, result))
    return ConversationStep(**common, **detail, copied_turns=result or ())


def _model_step(row: AnyRow, result: Any, detail: dict[str, Any], common: dict[str, Any]) -> ModelStep:
    echo, cut_off_call = detail.pop("echo", {}), detail.pop("cut_off_call", False)
    counts = {name: getattr(row, name) for name in USAGE_COLUMNS}
    usage = Usage(**counts, cache_write_tokens=detail.pop("cache_write_tokens", 0))
    detail["limit"] = Verdict(*detail["limit"]) if "limit" in detail else None
    detail["failure"] = Failure(**detail["failure"]) if "failure" in detail else None
    if row.status == "ok":
        calls = tuple(ToolCall(**call) for call in result["calls"])
        detail["reply"] = Reply(result["text"], calls, result["finish"], echo, cut_off_call)
    return ModelStep(
        **common,
        **detail,
        **json.loads(row.arguments),
        purpose=row.purpose,
        error=None if row.status == "ok" else result,
        usage=usage,
        price=None if row.input_price is None else Price(input=row.input_price, output=row.output_price),
        usd=row.usd,
    )


def _tool_step(row: AnyRow, result: Any, detail: dict[str, Any], common: dict[str, Any]) -> ToolStep:
    content: Sequence[Part] = [Data(result)]
    if detail.pop("hits", False):
        content = [Hit(**hit) for hit in result]
    elif (origin := detail.pop("origin", None)) is not None:
        content = [Document(result, **origin)]
    content = [*content, *(Image(**image) for image in detail.pop("images", ()))]
    content += [Attachment(**file) for file in detail.pop("attachments", ())]
    if "awaited" in detail:
        detail["awaited"] = Awaited(**detail["awaited"])
    if "origins" in detail:
        detail["origins"] = [Origin(**origin) for origin in detail["origins"]]
    if "child" in detail:
        detail["child"] = child_result(detail["child"])
    step = (FileStep if row.purpose == FILE else ToolStep)(
        **common, **detail, effect=row.effect, arguments=json.loads(row.arguments)
    )
    if row.status == "ok":
        return replace(step, content=content)
    # Schema 0001 did not say whether a failed write was certain not to have happened.
    raised = step.writes and row.status == "error" and result["error"] == "tool_failed"
    return replace(step, error=result, unclear=detail.get("unclear", raised))


def child_result(stored: dict[str, Any]) -> ChildResult:
    calls, files = _earlier_calls(stored["calls"]), [Attachment(**file) for file in stored.get("files", ())]
    return replace(ChildResult(**stored), usd=Decimal(stored["usd"]), calls=calls, files=files)


def _earlier_calls(stored: Sequence[dict[str, Any]]) -> list[EarlierCall]:
    return [
        replace(
            EarlierCall(**call), sources=[replace(Source(**each), images=images_in(each)) for each in call["sources"]]
        )
        for call in stored
    ]


def _turn(connection: Connection, stored: dict[str, Any]) -> EarlierTurn:
    calls = _earlier_calls(stored["calls"])
    contents = load_texts(connection, {source.content for call in calls for source in call.sources})
    return _with_contents(replace(EarlierTurn(**stored), calls=calls), contents.__getitem__)


def _with_contents(turn: EarlierTurn, convert: Callable[[str], str]) -> EarlierTurn:
    """A stored turn has each source's hash in the place of its content."""
    calls = [
        replace(call, sources=[replace(source, content=convert(source.content)) for source in call.sources])
        for call in turn.calls
    ]
    return replace(turn, calls=calls)
