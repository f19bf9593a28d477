"""Events about runs. Each is written in the transaction that it tells of, and stays until it is delivered."""

import random
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, bindparam, exists, select, update

from runward.contract import Run
from runward.store.db.columns import new_id, now
from runward.store.db.database import AnyRow
from runward.store.db.tables import IS_FAILED, IS_PENDING, deliveries, runs
from runward.store.queries.approvals import approvals_below, approvals_of
from runward.store.queries.stored_runs import find_runs
from runward.store.queue.claims import Claim
from runward.text import to_json

BROKER = ""  # the destination that is no webhook
# What `record` needs to know of a run. The statement that changes the run returns them, which saves a query.
AUDIENCE = (runs.c.id, runs.c.webhook, runs.c.announce, runs.c.rehearsal)
MAX_PAUSE_SECONDS = 3600
MAX_ATTEMPTS = 90  # more than three days
MAX_RETRY_AFTER_SECONDS = 86_400
RUNS_AT_ONCE = 100
GONE = "HTTP 410"  # the receiver wants no more events

_DUE = (
    select(deliveries.c.event_id, deliveries.c.run_id, deliveries.c.payload, deliveries.c.attempts)
    .where(IS_PENDING, deliveries.c.destination == bindparam("to"), deliveries.c.due_at <= bindparam("now"))
    .order_by(deliveries.c.due_at)
    .limit(bindparam("most"))
    .with_for_update(skip_locked=True)
)
_IS_DISABLED = select(
    exists().where(IS_FAILED, deliveries.c.destination == bindparam("to"), deliveries.c.error == GONE)
)


@dataclass(frozen=True, slots=True)
class Delivery:
    """A worker's hold on one attempt."""

    event_id: str
    run_id: str
    payload: str
    attempt: int
    destination: str
    claimed_at: float


@dataclass(frozen=True, slots=True)
class Failure:
    error: str
    retry_after: float = 0


def record(connection: Connection, changed: Iterable[AnyRow | Claim]) -> None:
    """Write an event for each of these runs, which have just ended or begun to wait, that has someone to tell."""
    told = [row for row in changed if (row.webhook or row.announce) and not row.rehearsal]
    for start in range(0, len(told), RUNS_AT_ONCE):
        audiences = {row.id: row for row in told[start : start + RUNS_AT_ONCE]}
        found = find_runs(connection, runs.c.id.in_(audiences), limit=RUNS_AT_ONCE)
        found = [run for run in found if run.status != "queued"]  # a kept signal has ended its wait at once
        if rows := [row for run in found for row in _rows(_masked(connection, run), audiences[run.id])]:
            connection.execute(deliveries.insert(), rows)


def record_invalid(connection: Connection, run_id: str, webhook: str | None) -> None:
    naming = update(runs).where(runs.c.id == run_id).values(webhook=webhook)
    record(connection, connection.execute(naming.returning(*AUDIENCE)))


def claim(connection: Connection, destination: str, most: int, seconds: float) -> list[Delivery]:
    """Due events, which no other worker gets for so many seconds. Those of a disabled webhook are given up unsent."""
    at = time.time()
    if not (due := connection.execute(_DUE, {"to": destination, "now": at, "most": most}).all()):
        return []
    taken = _those(destination, [row.event_id for row in due])
    if connection.scalar(_IS_DISABLED, {"to": destination}):
        connection.execute(taken.values(status="failed", error=GONE))
        return []
    connection.execute(taken.values(attempts=deliveries.c.attempts + 1, due_at=at + seconds))
    return [Delivery(row.event_id, row.run_id, row.payload, row.attempts + 1, destination, at) for row in due]


def settle(connection: Connection, delivery: Delivery, failure: Failure | None) -> str:
    """Record how an attempt ended, and return the status that follows from it."""
    changes: dict[str, Any]
    if failure is None:
        changes = {"status": "delivered", "delivered_at": now(), "payload": None}
    elif delivery.attempt < MAX_ATTEMPTS and failure.error != GONE:
        pause = max(pause_after(delivery.attempt), min(failure.retry_after, MAX_RETRY_AFTER_SECONDS))
        changes = {"status": "pending", "due_at": time.time() + pause}
    else:
        changes = {"status": "failed"}
    this = _those(delivery.destination, [delivery.event_id]).where(deliveries.c.attempts == delivery.attempt)
    connection.execute(this.values(error=failure and failure.error, **changes))
    return str(changes["status"])


def pause_after(attempt: int) -> float:
    # Uneven, so that the events of an outage do not all come back in the same second.
    return min(2.0 ** (attempt - 1), MAX_PAUSE_SECONDS) * random.uniform(1, 1.2)


def redeliver(connection: Connection) -> int:
    """Start over with the events that were given up, which also enables their webhooks. Returns their number."""
    return connection.execute(
        update(deliveries).where(IS_FAILED).values(status="pending", attempts=0, due_at=time.time())
    ).rowcount


def _those(destination: str, event_ids: Sequence[str]) -> Any:
    return update(deliveries).where(deliveries.c.destination == destination, deliveries.c.event_id.in_(event_ids))


def _masked(connection: Connection, run: Run) -> Run:
    """A run shows a pending call's exact arguments to whoever decides on it. An event goes to others too."""
    if not run.approvals:
        return run
    found = approvals_of(connection, [run.id], masked=True) + approvals_below(connection, [run.id], masked=True)
    approvals = [approval for _, approval in found]
    return run.model_copy(update={"approvals": approvals})


def _rows(run: Run, audience: AnyRow | Claim) -> list[dict[str, Any]]:
    event_id, kind, at = f"msg_{new_id()}", f"run.{run.status}", now()
    payload = to_json({"id": event_id, "type": kind, "timestamp": at.isoformat(), "data": run.model_dump(mode="json")})
    event = {"event_id": event_id, "run_id": run.id, "type": kind, "payload": payload, "created_at": at}
    wanted = [(audience.webhook, audience.webhook), (BROKER, audience.announce)]
    return [
        event | {"destination": destination, "status": "pending", "attempts": 0, "due_at": at.timestamp()}
        for destination, is_wanted in wanted
        if is_wanted
    ]
