"""Runs added up by agent and by period. The database does the adding, in one pass."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import ColumnElement, Connection, Double, Integer, case, cast, extract, func, literal_column, select

from runward.store.db.columns import PICO
from runward.store.db.tables import runs
from runward.store.queries.run_pages import NOT_REHEARSED, NOT_RETRIED, Conditions, ids_between

# Whoever cancels a run cuts it short, so it says nothing about success or latency.
CONCLUDED = runs.c.status.in_(("succeeded", "stopped", "failed"))


@dataclass(slots=True)
class Tally:
    runs: int = 0
    succeeded: int = 0
    retried: int = 0  # these are not among `runs`, but what they cost is in `usd`
    unpriced: int = 0
    usd: float = 0  # of the runs whose cost is known
    seconds: Counter[float] = field(default_factory=Counter)  # how many concluded runs were active for so long

    @classmethod
    def of(cls, parts: Iterable["Tally"]) -> "Tally":
        whole = cls()
        for part in parts:
            whole.runs += part.runs
            whole.succeeded += part.succeeded
            whole.retried += part.retried
            whole.unpriced += part.unpriced
            whole.usd += part.usd
            whole.seconds.update(part.seconds)
        return whole

    @property
    def known_usd(self) -> float | None:
        return self.usd if self.runs + self.retried > self.unpriced else None

    @property
    def usd_per_run(self) -> float | None:
        return self.usd / (self.runs - self.unpriced) if self.runs > self.unpriced else None

    @property
    def success_rate(self) -> float | None:
        return self.succeeded / self.seconds.total() if self.seconds else None

    def percentile(self, percent: int) -> float | None:
        wanted, seen = percent * self.seconds.total(), 0
        for seconds in sorted(self.seconds):
            seen += self.seconds[seconds]
            if 100 * seen >= wanted:
                return seconds
        return None


def tallies(
    connection: Connection, conditions: Conditions, since: datetime, period: timedelta, periods: int
) -> dict[str, list[Tally]]:
    """For each agent that has runs, a tally for each period from `since` on.

    As in a batch's report, a task that was retried counts once, by its last run. Evaluations are left out.
    """
    until = since + periods * period
    each = select(
        runs.c.agent,
        _period(connection, since, period).label("period"),
        case((CONCLUDED & NOT_RETRIED, _two_digits(runs.c.active_seconds))).label("seconds"),
        case((runs.c.status == "succeeded", 1)).label("succeeded"),
        runs.c.retried_by,
        cast(runs.c.usd, Double).label("picodollars"),
    ).where(*conditions, *ids_between(since, until), runs.c.created_at >= since, runs.c.created_at < until)
    run = each.where(NOT_REHEARSED).subquery().c
    groups = (run.agent, run.period, run.seconds)
    sums = (func.count(), *map(func.count, run["succeeded", "retried_by", "picodollars"]), func.sum(run.picodollars))
    found: dict[str, list[Tally]] = defaultdict(lambda: [Tally() for _ in range(periods)])
    rows: Iterable[Any] = connection.execute(select(*groups, *sums).group_by(*groups))
    for agent, number, seconds, count, succeeded, retried, priced, picodollars in rows:
        tally = found[agent][min(int(number), periods - 1)]
        tally.runs += count - retried
        tally.retried += retried
        tally.succeeded += succeeded
        tally.unpriced += count - priced
        tally.usd += (picodollars or 0) / PICO
        if seconds is not None:
            tally.seconds[seconds] += count
    return dict(found)


def _period(connection: Connection, since: datetime, period: timedelta) -> ColumnElement[Any]:
    if connection.dialect.name == "sqlite":  # which may lack floor(), but whose cast truncates
        return cast((extract("epoch", runs.c.created_at) - since.timestamp()) / period.total_seconds(), Integer)
    return func.floor((func.date_part("epoch", runs.c.created_at) - since.timestamp()) / period.total_seconds())


def _two_digits(seconds: ColumnElement[float]) -> ColumnElement[float]:
    """SQLite has no percentiles. Rounded times make a histogram that is small and gives them on both databases."""

    def rounded(scale: float) -> ColumnElement[float]:
        factor = literal_column(str(float(scale)), Double)
        return func.round(seconds * factor, type_=Double) / factor

    return case(*((seconds < 100 / scale, rounded(scale)) for scale in (1000, 100, 10, 1)), else_=rounded(0.1))
