"""The geometry of the overview's charts, in percent of their size so that they fit any screen."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

GRID_LINES = 4
Point = tuple[float, float]


class Series(NamedTuple):
    name: str
    colour: int
    values: Sequence[float | None]  # one for each period
    dashed: bool = False


class Bar(NamedTuple):
    colour: int
    x: float
    y: float
    width: float
    height: float


@dataclass(frozen=True)
class Chart:
    title: str
    series: Sequence[Series]
    format: Callable[[float], str]
    stacked: bool = False
    ceiling: float | None = None
    min_step: float = 0

    @property
    def periods(self) -> int:
        return len(self.series[0].values)

    @property
    def top(self) -> float:
        """A round figure that nothing exceeds."""
        columns = zip(*([value or 0 for value in series.values] for series in self.series), strict=True)
        rough = max(sum(column) if self.stacked else max(column) for column in columns) / GRID_LINES or 1
        power = 10.0 ** math.floor(math.log10(rough))
        step = next(factor * power for factor in (1, 2, 3, 4, 5, 6, 8, 10) if factor * power >= rough)
        return self.ceiling or GRID_LINES * max(step, self.min_step)

    def grid(self) -> list[tuple[float, str]]:
        top = self.top
        return [(100 - 100 * line / GRID_LINES, self.format(top * line / GRID_LINES)) for line in range(GRID_LINES + 1)]

    def bars(self) -> Iterator[Bar]:
        top, slot = self.top, 100 / self.periods
        for period in range(self.periods):
            y = 100.0
            for series in self.series:
                if value := series.values[period]:
                    y -= (height := 100 * value / top)
                    yield Bar(series.colour, slot * (period + 0.14), y, slot * 0.72, height)

    def path(self, series: Series) -> str:
        """A line that breaks where there is no value."""
        lines = (points for points in self._segments(series) if len(points) > 1)
        return "".join("M" + "L".join(f"{x} {y}" for x, y in points) for points in lines)

    def dots(self, series: Series) -> list[Point]:
        """The values that stand alone, which no line shows."""
        return [points[0] for points in self._segments(series) if len(points) == 1]

    def readings(self, period: int) -> list[str]:
        values = ((series.name, series.values[period]) for series in self.series)
        return [f"{name}: {self.format(value)}" for name, value in values if value is not None]

    def _segments(self, series: Series) -> Iterator[list[Point]]:
        top, slot = self.top, 100 / self.periods
        for known, segment in groupby(enumerate(series.values), key=lambda point: point[1] is not None):
            if known:
                yield [(round(slot * (at + 0.5), 2), round(100 - 100 * (value or 0) / top, 2)) for at, value in segment]
