"""Pages of runs for people to look through: a short row for each, however large the run."""

import time
from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, String, exists, func, or_, select

from runward.store.db.database import AnyRow
from runward.store.db.tables import agent_versions, runs, steps
from runward.store.queries import trigrams
from runward.text import to_json

PREVIEW_CHARS = 240
# A search scans chunks of runs until its time is up. On PostgreSQL, an index spares it that for a rare word.
CHUNK_ROWS = 1_000
SEARCH_SECONDS = 1.0
_ID_SLACK_SECONDS = 3600  # a run's id and its `created_at` are two readings of the clock
_SUMMARY = select(
    *runs.c["id", "agent", "route", "tenant", "user_id", "key", "status", "reason", "rehearsal", "retried_by"],
    *runs.c["batch", "parent", "fork_of"],
    *runs.c["input_tokens", "output_tokens", "usd", "active_seconds", "created_at"],
    func.substr(runs.c.shown_input, 1, PREVIEW_CHARS + 1).label("input"),
).order_by(runs.c.id.desc())
NOT_REHEARSED = ~runs.c.rehearsal
NOT_RETRIED = runs.c.retried_by.is_(None)

Conditions = Sequence[ColumnElement[bool]]


class SummaryPage(NamedTuple):
    rows: Sequence[AnyRow]
    cursor: str | None  # where the next page goes on; None on the last


def ids_between(since: datetime | None, until: datetime | None) -> Iterator[ColumnElement[bool]]:
    """Ids begin with the time, so the primary key serves as an index on `created_at`."""

    def first_id(seconds: float) -> str:
        return f"{min(max(int(seconds * 10**6), 0), 16**13 - 1):013x}"

    if since:
        yield runs.c.id >= first_id(since.timestamp() - _ID_SLACK_SECONDS)
    if until:
        yield runs.c.id < first_id(until.timestamp() + _ID_SLACK_SECONDS)


def handled_by(connection: Connection, agent: str) -> ColumnElement[bool]:
    """The runs that were sent to this agent, or routed to it."""
    # Routes have no index, so they are searched only for a name that some stored agent may route to.
    names_it = agent_versions.c.definition.contains(f"{to_json(agent)}:", autoescape=True)
    if not connection.scalar(select(exists().where(names_it))):
        return runs.c.agent == agent
    routed = exists().where(steps.c.run_id == runs.c.id, steps.c.kind == "route", steps.c.name == agent)
    return (runs.c.agent == agent) | (runs.c.route == agent) | (runs.c.route.is_not(None) & routed)


def newest(connection: Connection, conditions: Conditions, limit: int) -> SummaryPage:
    return _page(connection.execute(_SUMMARY.where(*conditions).limit(limit + 1)).all(), limit)


def search(connection: Connection, conditions: Conditions, words: Sequence[str], limit: int) -> SummaryPage:
    """The newest runs that contain every word. The page is short, and has a cursor, if time ran out."""
    deadline = time.monotonic() + SEARCH_SECONDS
    found: list[AnyRow] = []
    unread = conditions
    while True:
        last = connection.scalar(
            select(runs.c.id).where(*unread).order_by(runs.c.id.desc()).offset(CHUNK_ROWS).limit(1)
        )
        chunk = [*unread, runs.c.id >= last] if last else unread
        found += connection.execute(_SUMMARY.where(*chunk, *map(contains, words)).limit(limit + 1 - len(found)))
        if len(found) > limit or last is None:
            return _page(found, limit)
        if time.monotonic() >= deadline:
            return SummaryPage(found, last)
        if unread is conditions:  # the newest runs did not fill the page, so the words are not common
            conditions = [*conditions, *trigrams.narrowing(connection, words, SEARCH_SECONDS / 2)]
        unread = [*conditions, runs.c.id < last]


def contains(word: str) -> ColumnElement[bool]:
    beginnings = (func.substr(column, 1, trigrams.SEARCHED_CHARS, type_=String) for column in trigrams.SEARCHED)
    return or_(*(text.icontains(word, autoescape=True) for text in beginnings))


def _page(rows: Sequence[AnyRow], limit: int) -> SummaryPage:
    return SummaryPage(rows[:limit], rows[limit - 1].id if len(rows) > limit else None)
