"""Finds batches, and reports on the runs of one, taken together."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from typing import get_args

from sqlalchemy import ColumnElement, Connection, exists, func, select

from runward.contract import Status
from runward.errors import ConflictError, NotFoundError
from runward.store.db.database import AnyRow
from runward.store.db.tables import IN_BATCH, IS_UNGATHERED, batch_calls, batches, provider_batches, runs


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


def find_batch(connection: Connection, name: str, tenant: str | None) -> Batch:
    tenants = list(connection.scalars(select(batches.c.tenant).where(batches.c.name == name)))
    if tenant is None and len(tenants) > 1:
        raise ConflictError(f"Several tenants have a batch {name!r}. Say which with --tenant, or --tenant '' for none.")
    if not tenants or tenant not in (None, *tenants):
        raise NotFoundError(f"There is no batch {name!r}. Check its name and tenant in the view run_facts.")
    return Batch(tenants[0] if tenant is None else tenant, name)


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


def has_runs(connection: Connection, batch: Batch) -> bool:
    return bool(connection.scalar(select(exists().where(IN_BATCH, batch.runs))))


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
