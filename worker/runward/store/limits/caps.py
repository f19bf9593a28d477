"""Caps that many runs share: a tenant's day and a batch's total.

Reservations alone hold the ceiling. Admission only estimates, so that the runs which start tend to finish.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal

from sqlalchemy import Connection, bindparam, delete, exists, select, update

from runward.engine.ports import Plan
from runward.settings.operator import Tenant
from runward.store.db.bulk import insert_missing, insert_or_replace
from runward.store.db.columns import now
from runward.store.db.tables import ledgers, reservations
from runward.store.db.tables.batches import batches
from runward.text import to_json
from runward_policies.calls.budget import Allowance, Reservation
from runward_policies.verdict import Verdict


@dataclass(frozen=True, slots=True)
class Cap:
    scope: str
    limit: Allowance


@dataclass(frozen=True, slots=True)
class Amount:
    tokens: int
    usd: Decimal


NOTHING = Amount(0, Decimal(0))

# Every model call under a cap runs these, and building one costs more than running it.
_BATCH_LIMITS = select(batches.c.max_tokens, batches.c.max_usd).where(
    batches.c.tenant == bindparam("tenant"), batches.c.name == bindparam("batch")
)
_IN_SCOPE = ledgers.c.scope == bindparam("in_scope")
_LOCK_LEDGER = select(ledgers.c.tokens, ledgers.c.usd).where(_IN_SCOPE).with_for_update()
_CHARGE = (
    update(ledgers)
    .where(_IN_SCOPE)
    .values(tokens=ledgers.c.tokens + bindparam("more_tokens"), usd=ledgers.c.usd + bindparam("more_usd"))
)
_RESERVE = reservations.insert()
_RELEASE = (
    delete(reservations)
    .where(reservations.c.run_id == bindparam("run_id"), reservations.c.seq == bindparam("seq"))
    .returning(reservations.c.scope, reservations.c.tokens, reservations.c.usd)
)


def caps_on(connection: Connection, tenant: str, batch: str, settings: Tenant) -> list[Cap]:
    """Sorted by scope, the order in which everyone locks them."""
    limits = {}
    if batch and (totals := connection.execute(_BATCH_LIMITS, {"tenant": tenant, "batch": batch}).first()):
        limits[to_json(["batch", tenant, batch])] = Allowance("batch_budget", *totals)
    daily = settings.budget
    if daily.tokens_per_day is not None or daily.usd_per_day is not None:
        scope = to_json(["tenant", tenant, now().date().isoformat()])
        limits[scope] = Allowance("tenant_budget", daily.tokens_per_day, daily.usd_per_day)
    return [Cap(scope, limit) for scope, limit in limits.items()]


def lock_ledger(connection: Connection, scope: str) -> Amount:
    if (used := connection.execute(_LOCK_LEDGER, {"in_scope": scope}).first()) is None:
        insert_missing(connection, ledgers, [{"scope": scope}])
        used = connection.execute(_LOCK_LEDGER, {"in_scope": scope}).one()
    return Amount(*used)


def lock_left(connection: Connection, cap: Cap) -> Allowance:
    used, limit = lock_ledger(connection, cap.scope), cap.limit
    return Allowance(
        limit.rule,
        None if limit.tokens is None else limit.tokens - used.tokens,
        None if limit.usd is None else limit.usd - used.usd,
    )


def is_spent(connection: Connection, cap: Cap, left: Allowance) -> bool:
    """Whether a call has been refused under this cap, and no more is left now than there was then."""
    then = lock_ledger(connection, _refusal_scope(cap))
    return (left.tokens or 0) <= then.tokens and (left.usd or 0) <= then.usd


def reserve(
    connection: Connection, caps: Sequence[Cap], run_id: str, seq: int, plan: Plan
) -> Reservation | Verdict | None:
    """Set aside what `plan` asks for. None means: wait, as calls in flight will soon give some back."""
    settle(connection, {(run_id, seq): NOTHING})  # left by a commit whose answer was lost
    left = {cap: lock_left(connection, cap) for cap in caps}
    planned = plan(list(left.values()))
    short_under = planned.rule if isinstance(planned, Verdict) else planned.lowered_by
    tight = next((cap for cap in caps if cap.limit.rule == short_under), None)
    if tight and connection.scalar(select(exists().where(reservations.c.scope == tight.scope))):
        return None
    if tight and isinstance(planned, Verdict):
        refusal = {"scope": _refusal_scope(tight), "tokens": left[tight].tokens or 0, "usd": left[tight].usd or 0}
        insert_or_replace(connection, ledgers, [refusal])
    if isinstance(planned, Reservation):
        amount = Amount(planned.input_tokens + planned.output_tokens, planned.usd or Decimal(0))
        for cap in caps:
            row = {
                "run_id": run_id,
                "seq": seq,
                "scope": cap.scope,
                "tokens": amount.tokens,
                "usd": amount.usd,
            }
            connection.execute(_RESERVE, row)
            _charge(connection, cap.scope, amount)
    return planned


def settle(connection: Connection, costs: Mapping[tuple[str, int], Amount]) -> None:
    """Replace reservations, by run id and seq, with what the calls really cost."""
    changes: dict[str, Amount] = {}
    for (run_id, seq), cost in costs.items():
        for scope, tokens, usd in connection.execute(_RELEASE, {"run_id": run_id, "seq": seq}).all():
            change = changes.get(scope, NOTHING)
            changes[scope] = Amount(change.tokens + cost.tokens - tokens, change.usd + cost.usd - usd)
    for scope in sorted(changes):
        _charge(connection, scope, changes[scope])


def forfeit(connection: Connection, run_ids: Sequence[str], seqs: Sequence[int] | None = None) -> None:
    """Calls whose cost will never be known stay charged at their reservation: all of these runs', or some."""
    only = [] if seqs is None else [reservations.c.seq.in_(seqs)]
    connection.execute(delete(reservations).where(reservations.c.run_id.in_(run_ids), *only))


def _refusal_scope(cap: Cap) -> str:
    """The row beside a cap's ledger that holds what was left when a call was last refused."""
    return f"{cap.scope} refused"


def _charge(connection: Connection, scope: str, amount: Amount) -> None:
    connection.execute(_CHARGE, {"in_scope": scope, "more_tokens": amount.tokens, "more_usd": amount.usd})
