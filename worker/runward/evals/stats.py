"""The statistics of an evaluation. Cases are the sample; the repeats of one case are not independent."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from statistics import NormalDist, fmean, median

_Z = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True, slots=True)
class Accuracy:
    """With its 95% interval."""

    value: float
    low: float
    high: float


@dataclass(frozen=True, slots=True)
class Distribution:
    min: float
    p25: float
    median: float
    p75: float
    p90: float
    max: float
    mean: float


def accuracy(rates: Sequence[Fraction], trials: int) -> Accuracy:
    """The mean of the cases' pass rates, with a Wilson interval for the effective sample size.

    Cases that each always pass or always fail count as one trial each, however often they were repeated.
    The more alike their rates are, the more the repeats count.
    """
    cases = len(rates)
    mean = sum(rates, Fraction(0)) / cases
    # With one more case that goes against the rest: a sample can easily have missed the hard ones.
    variance = (sum((rate - mean) ** 2 for rate in rates) + max(mean, 1 - mean) ** 2) / cases
    effective_size = min(max(float(cases * mean * (1 - mean) / variance), cases), trials)
    return Accuracy(float(mean), *_wilson(float(mean), effective_size))


def distribution(values: Sequence[float]) -> Distribution:
    """Percentiles are by nearest rank, so each is a value that occurred."""
    ordered = sorted(values)
    p25, p75, p90 = (ordered[math.ceil(len(ordered) * percent / 100) - 1] for percent in (25, 75, 90))
    return Distribution(ordered[0], p25, median(ordered), p75, p90, ordered[-1], fmean(ordered))


def sign_test(better: int, worse: int) -> float:
    """How likely a split at least this uneven is, either way, if neither side is better."""
    differing = better + worse
    tail = sum(math.comb(differing, count) for count in range(min(better, worse) + 1))
    return min(1.0, float(Fraction(2 * tail, 2**differing)))


def _wilson(share: float, count: float) -> tuple[float, float]:
    centre = share + _Z**2 / (2 * count)
    margin = _Z * math.sqrt(share * (1 - share) / count + _Z**2 / (4 * count**2))
    scale = 1 + _Z**2 / count
    # Exact at the ends, where rounding would leave the share outside its own interval.
    return (centre - margin) / scale if share else 0.0, (centre + margin) / scale if share < 1 else 1.0
