"""Cancels and retries a batch, in short transactions. Each can be interrupted and repeated."""

from collections.abc import Callable, Sequence
from functools import partial

from sqlalchemy import ColumnElement, Connection

from runward.client.service import RunService
from runward.contract import FINAL
from runward.store.db.columns import now
from runward.store.db.tables import runs
from runward.store.journal import continuations
from runward.store.queries.batches import Batch
from runward.store.queue import batches
from runward.store.queue.control import cancel_locked

CANCELLED_AT_ONCE = 500
RETRIED_AT_ONCE = 50


def cancel(service: RunService, batch: Batch, by: str | None = None) -> int:
    end = partial(cancel_locked, by=service.actor(by))
    return _for_each(service, batch, runs.c.status.not_in(FINAL), end, CANCELLED_AT_ONCE)


def retry(service: RunService, batch: Batch, latest: bool = False, reason: str | None = None) -> int:
    """Retry each row that has failed or stopped, or did so for `reason`. A retry that fails meanwhile is left."""
    so_far = runs.c.created_at <= now()
    return _retry(service, batch, so_far & (runs.c.reason == reason) if reason else so_far, latest)


def resume_if_budget_raised(service: RunService, batch: Batch) -> int:
    """Retry the rows that a budget stopped which has been raised since."""
    raised_at = service.database.write(batches.lock_batch, batch).raised_at
    if raised_at is None:
        return 0
    return _retry(service, batch, (runs.c.reason == "batch_budget") & (runs.c.started_at < raised_at))


def _retry(service: RunService, batch: Batch, which: ColumnElement[bool], latest: bool = False) -> int:
    def retry_each(connection: Connection, run_ids: Sequence[str]) -> None:
        for run_id in run_ids:
            continuations.retry(connection, run_id, service.todays_agent if latest else None)

    unsuccessful = runs.c.status.in_(["failed", "stopped"]) & runs.c.retried_by.is_(None)
    if retried := _for_each(service, batch, unsuccessful & which, retry_each, RETRIED_AT_ONCE):
        service.wake_a_worker()
    return retried


def _for_each(
    service: RunService,
    batch: Batch,
    which: ColumnElement[bool],
    change: Callable[[Connection, Sequence[str]], None],
    at_once: int,
) -> int:
    changed, last_id = 0, ""
    while True:
        with service.database.writing_in_bulk() as connection:
            if not (run_ids := batches.lock_runs(connection, batch, which, runs.c.id > last_id, most=at_once)):
                return changed
            change(connection, run_ids)
        changed, last_id = changed + len(run_ids), run_ids[-1]
