"""The other runs of a run's conversation."""

from sqlalchemy import ColumnElement, Connection, select

from runward.contract import Run
from runward.store.db.database import AnyRow
from runward.store.db.tables import runs
from runward.store.queries.stored_runs import find_runs


def of_conversation(tenant: str, user: str | None, name: str | None) -> ColumnElement[bool]:
    return (runs.c.tenant == tenant) & (runs.c.conversation == name) & runs.c.user_id.is_not_distinct_from(user)


def turn_ahead(connection: Connection, run: AnyRow) -> AnyRow | None:
    """The id, status and reason of the turn that has to end before this queued run can start."""
    if run.conversation is None:
        return None
    first = connection.execute(
        select(runs.c.id, runs.c.status, runs.c.reason)
        .where(of_conversation(run.tenant, run.user_id, run.conversation), runs.c.finished_at.is_(None))
        .order_by(runs.c.status == "queued", runs.c.id)
        .limit(1)
    ).first()
    return first if first and first.id != run.id else None


def earlier_turns(connection: Connection, run: Run, limit: int) -> list[Run]:
    """The answered turns before this run, in order."""
    if run.conversation is None:
        return []
    turns = of_conversation(run.tenant or "", run.user, run.conversation)
    return find_runs(connection, turns, runs.c.id < run.id, runs.c.status == "succeeded", limit=limit)[::-1]
