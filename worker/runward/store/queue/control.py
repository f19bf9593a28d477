"""What people do to runs: decide, cancel and retry. The run's row lock gives each race exactly one winner."""

from decimal import Decimal
from typing import Any, Literal

from sqlalchemy import Connection, select, update

from runward.contract import FINAL
from runward.engine.steps import inheritable
from runward.errors import ConflictError, NotFoundError
from runward.store.db.bulk import insert_missing
from runward.store.db.columns import new_id, now
from runward.store.db.database import AnyRow
from runward.store.db.tables import IS_PENDING, approvals, late_outcomes, runs, steps
from runward.store.journal.rows import load_steps
from runward.store.queries.agents import pinned_agent
from runward.store.queue.transitions import end_unfinished
from runward_policies.output.masks import mask

Ruling = Literal["approved", "rejected", "happened", "run_again"]
MAX_EXPIRED = 200
_SETTLED_BY = {"approval": ("approved", "rejected"), "outcome_unknown": ("happened", "run_again")}
_HOW_TO_SETTLE = {
    "approval": "waits for approval: approve or reject it",
    "outcome_unknown": "has an unknown outcome: resolve it as happened, or to run again",
}
_TASK_COLUMNS = (
    *("task", "agent", "agent_version", "tenant", "batch", "user_id", "key", "conversation", "labels"),
    *("shown_input", "input_is_text", "origin_id", "lane", "rehearsal", "webhook", "announce"),
)
_FREE = dict.fromkeys(("input_tokens", "cached_tokens", "output_tokens", "reasoning_tokens"), 0) | {"usd": Decimal(0)}


def decide(connection: Connection, approval_id: str, ruling: Ruling, by: str, note: str | None) -> str:
    """Settle one held call or unknown outcome, and return its run's id."""
    this = approvals.c.id == approval_id
    run_id: str | None = connection.scalar(select(approvals.c.run_id).where(this))
    if run_id is None:
        raise NotFoundError(f"There is no approval {approval_id!r}. Take an id from the run's `approvals`.")
    run = _lock(connection, run_id)
    approval = connection.execute(select(approvals).where(this)).one()
    overdue = approval.status == "pending" and approval.expires_at and approval.expires_at <= now()
    if approval.status != "pending" or overdue:
        status = "expired" if overdue else approval.status
        raise ConflictError(f"Approval {approval_id} is settled already ({status}). There is nothing left to do.")
    if ruling not in _SETTLED_BY[approval.reason]:
        raise ConflictError(f"Call {approval_id} {_HOW_TO_SETTLE[approval.reason]}.")
    shown_note = note and mask(note, pinned_agent(connection, run.agent_version).masking)
    decision = {"status": ruling, "decided_by": by, "decided_at": now(), "note": note, "shown_note": shown_note}
    connection.execute(update(approvals).where(this).values(decision))
    _resume_if_decided(connection, run_id)
    return run_id


def expire_approvals(connection: Connection) -> int:
    overdue = (IS_PENDING, approvals.c.expires_at <= now())
    run_ids = sorted(set(connection.scalars(select(approvals.c.run_id).where(*overdue).limit(MAX_EXPIRED))))
    for run_id in run_ids:
        _lock(connection, run_id)
        expiring = update(approvals).where(approvals.c.run_id == run_id, *overdue)
        if connection.execute(expiring.values(status="expired", decided_at=now())).rowcount:
            _resume_if_decided(connection, run_id)
    return len(run_ids)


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
    seqs = {step.seq for step in inheritable(load_steps(connection, run_id))}

    def copies(table: Any, *conditions: Any) -> list[dict[str, Any]]:
        rows = connection.execute(select(table).where(table.c.run_id == run_id, *conditions)).mappings()
        return [{**row, "run_id": retry_id} for row in rows if row["seq"] in seqs]

    insert_missing(connection, steps, [row | _FREE | {"inherited": True} for row in copies(steps)])
    insert_missing(connection, late_outcomes, copies(late_outcomes))
    decided = copies(approvals, approvals.c.status != "cancelled")
    insert_missing(connection, approvals, [row | {"id": new_id()} for row in decided])


def _lock(connection: Connection, run_id: str) -> AnyRow:
    run = connection.execute(select(runs).where(runs.c.id == run_id).with_for_update()).first()
    if run is None:
        raise NotFoundError.of_run(run_id)
    return run


def _resume_if_decided(connection: Connection, run_id: str) -> None:
    reasons = set(connection.scalars(select(approvals.c.reason).where(approvals.c.run_id == run_id, IS_PENDING)))
    reason = "outcome_unknown" if "outcome_unknown" in reasons else "approval"
    change = {"reason": reason} if reasons else {"status": "queued", "reason": None, "not_before": 0}
    connection.execute(update(runs).where(runs.c.id == run_id, runs.c.status == "waiting").values(change))
