"""What an approver needs beside the approvals themselves: filters, and the task behind each call."""

from collections.abc import Collection, Iterator, Sequence

from sqlalchemy import ColumnElement, Connection, exists, func, or_, select

from runward.store.db.database import AnyRow
from runward.store.db.tables import runs, steps, waits
from runward.store.queries.run_pages import contains
from runward.store.queries.traces import PREVIEW_CHARS


def matching(reason: str, agent: str, tenant: str, words: Sequence[str]) -> Iterator[ColumnElement[bool]]:
    """Conditions on waits. Whatever is empty matches all."""
    its_run = exists().where(runs.c.id == waits.c.run_id)
    its_step = exists().where(steps.c.run_id == waits.c.run_id, steps.c.seq == waits.c.seq)
    if reason:
        yield waits.c.reason == reason
    if agent:
        yield its_run.where((runs.c.agent == agent) | (runs.c.route == agent))
    if tenant:
        yield its_run.where(runs.c.tenant == tenant)
    call = (steps.c.name, func.coalesce(steps.c.shown_arguments, steps.c.arguments))
    for word in words:
        in_call = or_(*(text.icontains(word, autoescape=True) for text in call))
        yield its_step.where(in_call) | its_run.where(contains(word))


def tasks_behind(connection: Connection, run_ids: Collection[str]) -> dict[str, AnyRow]:
    """By run: the beginning of its masked `input`, and for a child that of the task which began its tree."""
    root = runs.alias("root")
    query = select(
        *runs.c["id", "route", "rehearsal"],
        func.substr(runs.c.shown_input, 1, PREVIEW_CHARS + 1).label("input"),
        func.substr(root.c.shown_input, 1, PREVIEW_CHARS + 1).label("root_input"),
        root.c.agent.label("root_agent"),
    ).outerjoin_from(runs, root, root.c.id == runs.c.root)
    return {row.id: row for row in connection.execute(query.where(runs.c.id.in_(run_ids)))}
