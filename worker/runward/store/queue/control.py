"""What people do to runs: decide, cancel and retry. The run's row lock gives each race exactly one winner."""

from collections.abc import Mapping
from decimal import Decimal
from typing import Any, Literal

from sqlalchemy import Connection, select, update

from runward.contract import FINAL
from runward.engine.steps import inheritable
from runward.engine.waits import FOR_A_PERSON, WAIT_KINDS
from runward.errors import ConflictError, NotFoundError
from runward.store.db.bulk import insert_missing
from runward.store.db.columns import new_id, now
from runward.store.db.database import AnyRow
from runward.store.db.step_rows import load_steps
from runward.store.db.tables import late_outcomes, run_files, runs, sources, steps, waits
from runward.store.queries.agents import pinned_agent
from runward.store.queue.edits import edit_columns
from runward.store.queue.transitions import end_unfinished
from runward.store.queue.waits import resolve
from runward_policies.output.masks import mask

Ruling = Literal["approved", "rejected", "happened", "run_again", "answered"]
_TASK_COLUMNS = (
    *("task", "agent", "agent_version", "tenant", "batch", "user_id", "key", "conversation", "labels"),
    *("shown_input", "input_is_text", "origin_id", "lane", "rehearsal", "webhook", "announce"),
)
_FREE = dict.fromkeys(("input_tokens", "cached_tokens", "output_tokens", "reasoning_tokens"), 0) | {"usd": Decimal(0)}


def decide(
    connection: Connection,
    approval_id: str,
    ruling: Ruling,
    by: str,
    note: str | None,
    values: Mapping[str, Any] | None = None,
) -> str:
    """Settle one held call, unknown outcome or question, and return its run's id.

    The `note` of a question is its answer. `values` change the arguments of an approved call, by their paths.
    """
    this = (waits.c.id == approval_id) & waits.c.reason.in_(FOR_A_PERSON)
    run_id: str | None = connection.scalar(select(waits.c.run_id).where(this))
    if run_id is None:
        raise NotFoundError(f"There is no approval {approval_id!r}. Take an id from the run's `approvals`.")
    run = _lock(connection, run_id)
    approval = connection.execute(select(waits).where(this)).one()
    overdue = approval.status == "pending" and approval.expires_at and approval.expires_at <= now()
    if approval.status != "pending" or overdue:
        status = "expired" if overdue else approval.status
        raise ConflictError(f"Approval {approval_id} is settled already ({status}). There is nothing left to do.")
    if ruling not in (kind := WAIT_KINDS[approval.reason]).rulings:
        raise ConflictError(f"Call {approval_id} {kind.hint}.")
    said: dict[str, str | None] = {"decided_by": by}
    if note or values:
        agent = pinned_agent(connection, run.agent_version)
        said |= {"note": note, "shown_note": note and mask(note, agent.masking)}
        if values and ruling == "approved":
            said |= edit_columns(connection, approval, agent, run.route, values)
    resolve(connection, this, ruling, **said)
    return run_id


def cancel(connection: Connection, run_id: str) -> None:
    status = _lock(connection, run_id).status
    if status in FINAL - {"cancelled"}:
        raise ConflictError(f"Run {run_id} has ended already ({status}), so there is nothing to cancel.")
    if status != "cancelled":
        end_unfinished(connection, [run_id], "cancelled", None, None)


def retry(connection: Connection, run_id: str) -> str:
    """The id of the one run that continues this one."""
    old = _lock(connection, run_id)
    if old.retried_by:
        return str(old.retried_by)
    if old.status not in ("failed", "stopped"):
        raise ConflictError(f"Only a failed or stopped run can be retried, and the status of {run_id} is {old.status}.")
    if old.agent_version is None:
        raise ConflictError(f"Run {run_id} holds no valid task. Correct the task, and send it under a new key.")
    retry_id = new_id()
    connection.execute(update(runs).where(runs.c.id == run_id).values(retried_by=retry_id))  # frees the key
    fresh = {
        "id": retry_id,
        "retry_of": run_id,
        "status": "queued",
        "not_before": 0,
        "usd": 0,
        "created_at": now(),
    }
    connection.execute(runs.insert(), {name: old._mapping[name] for name in _TASK_COLUMNS} | fresh)
    _inherit(connection, run_id, retry_id)
    return retry_id


def _inherit(connection: Connection, run_id: str, retry_id: str) -> None:
    inherited = inheritable(load_steps(connection, run_id))
    seqs = {0, *(step.seq for step in inherited)}

    def copies(table: Any, *conditions: Any) -> list[dict[str, Any]]:
        rows = connection.execute(select(table).where(table.c.run_id == run_id, *conditions)).mappings()
        return [{**row, "run_id": retry_id} for row in rows if row["seq"] in seqs]

    insert_missing(connection, run_files, copies(run_files))
    if not inherited:
        return
    insert_missing(connection, steps, [row | _FREE | {"inherited": True} for row in copies(steps)])
    insert_missing(connection, late_outcomes, copies(late_outcomes))
    # These keep the texts of earlier turns from being pruned before the retry starts.
    insert_missing(connection, sources, copies(sources, sources.c.seq == 0))
    decided = copies(waits, waits.c.status != "cancelled")
    insert_missing(connection, waits, [row | {"id": new_id()} for row in decided])


def _lock(connection: Connection, run_id: str) -> AnyRow:
    run = connection.execute(select(runs).where(runs.c.id == run_id).with_for_update()).first()
    if run is None:
        raise NotFoundError.of_run(run_id)
    return run
