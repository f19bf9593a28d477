"""Suspends runs on rows of the waits table, and resolves those. The run's row lock gives each race one winner."""

from collections.abc import Collection
from datetime import timedelta
from typing import Any

from sqlalchemy import ColumnElement, Connection, bindparam, func, select, update

from runward.engine.waits import FOR_A_PERSON, WAIT_KINDS, Wait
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
        "expires_at": None if wait.seconds is None else at + timedelta(seconds=wait.seconds),
    }


def run_columns(pending: Collection[str]) -> dict[str, Any]:
    """The state of a suspended run whose pending waits have these reasons."""
    reason = next((reason for reason in WAIT_KINDS if reason in pending), None)
    status = "waiting" if reason in FOR_A_PERSON else "queued"
    return {"status": status, "reason": reason, "detail": None, "not_before": NEVER if reason else 0}


def resolve(connection: Connection, which: ColumnElement[bool], status: str, **decision: str | None) -> int:
    """Resolve these pending waits, and requeue the runs that have no others. Returns how many runs had one.

    It takes `MAX_RUNS_AT_ONCE` runs, so whoever may mean more calls it until it returns fewer.
    """
    run_ids = set(connection.scalars(select(waits.c.run_id).where(IS_PENDING, which).limit(MAX_RUNS_AT_ONCE)))
    for run_id in sorted(run_ids):  # the order in which everyone locks runs
        connection.execute(select(runs.c.id).where(runs.c.id == run_id).with_for_update())
        its_own = (waits.c.run_id == run_id, IS_PENDING)
        if connection.execute(
            update(waits).where(*its_own, which).values(status=status, decided_at=now(), **decision)
        ).rowcount:
            left = set(connection.scalars(select(waits.c.reason).where(*its_own)))
            connection.execute(update(runs).where(runs.c.id == run_id).values(run_columns(left)))
    return len(run_ids)


def subjects(connection: Connection, reason: str) -> list[str]:
    """All that is waited for with this reason. It hops through the index, so the number of runs costs nothing."""
    found = [""]
    while subject := connection.scalar(_NEXT_SUBJECT, {"reason": reason, "after": found[-1]}):
        found.append(subject)
    return found[1:]


def expire(connection: Connection) -> int:
    return resolve(connection, waits.c.expires_at <= now(), "expired")
