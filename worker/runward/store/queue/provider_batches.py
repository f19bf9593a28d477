"""Gathers calls into provider batches, and lets one worker at a time look after each of those."""

import time
from collections.abc import Collection, Sequence
from itertools import accumulate
from typing import Any

from sqlalchemy import ColumnElement, Connection, delete, exists, func, select, update

from runward.store.db.bulk import update_by_id
from runward.store.db.columns import new_id
from runward.store.db.database import AnyRow
from runward.store.db.tables import IS_OUT, IS_QUEUED, IS_RUNNING, IS_UNGATHERED, runs
from runward.store.db.tables import batch_calls as calls
from runward.store.db.tables import provider_batches as sent
from runward.store.limits.ledgers import waits_for_refunds
from runward.store.queries.batches import Batch
from runward.store.queue import batch_calls
from runward.store.queue.intake import lane_of

MAX_CALLS = 50_000
MAX_BYTES = 100_000_000  # half of what providers take, as a worker holds it in memory more than once
SETTLED_AT_ONCE = 200
# Calls are sent once no other run of their batch is at work and none has come for a moment.
QUIET_SECONDS = 0.5
# Slow runs do not hold them up beyond these times since the latest call and since the first.
STRAGGLER_SECONDS, MAX_GATHERING_SECONDS = 45, 600
COLLECTING = "collecting results"
_HAS_WORK = select(exists(select(calls.c.id).where(IS_UNGATHERED)) | exists(select(sent.c.id)))


def has_work(connection: Connection) -> bool:
    return bool(connection.scalar(_HAS_WORK))


def ready_groups(connection: Connection, models: Collection[str]) -> list[AnyRow]:
    """Each tenant, batch and model whose calls should be sent now."""
    group = calls.c["tenant", "batch", "model"]
    counts = (
        func.count().label("calls"),
        func.sum(calls.c.size).label("size"),
        func.min(calls.c.created_at).label("first"),
        func.max(calls.c.created_at).label("latest"),
    )
    query = select(*group, *counts).where(IS_UNGATHERED, calls.c.model.in_(models)).group_by(*group)
    return [group for group in connection.execute(query).all() if _is_ready(connection, group)]


def _is_ready(connection: Connection, group: AnyRow) -> bool:
    now, batch = time.time(), Batch(group.tenant, group.batch)
    of_batch = (sent.c.tenant == batch.tenant, sent.c.batch == batch.name)
    # The next ones queue up behind one that the provider has not taken, rather than crowd it out.
    if connection.scalar(select(exists().where(*of_batch, sent.c.model == group.model, sent.c.is_held_back))):
        return False
    is_full = group.calls >= MAX_CALLS or group.size >= MAX_BYTES
    if is_full or now > min(group.latest + STRAGGLER_SECONDS, group.first + MAX_GATHERING_SECONDS):
        return True
    more_to_come: ColumnElement[bool] = exists().where(IS_RUNNING, batch.runs)
    more_to_come |= exists().where(*of_batch, sent.c.phase == COLLECTING)
    if not waits_for_refunds(connection, batch.tenant, batch.name):
        more_to_come |= exists().where(
            IS_QUEUED, runs.c.lane == lane_of(batch.tenant, batch.name), runs.c.not_before <= now
        )
    return now > group.latest + QUIET_SECONDS and not connection.scalar(select(more_to_come))


def gather(connection: Connection, group: AnyRow) -> None:
    """Commit the intent to send these calls together."""
    names = {"tenant": group.tenant, "batch": group.batch, "model": group.model}
    query = select(calls.c.id, calls.c.size).where(IS_UNGATHERED).filter_by(**names).order_by(calls.c.id)
    found = connection.execute(query.limit(MAX_CALLS).with_for_update()).all()
    sizes = accumulate(call.size for call in found)
    if taken := [call for call, size in zip(found, sizes, strict=True) if size <= MAX_BYTES] or found[:1]:
        batch_id = new_id()
        connection.execute(sent.insert(), {"id": batch_id, "size": len(taken), "created_at": time.time(), **names})
        update_by_id(connection, calls, [{"id": call.id, "provider_batch": batch_id} for call in taken])


def unwanted(connection: Connection) -> Sequence[str]:
    """Calls whose runs were cancelled before they were sent."""
    return connection.scalars(select(calls.c.id).where(IS_UNGATHERED, calls.c.abandoned).limit(SETTLED_AT_ONCE)).all()


def drop(connection: Connection, call_ids: Collection[str]) -> None:
    batch_calls.settle(connection, dict.fromkeys(call_ids, batch_calls.NOT_RUN), IS_UNGATHERED)


def due(connection: Connection, models: Collection[str]) -> Sequence[str]:
    query = select(sent.c.id).where(sent.c.model.in_(models), sent.c.due_at <= time.time())
    return connection.scalars(query.order_by(sent.c.due_at)).all()


def claim(connection: Connection, batch_id: str, seconds: float) -> AnyRow | None:
    now = time.time()
    claiming = update(sent).where(sent.c.id == batch_id, sent.c.due_at <= now)
    return connection.execute(claiming.values(attempt=sent.c.attempt + 1, due_at=now + seconds).returning(sent)).first()


def save(connection: Connection, claimed: AnyRow, /, **columns: Any) -> bool:
    """Returns whether the claim still holds."""
    own = update(sent).where(sent.c.id == claimed.id, sent.c.attempt == claimed.attempt)
    return bool(connection.execute(own.values(columns)).rowcount)


def record_created(connection: Connection, claimed: AnyRow, remote_id: str) -> bool:
    """Also without the claim, since the batch exists in any case. False if it is a second one for the same calls."""
    this = (sent.c.id == claimed.id, sent.c.refusals == claimed.refusals)
    first = update(sent).where(*this, func.coalesce(sent.c.remote_id, remote_id) == remote_id)
    return bool(connection.execute(first.values(remote_id=remote_id, is_held_back=False)).rowcount)


def take_out(connection: Connection, claimed: AnyRow, call_ids: Collection[str]) -> bool:
    """Of a batch that the provider does not have. They are gathered anew. Returns whether the claim still holds."""
    connection.execute(
        select(calls.c.id).where(calls.c.provider_batch == claimed.id).order_by(calls.c.id).with_for_update()
    )
    if holds := save(connection, claimed, size=sent.c.size - len(call_ids)):
        own = set(call_ids) & set(calls_in(connection, claimed.id))
        update_by_id(connection, calls, [{"id": call_id, "provider_batch": None} for call_id in own])
    return holds


def calls_in(connection: Connection, batch_id: str) -> dict[str, bool]:
    """Those without a result, each with whether its run still wants one."""
    query = select(calls.c.id, calls.c.abandoned).where(calls.c.provider_batch == batch_id, IS_OUT)
    return {call.id: not call.abandoned for call in connection.execute(query.order_by(calls.c.id))}


def requests_in(connection: Connection, batch_id: str) -> dict[str, str]:
    query = select(calls.c.id, calls.c.request).where(calls.c.provider_batch == batch_id, IS_OUT)
    return {call.id: call.request for call in connection.execute(query.order_by(calls.c.id))}


def is_wanted(connection: Connection, batch_id: str) -> bool:
    return bool(connection.scalar(select(exists().where(calls.c.provider_batch == batch_id, ~calls.c.abandoned))))


def has_others_at_provider(connection: Connection, claimed: AnyRow) -> bool:
    others = exists().where(sent.c.model == claimed.model, sent.c.id != claimed.id, sent.c.remote_id.is_not(None))
    return bool(connection.scalar(select(others)))


def close(connection: Connection, claimed: AnyRow) -> None:
    connection.execute(delete(sent).where(sent.c.id == claimed.id))
