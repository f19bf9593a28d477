"""Every query that reads approvals. A `tenant` of None stands for every tenant."""

import json
from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from pydantic import Field, JsonValue
from sqlalchemy import ColumnElement, Connection, exists, func, or_, select

from runward.contract import Approval, ArgumentOrigin
from runward.engine.waits import FOR_A_PERSON, Resolution
from runward.store.db.columns import now
from runward.store.db.database import AnyRow
from runward.store.db.tables import IS_PENDING, late_outcomes, runs, steps, waits
from runward.store.queries.origins import exact_origins, origins_of
from runward.store.queries.trees import below

_IS_APPROVAL = waits.c.reason.in_(FOR_A_PERSON)
_member = runs.alias("member")
_IN_TREE = select(_member.c.id).where(
    (_member.c.id == runs.c.id) | (_member.c.root == func.coalesce(runs.c.root, runs.c.id))
)
# For queries on runs: for how many decisions one's tree waits.
PENDING_COUNT = (
    select(func.count())
    .where(waits.c.run_id.in_(_IN_TREE.correlate(runs)), waits.c.status == "pending", _IS_APPROVAL)
    .scalar_subquery()
)
LATE_COUNT = select(func.count()).where(late_outcomes.c.run_id.in_(_IN_TREE.correlate(runs))).scalar_subquery()
_WITH_CALLS = (
    select(waits, steps.c.name, steps.c.arguments, steps.c.shown_arguments, late_outcomes.c.outcome)
    .add_columns(steps.c.detail.label("step_detail"))
    .join_from(waits, steps, (steps.c.run_id == waits.c.run_id) & (steps.c.seq == waits.c.seq))
    .outerjoin(late_outcomes, (late_outcomes.c.run_id == steps.c.run_id) & (late_outcomes.c.seq == steps.c.seq))
    .where(_IS_APPROVAL)
)


class PendingApproval(Approval):
    agent: str
    tenant: str | None
    user: str | None
    with_defaults: JsonValue = Field(None, exclude=True)  # for the viewer: a held read has no `origins` to list them


def approvals_of(connection: Connection, run_ids: Sequence[str], *, masked: bool = False) -> list[tuple[str, Approval]]:
    """Each with its run's id, the oldest first. `masked` masks the arguments of pending calls too."""
    query = _WITH_CALLS.where(waits.c.run_id.in_(run_ids)).order_by(waits.c.created_at, waits.c.seq)
    rows = connection.execute(query).all()
    origins = origins_of(connection, {row.run_id for row in rows if masked or row.status != "pending"})
    return [(row.run_id, Approval.model_validate(_fields(row, masked, origins[row.run_id, row.seq]))) for row in rows]


def approvals_below(
    connection: Connection, run_ids: Sequence[str], *, masked: bool = False
) -> list[tuple[str, Approval]]:
    """The pending ones of these runs' descendants, once for each ancestor and with that ancestor's id."""
    waiting = {run.id: run.ancestors.split() for run in below(connection, run_ids, runs.c.status == "waiting")}
    found = approvals_of(connection, list(waiting), masked=masked) if waiting else []
    return [
        (ancestor, approval)
        for run_id, approval in found
        for ancestor in waiting[run_id]
        if approval.status == "pending" and ancestor in run_ids
    ]


def verbatim_approvals(connection: Connection, run_id: str) -> dict[tuple[int, str], AnyRow]:
    """By the step's `seq` and the reason. Their notes are not masked."""
    rows = connection.execute(select(waits).where(waits.c.run_id == run_id))
    return {(row.seq, row.reason): row for row in rows}


def resolution_of(wait: AnyRow) -> Resolution:
    """Not masked, and without a signal's payload."""
    return Resolution(wait.status, wait.note, wait.changes and json.loads(wait.changes))


def waits_of(connection: Connection, run_id: str) -> dict[int, list[AnyRow]]:
    """By the step's `seq`: what it has waited for, and who resolved that. Only `subject` is not masked."""
    shown = waits.c["seq", "reason", "subject", "status", "decided_by", "decided_at", "shown_note", "expires_at"]
    found = defaultdict(list)
    for row in connection.execute(select(*shown).where(waits.c.run_id == run_id).order_by(waits.c.created_at)):
        found[row.seq].append(row)
    return found


def has_approval(connection: Connection, approval_id: str, tenant: str | None) -> bool:
    return bool(connection.scalar(select(exists().where(waits.c.id == approval_id, *_of_tenant(tenant)))))


def pending_approvals(connection: Connection, tenant: str | None, cursor: str, limit: int) -> list[PendingApproval]:
    """The oldest first."""
    return approvals_with_ids(connection, tenant, pending_ids(connection, tenant, cursor, limit))


def pending_ids(
    connection: Connection, tenant: str | None, cursor: str, limit: int, *conditions: ColumnElement[bool]
) -> Sequence[str]:
    page = select(waits.c.id).where(*_pending(tenant), waits.c.id > cursor, *conditions)
    return connection.scalars(page.order_by(waits.c.id).limit(limit)).all()


def approvals_with_ids(connection: Connection, tenant: str | None, ids: Sequence[str]) -> list[PendingApproval]:
    """The oldest first, and also those that are pending no more."""
    owner = (runs.c.agent, func.nullif(runs.c.tenant, "").label("tenant"), runs.c.user_id.label("user"))
    query = _WITH_CALLS.add_columns(*owner).join(runs, runs.c.id == waits.c.run_id).order_by(waits.c.id)
    rows = connection.execute(query.where(waits.c.id.in_(ids), *([] if tenant is None else [runs.c.tenant == tenant])))
    return [PendingApproval.model_validate(_fields(row)) for row in rows]


def pending_in(connection: Connection, run_ids: Sequence[str]) -> Sequence[str]:
    """The ids of these runs' pending waits, of every kind."""
    query = select(waits.c.id).where(waits.c.run_id.in_(run_ids), waits.c.status == "pending")
    return connection.scalars(query.order_by(waits.c.id)).all()


def count_pending(connection: Connection, tenant: str | None, at_most: int) -> int:
    pending = select(waits.c.id).where(*_pending(tenant)).limit(at_most)
    return connection.execute(select(func.count()).select_from(pending.subquery())).scalar_one()


def _pending(tenant: str | None) -> list[Any]:
    return [
        IS_PENDING,
        _IS_APPROVAL,
        or_(waits.c.expires_at.is_(None), waits.c.expires_at > now()),
        *_of_tenant(tenant),
    ]


def _of_tenant(tenant: str | None) -> list[ColumnElement[bool]]:
    return [] if tenant is None else [exists().where(runs.c.id == waits.c.run_id, runs.c.tenant == tenant)]


def _fields(row: AnyRow, masked: bool = False, shown_origins: Sequence[ArgumentOrigin] = ()) -> dict[str, Any]:
    # Nobody can vouch for a call whose recipient is masked, so the exact arguments show until it is decided.
    # A question is passed on to the user, and so is masked like an answer.
    is_exact = row.status == "pending" and row.reason != "question" and not masked
    arguments = row.arguments if is_exact else row.shown_asked_arguments or row.shown_arguments or row.arguments
    return row._asdict() | {
        "tool": row.name,
        "note": row.shown_note,
        "arguments": json.loads(arguments),
        "changed_arguments": row.shown_changed_arguments and json.loads(row.shown_changed_arguments),
        "with_defaults": json.loads(row.held_call)["arguments"] if is_exact and row.held_call else None,
        "origins": exact_origins(row) if is_exact else shown_origins,
        "tainted_by": json.loads(row.tainted_by),
        "late_outcome": row.outcome and json.loads(row.outcome),
    }
