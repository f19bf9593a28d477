"""How many more runs of a lane may start now, and which of them get a slice of their caps.

Reservations alone hold a cap. Admission only estimates, so that the runs which start tend to finish.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from datetime import date
from decimal import Decimal
from itertools import chain
from typing import Any, NamedTuple

from sqlalchemy import Connection, bindparam, func, select

from runward.settings.operator import Tenant
from runward.store.db.bulk import insert_missing
from runward.store.db.columns import now
from runward.store.db.database import AnyRow
from runward.store.db.tables import IS_RUNNING, reservations, runs
from runward.store.limits import ledgers
from runward.store.limits.estimates import Estimator, Kept
from runward.store.limits.ledgers import Amount, BatchName, Ledger, Limit
from runward.store.limits.slices import Slice
from runward.text import to_json
from runward_policies.calls.budget import Allowance

# A slice is what is left of a cap, divided by this many times the runs under it, and by no less than the second.
SHARES_A_RUN, LEAST_SHARES = 4, 64


_RUNNING = (
    select(
        runs.c.tenant,
        runs.c.batch,
        func.count().label("runs"),
        ledgers.sum_above(runs.c.held_tokens, runs.c.input_tokens + runs.c.output_tokens).label("tokens"),
        ledgers.sum_above(runs.c.held_usd, func.coalesce(runs.c.usd, 0)).label("usd"),
    )
    .where(IS_RUNNING, runs.c.tenant.in_(bindparam("tenants", expanding=True)))
    .group_by(runs.c.tenant, runs.c.batch)
)


class Admitted(NamedTuple):
    run: AnyRow
    expected: Amount = Amount()  # what it will use in all
    slice: Slice | None = None
    provider_batch: bool = False


class Admission:
    """One worker's."""

    def __init__(self, tenant: Callable[[str], Tenant]) -> None:
        self._tenant = tenant
        self._estimates: Kept = {}

    def admit(self, connection: Connection, lanes: Mapping[BatchName, Sequence[AnyRow]]) -> list[Admitted]:
        """Of each lane's candidates, the first that there is room for. No two of the lanes have the same tenant."""
        batches, day = ledgers.read_batches(connection, lanes), now().date()
        admitted: list[Admitted] = []
        batched = {name for name, row in batches.items() if row.provider_batch}
        limited: dict[BatchName, list[Limit]] = {}
        for name, candidates in lanes.items():
            settings = self._tenant(name.tenant)
            if name in batched and ledgers.waits_for_refunds(connection, *name):
                continue
            # A run that waits for provider batches is hardly ever running, so only reservations can hold it back.
            caps = [] if name in batched else ledgers.caps_on(name.tenant, batches.get(name), settings, day)
            if caps or settings.concurrency is not None:
                limited[name] = caps
            else:
                admitted += [Admitted(run, provider_batch=name in batched) for run in candidates]
        if not limited:
            return admitted
        # These locks make workers admit a tenant's runs one after another.
        turns = [Limit(to_json(["admission", name.tenant])) for name in limited]
        # A lost slice only makes the next ones smaller, until a call goes to the limiter and that finds it.
        locked = ledgers.lock(connection, chain(turns, *limited.values()), finds_lost=False)
        running = defaultdict(list)
        for row in connection.execute(_RUNNING, {"tenants": [name.tenant for name in limited]}):
            running[row.tenant].append(row)
        estimator, rows = Estimator(connection, self._estimates), []
        for name, caps in limited.items():
            most, own = self._tenant(name.tenant).concurrency, [locked[cap] for cap in caps]
            candidates = lanes[name][: most and max(most - sum(row.runs for row in running[name.tenant]), 0)]
            if not caps:
                admitted += [Admitted(run, provider_batch=name in batched) for run in candidates]
                continue
            for each in _under_caps(candidates, own, running[name.tenant], estimator, day):
                admitted.append(each)
                rows += _slice_rows(each, caps)
        insert_missing(connection, reservations, rows)
        return admitted


def _under_caps(
    candidates: Sequence[AnyRow], caps: Sequence[Ledger], running: Sequence[AnyRow], estimator: Estimator, day: date
) -> Iterator[Admitted]:
    # What the running runs are still expected to take from each cap. A cap that has none is missing.
    held: dict[Ledger, Amount] = {}
    for row in running if candidates else ():
        for cap in caps:
            if row.batch == candidates[0].batch or cap.left.rule == "tenant_budget":
                held[cap] = held.get(cap, Amount()).plus(int(row.tokens or 0), row.usd)
    shares = max(SHARES_A_RUN * (len(candidates) + sum(row.runs for row in running)), LEAST_SHARES)
    size = _share_of([cap.left for cap in caps], shares)
    batch_cap = next((cap.limit.cap for cap in caps if cap.left.rule == "batch_budget"), None)
    for run in candidates:
        expected = estimator.recent(run) or estimator.own_budget(run, caps)
        to_come = _to_come(run, expected)
        # A run on its own always starts: it may need less than its estimate, and else its reservation ends it.
        has_room = all(_fits(amount.plus(*to_come), cap.unused) for cap, amount in held.items())
        if not has_room and not any(_is_spent(cap, to_come) for cap in caps):
            return
        held = {cap: held.get(cap, Amount()).plus(*to_come) for cap in caps}
        # A child has its ancestors' caps too, and a run that has lost a lease may go to another process.
        gets_slice = _fits(to_come, size) and not run.root and not run.lost_leases
        yield Admitted(run, expected, Slice(size, day, batch_cap) if gets_slice else None)


def _share_of(caps: Sequence[Allowance], shares: int) -> Allowance:
    tokens = min((cap.tokens // shares for cap in caps if cap.tokens is not None), default=None)
    return Allowance("", tokens, min((cap.usd / shares for cap in caps if cap.usd is not None), default=None))


def _slice_rows(admitted: Admitted, caps: Sequence[Limit]) -> list[dict[str, Any]]:
    if not (given := admitted.slice):
        return []
    row = given.row() | {"run_id": admitted.run.id, "run_attempt": admitted.run.attempt + 1}
    return [row | {"scope": cap.scope, "slice_tokens": given.size.tokens, "slice_usd": given.size.usd} for cap in caps]


def _to_come(run: AnyRow, expected: Amount) -> Amount:
    tokens, usd = expected.tokens - run.input_tokens - run.output_tokens, expected.usd - (run.usd or 0)
    return Amount(max(tokens, 0), max(usd, Decimal(0)))


def _fits(amount: Amount, left: Allowance) -> bool:
    return (left.tokens is None or amount.tokens <= left.tokens) and (left.usd is None or amount.usd <= left.usd)


def _is_spent(ledger: Ledger, needed: Amount) -> bool:
    """Under a spent cap there is nothing to save for anyone, and one at a time a backlog would take long to end."""
    left, stored = ledger.unused, ledger.stored
    has_refused = (left.tokens or 0) <= stored.refused_tokens and (left.usd or 0) <= stored.refused_usd
    return has_refused and (
        (left.tokens is not None and needed.tokens >= left.tokens) or (left.usd is not None and needed.usd >= left.usd)
    )
