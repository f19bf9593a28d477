"""Runs as the contract gives them. Their steps and sources are in `traces`."""

import json
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

from sqlalchemy import ColumnElement, Connection, bindparam, select

from runward.contract import Citation, Run, RunFile, Task, Usage
from runward.errors import NotFoundError
from runward.store.db.columns import decoded
from runward.store.db.database import AnyRow
from runward.store.db.tables import citations, run_files, runs
from runward.store.queries.approvals import approvals_below, approvals_of

_RUN_COLUMNS = [column for column in runs.c if column.name not in ("task", "handover")]
_ONE_RUN = select(*_RUN_COLUMNS).where(runs.c.id == bindparam("run"))
_DEFAULTS = {column.name: getattr(column.default, "arg", None) for column in _RUN_COLUMNS}


def get_run(connection: Connection, run_id: str) -> Run:
    found = _completed(connection, connection.execute(_ONE_RUN, {"run": run_id}).all())
    if not found:
        raise NotFoundError.of_run(run_id)
    return found[0]


def task_of_run(connection: Connection, run_id: str) -> Task:
    """Verbatim. The run has to have a valid one."""
    if (task := connection.scalar(select(runs.c.task).where(runs.c.id == run_id))) is None:
        raise NotFoundError.of_run(run_id)
    return Task.model_validate_json(task)


def find_runs(connection: Connection, *conditions: ColumnElement[bool], limit: int) -> list[Run]:
    """The newest first."""
    rows = connection.execute(select(*_RUN_COLUMNS).where(*conditions).order_by(runs.c.id.desc()).limit(limit)).all()
    return _completed(connection, rows)


def new_run(inserted: Mapping[str, Any]) -> Run:
    """The run that has just been inserted with these columns. Reading it back would cost as much as inserting it."""
    return _run({**_DEFAULTS, **inserted})


def _completed(connection: Connection, rows: Sequence[AnyRow]) -> list[Run]:
    # Read after the runs: whatever belongs to a status was committed with it, and so is there by now.
    started = [row.id for row in rows if row.attempt or row.retry_of or row.fork_of]
    parts: dict[str, dict[str, list[Any]]] = defaultdict(lambda: defaultdict(list))
    if started:
        cited = select(citations).where(citations.c.run_id.in_(started)).order_by(citations.c.number)
        for row in connection.execute(cited):
            parts[row.run_id]["citations"].append(Citation.model_validate(row._mapping))
        listed = select(run_files).where(run_files.c.run_id.in_(started), run_files.c.name.is_not(None))
        for row in connection.execute(listed.order_by(run_files.c.seq, run_files.c.number)):
            parts[row.run_id]["files"].append(RunFile.model_validate(row._mapping))
        waiting = [row.id for row in rows if row.status == "waiting"]
        for run_id, approval in approvals_of(connection, started) + approvals_below(connection, waiting):
            parts[run_id]["approvals"].append(approval)
    return [_run(row._asdict() | parts[row.id]) for row in rows]


def _run(row: Mapping[str, Any]) -> Run:
    return Run.model_validate(
        {
            "citations": [],
            "approvals": [],
            **row,
            "tenant": row["tenant"] or None,
            "batch": row["batch"] or None,
            "user": row["user_id"],
            "findings": json.loads(row["findings"] or "[]"),
            "labels": json.loads(row["labels"]),
            "input": decoded(row["shown_input"], row["input_is_text"]),
            "output": decoded(row["output"], row["output_is_text"]),
            "usage": Usage.model_validate(row),
        }
    )
