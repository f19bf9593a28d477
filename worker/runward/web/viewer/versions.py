"""The page that sets each agent's versions side by side."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta
from functools import partial
from typing import Literal

from fastapi import Request, Response

from runward.client.service import RunService
from runward.errors import RunwardError
from runward.evals import stats
from runward.settings.agent import Agent
from runward.store.db.columns import now
from runward.store.queries.agents import pinned_agent
from runward.store.queries.scores import THUMBS
from runward.store.queries.versions import VersionTally, version_tallies
from runward.web.viewer import formats
from runward.web.viewer.filters import conditions_for
from runward.web.viewer.pages import page_router, render
from runward.web.viewer.session import Reader
from runward_policies.policy import Policy

DAYS = {"7d": 7, "30d": 30, "90d": 90, "1y": 365}
MAX_VERSIONS, MAX_SCORE_NAMES = 20, 6  # for each agent
router = page_router()


@dataclass(frozen=True, slots=True)
class Column:
    """One figure of each version. Their intervals are drawn on one scale, so that an overlap shows."""

    title: str
    noun: str  # what the figure is taken over
    write: Callable[[float], str]
    cells: Sequence[stats.Estimate | None]
    score: str | None = None

    def at(self, value: float) -> float:
        """From 0 to 100."""
        ends = [end for cell in self.cells if cell for end in cell.interval or (cell.value,)]
        return round(100 * (value - min(ends)) / (max(ends) - min(ends)), 1) if max(ends) > min(ends) else 50


@dataclass(frozen=True, slots=True)
class Table:
    agent: str
    versions: Sequence[VersionTally]
    tags: Sequence[list[str]]  # of each version
    older: int  # how many more there are
    columns: Sequence[Column]


@router.get("/versions")
def show_versions(
    visitor: Reader,
    request: Request,
    last: Literal["7d", "30d", "90d", "1y"] = "30d",
    agent: str = "",
    tenant: str = "",
) -> Response:
    service, since = visitor.service, f"{now() - timedelta(days=DAYS[last]):%Y-%m-%dT%H:%M}"
    conditions = conditions_for(service, {"sent_to": agent, "tenant": tenant, "since": since})
    by_agent = defaultdict(list)
    for tally in service.database.read(version_tallies, conditions):
        by_agent[tally.agent].append(tally)
    return render(
        request,
        "versions.html",
        chosen={"last": last, "agent": agent, "tenant": tenant},
        ranges=DAYS,
        since=since,
        agents=[*service.agent_names(), *by_agent],
        tables=[_table(service, name, by_agent[name]) for name in sorted(by_agent)],
    )


def _table(service: RunService, agent: str, tallies: list[VersionTally]) -> Table:
    shown, today = tallies[:MAX_VERSIONS], None
    with suppress(RunwardError):  # its file may be gone, or on the workers' machines only
        today = service.project.agent(agent)
    with service.database.reading() as connection:
        tags = [_tags(each.version, pinned_agent(connection, each.version).callers, today) for each in shown]
    share = partial(Column, write=formats.percent)
    costs = [stats.mean(each.priced, each.usd, each.usd_squares, least=0) for each in shown]
    columns = [
        share("Success", "run", cells=[stats.share(each.succeeded, each.concluded) for each in shown]),
        Column("Cost per run", "run", formats.money, costs),
        *(_score_column(name, shown) for name in _score_names(shown)),
        share("Rejected", "decision", cells=[stats.share(each.rejected, each.decided) for each in shown]),
        share("Edited", "decision", cells=[stats.share(each.edited, each.decided) for each in shown]),
    ]
    return Table(agent, shown, tags, len(tallies) - len(shown), columns)


def _tags(version: str, callers: tuple[Policy, ...], today: Agent | None) -> list[str]:
    """A child run pins its callers' policies too, so one file may have several versions at a time."""
    is_current = today is not None and version == (today.called_by(callers) if callers else today).version
    return ["current"] * is_current + ["delegated"] * bool(callers)


def _score_names(tallies: Sequence[VersionTally]) -> list[str]:
    used: Counter[str] = Counter()
    for tally in tallies:
        used.update({name: values.total() for name, values in tally.scores.items()})
    return sorted(name for name, _ in used.most_common(MAX_SCORE_NAMES))


def _score_column(name: str, tallies: Sequence[VersionTally]) -> Column:
    """Scores from 0 to 1 are taken as shares, whose interval stays honest when a few runs all agree."""
    found = [tally.scores.get(name, Counter()) for tally in tallies]
    is_share = all(0 <= value <= 1 for values in found for value in values)
    cells = []
    for values in found:
        total, squares = (sum(value**power * runs for value, runs in values.items()) for power in (1, 2))
        cells.append(stats.share(total, values.total()) if is_share else stats.mean(values.total(), total, squares))
    return Column(name, "run", formats.percent if is_share and name == THUMBS else _plain, cells, score=name)


def _plain(value: float) -> str:
    return formats.count(value) if abs(value) >= 1000 else f"{value:.3g}"
