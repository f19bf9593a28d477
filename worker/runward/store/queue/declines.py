"""Leaves a run or a message that one worker cannot serve to the others, as happens during a deploy.

A worker that declines one adds itself to the row's `declined_by`, and passes the row over from then on. Once every
live worker has declined it and the grace period is over, one of them tries it a last time, and fails it.
"""

import json
import time
from collections.abc import Iterable, Mapping, Sequence
from hashlib import sha256
from typing import Any

from sqlalchemy import ColumnElement, Connection, Double, Table, bindparam, delete, exists, select, update

from runward.store.db.bulk import insert_or_replace
from runward.store.db.columns import new_id
from runward.store.db.database import AnyRow
from runward.store.db.tables import declined_messages as messages
from runward.store.db.tables import workers
from runward.text import to_json

# Time for a worker to start: after the first task of a deploy has arrived, or after another worker has stopped.
GRACE_SECONDS = 10.0
MAX_MESSAGES = 100
_DIFFERING = select(workers.c.id, workers.c.secrets).where(workers.c.secrets != bindparam("own"))


def listed_secrets(by_tenant: Mapping[str, Iterable[str]]) -> str:
    """What a worker says of the secrets that it has. Tenants stand as hashes, so that erasing one leaves no name."""
    return to_json({_hashed(tenant): sorted(names) for tenant, names in by_tenant.items()}, sort_keys=True)


def heartbeat(connection: Connection, worker: str, secrets: str, seconds: float) -> None:
    alive_until = time.time() + max(seconds, GRACE_SECONDS)
    insert_or_replace(connection, workers, [{"id": worker, "alive_until": alive_until, "secrets": secrets}])


def forget_dead_workers(connection: Connection, before: float) -> None:
    dead = select(workers.c.id).where(workers.c.alive_until < before).with_for_update(skip_locked=True)
    connection.execute(delete(workers).where(workers.c.id.in_(dead)))


def with_more_secrets(connection: Connection, secrets: str, tenants: Sequence[str]) -> dict[str, list[str]]:
    """By tenant, the live workers that have all of its secrets that this one has, and others too."""
    found: dict[str, list[str]] = {}
    for worker, listed in connection.execute(_DIFFERING, {"own": secrets}) if tenants else ():
        own, theirs = json.loads(secrets), json.loads(listed)
        for tenant in tenants:
            if set(own.get(_hashed(tenant), ())) < set(theirs.get(_hashed(tenant), ())):
                found.setdefault(tenant, []).append(worker)
    return found


def is_offered(table: Table) -> ColumnElement[bool]:
    """To the worker that is given as the parameter `to_worker`."""
    return ~table.c.declined_by.contains(bindparam("to_worker")) | _is_declined_by_all(table)


def decline(connection: Connection, table: Table, row_id: str, worker: str | ColumnElement[str]) -> bool:
    """Returns False if this was the last try, so that the caller has to fail the run or the message."""
    is_last_try = table.c.declined_by.contains(worker) & _is_declined_by_all(table)
    declined = {"declined_by": table.c.declined_by + " " + worker, "declined_at": time.time()}
    return bool(connection.execute(update(table).where(table.c.id == row_id, ~is_last_try).values(declined)).rowcount)


def keep_message(connection: Connection, message: Mapping[str, Any], worker: str) -> None:
    """Keep a message from the broker that `worker` is the first to decline."""
    declined = {"id": new_id(), "declined_by": worker, "declined_at": time.time()}
    connection.execute(messages.insert(), {**message, **declined})


def offered_messages(connection: Connection, queue: str, worker: str) -> Sequence[AnyRow]:
    offered = select(messages).where(messages.c.queue == queue, is_offered(messages))
    return connection.execute(offered.order_by(messages.c.id).limit(MAX_MESSAGES), {"to_worker": worker}).all()


def take_message(connection: Connection, message_id: str) -> bool:
    """Returns False if another worker has taken it."""
    return bool(connection.execute(delete(messages).where(messages.c.id == message_id)).rowcount)


def _is_declined_by_all(table: Table) -> ColumnElement[bool]:
    grace_began: ColumnElement[float] = bindparam(
        "grace_began", type_=Double(), callable_=lambda: time.time() - GRACE_SECONDS
    )
    return (table.c.declined_at < grace_began) & ~exists().where(~table.c.declined_by.contains(workers.c.id))


def _hashed(tenant: str) -> str:
    return sha256(tenant.encode()).hexdigest()[:16]
