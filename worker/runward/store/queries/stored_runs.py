"""Runs and their traces, as outside readers get them."""

import json
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

from sqlalchemy import Boolean, ColumnElement, Connection, bindparam, select, text

from runward.contract import Approval, Citation, Run, TracedRun, Usage
from runward.errors import NotFoundError
from runward.store.db.columns import Moment
from runward.store.db.database import AnyRow
from runward.store.db.tables import approvals, citations, late_outcomes, runs, steps

_RUN_COLUMNS = [column for column in runs.c if column.name != "task"]
_ONE_RUN = select(*_RUN_COLUMNS).where(runs.c.id == bindparam("run"))
_DEFAULTS = {column.name: getattr(column.default, "arg", None) for column in _RUN_COLUMNS}
_SAME_STEP = (steps.c.run_id == approvals.c.run_id) & (steps.c.seq == approvals.c.seq)
_SAME_LATE = (late_outcomes.c.run_id == approvals.c.run_id) & (late_outcomes.c.seq == approvals.c.seq)
_APPROVALS = (
    select(approvals, steps.c.name, steps.c.arguments, steps.c.shown_arguments, late_outcomes.c.outcome)
    .join_from(approvals, steps, _SAME_STEP)
    .outerjoin(late_outcomes, _SAME_LATE)
    .order_by(approvals.c.created_at, approvals.c.seq)
)
# A hold comes before what became of the call. The databases disagree on where nulls go.
DECISIONS = text(
    "SELECT * FROM decision_facts WHERE run_id = :run ORDER BY seq NULLS LAST, verdict <> 'hold', policy, rule"
).columns()
# Read from the public views, so that `show` can never reveal more than SQL does.
_TRACE = {
    "steps": text("SELECT * FROM step_facts WHERE run_id = :run ORDER BY seq").columns(
        started_at=Moment, estimated=Boolean, inherited=Boolean
    ),
    "sources": text("SELECT * FROM source_facts WHERE run_id = :run ORDER BY length(source), source").columns(
        fetched_at=Moment, untrusted=Boolean
    ),
    "routes": text("SELECT * FROM route_facts WHERE run_id = :run ORDER BY seq").columns(),
    "decisions": DECISIONS,
}
_JSON_COLUMNS = ("arguments", "parents", "late_outcome")


def get_run(connection: Connection, run_id: str) -> Run:
    found = _completed(connection, connection.execute(_ONE_RUN, {"run": run_id}).all())
    if not found:
        raise NotFoundError.of_run(run_id)
    return found[0]


def find_runs(connection: Connection, *conditions: ColumnElement[bool], limit: int) -> list[Run]:
    """The newest first."""
    rows = connection.execute(select(*_RUN_COLUMNS).where(*conditions).order_by(runs.c.id.desc()).limit(limit)).all()
    return _completed(connection, rows)


def new_run(inserted: Mapping[str, Any]) -> Run:
    """The run that has just been inserted with these columns. Reading it back would cost as much as inserting it."""
    return _run({**_DEFAULTS, **inserted}, (), ())


def get_traced_run(connection: Connection, run_id: str) -> TracedRun:
    run = get_run(connection, run_id)
    return TracedRun.model_validate(dict(run) | {part: _trace_part(connection, part, run_id) for part in _TRACE})


def get_steps(connection: Connection, run_id: str) -> list[dict[str, Any]]:
    return _trace_part(connection, "steps", run_id)


def _completed(connection: Connection, rows: Sequence[AnyRow]) -> list[Run]:
    # Read after the runs: whatever belongs to a status was committed with it, and so is there by now.
    started = [row.id for row in rows if row.attempt or row.retry_of]
    cited = _by_run(connection, select(citations).order_by(citations.c.number), citations.c.run_id, started)
    asked = _by_run(connection, _APPROVALS, approvals.c.run_id, started)
    return [_run(row._asdict(), cited[row.id], asked[row.id]) for row in rows]


def _trace_part(connection: Connection, part: str, run_id: str) -> list[dict[str, Any]]:
    return [
        {name: json.loads(value) if value and name in _JSON_COLUMNS else value for name, value in row.items()}
        for row in connection.execute(_TRACE[part], {"run": run_id}).mappings()
    ]


def _by_run(connection: Connection, query: Any, run_id: Any, run_ids: Sequence[str]) -> dict[str, list[AnyRow]]:
    grouped = defaultdict(list)
    for row in connection.execute(query.where(run_id.in_(run_ids))) if run_ids else ():
        grouped[row.run_id].append(row)
    return grouped


def _run(row: Mapping[str, Any], cited: Sequence[AnyRow], asked: Sequence[AnyRow]) -> Run:
    return Run.model_validate(
        {
            **row,
            "tenant": row["tenant"] or None,
            "batch": row["batch"] or None,
            "user": row["user_id"],
            "findings": json.loads(row["findings"] or "[]"),
            "labels": json.loads(row["labels"]),
            "input": row["shown_input"] if row["input_is_text"] else json.loads(row["shown_input"]),
            "output": row["output"] if row["output_is_text"] or row["output"] is None else json.loads(row["output"]),
            "usage": Usage.model_validate(row),
            "citations": [Citation.model_validate(citation._mapping) for citation in cited],
            "approvals": [_approval(approval) for approval in asked],
        }
    )


def _approval(row: AnyRow) -> Approval:
    # Nobody can vouch for a call whose recipient is masked, so the exact arguments show until it is decided.
    arguments = row.arguments if row.status == "pending" else row.shown_arguments or row.arguments
    return Approval.model_validate(
        {
            **row._mapping,
            "tool": row.name,
            "note": row.shown_note,
            "arguments": json.loads(arguments),
            "tainted_by": json.loads(row.tainted_by),
            "late_outcome": row.outcome and json.loads(row.outcome),
        }
    )
