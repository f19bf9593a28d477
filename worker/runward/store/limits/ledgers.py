"""Limits that many runs share, and how much of each is used.

A tenant's day, a batch's total, what a run leaves to its children and a model's rate limits are all a `Limit`. What is
used of one is its ledger's total plus its reservations. Only reserving locks the ledger, so settling never waits for
other workers.
"""

import json
import time
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal
from functools import cache
from typing import Any, NamedTuple

from sqlalchemy import (
    BindParameter,
    ColumnElement,
    Connection,
    Executable,
    bindparam,
    case,
    delete,
    exists,
    func,
    select,
    type_coerce,
    update,
)

from runward.engine.handover import Ceiling
from runward.settings.models import ModelLimits
from runward.settings.operator import Tenant
from runward.store.db.bulk import Rows, insert_missing, insert_or_replace, update_by_id
from runward.store.db.columns import now
from runward.store.db.database import AnyRow
from runward.store.db.tables import IS_OUT, batch_calls, batches, ledgers, reservations, runs
from runward.text import to_json
from runward_policies.calls.budget import Allowance

# A request reaches the provider a little after it was reserved, and counts there from then on.
WINDOW_SECONDS = 61


class Amount(NamedTuple):
    tokens: int = 0
    usd: Decimal = Decimal(0)

    def plus(self, tokens: int, usd: Decimal | None) -> "Amount":
        return Amount(self.tokens + tokens, self.usd + (usd or 0))


class BatchName(NamedTuple):
    tenant: str
    batch: str  # empty for the tenant's other runs


@dataclass(frozen=True, slots=True)
class Limit:
    """A cap counts for good, and stops the run that it cannot pay for. A rate limit counts a minute, and delays it."""

    scope: str
    cap: Allowance | None = field(default=None, compare=False)
    rate: ModelLimits | None = field(default=None, compare=False)


@dataclass(slots=True, eq=False)
class Ledger:
    """A limit's state. It stays true while the transaction that locked it lasts."""

    limit: Limit
    stored: AnyRow
    used: Amount
    spare: Amount = field(default_factory=Amount)  # what slices have not used yet
    requests: int = 0
    in_flight: int = 0
    held: Amount | None = None  # by calls that have not been settled; read only where it is needed

    @property
    def left(self) -> Allowance:
        """What can be reserved now."""
        return self._less(self.used.plus(*self.spare))

    @property
    def unused(self) -> Allowance:
        return self._less(self.used)

    def _less(self, amount: Amount) -> Allowance:
        cap = self.limit.cap or Allowance("")
        return Allowance(
            cap.rule,
            None if cap.tokens is None else cap.tokens - amount.tokens,
            None if cap.usd is None else cap.usd - amount.usd,
        )

    def is_full(self, tokens: int) -> bool:
        """Whether the rate limit has no room for a request of this size."""
        rate = self.limit.rate or ModelLimits()
        return bool(
            (rate.concurrency and self.in_flight >= rate.concurrency)
            or (rate.requests_per_minute and self.requests >= rate.requests_per_minute)
            # A request that may be larger than the whole limit goes alone, or it would never go.
            or (rate.tokens_per_minute and self.used.tokens and self.used.tokens + tokens > rate.tokens_per_minute)
        )

    def take(self, amount: Amount) -> dict[str, Any]:
        """Count one more call, and return this limit's part of its reservation row."""
        self.used, self.requests, self.in_flight = self.used.plus(*amount), self.requests + 1, self.in_flight + 1
        self.held = self.held and self.held.plus(*amount)
        expires_at = time.time() + WINDOW_SECONDS if self.limit.rate else None
        return {"scope": self.limit.scope, "settled": False, "expires_at": expires_at, **amount._asdict()}

    def save(self, connection: Connection, **columns: Any) -> None:
        connection.execute(_SAVE, {"in_scope": self.limit.scope, **columns})


def sum_above(ceiling: ColumnElement[Any], used: ColumnElement[Any]) -> ColumnElement[Any]:
    return type_coerce(func.sum(case((ceiling > used, ceiling - used))), ceiling.type)


# Every model call under a limit runs these statements, and building one costs more than running it.
_BATCHES = select(*batches.c["tenant", "name", "max_tokens", "max_usd", "provider_batch"]).where(
    batches.c.tenant.in_(bindparam("tenants", expanding=True)), batches.c.name.in_(bindparam("names", expanding=True))
)
_SCOPES: BindParameter[list[str]] = bindparam("scopes", expanding=True)
_LOCK = select(ledgers).where(ledgers.c.scope.in_(_SCOPES)).order_by(ledgers.c.scope).with_for_update()
# A call whose attempt ended without settling it is over too. Its cost is unknown, so it stays at its reservation.
_ATTEMPT_IS_LIVE = exists().where(
    runs.c.id == reservations.c.run_id, runs.c.attempt == reservations.c.run_attempt, runs.c.status == "running"
)
_IS_FOR_GOOD = reservations.c.expires_at.is_(None)
_COUNTS = _IS_FOR_GOOD | (reservations.c.expires_at > bindparam("now"))
_SAVE = update(ledgers).where(ledgers.c.scope == bindparam("in_scope"))
_RELEASE = delete(reservations).where(reservations.c.id.in_(bindparam("ids", expanding=True)))
_RELEASE_IF_FENCED = _RELEASE.where(~_ATTEMPT_IS_LIVE)


@cache
def _counting(finds_lost: bool) -> tuple[Executable, Executable]:
    """One statement deletes the reservations that are over, and the next adds up the others."""
    each = reservations.c
    in_flight = ~each.settled & _ATTEMPT_IS_LIVE if finds_lost else ~each.settled
    past = delete(reservations).where(each.scope.in_(_SCOPES), _IS_FOR_GOOD | ~_COUNTS, ~in_flight)
    usage = select(
        each.scope,
        func.count().filter(_IS_FOR_GOOD | in_flight).label("in_flight"),  # under a cap, no others are left
        func.count().filter(_COUNTS).label("requests"),
        func.sum(each.tokens).filter(_COUNTS).label("tokens"),
        func.sum(each.usd).filter(_COUNTS).label("usd"),
        sum_above(each.slice_tokens, each.tokens).label("spare_tokens"),
        sum_above(each.slice_usd, each.usd).label("spare_usd"),
    )
    return (
        past.returning(each.scope, each.expires_at, each.tokens, each.usd),
        usage.where(each.scope.in_(_SCOPES)).group_by(each.scope),
    )


def read_batches(connection: Connection, names: Collection[BatchName]) -> dict[BatchName, AnyRow]:
    if not (wanted := {name for name in names if name.batch}):
        return {}
    given = {"tenants": list({name.tenant for name in wanted}), "names": list({name.batch for name in wanted})}
    return {name: row for row in connection.execute(_BATCHES, given) if (name := BatchName(*row[:2])) in wanted}


def batch_cap(batch: AnyRow) -> Allowance:
    return Allowance("batch_budget", batch.max_tokens, batch.max_usd)


def caps_on(tenant: str, batch: AnyRow | None, settings: Tenant, day: date) -> list[Limit]:
    caps = [Limit(to_json(["batch", tenant, batch.name]), batch_cap(batch))] if batch else []
    if (daily := settings.budget).tokens_per_day is not None or daily.usd_per_day is not None:
        cap = Allowance("tenant_budget", daily.tokens_per_day, daily.usd_per_day)
        caps.append(Limit(to_json(["tenant", tenant, day.isoformat()]), cap))
    return caps


def caps_of(ceiling: Ceiling) -> list[Limit]:
    """An ancestor makes no call while it has children, so a new ledger each time it starts some is exact."""
    caps = [Allowance("tree_tokens", tokens=ceiling.tokens)]
    if ceiling.usd is not None:
        caps.append(Allowance("tree_usd", usd=ceiling.usd))
    return [Limit(to_json(["tree", ceiling.run_id, ceiling.attempt, cap.rule]), cap) for cap in caps]


def lock(connection: Connection, limits: Iterable[Limit], *, finds_lost: bool = True) -> dict[Limit, Ledger]:
    """Lock all that a transaction needs at once, so that two transactions never wait for each other.

    Without `finds_lost`, what an ended attempt left unsettled stays in flight. That saves a look at every running run.
    """
    delete_past, usage = _counting(finds_lost)
    wanted = {limit.scope: limit for limit in limits}
    these = {"scopes": list(wanted), "now": time.time()}
    locked: dict[str, Ledger] = {}
    while len(locked) < len(wanted):  # a second time only if one was pruned in between
        insert_missing(connection, ledgers, [{"scope": scope} for scope in sorted(wanted)])
        for row in connection.execute(_LOCK, these):
            locked[row.scope] = Ledger(wanted[row.scope], row, Amount(row.tokens, row.usd))
    spent = [row for row in connection.execute(delete_past, these) if row.expires_at is None]
    for row in spent:
        locked[row.scope].used = locked[row.scope].used.plus(row.tokens, row.usd)
    changed = [locked[scope] for scope in {row.scope for row in spent}]
    insert_or_replace(connection, ledgers, [ledger.stored._asdict() | ledger.used._asdict() for ledger in changed])
    for row in connection.execute(usage, these):
        ledger = locked[row.scope]
        ledger.in_flight, ledger.requests = row.in_flight, row.requests
        ledger.used = ledger.used.plus(int(row.tokens or 0), row.usd)
        ledger.spare = Amount().plus(int(row.spare_tokens or 0), row.spare_usd)
    return {ledger.limit: ledger for ledger in locked.values()}


def reserve(connection: Connection, rows: Rows) -> None:
    """A worker that has lost a run cannot announce its call, and so never sends it. Nothing is kept for that one."""
    if rows:
        insert_missing(connection, reservations, rows)
        connection.execute(_RELEASE_IF_FENCED, {"ids": [row["id"] for row in rows]})


def release(connection: Connection, ids: Sequence[str]) -> None:
    """Undo the reservations of calls that were never sent."""
    if ids:
        connection.execute(_RELEASE, {"ids": ids})


def cost_row(reservation: str, cost: Amount, *, settled: bool = True) -> dict[str, Any]:
    return {"id": reservation, "settled": settled, "tokens": cost.tokens, "usd": cost.usd}


def settle(connection: Connection, costs: Rows) -> None:
    """Replace reservations with what the calls really cost."""
    update_by_id(connection, reservations, costs)


def out_in_batches(connection: Connection, tenant: str, scope: str) -> Amount:
    """What calls in provider batches have reserved. It is part of the ledger's total until `correct` replaces it."""
    sums = select(func.sum(batch_calls.c.tokens), func.sum(batch_calls.c.usd))
    theirs = (IS_OUT, batch_calls.c.tenant == tenant, batch_calls.c.scopes.contains(scope, autoescape=True))
    tokens, usd = connection.execute(sums.where(*theirs)).one()
    return Amount().plus(int(tokens or 0), usd)


def unsettled(connection: Connection, scope: str) -> Amount:
    sums = select(func.sum(reservations.c.tokens), func.sum(reservations.c.usd))
    tokens, usd = connection.execute(sums.where(reservations.c.scope == scope, ~reservations.c.settled)).one()
    return Amount().plus(int(tokens or 0), usd)


def correct(connection: Connection, changes: Mapping[str, Amount]) -> None:
    """By scope, how far the cost of calls in provider batches was from their reservations."""
    for scope, change in sorted(changes.items()):
        totals = {"tokens": ledgers.c.tokens + change.tokens, "usd": ledgers.c.usd + change.usd}
        connection.execute(update(ledgers).where(ledgers.c.scope == scope).values(**totals, batches_wait_until=0))


def waits_for_refunds(connection: Connection, tenant: str, batch: str) -> bool:
    """Whether calls in provider batches have so much of a cap reserved that no further one fits."""
    scopes = [to_json(["batch", tenant, batch]), to_json(["tenant", tenant, now().date().isoformat()])]
    is_full = exists().where(ledgers.c.scope.in_(scopes), ledgers.c.batches_wait_until > time.time())
    return bool(connection.scalar(select(is_full)))


def delete_batch_ledger(connection: Connection, tenant: str, batch: str) -> None:
    connection.execute(delete(ledgers).where(ledgers.c.scope == to_json(["batch", tenant, batch])))


def delete_idle_ledgers(connection: Connection) -> None:
    """Today's stay: without them a tenant could spend its daily budget a second time."""
    past = ledgers.c.scope.startswith('["tenant",') & ~ledgers.c.scope.endswith(f',"{now().date().isoformat()}"]')
    connection.execute(delete(ledgers).where(past))
    for scope in connection.scalars(select(ledgers.c.scope).where(ledgers.c.scope.startswith('["admission",'))).all():
        has_runs = exists().where(runs.c.tenant == json.loads(scope)[1])
        connection.execute(delete(ledgers).where(ledgers.c.scope == scope, ~has_runs))
    for scope in connection.scalars(select(ledgers.c.scope).where(ledgers.c.scope.startswith('["tree",'))).all():
        is_open = exists().where(runs.c.id == json.loads(scope)[1], runs.c.finished_at.is_(None))
        connection.execute(delete(ledgers).where(ledgers.c.scope == scope, ~is_open))
    # Locking deletes the reservations that are over, which name their runs.
    lock(connection, map(Limit, connection.scalars(select(reservations.c.scope).distinct())))
