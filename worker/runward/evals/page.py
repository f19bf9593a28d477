"""The report as one HTML page that loads nothing and runs no script."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from importlib.resources import files
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from runward.evals.report import FIGURES, Figure, Report
from runward.text import dollars

MOST_TICKS = 4


@dataclass(frozen=True, slots=True)
class Bar:
    """One row of a plot: a line over `reach`, a box over `box`, and a mark. Positions run from 0 to 1."""

    scope: str
    series: int
    reach: tuple[float, float]
    box: tuple[float, float] | None
    mark: float
    label: str


@dataclass(frozen=True, slots=True)
class Plot:
    title: str
    bars: list[Bar]
    ticks: list[tuple[float, str]]


def render_page(report: Report, viewer: str) -> str:
    template = files(__package__).joinpath("page.html").read_text(encoding="utf-8")
    spreads = [plot for figure in FIGURES if (plot := _spread_plot(report, figure))]
    return render(template, viewer, report=report, accuracy=_accuracy_plot(report), spreads=spreads)


def render(template: str, viewer: str, **values: object) -> str:
    """`template` extends frame.html."""
    environment = Environment(
        loader=PackageLoader(__package__, ""),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"dollars": dollars, "percent": "{:.0%}".format}
    return environment.from_string(template).render(viewer=viewer.rstrip("/"), **values)


def _rows(report: Report, field: str) -> Iterator[tuple[str, int, Any]]:
    for scope in report.results[0].summary:
        for series, result in enumerate(report.results):
            if value := getattr(result.summary[scope], field):
                yield scope, series, value


def _accuracy_plot(report: Report) -> Plot:
    bars = [
        Bar(scope, series, (each.low, each.high), None, each.value, f"{each.value:.0%}")
        for scope, series, each in _rows(report, "accuracy")
    ]
    return Plot("Accuracy, with its 95% interval", bars, _ticks(0.25, 1, "{:.0%}".format))


def _spread_plot(report: Report, figure: Figure) -> Plot | None:
    rows = list(_rows(report, figure.field))
    if not (most := max((each.max for _, _, each in rows), default=0)):
        return None
    step = _round_step(most / MOST_TICKS)
    step = max(step, 1) if figure.field in ("rounds", "tokens") else step
    end = step * math.ceil(most / step)
    bars = [
        Bar(
            scope,
            series,
            (each.min / end, each.max / end),
            (each.p25 / end, each.p75 / end),
            each.median / end,
            figure.write(each.median),
        )
        for scope, series, each in rows
    ]
    return Plot(figure.title, bars, _ticks(step, end, figure.write))


def _round_step(least: float) -> float:
    power = 10.0 ** math.floor(math.log10(least))
    return next(power * factor for factor in (1, 2, 5, 10) if power * factor >= least)


def _ticks(step: float, end: float, write: Callable[[float], str]) -> list[tuple[float, str]]:
    return [(count * step / end, write(count * step)) for count in range(round(end / step) + 1)]
