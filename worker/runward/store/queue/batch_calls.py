"""Model calls that go through a provider's batch API, from their reservation until their run has read the result.

Locks are taken in this order: runs, calls, provider batches, ledgers.
"""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from sqlalchemy import Connection, TextClause, and_, delete, select, update

from runward.engine.model import BatchResult, Usage
from runward.engine.steps import BatchedCall
from runward.engine.waits import PROVIDER_BATCH
from runward.store.db.bulk import insert_or_replace, update_by_id
from runward.store.db.database import AnyRow
from runward.store.db.step_rows import USAGE_COLUMNS
from runward.store.db.tables import IS_OUT, runs, steps, waits
from runward.store.db.tables import batch_calls as calls
from runward.store.limits import ledgers
from runward.store.limits.ledgers import Amount
from runward.store.queue.locks import lock_roots
from runward.store.queue.waits import resolve
from runward_policies.calls.budget import Price


@dataclass(frozen=True, slots=True)
class Settlement:
    result: BatchResult
    usage: Usage | None  # None where it is unknown, so that the call stays at its reservation
    price: Price | None = None


NOT_RUN = Settlement(
    BatchResult(BatchResult.NOT_RUN, "The provider's batch ended before it came to this call."), Usage()
)


def load(connection: Connection, run_id: str) -> dict[int, BatchedCall]:
    return {
        row.seq: BatchedCall(
            row.model, row.request, None if row.status is None else BatchResult(row.status, row.response)
        )
        for row in connection.execute(select(calls).where(calls.c.run_id == run_id))
    }


def forget(connection: Connection, read: Collection[tuple[str, int]]) -> None:
    """By run and step: calls whose steps have their outcome now."""
    for run_id, seq in read:
        connection.execute(delete(calls).where(calls.c.run_id == run_id, calls.c.seq == seq))


def abandon(connection: Connection, run_ids: Sequence[str]) -> None:
    """These runs have been ended. A call that is still out has yet to be cancelled or charged."""
    theirs = calls.c.run_id.in_(run_ids)
    if connection.execute(update(calls).where(theirs).values(abandoned=True)).rowcount:
        connection.execute(delete(calls).where(theirs, calls.c.status.is_not(None)))
        batched = (steps.c.run_id.in_(run_ids), steps.c.status == "batched")
        connection.execute(update(steps).where(*batched).values(status="lost"))


def still_out(connection: Connection, call_ids: Collection[str]) -> Sequence[AnyRow]:
    query = select(calls.c.id, calls.c.request, calls.c.max_output_tokens)
    return connection.execute(query.where(calls.c.id.in_(call_ids), IS_OUT)).all()


def settle(connection: Connection, settlements: Mapping[str, Settlement], *only: TextClause) -> None:
    """Replace reservations with what the calls cost, and requeue their runs. A call is settled once, whoever tries."""
    these = and_(calls.c.id.in_(settlements), IS_OUT, *only)
    run_ids = connection.scalars(select(calls.c.run_id).where(these)).all()
    lock_roots(connection, run_ids)
    columns = calls.c["id", "run_id", "seq", "abandoned", "scopes"]
    found = connection.execute(select(*columns).where(these).with_for_update()).all()
    if not found:
        return
    results = {call.id: settlements[call.id].result for call in found}
    update_by_id(
        connection, calls, [{"id": id, "status": it.status, "response": it.body} for id, it in results.items()]
    )
    connection.execute(delete(calls).where(calls.c.id.in_(results), calls.c.abandoned))
    changes = _charge(connection, found, settlements)
    which = (waits.c.reason == PROVIDER_BATCH) & waits.c.run_id.in_([call.run_id for call in found])
    while resolve(connection, which, "ended"):
        pass
    ledgers.correct(connection, changes)


def _charge(
    connection: Connection, found: Sequence[AnyRow], settlements: Mapping[str, Settlement]
) -> dict[str, Amount]:
    """Done here and not by the runs, which may have been cancelled. Returns how each ledger changes."""
    by_run = {call.run_id: call for call in found}  # a run has one call out at a time
    counted = ("input_tokens", "output_tokens", "usd")
    totals = select(runs.c.id, *runs.c[counted]).where(runs.c.id.in_(by_run))
    run_rows = {row["id"]: dict(row) for row in connection.execute(totals).mappings()}
    theirs = (steps.c.run_id.in_(by_run), steps.c.seq.in_({call.seq for call in found}), steps.c.kind == "model")
    step_rows = []
    changes: dict[str, Amount] = defaultdict(Amount)
    for step in connection.execute(select(steps).where(*theirs)).mappings().all():
        call, run = by_run[step["run_id"]], run_rows[step["run_id"]]
        usage, price = settlements[call.id].usage, settlements[call.id].price
        if step["seq"] != call.seq or usage is None:
            continue
        charged = {**step, **{name: getattr(usage, name) for name in USAGE_COLUMNS}}
        charged["usd"] = None if step["usd"] is None else usage.cost(price) or Decimal(0)
        if price:
            charged |= {"input_price": float(price.input), "output_price": float(price.output)}
        step_rows.append(charged)
        more: dict[str, Any] = {name: (charged[name] or 0) - (step[name] or 0) for name in counted}
        run |= {name: run[name] + more[name] for name in counted if run[name] is not None}
        for scope in filter(None, call.scopes.split("\n")):
            changes[scope] = changes[scope].plus(more["input_tokens"] + more["output_tokens"], more["usd"])
    insert_or_replace(connection, steps, step_rows)
    update_by_id(connection, runs, list(run_rows.values()))
    return changes
