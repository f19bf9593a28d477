"""Signals. One wakes the runs that wait for it, or else is kept for the first that will.

Sending a signal and suspending a run on it both lock its name first. So whichever comes second sees the other.
"""

import json
from collections.abc import Iterable, Sequence
from datetime import timedelta
from hashlib import sha256

from sqlalchemy import Connection, delete, func, or_, select

from runward.contract import Signal
from runward.engine.tool_waits import signal_subject
from runward.errors import InvalidArgumentError
from runward.store.db.bulk import Rows
from runward.store.db.columns import new_id, now
from runward.store.db.tables import IS_PENDING, kept_signals, runs, waits
from runward.store.db.texts import store_texts, text_hash
from runward.store.queue.locks import lock_roots
from runward.store.queue.waits import MAX_RUNS_AT_ONCE, resolve

KEPT_FOR = timedelta(days=7)


def parse_payload(typed: str) -> object:
    """As a person types it, in a shell or a form."""
    try:
        return json.loads(typed)
    except (ValueError, RecursionError) as error:
        raise InvalidArgumentError(
            f'The payload is not JSON: {error}. Write it as {{"paid": true}} or "text", in a shell in single quotes.'
        ) from None


def name_of(subject: str) -> str:
    """The name that `signal_subject` was given."""
    return str(json.loads(subject)[1])


def send(connection: Connection, tenant: str | None, name: str, payload: str, by: str) -> Signal:
    """`payload` is JSON. A rehearsal is woken too, but does not use a signal up: a real run may still need it."""
    subject = signal_subject(tenant, name)
    lock_names(connection, [subject])
    at = now()
    woken: dict[str, bool] = {}  # whether each run is a rehearsal
    in_time = or_(waits.c.expires_at.is_(None), waits.c.expires_at > at)
    waiting = select(waits.c.id, waits.c.run_id).where(
        IS_PENDING, waits.c.reason == "signal", waits.c.subject == subject
    )
    found = sorted(connection.execute(waiting.where(in_time)), key=lambda wait: wait.run_id)
    for start in range(0, len(found), MAX_RUNS_AT_ONCE):
        wait_ids, run_ids = zip(*found[start : start + MAX_RUNS_AT_ONCE], strict=True)
        lock_roots(connection, run_ids)  # a cancel or a deadline may have got there first
        pending = select(waits.c.run_id).where(waits.c.id.in_(wait_ids), waits.c.status == "pending")
        woken |= dict(connection.execute(select(runs.c.id, runs.c.rehearsal).where(runs.c.id.in_(pending))).all())
        deliver(connection, wait_ids, payload, by)
    if is_kept := all(woken.values()):
        row = {"id": new_id(), "tenant": tenant or "", "subject": subject, "payload": payload, "sent_by": by}
        connection.execute(kept_signals.insert(), row | {"created_at": at})
    return Signal(name=name, tenant=tenant, woken=len(woken), kept_until=at + KEPT_FOR if is_kept else None)


def lock_names(connection: Connection, subjects: Iterable[str]) -> None:
    """Before any run is locked, and in one order, so that nobody waits in a circle. SQLite has one writer."""
    if connection.dialect.name == "postgresql":
        for key in sorted({int.from_bytes(sha256(each.encode()).digest()[:8], signed=True) for each in subjects}):
            connection.execute(select(func.pg_advisory_xact_lock(key)))


def use_kept(connection: Connection, new_waits: Rows) -> None:
    """Give each of these waits, whose names are locked, the oldest signal that was kept for it and came in time."""
    kept = kept_signals.c
    for wait in new_waits:
        oldest = select(kept.id).where(kept.subject == wait["subject"], kept.created_at > now() - KEPT_FOR)
        if wait["expires_at"]:
            oldest = oldest.where(kept.created_at < wait["expires_at"])
        using = delete(kept_signals).where(
            kept.id == oldest.order_by(kept.id).limit(1).correlate(None).scalar_subquery()
        )
        if signal := connection.execute(using.returning(kept.payload, kept.sent_by)).first():
            deliver(connection, [wait["id"]], signal.payload, signal.sent_by)


def delete_expired(connection: Connection) -> None:
    connection.execute(delete(kept_signals).where(kept_signals.c.created_at <= now() - KEPT_FOR))


def delete_kept(connection: Connection, tenant: str) -> None:
    connection.execute(delete(kept_signals).where(kept_signals.c.tenant == tenant))


def deliver(connection: Connection, wait_ids: Sequence[str], payload: str, by: str) -> None:
    digest = text_hash(payload)
    store_texts(connection, {digest: payload})
    resolve(connection, waits.c.id.in_(wait_ids), "signalled", decided_by=by, payload_sha256=digest)
