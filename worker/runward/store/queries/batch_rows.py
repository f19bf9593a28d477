"""Reads a batch's rows by their keys. A row is the run that holds the row's key now."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from sqlalchemy import JSON, Connection, func, literal, select, tuple_

from runward.store.db.columns import decoded
from runward.store.db.database import AnyRow
from runward.store.db.tables import HOLDS_KEY, IN_BATCH, citations, runs
from runward.store.queries.batches import Batch


@dataclass(frozen=True, slots=True)
class Result:
    run_id: str
    status: str
    reason: str | None
    output: Any
    usd: Decimal | None
    pages: Sequence[AnyRow] = ()  # the citations that have one and did not fail, as `claim`, `source` and `page`


def row_keys(connection: Connection, batch: Batch) -> Sequence[str]:
    """In the order in which the rows were enqueued, which a retry does not change."""
    return connection.scalars(
        select(runs.c.key).where(IN_BATCH, HOLDS_KEY, batch.runs).order_by(runs.c.origin_id)
    ).all()


def tasks_by_key(connection: Connection, batch: Batch, keys: Sequence[str]) -> dict[str, str]:
    return {run.key: run.task for run in _holders(connection, batch, keys, "task")}


def inputs_by_key(connection: Connection, batch: Batch, keys: Sequence[str]) -> dict[str, dict[str, Any]]:
    """Masked."""
    return {
        run.key: {"key": run.key, "user": run.user_id, "input": decoded(run.shown_input, run.input_is_text)}
        for run in _holders(connection, batch, keys, "user_id", "shown_input", "input_is_text")
    }


def results_by_key(connection: Connection, batch: Batch, keys: Sequence[str]) -> dict[str, Result]:
    shown = ("id", "status", "reason", "output", "output_is_text", "usd", "retry_of")
    holders = _holders(connection, batch, keys, *shown)
    costs = _whole_costs(connection, holders)
    pages = defaultdict(list)
    paged = select(*citations.c["run_id", "claim", "source", "page"])
    paged = paged.where(citations.c.page.is_not(None), citations.c.verified.is_not(False))
    for cited in connection.execute(paged.where(citations.c.run_id.in_([run.id for run in holders]))):
        pages[cited.run_id].append(cited)
    return {
        run.key: Result(
            run.id, run.status, run.reason, decoded(run.output, run.output_is_text), costs[run.key], pages[run.id]
        )
        for run in holders
    }


def _holders(connection: Connection, batch: Batch, keys: Sequence[str], *columns: str) -> Sequence[AnyRow]:
    """The runs that hold these keys, with one index lookup for each key.

    Given `key IN (…)`, both databases scan the whole batch as long as their statistics take it for small, as they do
    while it is being enqueued. PostgreSQL may do so even for one key, unless it is asked for the index's order.
    """
    is_sqlite = connection.dialect.name == "sqlite"
    each = func.json_each if is_sqlite else func.json_array_elements_text
    wanted = each(literal(list(keys), JSON)).table_valued("value")
    holder = runs.alias("holder")
    order = (holder.c.tenant, holder.c.batch, holder.c.key)
    entry, sought = tuple_(*order), tuple_(literal(batch.tenant), literal(batch.name), wanted.c.value)
    at_key = entry == sought if is_sqlite else entry >= sought
    first = select(holder).where(HOLDS_KEY, at_key).order_by(*order).limit(1).correlate(wanted)
    names = ("tenant", "batch", "key", *columns)
    if is_sqlite:
        ids = select(first.with_only_columns(holder.c.id).scalar_subquery()).select_from(wanted)
        query = select(*runs.c[names]).where(runs.c.id.in_(ids))
    else:  # joined by id, it would scan the table again
        found = first.lateral()
        query = select(*found.c[names]).select_from(wanted.join(found, found.c.key == wanted.c.value))
    return [run for run in connection.execute(query) if (run.tenant, run.batch) == (batch.tenant, batch.name)]


def _whole_costs(connection: Connection, holders: Sequence[AnyRow]) -> dict[str, Decimal | None]:
    """By key, with the earlier tries and all children."""
    costs: dict[str, Decimal | None] = {run.key: run.usd for run in holders}
    tries, keys = holders, {run.id: run.key for run in holders}

    def add(key: str, usd: Decimal | None) -> None:
        cost = costs[key]
        costs[key] = None if cost is None or usd is None else cost + usd

    while earlier := [run.retry_of for run in tries if run.retry_of]:
        tries = connection.execute(select(*runs.c["id", "key", "usd", "retry_of"]).where(runs.c.id.in_(earlier))).all()
        for run in tries:
            keys[run.id] = run.key
            add(run.key, run.usd)
    for child in connection.execute(select(runs.c.root, runs.c.usd).where(runs.c.root.in_(keys))):
        add(keys[child.root], child.usd)
    return costs
