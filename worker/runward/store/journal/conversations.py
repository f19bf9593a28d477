"""Reads the earlier turns of a conversation. Answers and sources come as their readers got them: masked."""

import json
from collections.abc import Collection

from sqlalchemy import Connection, exists, func, select

from runward.contract import Task
from runward.engine.conversation import MAX_TURNS, PastRun, PastSource
from runward.store.db.database import AnyRow
from runward.store.db.tables import citations, runs, sources, steps, texts
from runward.store.queries.conversations import of_conversation
from runward.text import as_text
from runward_policies.source import Source

# Of older turns only the cited sources are kept: a follow-up is mostly about the turn just before it.
MAX_UNCITED = 8


def load_turns(connection: Connection, task: Task, rehearsal: bool) -> list[PastRun]:
    """The oldest first."""
    tainted = exists().where(steps.c.run_id == runs.c.id, steps.c.untrusted).label("tainted")
    turns = connection.execute(
        select(runs.c.id, runs.c.task, runs.c.output, runs.c.status, runs.c.route, tainted)
        .where(
            of_conversation(task.tenant or "", task.user, task.conversation),
            runs.c.finished_at.is_not(None),
            runs.c.retried_by.is_(None),
            # A turn that never took a step was never asked, and has not passed the taint on either.
            exists().where(steps.c.run_id == runs.c.id),
            runs.c.rehearsal == rehearsal,
        )
        .order_by(runs.c.id.desc())
        .limit(MAX_TURNS)
    ).all()
    return [_past_run(connection, turn, MAX_UNCITED if turn is turns[0] else 0) for turn in reversed(turns)]


def _past_run(connection: Connection, turn: AnyRow, uncited: int) -> PastRun:
    answer = turn.output or f"(There was no answer: the run ended as {turn.status}.)"
    query = select(sources.c.source, sources.c.parents).where(sources.c.run_id == turn.id)
    parents = {number: json.loads(of or "[]") for number, of in connection.execute(query)}
    cited = set(connection.scalars(select(citations.c.source).where(citations.c.run_id == turn.id))) & parents.keys()
    kept = [*cited, *sorted(parents.keys() - cited, key=_order, reverse=True)[:uncited]]
    for number in kept:  # grows as it goes, so that every source keeps the raw data behind it
        kept += [parent for parent in parents[number] if parent not in kept]
    question = as_text(json.loads(turn.task)["input"])
    return PastRun(question, answer, turn.route, turn.tainted, _sources(connection, turn.id, kept) if kept else [])


def _sources(connection: Connection, run_id: str, numbers: Collection[str]) -> list[PastSource]:
    arguments = func.coalesce(steps.c.shown_arguments, steps.c.arguments).label("arguments")
    rows = connection.execute(
        select(sources, texts.c.content, steps.c.name, steps.c.detail, steps.c.started_at, arguments)
        .join_from(sources, steps, (steps.c.run_id == sources.c.run_id) & (steps.c.seq == sources.c.seq))
        .join(texts, texts.c.sha256 == sources.c.content_sha256)
        .where(sources.c.run_id == run_id, sources.c.source.in_(numbers))
    )
    return [
        PastSource(_source(row), json.loads(row.arguments), row.started_at.timestamp())
        for row in sorted(rows, key=lambda row: _order(row.source))
    ]


def _source(row: AnyRow) -> Source:
    return Source(
        number=row.source,
        seq=row.seq,
        tool=row.name,
        content=row.content,
        title=row.title,
        url=row.url,
        final_url=row.final_url,
        parents=tuple(json.loads(row.parents or "[]")),
        untrusted=row.untrusted,
        computed=json.loads(row.detail).get("computed", False),
    )


def _order(number: str) -> int:
    return int(number[1:])
