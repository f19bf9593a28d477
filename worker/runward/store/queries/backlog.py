"""How much work is open, rehearsals aside. Each query reads a partial index or a range, so history costs it nothing."""

import time
from dataclasses import dataclass

from sqlalchemy import Connection, func, select

from runward.store.db.tables import (
    IS_FAILED,
    IS_PENDING,
    IS_QUEUED,
    IS_RUNNING,
    IS_SUSPENDED,
    deliveries,
    model_health,
    runs,
)

RECENT_RUNS = 1000
_IS_REAL = ~runs.c.rehearsal
_REAL_RUNS = select(func.count()).select_from(runs).where(_IS_REAL)
_SUSPENDED = _REAL_RUNS.where(IS_SUSPENDED)  # counted in their index alone
_OPEN_RUNS = {
    "queued": [_REAL_RUNS.where(IS_QUEUED), _SUSPENDED.where(runs.c.status == "queued")],
    "running": [_REAL_RUNS.where(IS_RUNNING)],
    "waiting": [_SUSPENDED.where(runs.c.status == "waiting")],
}
_NEWEST = select(runs.c.status).where(_IS_REAL).order_by(runs.c.id.desc()).limit(RECENT_RUNS).subquery()
_RECENT = select(_NEWEST.c.status, func.count()).group_by(_NEWEST.c.status)
_UNDELIVERED = select(deliveries.c.destination, func.count()).group_by(deliveries.c.destination)


@dataclass(frozen=True, slots=True)
class Backlog:
    open_runs: dict[str, int]  # by status
    recent_runs: dict[str, int]  # by status
    queue_age_seconds: dict[str, float]  # interactive and batch
    undelivered: dict[tuple[str, str], int]  # by destination and status
    models_down: dict[str, bool]  # of the models that have been probed


def read_backlog(connection: Connection) -> Backlog:
    return Backlog(
        {status: sum(connection.scalar(query) or 0 for query in parts) for status, parts in _OPEN_RUNS.items()},
        dict(connection.execute(_RECENT).all()),
        _queue_ages(connection),
        {
            (destination, status): count
            for status, condition in [("pending", IS_PENDING), ("failed", IS_FAILED)]
            for destination, count in connection.execute(_UNDELIVERED.where(condition))
        },
        {row.model: row.outage is not None for row in connection.execute(select(model_health))},
    )


def _queue_ages(connection: Connection) -> dict[str, float]:
    at, ages = time.time(), {"interactive": 0.0, "batch": 0.0}
    firsts = select(func.min(runs.c.id)).where(IS_QUEUED, runs.c.not_before <= at).group_by(runs.c.lane)
    query = select(runs.c.batch, runs.c.created_at, runs.c.not_before).where(runs.c.id.in_(firsts.correlate(None)))
    for batch, created_at, not_before in connection.execute(query.where(_IS_REAL)):  # rehearsals share no lane
        kind = "batch" if batch else "interactive"
        ages[kind] = max(ages[kind], at - max(created_at.timestamp(), not_before))
    return ages
