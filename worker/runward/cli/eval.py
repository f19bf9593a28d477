"""`runward eval`."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from runward.cli import rehearsing
from runward.cli.eval_report import echo_report
from runward.cli.options import AsJson
from runward.cli.output import NOT_SUCCEEDED, echo_result, tools_print_to_stderr, writing
from runward.cli.project import open_service
from runward.errors import SettingsError
from runward.evals.capture import add_case
from runward.evals.cases import EvalFile
from runward.evals.page import render_page
from runward.evals.report import Report, build_report
from runward.evals.subjects import find_subject
from runward.evals.trials import Evaluation
from runward.problems import validated
from runward.runner.runtime import Runtime
from runward.settings.files import read_yaml
from runward.store.queue.rehearsals import spent_in
from runward.text import storable


def command(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A YAML file of cases.")],
    repeats: Annotated[int | None, typer.Option(help="How often to run each case.")] = None,
    threshold: Annotated[float | None, typer.Option(min=0, max=1, help="Exit 1 under this accuracy.")] = None,
    model: Annotated[str | None, typer.Option(help="In place of the agent's model.")] = None,
    against: Annotated[str | None, typer.Option(metavar="NAME[@VERSION]", help="An agent to compare with.")] = None,
    against_model: Annotated[str | None, typer.Option(help="A model to compare with.")] = None,
    concurrency: rehearsing.Concurrency = 10,
    html: rehearsing.Page = None,
    viewer: rehearsing.Viewer = rehearsing.DEFAULT_VIEWER,
    add: Annotated[str | None, typer.Option(metavar="RUN", help="Only append this run to FILE as a case.")] = None,
    as_json: AsJson = False,
) -> None:
    if add:
        _add_run_as_case(add, file, as_json)
        return
    settings = _read_cases(file, repeats, threshold)
    if html:
        rehearsing.check_page_options(html, viewer, file)
    sides = [(settings.agent, model)]
    if against or against_model:
        sides.append((against or settings.agent, against_model or model))
    report, interrupted = _evaluate(file, settings, sides, concurrency)
    echo_report(report, as_json)
    if html:
        rehearsing.write_page(html, render_page(report, viewer))
    if interrupted or not report.passed:
        raise typer.Exit(rehearsing.INTERRUPTED if interrupted else NOT_SUCCEEDED)


def _read_cases(path: Path, repeats: int | None, threshold: float | None) -> EvalFile:
    """The file, with the options that were given in place of what it says."""
    file = read_yaml(path, EvalFile)
    given = {
        "repeats": file.repeats if repeats is None else repeats,
        "threshold": file.threshold | ({} if threshold is None else {"all": threshold}),
    }
    return validated(EvalFile, dict(file) | given, SettingsError, "Correct the options: ")


def _evaluate(
    path: Path, file: EvalFile, sides: Sequence[tuple[str, str | None]], concurrency: int
) -> tuple[Report, bool]:
    """The report on each side, an agent and a model, and whether a signal cut the evaluation short."""
    if len(set(sides)) < len(sides):
        raise SettingsError("Both sides of the comparison are the same. Name another agent, version or model.")
    with open_service() as service, tools_print_to_stderr():
        evaluation = Evaluation(
            storable(path.stem), file, [find_subject(service, *side) for side in sides], path.parent
        )

        async def work(runtime: Runtime, advance: rehearsing.Advance) -> None:
            await evaluation.run(runtime, concurrency, lambda trial: advance(trial.outcome == "failed"))

        interrupted = rehearsing.run_with_progress(service, work, len(sides) * len(file.cases) * file.repeats, "failed")
        if interrupted and not evaluation.trials:
            raise KeyboardInterrupt
        return build_report(evaluation, service.database.read(spent_in, evaluation.batch)), interrupted


def _add_run_as_case(run_id: str, path: Path, as_json: bool) -> None:
    with open_service() as service, service.database.reading() as connection, writing(path):
        case = add_case(connection, storable(run_id), path)
    text = f"Added the case {case['name']} to {path}. Say under its `expect` what the answer has to hold."
    echo_result(as_json, case, text)
