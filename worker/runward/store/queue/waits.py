"""Suspends runs on rows of the waits table, and resolves those. The root's row lock gives each race one winner."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from datetime import UTC, datetime, timedelta
from typing import Any

from sqlalchemy import ColumnElement, Connection, bindparam, case, func, select, update

from runward.engine.waits import CHILDREN, FOR_A_PERSON, FOR_A_TIME, FROM_OUTSIDE, Wait, shown_reason
from runward.store.db.bulk import update_by_id
from runward.store.db.columns import new_id, now
from runward.store.db.database import AnyRow
from runward.store.db.tables import IS_PENDING, runs, waits
from runward.store.queue.locks import lock_roots
from runward.store.queue.outbox import AUDIENCE
from runward.text import to_json
from runward_policies.output.masks import mask, mask_value
from runward_policies.output.rules import OutputRules

MAX_RUNS_AT_ONCE = 200
NEVER = 1e11  # a `not_before` that keeps workers off a queued run until its waits are resolved
_child = runs.alias("child")
_NEXT_SUBJECT = select(func.min(waits.c.subject)).where(
    IS_PENDING, waits.c.reason == bindparam("reason"), waits.c.subject > bindparam("after")
)


def wait_row(run_id: str, wait: Wait, masking: OutputRules) -> dict[str, Any]:
    at = now()
    expires_at = None if wait.seconds is None else at + timedelta(seconds=wait.seconds)
    return {
        "id": new_id(),
        "run_id": run_id,
        "seq": wait.seq,
        "reason": wait.reason,
        "subject": wait.subject,
        "status": "pending",
        "detail": mask(wait.detail, masking),
        "tainted_by": to_json(mask_value([dict(taint) for taint in wait.tainted_by], masking)),
        "created_at": at,
        "expires_at": expires_at if wait.until is None else datetime.fromtimestamp(wait.until, UTC),
        "held_call": wait.call and to_json(wait.call),
    }


def run_columns(pending: Mapping[str, str]) -> dict[str, Any]:
    """The state of a suspended run. `pending` has the masked detail of a wait for each reason."""
    reason = shown_reason(pending)
    status = "waiting" if reason in FROM_OUTSIDE else "queued"
    detail = pending[reason] if reason and reason not in FOR_A_PERSON else None  # `approvals` tells of those
    return {"status": status, "reason": reason, "detail": detail, "not_before": NEVER if reason else 0}


def resolve(connection: Connection, which: ColumnElement[bool], status: str, **decision: str | None) -> int:
    """Resolve these pending waits, and requeue the runs that have no others. Returns how many waits it found.

    It looks for up to `MAX_RUNS_AT_ONCE`, so a caller that may have more calls it until it returns fewer.
    """
    found = connection.scalars(select(waits.c.run_id).where(IS_PENDING, which).limit(MAX_RUNS_AT_ONCE)).all()
    if not (run_ids := set(found)):
        return 0
    lock_roots(connection, run_ids)
    theirs = (waits.c.run_id.in_(run_ids), IS_PENDING)
    resolving = update(waits).where(*theirs, which).values(status=status, decided_at=now(), **decision)
    resolved = set(connection.scalars(resolving.returning(waits.c.run_id)))
    _refresh(connection, resolved)
    refresh_ancestors(connection, resolved)
    return len(found)


def end_children(connection: Connection, child_ids: Collection[str]) -> None:
    """Resolve their parents' waits for these runs, which have just ended."""
    while child_ids and resolve(connection, (waits.c.reason == CHILDREN) & waits.c.subject.in_(child_ids), "ended"):
        pass


def refresh_ancestors(connection: Connection, run_ids: Collection[str]) -> list[AnyRow]:
    """After these runs have been suspended or requeued. Returns the ancestors, as `outbox.record` takes them."""
    ancestors: list[AnyRow] = []
    while run_ids:
        parents = select(*AUDIENCE).where(runs.c.id.in_(select(_child.c.parent).where(_child.c.id.in_(run_ids))))
        found = connection.execute(parents).all()
        ancestors += found
        _refresh(connection, run_ids := [run.id for run in found])
    return ancestors


def _refresh(connection: Connection, run_ids: Collection[str]) -> None:
    """Give suspended runs the state that their pending waits call for. A child that is `waiting` lends its reason."""
    if not run_ids:
        return
    with_children = waits.outerjoin(runs, (waits.c.reason == CHILDREN) & (runs.c.id == waits.c.subject))
    reason = case((runs.c.status == "waiting", runs.c.reason), else_=waits.c.reason)
    pending = select(waits.c.run_id, reason, func.coalesce(runs.c.detail, waits.c.detail)).select_from(with_children)
    # The detail of a child that sleeps comes last, and so is the one that shows.
    pending = pending.where(waits.c.run_id.in_(run_ids), waits.c.status == "pending")
    left: dict[str, dict[str, str]] = defaultdict(dict)
    for run_id, why, detail in connection.execute(pending.order_by(runs.c.detail.is_not(None), waits.c.seq)):
        left[run_id][why] = detail
    update_by_id(connection, runs, [{"id": run_id, **run_columns(left[run_id])} for run_id in run_ids])


def asleep(connection: Connection, run_ids: Collection[str], seconds: float) -> set[str]:
    """Those of the runs that wait for a time which is more than `seconds` away."""
    timers = select(waits.c.run_id, waits.c.reason, waits.c.expires_at).where(waits.c.run_id.in_(run_ids), IS_PENDING)
    soon = now() + timedelta(seconds=seconds)
    return {wait.run_id for wait in connection.execute(timers) if wait.reason in FOR_A_TIME and wait.expires_at > soon}


def subjects(connection: Connection, reason: str) -> list[str]:
    """All that is waited for with this reason. It hops through the index, so the number of runs costs nothing."""
    found = [""]
    while subject := connection.scalar(_NEXT_SUBJECT, {"reason": reason, "after": found[-1]}):
        found.append(subject)
    return found[1:]


def expire(connection: Connection) -> int:
    return resolve(connection, waits.c.expires_at <= now(), "expired")
