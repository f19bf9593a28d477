"""Why a run that somebody is waiting for does not move."""

import time
from collections.abc import Callable
from datetime import UTC, datetime

from sqlalchemy import Connection, exists, select

from runward.engine.waits import FOR_A_TIME
from runward.settings.operator import Tenant
from runward.store.db.database import AnyRow
from runward.store.db.tables import IS_RUNNING, batches, runs, workers
from runward.store.queries.conversations import turn_ahead


def queue_reason(connection: Connection, run_id: str, tenant: Callable[[str], Tenant]) -> str | None:
    """For a run that could not be claimed. None if whatever kept it has passed."""
    run = connection.execute(select(runs).where(runs.c.id == run_id)).one()
    if run.status == "running":
        return "is with another process. If that has died, the run goes on here once its lease is over."
    if run.reason in FOR_A_TIME:
        return f"is queued ({run.reason}). {run.detail}"
    if run.status != "queued" or run.reason:
        return None
    if ahead := turn_ahead(connection, run):
        return f"is queued behind run {ahead.id} of its conversation, which {_state_of(ahead)}."
    if run.attempt and run.not_before > time.time():
        return f"asks its model again at {datetime.fromtimestamp(run.not_before, UTC):%Y-%m-%d %H:%M:%S} UTC."
    return _limit_reached(connection, run, tenant(run.tenant))


def worker_reason(connection: Connection, run_id: str) -> str:
    """For a queued run that has no `queue_reason`."""
    run = connection.execute(
        select(runs.c.declined_by, runs.c.rehearsal, runs.c.batch).where(runs.c.id == run_id)
    ).one()
    if run.rehearsal and run.batch:
        return "waits for its turn in the command that started it."
    alive = connection.scalars(select(workers.c.id).where(workers.c.alive_until > time.time())).all()
    if not alive:
        return "waits for a worker, and none is running. Start one with `runward worker`."
    if all(worker in run.declined_by for worker in alive):
        return "waits for a worker that can serve it. The logs of those that are running say what they lack."
    return "waits for its turn with a worker."


def _state_of(run: AnyRow) -> str:
    if run.status == "running":
        return "is running"
    if run.status == "waiting":
        return "waits for a signal" if run.reason == "signal" else "waits for a person"
    if run.reason in FOR_A_TIME:
        return "waits for its time"
    return f"is queued ({run.reason})" if run.reason else "needs a worker"


def _limit_reached(connection: Connection, run: AnyRow, limits: Tenant) -> str | None:
    """A limit keeps a run back only while others are running under it."""
    running = connection.scalars(select(runs.c.batch).where(IS_RUNNING, runs.c.tenant == run.tenant)).all()
    if limits.concurrency is not None and len(running) >= limits.concurrency:
        return f"is queued because tenant {run.tenant} may have only {limits.concurrency:,} running at once."
    if running and limits.budget != Tenant().budget:
        return f"is queued until a worker is free and the other runs of tenant {run.tenant} leave room in its budget."
    has_cap = batches.c.max_tokens.is_not(None) | batches.c.max_usd.is_not(None)
    is_capped = exists().where(batches.c.tenant == run.tenant, batches.c.name == run.batch, has_cap)
    if run.batch in running and connection.scalar(select(is_capped)):
        return "is queued until a worker is free and the other runs of its batch leave room in its budget."
    return None
