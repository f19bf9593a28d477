"""Suspends runs on rows of the waits table, and resolves those. The run's row lock gives each race one winner."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from datetime import UTC, datetime, timedelta
from typing import Any

from sqlalchemy import ColumnElement, Connection, bindparam, func, select, update

from runward.engine.waits import FOR_A_PERSON, FOR_A_TIME, FROM_OUTSIDE, WAIT_KINDS, Wait
from runward.store.db.bulk import update_by_id
from runward.store.db.columns import new_id, now
from runward.store.db.tables import IS_PENDING, runs, waits
from runward.text import to_json
from runward_policies.output.masks import mask, mask_value
from runward_policies.output.rules import OutputRules

MAX_RUNS_AT_ONCE = 200
NEVER = 1e11  # a `not_before` that keeps workers off a queued run until its waits are resolved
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
    reason = next((reason for reason in WAIT_KINDS if reason in pending), None)
    status = "waiting" if reason in FROM_OUTSIDE else "queued"
    detail = pending[reason] if reason and reason not in FOR_A_PERSON else None  # `approvals` tells of those
    return {"status": status, "reason": reason, "detail": detail, "not_before": NEVER if reason else 0}


def resolve(connection: Connection, which: ColumnElement[bool], status: str, **decision: str | None) -> int:
    """Resolve these pending waits, and requeue the runs that have no others. Returns how many runs had one.

    It takes `MAX_RUNS_AT_ONCE` runs, so whoever may mean more calls it until it returns fewer.
    """
    run_ids = set(connection.scalars(select(waits.c.run_id).where(IS_PENDING, which).limit(MAX_RUNS_AT_ONCE)))
    if not run_ids:
        return 0
    lock_runs(connection, run_ids)
    theirs = (waits.c.run_id.in_(run_ids), IS_PENDING)
    resolving = update(waits).where(*theirs, which).values(status=status, decided_at=now(), **decision)
    resolved = set(connection.scalars(resolving.returning(waits.c.run_id)))
    left: dict[str, dict[str, str]] = defaultdict(dict)
    for wait in connection.execute(select(*waits.c["run_id", "reason", "detail"]).where(*theirs).order_by(waits.c.seq)):
        left[wait.run_id][wait.reason] = wait.detail
    update_by_id(connection, runs, [{"id": run_id, **run_columns(left[run_id])} for run_id in resolved])
    return len(run_ids)


def lock_runs(connection: Connection, run_ids: Collection[str]) -> None:
    """In the order in which everyone locks runs."""
    connection.execute(select(runs.c.id).where(runs.c.id.in_(run_ids)).order_by(runs.c.id).with_for_update())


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
