"""What an evaluation found. `--json` prints this as it is."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple, get_args

from runward.evals.cases import Category, Scope
from runward.evals.stats import SIGNIFICANT, Accuracy, Distribution, accuracy, distribution, sign_test
from runward.evals.subjects import Subject
from runward.evals.trials import Evaluation, Trial
from runward.store.queue.rehearsals import Spent
from runward.text import dollars


class Figure(NamedTuple):
    """A distribution that a report shows, and how its values are written."""

    field: str  # of a summary
    title: str
    write: Callable[[float], str]


FIGURES = (
    Figure("usd", "Cost", dollars),
    Figure("tokens", "Tokens", lambda tokens: f"{tokens:,.0f}"),
    Figure("seconds", "Latency", lambda seconds: f"{seconds:.2f} s"),
    Figure("rounds", "Rounds", lambda rounds: f"{round(rounds, 2):g}"),
)


@dataclass(frozen=True, slots=True)
class CaseResult:
    name: str
    category: Category
    passed: int
    failed: int
    not_run: int
    trials: list[Trial]

    @property
    def rate(self) -> Fraction | None:
        return Fraction(self.passed, self.passed + self.failed) if self.passed + self.failed else None

    def faults(self) -> list[tuple[Trial, int]]:
        """Each way in which it failed: the first such trial, and how many there were."""
        alike: dict[tuple[str, ...], list[Trial]] = {}
        for trial in self.trials:
            if trial.outcome == "failed":
                alike.setdefault(tuple(trial.reasons), []).append(trial)
        return [(trials[0], len(trials)) for trials in alike.values()]


@dataclass(frozen=True, slots=True)
class Summary:
    """Of the trials that ran. A figure is None where none did, or a cost is unknown."""

    cases: int
    passed: int
    failed: int
    not_run: int
    accuracy: Accuracy | None
    always_pass: float  # the share of cases whose every repeat ran and passed
    usd: Distribution | None
    tokens: Distribution | None
    seconds: Distribution | None
    rounds: Distribution | None


@dataclass(frozen=True, slots=True)
class Result:
    label: str
    agent: str
    agent_version: str
    summary: dict[Scope, Summary]
    cases: list[CaseResult]


@dataclass(frozen=True, slots=True)
class Comparison:
    """The first result against the second, case by case."""

    difference: float  # in accuracy
    better: list[str]
    worse: list[str]
    p_value: float


@dataclass(frozen=True, slots=True)
class Report:
    name: str
    batch: str
    repeats: int
    threshold: dict[Scope, float]
    passed: bool
    problems: list[str]  # why it did not pass
    usd: float | None  # of all its runs, the judge's included
    tokens: int
    results: list[Result]
    comparison: Comparison | None

    @property
    def verdict_of_comparison(self) -> str | None:
        if (compared := self.comparison) is None:
            return None
        clear = "a clear difference" if compared.p_value < SIGNIFICANT else "that could be chance"
        return (
            f"{self.results[0].label} against {self.results[1].label}: {compared.difference * 100:+.1f} points. "
            f"Cases better: {len(compared.better)}, worse: {len(compared.worse)}; {clear} (p = {compared.p_value:.2g})."
            f"{_compared_means(*(result.summary['all'] for result in self.results))}"
        )


def build_report(evaluation: Evaluation, spent: Spent) -> Report:
    results = [_result(evaluation, subject) for subject in evaluation.subjects]
    problems = [*_unfinished(results), *_under_threshold(results[0], evaluation.file.threshold)]
    return Report(
        name=evaluation.name,
        batch=evaluation.batch,
        repeats=evaluation.file.repeats,
        threshold=evaluation.file.threshold,
        passed=not problems,
        problems=problems,
        usd=None if spent.usd is None else float(spent.usd),
        tokens=spent.tokens,
        results=results,
        comparison=_compare(*results) if len(results) == 2 else None,
    )


def _result(evaluation: Evaluation, subject: Subject) -> Result:
    cases = []
    for case in evaluation.file.cases:
        trials = evaluation.trials[subject.label, case.name]
        count = Counter(trial.outcome for trial in trials)
        cases.append(CaseResult(case.name, case.category, count["passed"], count["failed"], count["not_run"], trials))
    by_scope = {scope: [case for case in cases if scope in ("all", case.category)] for scope in get_args(Scope)}
    summary = {scope: _summary(within) for scope, within in by_scope.items() if within}
    return Result(subject.label, subject.name, subject.agent.version, summary, cases)


def _summary(cases: Sequence[CaseResult]) -> Summary:
    ran = [trial for case in cases for trial in case.trials if trial.outcome != "not_run"]
    rates = [case.rate for case in cases if case.rate is not None]

    def spread(figure: str) -> Distribution | None:
        values = [getattr(trial, figure) for trial in ran]
        return distribution(values) if values and None not in values else None

    return Summary(
        cases=len(cases),
        passed=sum(case.passed for case in cases),
        failed=sum(case.failed for case in cases),
        not_run=sum(case.not_run for case in cases),
        accuracy=accuracy(rates, len(ran)) if ran else None,
        always_pass=sum(case.passed == len(case.trials) for case in cases) / len(cases),
        **{figure.field: spread(figure.field) for figure in FIGURES},
    )


def _unfinished(results: Sequence[Result]) -> Iterator[str]:
    """What was not run might have failed, so it fails the evaluation whatever the threshold."""
    trials = [trial for result in results for case in result.cases for trial in case.trials]
    for cause, count in Counter(trial.reasons[0] for trial in trials if trial.outcome == "not_run").items():
        yield f"Not run: {count} of {len(trials)} trials. {cause}"


def _under_threshold(result: Result, thresholds: dict[Scope, float]) -> Iterator[str]:
    for scope, least in thresholds.items():
        if (reached := result.summary[scope].accuracy) and reached.value < least:
            yield f"The accuracy on {scope} cases is {reached.value:.1%}, under the threshold of {least:.1%}."


def _compare(first: Result, second: Result) -> Comparison | None:
    gains = {
        ours.name: ours.rate - theirs.rate
        for ours, theirs in zip(first.cases, second.cases, strict=True)
        if ours.rate is not None and theirs.rate is not None
    }
    if not gains:
        return None
    better, worse = [name for name in gains if gains[name] > 0], [name for name in gains if gains[name] < 0]
    return Comparison(float(sum(gains.values()) / len(gains)), better, worse, sign_test(len(better), len(worse)))


def _compared_means(first: Summary, second: Summary) -> str:
    """Where two sides are equally accurate, these decide."""
    spreads = ((figure, getattr(first, figure.field), getattr(second, figure.field)) for figure in FIGURES)
    means = [
        f"{figure.title.lower()} {figure.write(ours.mean)} against {figure.write(theirs.mean)}"
        for figure, ours, theirs in spreads
        if ours and theirs
    ]
    return f" Mean per trial: {', '.join(means)}."
