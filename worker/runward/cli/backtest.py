"""`runward backtest`."""

import re
from pathlib import Path
from typing import Annotated, Any

import typer

from runward.analysis.backtest.cases import Expected, add_changed, expected_side
from runward.analysis.backtest.page import render_page
from runward.analysis.backtest.report import Report
from runward.analysis.backtest.runs import BacktestRunner, Options
from runward.cli import rehearsing
from runward.cli.backtest_report import echo_report
from runward.cli.filters import OfBatch, OfTenant, Since, Until, WithScore, run_filter
from runward.cli.options import AsJson
from runward.cli.output import NOT_SUCCEEDED, echo_err, echo_json, tools_print_to_stderr, writing
from runward.cli.project import open_service
from runward.client.service import RunService
from runward.errors import InvalidArgumentError, RunwardError
from runward.evals.cases import EvalFile, TotalBudget
from runward.evals.subjects import Subject, find_subject
from runward.problems import validated
from runward.settings.files import read_yaml
from runward.settings.project import YAML_SUFFIXES
from runward.store.db.tables import runs
from runward.store.queries import lookups, records, run_pages
from runward.store.queries.lookups import RunFilter
from runward.text import storable

DEFAULT_TOKENS = 5_000_000
_RUN_ID = re.compile("[0-9a-f]{25}")


def command(
    agent: Annotated[str, typer.Argument(metavar="AGENT", help="Whose past tasks to run again.")],
    against: Annotated[str, typer.Option(metavar="FILE", help="The agent file to try, or NAME[@VERSION].")],
    limit: Annotated[int, typer.Option(min=1, max=10_000, help="How many of the latest tasks.")] = 100,
    run_ids: Annotated[
        list[str] | None, typer.Option("--run", metavar="RUN", help="Only this run. May be repeated.")
    ] = None,
    score: WithScore = None,
    tenant: OfTenant = None,
    batch: OfBatch = None,
    since: Since = None,
    until: Until = None,
    usd: Annotated[str | None, typer.Option(metavar="AMOUNT", help="The most to spend in all.")] = None,
    tokens: Annotated[
        int | None, typer.Option(help=f"The most tokens in all; {DEFAULT_TOKENS:,} unless this or --usd is given.")
    ] = None,
    live_reads: Annotated[bool, typer.Option("--live-reads", help="Make the reads that are not on record.")] = False,
    concurrency: rehearsing.Concurrency = 10,
    html: rehearsing.Page = None,
    viewer: rehearsing.Viewer = rehearsing.DEFAULT_VIEWER,
    add: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Append each changed run to this eval file as a case. Or give one RUN."),
    ] = None,
    expect: Annotated[
        Expected | None, typer.Option(help="Which side those cases expect; else before, or after a thumbs-down, after.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    agent, run_ids = storable([agent, run_ids or []])
    wanted = run_filter(since, until, tenant=tenant, batch=batch, score=score)
    caps = {"usd": usd, "tokens": DEFAULT_TOKENS if usd is None and tokens is None else tokens}
    options = Options(validated(TotalBudget, caps, InvalidArgumentError, "--"), live_reads, concurrency)
    with open_service() as service:
        if add and _RUN_ID.fullmatch(str(add)):  # as in `eval --add RUN`
            run_ids, add = [*run_ids, str(add)], service.project.root / "evals" / f"{Path(agent).name}.yaml"
        if html:
            rehearsing.check_page_options(html, viewer, Path(against), add)
        _check_case_options(add, expect)
        with tools_print_to_stderr():
            subject = _subject(service, agent, against)
            chosen = _choose(service, agent, wanted, run_ids, limit + 1)
            runner = BacktestRunner(agent, subject, chosen[:limit], options)
            interrupted = rehearsing.run_with_progress(service, runner.run, len(chosen[:limit]), "changed")
        report = runner.report
        report.has_more = len(chosen) > limit
        if not as_json:
            echo_report(report)
        added = _add_cases(service, report, add, expect) if add else []
    if as_json:
        echo_json(report.as_json() | {"added": added})
    if html:
        rehearsing.write_page(html, render_page(report, viewer))
    if interrupted or report.not_run:
        raise typer.Exit(rehearsing.INTERRUPTED if interrupted else NOT_SUCCEEDED)


def _subject(service: RunService, agent: str, against: str) -> Subject:
    path = Path(against)
    if path.suffix.lower() not in YAML_SUFFIXES and path.name == against and not path.is_file():
        return find_subject(service, storable(against), None)
    for file in (path, service.project.root / path):
        if file.is_file():
            return Subject(against, agent, service.project.agent(agent, file))
    raise InvalidArgumentError(f"There is no file {against}. Give --against an agent file, or NAME[@VERSION].")


def _choose(service: RunService, agent: str, wanted: RunFilter, run_ids: list[str], limit: int) -> list[str]:
    with service.database.reading() as connection:
        conditions = [run_pages.handled_by(connection, agent), *lookups.matching(wanted)]
        for run_id in run_ids:
            if not records.past_runs(connection, [*conditions, runs.c.id == service.owned(connection, run_id)], 1):
                raise InvalidArgumentError(
                    f"Run {run_id} cannot be backtested. Choose a real run of {agent} that matches the other options, "
                    "has ended or waits, and is no fork and was not cancelled or cut off."
                )
        chosen = records.past_runs(connection, [*conditions, *([runs.c.id.in_(run_ids)] if run_ids else [])], limit)
    if not chosen:
        service.project.agent(agent)  # a misspelt name is an error
    return chosen


def _check_case_options(path: Path | None, expect: Expected | None) -> None:
    """Before anything is spent."""
    if path is None:
        if expect:
            raise InvalidArgumentError("--expect is about the cases that --add writes. Give --add FILE too.")
    elif path.suffix.lower() not in YAML_SUFFIXES:
        raise InvalidArgumentError(f"--add {path} is no eval file. Give one such as evals/support.yaml, or a run's id.")
    elif path.exists():
        read_yaml(path, EvalFile)
        rehearsing.require_writable(path)


def _add_cases(service: RunService, report: Report, path: Path, expect: Expected | None) -> list[dict[str, Any]]:
    """A case that cannot be added must not cost the report, which has been paid for."""
    added = []
    for comparison in report.changed:
        side = expect or expected_side(comparison)
        try:
            with service.database.reading() as connection, writing(path):
                added.append(add_changed(connection, comparison, side, report.agent, path))
            echo_err(f"Added the case {added[-1]['name']} to {path}. It expects what the run did {side} the change.")
        except RunwardError as error:
            echo_err(f"Run {comparison.before.run_id} was not added. {error}")
    if added:
        echo_err("Say under each `expect` what the answer has to hold.")
    elif not report.changed:
        echo_err(f"No run changed, so nothing was added. `runward eval {path} --add RUN` adds any run.")
    return added
