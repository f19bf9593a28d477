"""Turns a task into a queued run. Once this is committed, the task is accepted."""

import json
from collections.abc import Sequence
from decimal import Decimal
from typing import Any

from sqlalchemy import Connection, select

from runward.contract import Run, Task
from runward.errors import ConflictError
from runward.settings.agent import Agent
from runward.store.db.bulk import insert_if_new, insert_missing
from runward.store.db.columns import new_id, now
from runward.store.db.tables import HOLDS_KEY, agent_versions, runs
from runward.store.queries.stored_runs import get_run, new_run
from runward.text import as_text, storable, to_json
from runward_policies.output.masks import mask, mask_value
from runward_policies.output.rules import OutputRules

MAX_KEPT_CHARS = 1_000_000


def lane_of(tenant: str, batch: str) -> str:
    return to_json([tenant, batch])


def run_row(
    task: Task, agent: Agent, *, batch: str = "", not_before: float = 0, announce: bool = False
) -> dict[str, Any]:
    run_id, tenant, rules = new_id(), task.tenant or "", agent.masking
    return {
        "id": run_id,
        "origin_id": run_id,
        "task": _canonical(task),
        "agent": task.agent,
        "agent_version": agent.version,
        "tenant": tenant,
        "batch": batch,
        "user_id": task.user,
        "key": task.key,
        "conversation": task.conversation,
        "labels": to_json(mask_value(task.labels, rules)),
        "shown_input": as_text(mask_value(task.input, rules)),
        "input_is_text": isinstance(task.input, str),
        "webhook": task.webhook,
        "announce": announce,
        "status": "queued",
        "lane": lane_of(tenant, batch),
        "not_before": not_before,
        "usd": Decimal(0),
        "created_at": now(),
    }


def pin_agent(connection: Connection, agent: Agent) -> None:
    insert_missing(connection, agent_versions, [{"version": agent.version, "definition": agent.model_dump_json()}])


def accept(
    connection: Connection,
    task: Task,
    agent: Agent,
    *,
    not_before: float = 0,
    trace_parent: str | None = None,
    announce: bool = False,
) -> Run:
    """A new run, or the one that the same task under the same key has already."""
    pin_agent(connection, agent)
    row = run_row(task, agent, not_before=not_before, announce=announce) | {"trace_parent": trace_parent}
    if insert_if_new(connection, runs, row):
        return new_run(row)
    holder = connection.execute(
        select(runs.c.id, runs.c.task).where(
            HOLDS_KEY, runs.c.tenant == row["tenant"], runs.c.batch == "", runs.c.key == task.key
        )
    ).one()
    if holder.task != row["task"]:
        raise ConflictError(
            f"The key {task.key!r} belongs to run {holder.id}, which was given another task. Use a new key."
        )
    return get_run(connection, holder.id)


def keep_invalid(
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
    sent_text = sent if isinstance(sent, str) else json.dumps(sent, ensure_ascii=False, default=repr)
    kept, rules = storable(sent_text, secrets)[:MAX_KEPT_CHARS], OutputRules()
    run_id, at = new_id(), now()
    row = {
        "id": run_id,
        "origin_id": run_id,
        "task": kept,
        "agent": agent or "",
        "tenant": tenant or "",
        "batch": "",
        "key": key,
        "user_id": user,
        "labels": "{}",
        "shown_input": mask(kept, rules),
        "input_is_text": True,
        "announce": announce,
        "status": "failed",
        "reason": "invalid_task",
        "detail": mask(storable(problem, secrets), rules),
        "lane": "",
        "not_before": 0,
        "usd": Decimal(0),
        "created_at": at,
        "finished_at": at,
    }
    holder = select(runs.c.task).where(HOLDS_KEY, runs.c.tenant == row["tenant"], runs.c.batch == "", runs.c.key == key)
    held_by = connection.scalar(holder) if key else None
    if held_by == kept:
        return None
    return run_id if insert_if_new(connection, runs, row | {"key": None} if held_by else row) else None


def _canonical(task: Task) -> str:
    """Equal for the same task, however its sender ordered the fields."""
    return to_json(task.model_dump(mode="json", exclude_defaults=True), sort_keys=True)
