"""Renewing leases, and taking runs back from workers that have stopped renewing theirs."""

import time
from collections.abc import Collection, Sequence
from functools import cache

from sqlalchemy import ColumnElement, Connection, Executable, select, update

from runward.store.db.bulk import has_one_of_the_ids
from runward.store.db.tables import IS_RUNNING, runs
from runward.store.queue import declines
from runward.store.queue.claims import Claim
from runward.store.queue.locks import lock_roots
from runward.store.queue.transitions import end_unfinished, take_away

MAX_CRASHES = 3
MAX_SWEPT = 1000


def lock(connection: Connection, claims: Sequence[Claim]) -> dict[tuple[str, int], str]:
    """Lock these runs. Returns the status of each, by its id and its current attempt."""
    run_ids = [claim.id for claim in claims]
    if any(claim.root for claim in claims):
        lock_roots(connection, run_ids)
    current = connection.execute(_locking(connection.dialect.name), {"ids": run_ids})
    return {(run_id, attempt): status for run_id, attempt, status in current}


def taken_away(connection: Connection, claims: Sequence[Claim]) -> list[Claim]:
    """Those that have been fenced out. An attempt that has concluded by itself is not among them."""
    query = select(runs.c.id, runs.c.attempt).where(has_one_of_the_ids(connection.dialect.name, runs))
    found = connection.execute(query, {"ids": [claim.id for claim in claims]})
    current = {(run_id, attempt) for run_id, attempt in found.all()}
    return [claim for claim in claims if (claim.id, claim.attempt) not in current]


def renew(connection: Connection, worker: str, run_ids: Collection[str], seconds: float) -> None:
    own = _lock_running(connection, (runs.c.worker == worker) & runs.c.id.in_(run_ids), len(run_ids))
    connection.execute(update(runs).where(runs.c.id.in_(own)).values(lease_until=time.time() + seconds))


def requeue_expired(connection: Connection, before: float) -> int:
    expired = _lock_running(connection, runs.c.lease_until < before, MAX_SWEPT)
    if expired:
        take_away(connection, expired, status="queued", lost_leases=runs.c.lost_leases + 1)
    return len(expired)


def note_crash(connection: Connection, claim: Claim, how: str) -> None:
    """The run's own process has died, so the run itself is to blame."""
    if not _still_holds(connection, claim):
        return
    crashes = connection.execute(select(runs.c.crashes).where(runs.c.id == claim.id)).scalar_one() + 1
    if crashes < MAX_CRASHES:
        # It stays suspect whatever progress it made, so that it does not return to a shared process.
        take_away(connection, [claim.id], status="queued", crashes=crashes, lost_leases=claim.lost_leases)
    else:
        detail = f"The run ended its own process {crashes} times ({how}). Look at the tool that it last asked for."
        end_unfinished(connection, [claim.id], "failed", "worker_crashed", detail)


def release(connection: Connection, claim: Claim) -> None:
    """Put a run back in the queue, and hold nothing against it."""
    if _still_holds(connection, claim):
        take_away(connection, [claim.id], status="queued")


def decline(connection: Connection, claim: Claim, problem: str) -> None:
    """Leave a run that its worker cannot serve to the other workers, or fail it if none of them can."""
    if not _still_holds(connection, claim):
        return
    if not claim.foreground and declines.decline(connection, runs, claim.id, runs.c.worker):
        take_away(
            connection, [claim.id], status="queued", started_at=runs.c.started_at if claim.active_seconds else None
        )
    else:
        end_unfinished(connection, [claim.id], "failed", "invalid_settings", problem)


def fail(connection: Connection, claim: Claim, reason: str, detail: str) -> None:
    """End a run that its worker cannot drive at all."""
    if _still_holds(connection, claim):
        end_unfinished(connection, [claim.id], "failed", reason, detail)


def _still_holds(connection: Connection, claim: Claim) -> bool:
    """Lock the run, and tell whether this attempt still has it."""
    return lock(connection, [claim]).get((claim.id, claim.attempt)) == "running"


@cache
def _locking(dialect: str) -> Executable:
    """In the order of their ids, as everyone locks runs."""
    query = select(runs.c.id, runs.c.attempt, runs.c.status).where(has_one_of_the_ids(dialect, runs))
    return query.order_by(runs.c.id).with_for_update(key_share=True)


def _lock_running(connection: Connection, which: ColumnElement[bool], most: int) -> list[str]:
    # A locked row is being written by a live worker, or by a paused one that must not hold up everyone else.
    query = select(runs.c.id).where(IS_RUNNING, which).limit(most).with_for_update(key_share=True, skip_locked=True)
    return list(connection.scalars(query))
