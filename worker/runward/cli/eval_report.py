"""An evaluation's report, in the terminal."""

from dataclasses import asdict

from runward.cli.output import echo, echo_json, one_line
from runward.cli.tables import echo_table
from runward.evals.report import FIGURES, Report, Result, Summary
from runward.text import dollars

MAX_FAULTS_PER_CASE = 3


def echo_report(report: Report, as_json: bool) -> None:
    if as_json:
        echo_json(asdict(report))
        return
    for result in report.results:
        _echo_result(result, report.repeats)
    if report.comparison:
        echo(report.verdict_of_comparison or "")
        if report.comparison.worse:
            echo(f"Worse: {', '.join(one_line(name, 200) for name in report.comparison.worse)}")
    echo(f"In all {report.tokens:,} tokens, {dollars(report.usd)}. The runs are in batch {report.batch}.")
    for problem in report.problems:
        echo(problem)
    if report.passed and report.threshold:
        echo("The accuracy meets its threshold.")


def _echo_result(result: Result, repeats: int) -> None:
    echo(f"{result.label} (version {result.agent_version}): {len(result.cases)} × {repeats} trials\n")
    scopes = result.summary.items()
    headings = ["category", "passed", "failed", "not run", "accuracy", "95% interval", "pass every time"]
    echo_table(headings, ([scope, *_scores(summary)] for scope, summary in scopes))
    echo()
    headings = ["median / p90", *(figure.title.lower() for figure in FIGURES)]
    echo_table(headings, ([scope, *_spreads(summary)] for scope, summary in scopes))
    echo()
    for case in result.cases:
        if faults := case.faults():
            echo(f"{one_line(case.name, 200)} ({case.category}) failed {case.failed} of {case.passed + case.failed}:")
            for trial, times in faults[:MAX_FAULTS_PER_CASE]:
                echo(f"  {times}× {one_line(' '.join(trial.reasons), 400)}")
                if trial.output:
                    echo(f"     Output: {trial.output}")
                echo(f"     runward show {trial.runs[-1]}")
            if len(faults) > MAX_FAULTS_PER_CASE:
                echo("  --json and --html list the rest.")
            echo()


def _scores(summary: Summary) -> list[str]:
    reached = summary.accuracy
    accuracy = [f"{reached.value:.1%}", f"{reached.low:.0%}–{reached.high:.0%}"] if reached else ["-", "-"]
    always = f"{round(summary.always_pass * summary.cases)} of {summary.cases} ({summary.always_pass:.0%})"
    return [str(summary.passed), str(summary.failed), str(summary.not_run), *accuracy, always]


def _spreads(summary: Summary) -> list[str]:
    spreads = ((getattr(summary, figure.field), figure.write) for figure in FIGURES)
    return [f"{write(spread.median)} / {write(spread.p90)}" if spread else "-" for spread, write in spreads]
