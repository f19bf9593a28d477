"""Opens a batch, changes its settings, and locks it or its runs."""

from decimal import Decimal

from sqlalchemy import ColumnElement, Connection, exists, select, update

from runward.errors import ConflictError
from runward.store.db.bulk import insert_missing
from runward.store.db.columns import now
from runward.store.db.database import AnyRow
from runward.store.db.tables import IN_BATCH, IS_ASLEEP, IS_QUEUED, IS_RUNNING, batches, runs
from runward.store.queries.batches import Batch
from runward.store.queue.intake import lane_of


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


def use_provider_batch(connection: Connection, batch: Batch, uses: bool) -> None:
    connection.execute(update(batches).where(batch.row).values(provider_batch=uses))


def lock_batch(connection: Connection, batch: Batch) -> AnyRow:
    return connection.execute(select(batches).where(batch.row).with_for_update()).one()


def lock_runs(connection: Connection, batch: Batch, *conditions: ColumnElement[bool], most: int) -> list[str]:
    """Of its rows, and so of no child."""
    query = (
        select(runs.c.id)
        .where(IN_BATCH, batch.runs, runs.c.root.is_(None), *conditions)
        .order_by(runs.c.id)
        .limit(most)
    )
    return list(connection.scalars(query.with_for_update()))


def has_active_runs(connection: Connection, batch: Batch) -> bool:
    """Whether a run is queued or running. Unlike `progress_of`, this costs the same for a batch of any size."""
    in_lane = runs.c.lane == lane_of(batch.tenant, batch.name)
    queued = exists().where(IS_QUEUED, in_lane) | exists().where(
        IS_ASLEEP, ~runs.c.rehearsal, in_lane, runs.c.root.is_(None)
    )
    return bool(connection.scalar(select(queued | exists().where(IS_RUNNING, batch.runs))))
