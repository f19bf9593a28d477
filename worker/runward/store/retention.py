"""Deletes runs and what hangs on them. Each function is one short transaction's work, and safe to do twice."""

from collections.abc import Sequence
from datetime import datetime

from sqlalchemy import Column, ColumnElement, Connection, Table, delete, exists, func, select, text, tuple_

from runward.store.db.tables import (
    IN_BATCH,
    agent_versions,
    batches,
    deliveries,
    files,
    hash_start,
    run_files,
    runs,
    sources,
    steps,
    texts,
    tick_inputs,
    ticks,
    waits,
)
from runward.store.limits.ledgers import delete_batch_ledger
from runward.store.queries.trees import below
from runward.store.queue.locks import lock_roots

Condition = ColumnElement[bool]
_root = runs.alias("root_run")


def _is_indexed_use(column: Column[str]) -> Condition:
    starts_alike = text(f"{hash_start(column.name)} = {hash_start('runward_texts.sha256')}")
    return exists().where(starts_alike, column == texts.c.sha256)


_UNUSED_TEXT = (
    ~_is_indexed_use(steps.c.result_sha256)
    & ~exists().where(steps.c.shown_result_sha256 == texts.c.sha256)
    & ~_is_indexed_use(sources.c.content_sha256)
    & ~exists().where(waits.c.payload_sha256 == texts.c.sha256)
)
_UNUSED = {texts: _UNUSED_TEXT, files: ~exists().where(run_files.c.sha256 == files.c.sha256)}


def expired(connection: Connection, before: datetime) -> Condition:
    """Ended before that time, and needed by nobody. A batch that lost rows on its way would run them again."""
    unfinished = select(runs.c.tenant, runs.c.batch).where(IN_BATCH, runs.c.finished_at.is_(None)).distinct()
    at_work = [tuple(batch) for batch in connection.execute(unfinished)]
    return (
        (runs.c.finished_at < before)
        & tuple_(runs.c.tenant, runs.c.batch).not_in(at_work)
        & ~exists().where(
            ticks.c.tenant == runs.c.tenant, (ticks.c.name == runs.c.batch) | (ticks.c.name == runs.c.key)
        )
        & ~exists().where(deliveries.c.run_id == runs.c.id, deliveries.c.status == "pending")
        & ~exists().where(_root.c.id == runs.c.root, _root.c.finished_at.is_(None))
    )


def owned(tenant: str | None, user: str | None) -> list[Condition]:
    return [column == name for column, name in ((runs.c.tenant, tenant), (runs.c.user_id, user)) if name is not None]


def tenants_of(connection: Connection, user: str) -> Sequence[str]:
    return connection.scalars(select(runs.c.tenant).where(runs.c.user_id == user).distinct()).all()


def count_runs(connection: Connection, conditions: Sequence[Condition]) -> tuple[int, int]:
    """How many there are, and how many of them are unfinished."""
    total, finished = connection.execute(select(func.count(), func.count(runs.c.finished_at)).where(*conditions)).one()
    return total, total - finished


def next_runs(
    connection: Connection, after: str, conditions: Sequence[Condition], most: int
) -> tuple[Sequence[str], str | None]:
    """The next ids, and where to go on."""
    query = select(runs.c.id).where(runs.c.id > after, *conditions)
    run_ids = connection.scalars(query.order_by(runs.c.id).limit(most)).all()
    return run_ids, run_ids[-1] if run_ids else None


def delete_runs(connection: Connection, run_ids: Sequence[str]) -> int:
    """Their steps, sources, verdicts, approvals and events go by cascade. A worker that has one is fenced out."""
    lock_roots(connection, run_ids)
    # A child may have been started since these were chosen, and nothing would be left to cancel it.
    these = runs.c.id.in_([*run_ids, *(run.id for run in below(connection, run_ids, runs.c.finished_at.is_(None)))])
    query = select(runs.c.tenant, runs.c.batch, runs.c.key).where(these).order_by(runs.c.id)
    found = connection.execute(query.with_for_update()).all()
    connection.execute(delete(runs).where(these))
    for tenant, batch in sorted({(run.tenant, run.batch) for run in found if run.batch}):
        keys = [run.key for run in found if (run.tenant, run.batch) == (tenant, batch)]
        its_tick = select(ticks.c.name).where(ticks.c.tenant == tenant, ticks.c.name == batch)
        connection.execute(delete(tick_inputs).where(tick_inputs.c.tick.in_(its_tick), tick_inputs.c.key.in_(keys)))
        _delete_if_empty(connection, tenant, batch)
    return len(found)


def _delete_if_empty(connection: Connection, tenant: str, batch: str) -> None:
    this = (batches.c.tenant == tenant, batches.c.name == batch)
    connection.execute(select(batches.c.name).where(*this).with_for_update())  # waits for rows that are being added
    if not connection.scalar(select(exists().where(IN_BATCH, runs.c.tenant == tenant, runs.c.batch == batch))):
        connection.execute(delete(batches).where(*this))
        delete_batch_ledger(connection, tenant, batch)
        connection.execute(delete(ticks).where(ticks.c.tenant == tenant, ticks.c.name == batch))


def unused_contents(connection: Connection, after: str, table: Table, most: int) -> tuple[list[str], str | None]:
    """Those that are unused among the next `most` texts or files, and where to go on."""
    page = connection.scalars(select(table.c.sha256).where(table.c.sha256 > after).order_by(table.c.sha256).limit(most))
    if not (digests := page.all()):
        return [], None
    unused = connection.scalars(select(table.c.sha256).where(table.c.sha256.in_(digests), _UNUSED[table]))
    return list(unused), digests[-1]


def delete_contents(connection: Connection, digests: Sequence[str], table: Table) -> int:
    return _delete_shared(connection, table.c.sha256, digests, _UNUSED[table])


def unused_versions(connection: Connection) -> Sequence[str]:
    used = select(runs.c.agent_version).where(runs.c.agent_version.is_not(None))
    return connection.scalars(select(agent_versions.c.version).except_(used)).all()


def delete_versions(connection: Connection, versions: Sequence[str]) -> int:
    used = select(runs.c.agent_version).where(runs.c.agent_version.in_(versions))
    return _delete_shared(connection, agent_versions.c.version, versions, agent_versions.c.version.not_in(used))


def _delete_shared(connection: Connection, key: Column[str], values: Sequence[str], unused: Condition) -> int:
    """Delete rows that others share by inserting them if missing, in the transaction that points to them.

    An insert that finds its row locks only the table. So this lock waits for every such transaction, whose
    references the check then sees, and makes the next ones wait and insert their row anew. SQLite has one writer.
    """
    if connection.dialect.name == "postgresql":
        connection.execute(text(f"LOCK TABLE {key.table.name} IN SHARE ROW EXCLUSIVE MODE"))
    return connection.execute(delete(key.table).where(key.in_(values), unused)).rowcount


def scrub_sqlite(connection: Connection) -> bool:
    """Rewrite the file without its free space, where old copies of rows linger. False if a reader kept the log."""
    connection.exec_driver_sql("VACUUM")
    return not connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").one()[0]
