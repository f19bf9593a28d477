"""Intervals and tests. In an evaluation the cases are the sample, as the repeats of one case are not independent."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from statistics import NormalDist, fmean, median

SIGNIFICANT = 0.05  # a smaller p-value is unlikely to be chance
_Z = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True, slots=True)
class Accuracy:
    """With its 95% interval."""

    value: float
    low: float
    high: float


@dataclass(frozen=True, slots=True)
class Estimate:
    """From independent samples, such as runs on different tasks."""

    value: float
    count: int
    interval: tuple[float, float] | None  # 95%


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


def share(hits: float, count: int) -> Estimate | None:
    """With Wilson's interval."""
    return Estimate(hits / count, count, _wilson(hits / count, count)) if count else None


def mean(count: int, total: float, squares: float, least: float = -math.inf) -> Estimate | None:
    """Of values with this sum and this sum of squares, with Student's interval, which takes two of them."""
    if count < 2:
        return Estimate(total, 1, None) if count else None
    value = total / count
    margin = _student(count - 1) * math.sqrt(max(squares - total * value, 0) / (count - 1) / count)
    return Estimate(value, count, (max(value - margin, least), value + margin))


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


def _student(freedom: int) -> float:
    """The 97.5% quantile of t. From five degrees of freedom on, its Cornish-Fisher series is within 0.2%."""
    if freedom < 5:
        return (12.706, 4.303, 3.182, 2.776)[freedom - 1]
    terms = (
        _Z,
        (_Z**3 + _Z) / 4,
        (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / 96,
        (3 * _Z**7 + 19 * _Z**5 + 17 * _Z**3 - 15 * _Z) / 384,
    )
    return math.fsum(term / freedom**power for power, term in enumerate(terms))


def _wilson(share: float, count: float) -> tuple[float, float]:
    centre = share + _Z**2 / (2 * count)
    margin = _Z * math.sqrt(share * (1 - share) / count + _Z**2 / (4 * count**2))
    scale = 1 + _Z**2 / count
    # Exact at the ends, where rounding would leave the share outside its own interval.
    return (centre - margin) / scale if share else 0.0, (centre + margin) / scale if share < 1 else 1.0
