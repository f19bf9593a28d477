"""Turns a task into a queued run. Once this is committed, the task is accepted."""

import json
import time
from collections.abc import Mapping, Sequence
from decimal import Decimal
from hashlib import sha256
from typing import Any

from pydantic_core import from_json
from sqlalchemy import Connection, select

from runward.contract import Run, Task
from runward.engine.waits import Wait
from runward.errors import ConflictError
from runward.settings.agent import Agent
from runward.store.db.bulk import insert_alike, insert_if_new, insert_missing
from runward.store.db.columns import new_id, new_ids, now
from runward.store.db.files import store_files
from runward.store.db.tables import agent_versions, run_files, runs, waits
from runward.store.queries.lookups import holds_key
from runward.store.queries.stored_runs import get_run, new_run
from runward.store.queue.waits import NEVER, run_columns, wait_row
from runward.text import as_text, iso_time, storable, to_json
from runward_policies.output.masks import Masker, mask, mask_value
from runward_policies.output.rules import OutputRules

MAX_KEPT_CHARS = 1_000_000


def lane_of(tenant: str, batch: str) -> str:
    return to_json([tenant, batch])


def run_row(
    task: Task, agent: Agent, *, batch: str = "", not_before: float = 0, announce: bool = False
) -> dict[str, Any]:
    tenant, rules = task.tenant or "", agent.masking
    return _new_row(tenant, task.user, task.key, announce) | {
        "task": _canonical(task),
        "agent": task.agent,
        "agent_version": agent.version,
        "batch": batch,
        "conversation": task.conversation,
        "labels": to_json(mask_value(task.labels, rules)),
        "shown_input": as_text(mask_value(task.input, rules)),
        "input_is_text": isinstance(task.input, str),
        "webhook": task.webhook,
        "status": "queued",
        "lane": lane_of(tenant, batch),
        "not_before": not_before,
    }


def batch_rows(tasks: Sequence[str], agent: Agent) -> list[dict[str, Any]]:
    """Those columns of `run_row` in which a batch's runs differ, for its tasks as `_canonical` writes them."""
    rows, masker = [], Masker(agent.masking)
    for run_id, text in zip(new_ids(len(tasks)), tasks, strict=True):
        task = from_json(text)  # quicker than json, and unlike orjson it keeps large integers
        rows.append(
            {
                "id": run_id,
                "origin_id": run_id,
                "task": text,
                "key": task["key"],
                "user_id": task.get("user"),
                "shown_input": as_text(masker.value(task["input"])),
                "input_is_text": isinstance(task["input"], str),
                "created_at": now(),
            }
        )
    return rows


def insert_batch_rows(
    connection: Connection, rows: list[dict[str, Any]], agent: Agent, batch: str, announce: bool
) -> set[str]:
    """Returns the ids of those whose key was free."""
    shared = run_row(Task.model_validate_json(rows[0]["task"]), agent, batch=batch, announce=announce)
    return insert_alike(connection, runs, shared, rows)


def pin_agent(connection: Connection, agent: Agent) -> None:
    insert_missing(connection, agent_versions, [{"version": agent.version, "definition": agent.model_dump_json()}])


def attach_files(connection: Connection, tasks: Mapping[str, Task]) -> None:
    """For the tasks of runs that have just been inserted, by the runs' ids."""
    uses = [(run_id, number, file) for run_id, task in tasks.items() for number, file in enumerate(task.files)]
    store_files(connection, {file.sha256: file.data for _, _, file in uses if file.data})
    rows = [{"run_id": run_id, "seq": 0, "number": number, "sha256": file.sha256} for run_id, number, file in uses]
    insert_missing(connection, run_files, rows)


def accept(
    connection: Connection,
    task: Task,
    agent: Agent,
    *,
    not_before: float = 0,
    reserved_until: float = 0,
    trace_parent: str | None = None,
    announce: bool = False,
) -> Run:
    """A new run, or the one that the same task under the same key has already.

    `not_before` is a message's own delay, which is no part of its task. `reserved_until` only keeps the workers off.
    """
    pin_agent(connection, agent)
    row = run_row(task, agent, not_before=reserved_until, announce=announce) | {"trace_parent": trace_parent}
    start = min(max(not_before, task.not_before.timestamp() if task.not_before else 0), NEVER)
    wait = Wait("not_before", 0, f"It starts at {iso_time(start)}.", until=start) if start > time.time() else None
    if wait:
        row |= run_columns({wait.reason: wait.detail})
    if insert_if_new(connection, runs, row):
        attach_files(connection, {str(row["id"]): task})
        if wait:
            connection.execute(waits.insert(), wait_row(str(row["id"]), wait, agent.masking))
        return new_run(row)
    holder = connection.execute(select(runs.c.id, runs.c.task).where(holds_key(task.key, task.tenant or ""))).one()
    if holder.task != row["task"]:
        raise ConflictError(
            f"The key {task.key!r} belongs to run {holder.id}, which was given another task. Use a new key."
        )
    return get_run(connection, holder.id)


def store_invalid(
    connection: Connection, sent: object, problem: str, secrets: Sequence[str], *, announce: bool = False
) -> str | None:
    """Store a message that is no valid task as a failed run, since its sender is not there to be told.

    Returns the run's id, or None if this is a redelivery of a message that is stored already.
    """
    fields = sent if isinstance(sent, dict) else {}
    agent, key, tenant, user = (
        storable(str(fields[name])[:200], secrets) if isinstance(fields.get(name), str | int) else None
        for name in ("agent", "key", "tenant", "user")
    )
    if isinstance(listed := fields.get("files"), list):  # no mask could find anything in base64
        sent = fields | {"files": [_without_data(file) for file in listed]}
    sent_text = sent if isinstance(sent, str) else json.dumps(sent, ensure_ascii=False, default=repr)
    kept, rules = storable(sent_text, secrets)[:MAX_KEPT_CHARS], OutputRules()
    row = _new_row(tenant or "", user, key, announce)
    row |= {
        "task": kept,
        "agent": agent or "",
        "batch": "",
        "labels": "{}",
        "shown_input": mask(kept, rules),
        "input_is_text": True,
        "status": "failed",
        "reason": "invalid_task",
        "detail": mask(storable(problem, secrets), rules),
        "lane": "",
        "not_before": 0,
        "finished_at": row["created_at"],
    }
    held_by = connection.scalar(select(runs.c.task).where(holds_key(key, row["tenant"]))) if key else None
    if held_by == kept:
        return None
    return row["id"] if insert_if_new(connection, runs, row | {"key": None} if held_by else row) else None


def _without_data(file: object) -> object:
    digest = sha256(repr(file).encode()).hexdigest()
    return {"name": file.get("name") if isinstance(file, dict) else None, "digest": digest}


def _new_row(tenant: str, user: str | None, key: str | None, announce: bool) -> dict[str, Any]:
    run_id, given = new_id(), {"tenant": tenant, "user_id": user, "key": key, "announce": announce}
    return {"id": run_id, "origin_id": run_id, "usd": Decimal(0), "created_at": now(), **given}


def _canonical(task: Task) -> str:
    """Equal for the same task, however its sender ordered the fields."""
    return to_json(task.model_dump(mode="json", exclude_defaults=True), sort_keys=True)
