"""The runs of an evaluation or a backtest: a batch of their own, whose writes are recorded and not performed."""

from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from sqlalchemy import Connection, func, select

from runward.settings.agent import Agent
from runward.store.db.bulk import insert_missing
from runward.store.db.tables import IN_BATCH, batches, runs
from runward.store.queries.batches import Batch
from runward.store.queue import control
from runward.store.queue.batches import open_batch
from runward.store.queue.intake import pin_agent

RECIPE = "eval"  # which no `runward batch` has, so none can add real runs to it


@dataclass(frozen=True, slots=True)
class Spent:
    tokens: int
    usd: Decimal | None


def open_tenant_batch(connection: Connection, tenant: str, name: str, tokens: int | None, usd: Decimal | None) -> None:
    """A batch's cap is per tenant, so each tenant gets what the earlier ones have left of the totals."""
    spent = spent_in(connection, name)
    tokens_left = None if tokens is None else max(tokens - spent.tokens, 0)
    usd_left = None if usd is None else max(usd - (spent.usd or 0), Decimal(0))
    open_batch(connection, Batch(tenant, name), RECIPE, tokens_left, usd_left)


def add_run(connection: Connection, row: dict[str, Any], agent: Agent) -> None:
    pin_agent(connection, agent)
    insert_missing(connection, runs, [row | {"rehearsal": True}])


def spent_in(connection: Connection, batch: str) -> Spent:
    tokens, unpriced = func.sum(runs.c.input_tokens + runs.c.output_tokens), func.count() - func.count(runs.c.usd)
    used = connection.execute(select(tokens, func.sum(runs.c.usd), unpriced).where(*_in_batch(batch))).one()
    return Spent(int(used[0] or 0), None if used[2] else used[1] or Decimal(0))


def cancel_unfinished(connection: Connection, batch: str) -> None:
    unfinished = select(runs.c.id).where(*_in_batch(batch), runs.c.finished_at.is_(None), runs.c.root.is_(None))
    for run_id in connection.scalars(unfinished.order_by(runs.c.id).with_for_update()).all():
        control.cancel(connection, run_id)


def _in_batch(batch: str) -> tuple[Any, ...]:
    # By tenant too, which is how runs are indexed.
    tenants = select(batches.c.tenant).where(batches.c.name == batch)
    return runs.c.tenant.in_(tenants), runs.c.batch == batch, IN_BATCH
