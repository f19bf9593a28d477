"""Each schedule's last handled time and open ticks, shared by all schedulers."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, delete, select, update

from runward.store.db.bulk import insert_missing, insert_or_replace
from runward.store.db.database import AnyRow
from runward.store.db.tables import batches, runs, schedules, tick_inputs, ticks
from runward.store.queries.batches import Batch
from runward.store.queries.lookups import holds_key
from runward.store.queue.batches import has_active_runs


def advance(connection: Connection, schedule: str, until: datetime) -> datetime:
    """Mark the schedule as handled up to `until`, and return the previous mark. A new schedule starts at `until`."""
    insert_missing(connection, schedules, [{"name": schedule, "seen_until": until}])
    this = schedules.c.name == schedule
    since: datetime = connection.execute(select(schedules.c.seen_until).where(this).with_for_update()).scalar_one()
    connection.execute(update(schedules).where(this).values(seen_until=max(since, until)))
    return since


def record(connection: Connection, schedule: str, moment: datetime) -> None:
    row = {"name": tick_name(schedule, moment), "schedule": schedule, "due_at": moment, "state": "due"}
    insert_missing(connection, ticks, [row])


def reopen(connection: Connection, schedule: str, moment: datetime, tenant: str) -> AnyRow | None:
    """Record a past tick of a schedule with a file. None if its batch has been enqueued already."""
    name = tick_name(schedule, moment)
    if connection.execute(select(batches.c.name).where(Batch(tenant, name).row)).first() is None:
        record(connection, schedule, moment)
    return connection.execute(select(ticks).where(ticks.c.name == name, ticks.c.state == "due")).first()


def has_run(connection: Connection, name: str, tenant: str) -> bool:
    return connection.execute(select(runs.c.id).where(holds_key(name, tenant))).first() is not None


def tick_name(schedule: str, moment: datetime) -> str:
    return f"{schedule}-{moment:%Y%m%dT%H%M%SZ}"


def open_ticks(connection: Connection, schedule: str | None = None) -> Sequence[AnyRow]:
    """The oldest first."""
    query = select(ticks).order_by(ticks.c.due_at)
    return connection.execute(query if schedule is None else query.where(ticks.c.schedule == schedule)).all()


def is_active(connection: Connection, tick: AnyRow) -> bool:
    """Whether a run of the tick is queued or running."""
    if tick.is_batch:
        return has_active_runs(connection, Batch(tick.tenant, tick.name))
    status = connection.scalar(select(runs.c.status).where(holds_key(tick.name, tick.tenant)))
    return status in ("queued", "running")


def move(connection: Connection, /, tick: AnyRow, **changes: Any) -> bool:
    """False if another scheduler has moved the tick on since it was read."""
    unchanged = (ticks.c.name == tick.name, ticks.c.state == tick.state)
    return bool(connection.execute(update(ticks).where(*unchanged).values(changes)).rowcount)


def close(connection: Connection, tick: AnyRow) -> None:
    connection.execute(delete(ticks).where(ticks.c.name == tick.name, ticks.c.state == tick.state))


def store_inputs(connection: Connection, tick: AnyRow, rows: Sequence[tuple[int, str, str]]) -> None:
    if move(connection, tick, state=tick.state):  # locks the tick, and finds out whether it still needs them
        inputs = [
            {"tick": tick.name, "position": position, "key": key, "cells": cells} for position, key, cells in rows
        ]
        insert_or_replace(connection, tick_inputs, inputs)


def stored_inputs(connection: Connection, tick: AnyRow, start: int, stop: int) -> Sequence[AnyRow]:
    query = select(tick_inputs.c.key, tick_inputs.c.cells).order_by(tick_inputs.c.position)
    wanted = (tick_inputs.c.tick == tick.name, tick_inputs.c.position >= start, tick_inputs.c.position < stop)
    return connection.execute(query.where(*wanted)).all()
