"""Runs added up by `agent_version`. As in the overview, rehearsals are left out and a retried task counts once."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, Double, case, cast, func, select

from runward.store.db.columns import PICO
from runward.store.db.tables import runs, scores, waits
from runward.store.queries.overview import CONCLUDED
from runward.store.queries.run_pages import NOT_REHEARSED, NOT_RETRIED, Conditions

_KEY = (runs.c.agent, runs.c.agent_version)


@dataclass(slots=True)
class VersionTally:
    agent: str
    version: str
    first_at: datetime
    last_at: datetime
    runs: int
    concluded: int
    succeeded: int
    priced: int = 0  # the concluded tasks whose cost is known
    usd: float = 0
    usd_squares: float = 0
    decided: int = 0  # held calls that a person approved or rejected
    rejected: int = 0
    edited: int = 0
    # By name, how many runs have each value. A run that several have scored has the mean of theirs.
    scores: dict[str, Counter[float]] = field(default_factory=lambda: defaultdict(Counter))


def version_tallies(connection: Connection, conditions: Conditions) -> list[VersionTally]:
    """The one that was first used last comes first."""
    real = [*conditions, NOT_REHEARSED, runs.c.agent_version.is_not(None)]
    counts = [
        func.count(case((each & NOT_RETRIED, 1))) for each in (NOT_RETRIED, CONCLUDED, runs.c.status == "succeeded")
    ]
    query = select(*_KEY, func.min(runs.c.created_at), func.max(runs.c.created_at), *counts).where(*real)
    found = {(row[0], row[1]): VersionTally(*row) for row in connection.execute(query.group_by(*_KEY))}
    # A version may get its first run between two of these queries.
    for agent, version, priced, usd, squares in _costs(connection, real):
        if tally := found.get((agent, version)):
            tally.priced, tally.usd, tally.usd_squares = priced, usd / PICO, squares / PICO**2
    for agent, version, *decisions in _decisions(connection, real):
        if tally := found.get((agent, version)):
            tally.decided, tally.rejected, tally.edited = decisions
    for agent, version, name, value, count in _scores(connection, real):
        if tally := found.get((agent, version)):
            tally.scores[name][value] = count
    return sorted(found.values(), key=lambda tally: tally.first_at, reverse=True)


def _costs(connection: Connection, real: Conditions) -> Iterable[Any]:
    """A task costs what its run and that one's retries cost together."""
    tasks = select(*_KEY, func.sum(cast(runs.c.usd, Double)).label("usd")).where(*real, CONCLUDED)
    task = tasks.group_by(*_KEY, runs.c.origin_id).having(func.count() == func.count(runs.c.usd)).subquery().c
    key = task["agent", "agent_version"]
    return connection.execute(
        select(*key, func.count(), func.sum(task.usd), func.sum(task.usd * task.usd)).group_by(*key)
    )


def _decisions(connection: Connection, real: Conditions) -> Iterable[Any]:
    counts = (func.count(), func.count(case((waits.c.status == "rejected", 1))), func.count(waits.c.changes))
    is_own = waits.c.created_at >= runs.c.created_at  # and no copy that a retry or a fork took over
    decided = (waits.c.reason == "approval", waits.c.status.in_(["approved", "rejected"]), is_own)
    return connection.execute(select(*_KEY, *counts).join_from(waits, runs).where(*real, *decided).group_by(*_KEY))


def _scores(connection: Connection, real: Conditions) -> Iterable[Any]:
    mean = func.sum(scores.c.value) / cast(func.count(), Double)
    by_run = select(*_KEY, scores.c.name, mean.label("value")).join_from(scores, runs).where(*real)
    each = by_run.group_by(*_KEY, runs.c.id, scores.c.name).subquery().c
    return connection.execute(select(*each, func.count()).group_by(*each))
