"""Which models are down, and whose turn it is to probe them."""

import time

from sqlalchemy import Connection, select, update

from runward.store.db.bulk import insert_missing
from runward.store.db.database import AnyRow
from runward.store.db.tables import model_health as health

FIRST_PROBE_SECONDS, MAX_PROBE_SECONDS = 1, 15
MAX_RETRY_AFTER_SECONDS = 300
_ALL = select(health)


def read(connection: Connection) -> dict[str, AnyRow]:
    """By model. One that has never been probed is missing."""
    return {row.model: row for row in connection.execute(_ALL)}


def claim_probe(connection: Connection, model: str, failed_at: float) -> bool:
    """Whether a probe is needed and due, and this worker is the one to send it."""
    now = time.time()
    insert_missing(connection, health, [{"model": model}])
    needed = health.c.outage.is_not(None) | (health.c.worked_at < failed_at)
    due = update(health).where(health.c.model == model, health.c.probe_at <= now, needed)
    # If this worker stops or its probe hangs, another one probes after the longest pause.
    return bool(connection.execute(due.values(probe_at=now + MAX_PROBE_SECONDS)).rowcount)


def mark_up(connection: Connection, model: str, sent_at: float) -> None:
    up = {"outage": None, "worked_at": sent_at, "failed_probes": 0, "probe_at": 0}
    connection.execute(update(health).where(health.c.model == model).values(up))


def mark_down(connection: Connection, model: str, sent_at: float, cause: str, retry_after: float | None) -> None:
    # A probe that hung says nothing once a later one has been answered.
    this = (health.c.model == model, health.c.worked_at < sent_at)
    failed = connection.scalar(select(health.c.failed_probes).where(*this)) or 0
    backoff = min(FIRST_PROBE_SECONDS * 2 ** min(failed, 10), MAX_PROBE_SECONDS)
    probe_at = time.time() + max(backoff, min(retry_after or 0, MAX_RETRY_AFTER_SECONDS))
    connection.execute(update(health).where(*this).values(outage=cause, failed_probes=failed + 1, probe_at=probe_at))
