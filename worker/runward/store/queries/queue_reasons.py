"""Why a run that somebody is waiting for does not move."""

import time
from collections.abc import Callable
from datetime import UTC, datetime

from sqlalchemy import Connection, select

from runward.engine.waits import FOR_A_TIME
from runward.settings.operator import Tenant
from runward.store.db.tables import runs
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
        needs = {"queued": "needs a worker", "running": "is running", "waiting": "waits for a person"}[ahead.status]
        needs = {"signal": "waits for a signal", **dict.fromkeys(FOR_A_TIME, "waits for its time")}.get(
            ahead.reason, needs
        )
        return f"is queued behind run {ahead.id} of its conversation, which {needs}."
    if run.attempt and run.not_before > time.time():
        return f"asks its model again at {datetime.fromtimestamp(run.not_before, UTC):%Y-%m-%d %H:%M:%S} UTC."
    limits = tenant(run.tenant)
    if limits.concurrency is not None or limits.budget != Tenant().budget:
        return f"is queued until the other runs of tenant {run.tenant} leave room under its limits."
    return None
