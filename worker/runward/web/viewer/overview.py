"""The overview: runs, success, cost and latency over time, by agent."""

from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from typing import Literal, NamedTuple

from fastapi import Request, Response

from runward.store.db.columns import now
from runward.store.queries.overview import Tally, tallies
from runward.web.viewer import formats
from runward.web.viewer.charts import Chart, Series
from runward.web.viewer.filters import conditions_for
from runward.web.viewer.pages import page_router, redirect, render
from runward.web.viewer.session import ReaderOrApprover

COLOURS = 6
_A_MONDAY = datetime(2000, 1, 3, tzinfo=UTC)
router = page_router()


class Range(NamedTuple):
    period: timedelta
    periods: int
    tick_every: timedelta
    tick_format: str

    def starts(self, moment: datetime) -> list[datetime]:
        """Of each period, and then the last one's end. The range holds only a part of the first and of the last."""
        latest = moment - (moment - _A_MONDAY) % self.period
        return [latest + self.period * number for number in range(-self.periods, 2)]

    def tick(self, start: datetime) -> str | None:
        """What the axis calls a period. Only round times are named, so that a date stands where its day begins."""
        return None if (start - _A_MONDAY) % self.tick_every else start.strftime(self.tick_format)


RANGES = {
    "1h": Range(timedelta(minutes=2), 30, timedelta(minutes=20), "%H:%M"),
    "24h": Range(timedelta(hours=1), 24, timedelta(hours=6), "%H:%M"),
    "7d": Range(timedelta(hours=6), 28, timedelta(days=2), "%b %d"),
    "30d": Range(timedelta(days=1), 30, timedelta(days=7), "%b %d"),
}


@router.get("/")
def show_overview(
    visitor: ReaderOrApprover,
    request: Request,
    last: Literal["1h", "24h", "7d", "30d"] = "7d",
    agent: str = "",
    tenant: str = "",
) -> Response:
    if "read" not in visitor.roles:
        return redirect("/approvals")
    shown, moment = RANGES[last], now().replace(second=0, microsecond=0)  # links to the list hold no seconds
    starts, since = shown.starts(moment), moment - shown.periods * shown.period
    conditions = conditions_for(visitor.service, {"agent": agent, "tenant": tenant, "since": f"{since:%Y-%m-%dT%H:%M}"})
    found = visitor.service.database.read(tallies, conditions, starts[0], shown.period, shown.periods + 1)
    totals = sorted(((name, Tally.of(found[name])) for name in found), key=lambda each: (-each[1].runs, each[0]))
    return render(
        request,
        "overview.html",
        chosen={"last": last, "agent": agent, "tenant": tenant},
        ranges=RANGES,
        starts=[since, *starts[1:]],
        agents=visitor.service.agent_names(),
        totals=totals,
        total=Tally.of(tally for _, tally in totals),
        charts=_charts([(name, found[name]) for name, _ in totals]) if found else [],
        last_colour=COLOURS - 1,
    )


def _charts(agents: list[tuple[str, list[Tally]]]) -> list[Chart]:
    """The busiest agents come first, and those for which no colour is left share the last."""
    if len(agents) > COLOURS:
        rest = zip(*(periods for _, periods in agents[COLOURS - 1 :]), strict=True)
        agents = [*agents[: COLOURS - 1], ("others", [Tally.of(period) for period in rest])]

    def series(measure: Callable[[Tally], float | None], suffix: str = "", dashed: bool = False) -> list[Series]:
        return [
            Series(name + suffix, colour, [measure(tally) for tally in periods], dashed)
            for colour, (name, periods) in enumerate(agents)
        ]

    title, latency = "Median latency", series(lambda tally: tally.percentile(50))
    if len(agents) == 1:  # with more, the lines would be a tangle
        title = "Latency, median and p95"
        latency += series(lambda tally: tally.percentile(95), " p95", dashed=True)
    return [
        Chart("Runs", series(lambda tally: tally.runs or None), formats.count, stacked=True, min_step=1),
        Chart("Success rate", series(lambda tally: tally.success_rate), formats.percent, ceiling=1),
        Chart("Cost", series(lambda tally: tally.known_usd), formats.round_money, stacked=True),
        Chart(title, latency, formats.duration),
    ]
