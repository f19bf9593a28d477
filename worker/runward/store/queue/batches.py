"""The runs of one batch, taken together. A row of the batch is the run that holds the row's key now."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any, get_args

from sqlalchemy import JSON, ColumnElement, Connection, exists, func, literal, select, tuple_, update

from runward.contract import Status
from runward.errors import ConflictError, NotFoundError
from runward.store.db.bulk import insert_missing
from runward.store.db.columns import now
from runward.store.db.database import AnyRow
from runward.store.db.tables import (
    HOLDS_KEY,
    IN_BATCH,
    IS_ASLEEP,
    IS_QUEUED,
    IS_RUNNING,
    IS_UNGATHERED,
    batch_calls,
    batches,
    citations,
    provider_batches,
    runs,
)
from runward.store.queries.stored_runs import decoded
from runward.store.queue.intake import lane_of


@dataclass(frozen=True, slots=True)
class Batch:
    tenant: str
    name: str

    @property
    def row(self) -> ColumnElement[bool]:
        return (batches.c.tenant == self.tenant) & (batches.c.name == self.name)

    @property
    def runs(self) -> ColumnElement[bool]:
        return (runs.c.tenant == self.tenant) & (runs.c.batch == self.name)


@dataclass(frozen=True, slots=True)
class BatchProgress:
    """Statuses count rows; tokens and dollars include children and the runs that were retried."""

    statuses: dict[str, int]
    out_of_budget: int
    tokens: int
    usd: Decimal | None
    max_tokens: int | None
    max_usd: Decimal | None
    asleep: int = 0  # of the queued rows, those that no worker could take now
    phases: dict[str, int] = field(default_factory=dict)  # how many calls are in each phase of a provider batch

    @property
    def rows(self) -> int:
        return sum(self.statuses.values())

    @property
    def active(self) -> int:
        return self.statuses["queued"] + self.statuses["running"]


@dataclass(frozen=True, slots=True)
class Result:
    run_id: str
    status: str
    reason: str | None
    output: Any
    usd: Decimal | None
    pages: Sequence[AnyRow] = ()  # the citations that have one and did not fail, as `claim`, `source` and `page`


def find_batch(connection: Connection, name: str, tenant: str | None) -> Batch:
    tenants = list(connection.scalars(select(batches.c.tenant).where(batches.c.name == name)))
    if tenant is None and len(tenants) > 1:
        raise ConflictError(f"Several tenants have a batch {name!r}. Say which with --tenant, or --tenant '' for none.")
    if not tenants or tenant not in (None, *tenants):
        raise NotFoundError(f"There is no batch {name!r}. Check its name and tenant in the view run_facts.")
    return Batch(tenants[0] if tenant is None else tenant, name)


def require_recipe(connection: Connection, batch: Batch, recipe: str) -> None:
    """`recipe` is a hash of the agent's name and the template, which a resumed batch has to keep."""
    if (found := connection.execute(select(batches.c.recipe).where(batch.row)).first()) and found.recipe != recipe:
        raise ConflictError(
            f"The batch {batch.name!r} was started with another agent or template. Give those, or use a new name."
        )


def open_batch(connection: Connection, batch: Batch, recipe: str, tokens: int | None, usd: Decimal | None) -> None:
    """Create the batch, or change its budget. A cap that is not given stays as it is."""
    caps = {"max_tokens": tokens, "max_usd": usd}
    insert_missing(connection, batches, [{"tenant": batch.tenant, "name": batch.name, "recipe": recipe, **caps}])
    before = lock_batch(connection, batch)._mapping
    require_recipe(connection, batch, recipe)
    if changes := {name: cap for name, cap in caps.items() if cap is not None}:
        raised = any(before[name] is not None and cap > before[name] for name, cap in changes.items())
        connection.execute(update(batches).where(batch.row).values(changes | ({"raised_at": now()} if raised else {})))


def lock_batch(connection: Connection, batch: Batch) -> AnyRow:
    return connection.execute(select(batches).where(batch.row).with_for_update()).one()


def has_runs(connection: Connection, batch: Batch) -> bool:
    return bool(connection.scalar(select(exists().where(IN_BATCH, batch.runs))))


def tasks_by_key(connection: Connection, batch: Batch, keys: Sequence[str]) -> dict[str, str]:
    return {run.key: run.task for run in _holders(connection, batch, keys, "task")}


def row_keys(connection: Connection, batch: Batch) -> Sequence[str]:
    """In the order in which the rows were enqueued, which a retry does not change."""
    return connection.scalars(
        select(runs.c.key).where(IN_BATCH, HOLDS_KEY, batch.runs).order_by(runs.c.origin_id)
    ).all()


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


def progress_of(connection: Connection, batch: Batch) -> BatchProgress:
    kinds = (runs.c.status, runs.c.reason, (runs.c.retried_by.is_(None) & runs.c.root.is_(None)).label("is_latest"))
    groups = connection.execute(
        select(
            *kinds,
            func.count().label("runs"),
            func.count(runs.c.usd).label("priced"),
            func.sum(runs.c.usd).label("usd"),
            func.sum(runs.c.input_tokens + runs.c.output_tokens).label("tokens"),
        )
        .where(IN_BATCH, batch.runs)
        .group_by(*kinds)
    ).all()
    latest = [group for group in groups if group.is_latest]
    all_priced = all(group.priced == group.runs for group in groups)
    return BatchProgress(
        {status: sum(group.runs for group in latest if group.status == status) for status in get_args(Status)},
        sum(group.runs for group in latest if group.reason == "batch_budget"),
        sum(int(group.tokens) for group in groups),
        sum((group.usd for group in groups), Decimal(0)) if all_priced else None,
        *connection.execute(select(batches.c.max_tokens, batches.c.max_usd).where(batch.row)).one(),
        asleep=sum(group.runs for group in latest if group.status == "queued" and group.reason),
        phases=_phases(connection, batch),
    )


def _phases(connection: Connection, batch: Batch) -> dict[str, int]:
    names = {"tenant": batch.tenant, "batch": batch.name}
    gathering = connection.scalar(
        select(func.count(batch_calls.c.id)).select_from(batch_calls).filter_by(**names).where(IS_UNGATHERED)
    )
    sizes = select(provider_batches.c.phase, func.sum(provider_batches.c.size)).filter_by(**names)
    sent = {phase: int(size) for phase, size in connection.execute(sizes.group_by(provider_batches.c.phase))}
    return ({"gathering": gathering} if gathering else {}) | sent


def use_provider_batch(connection: Connection, batch: Batch, uses: bool) -> None:
    connection.execute(update(batches).where(batch.row).values(provider_batch=uses))


def failures_of(connection: Connection, batch: Batch) -> Sequence[AnyRow]:
    """Its failed and stopped rows by `reason`, the commonest first, each with the `id` and `detail` of the newest."""
    kinds = (runs.c.status, runs.c.reason)
    groups = (
        select(*kinds, func.count().label("rows"), func.max(runs.c.id).label("id"))
        .where(IN_BATCH, batch.runs, runs.c.retried_by.is_(None), runs.c.root.is_(None))
        .where(runs.c.status.in_(["failed", "stopped"]))
        .group_by(*kinds)
        .subquery()
    )
    query = select(groups, runs.c.detail).join_from(groups, runs, runs.c.id == groups.c.id)
    return connection.execute(query.order_by(groups.c.rows.desc(), groups.c.reason)).all()


def newest_batches(
    connection: Connection, *conditions: ColumnElement[bool], before: str | None, limit: int
) -> Sequence[AnyRow]:
    """Each batch's `tenant` and `name`, with the `id`, `agent`, `rehearsal` and `created_at` of its first run."""
    own = runs.alias("own")
    first = select(own.c.id).where(IN_BATCH, own.c.batch == batches.c.name, own.c.tenant == batches.c.tenant)
    listed = select(batches.c.tenant, batches.c.name, first.order_by(own.c.id).limit(1).scalar_subquery().label("id"))
    found = listed.where(*conditions).subquery()
    query = select(found, *runs.c["agent", "rehearsal", "created_at"]).join_from(found, runs, runs.c.id == found.c.id)
    older = [found.c.id < before] if before else []
    return connection.execute(query.where(*older).order_by(found.c.id.desc()).limit(limit)).all()


def has_active_runs(connection: Connection, batch: Batch) -> bool:
    """Whether a run is queued or running. Unlike `progress_of`, this costs the same for a batch of any size."""
    in_lane = runs.c.lane == lane_of(batch.tenant, batch.name)
    queued = exists().where(IS_QUEUED, in_lane) | exists().where(
        IS_ASLEEP, ~runs.c.rehearsal, in_lane, runs.c.root.is_(None)
    )
    return bool(connection.scalar(select(queued | exists().where(IS_RUNNING, batch.runs))))


def lock_runs(connection: Connection, batch: Batch, *conditions: ColumnElement[bool], most: int) -> list[str]:
    """Of its rows, and so of no child."""
    query = (
        select(runs.c.id)
        .where(IN_BATCH, batch.runs, runs.c.root.is_(None), *conditions)
        .order_by(runs.c.id)
        .limit(most)
    )
    return list(connection.scalars(query.with_for_update()))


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
