"""`runward eval`."""

import asyncio
import os
import signal
from collections.abc import Callable, Iterator, Sequence
from contextlib import aclosing, contextmanager
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from runward.cli.eval_report import echo_report
from runward.cli.options import AsJson
from runward.cli.output import NOT_SUCCEEDED, echo_err, echo_result, tools_print_to_stderr
from runward.cli.project import open_service
from runward.client.service import RunService
from runward.errors import SettingsError
from runward.evals.capture import add_case
from runward.evals.cases import EvalFile
from runward.evals.page import render_page
from runward.evals.report import Report, build_report
from runward.evals.subjects import find_subject
from runward.evals.trials import Evaluation, Trial
from runward.problems import validated
from runward.runner.runtime import Runtime
from runward.settings.files import read_yaml
from runward.store.queue.rehearsals import spent_in
from runward.text import storable

INTERRUPTED = 130


def command(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A YAML file of cases.")],
    repeats: Annotated[int | None, typer.Option(help="How often to run each case.")] = None,
    threshold: Annotated[float | None, typer.Option(min=0, max=1, help="Exit 1 under this accuracy.")] = None,
    model: Annotated[str | None, typer.Option(help="In place of the agent's model.")] = None,
    against: Annotated[str | None, typer.Option(metavar="NAME[@VERSION]", help="An agent to compare with.")] = None,
    against_model: Annotated[str | None, typer.Option(help="A model to compare with.")] = None,
    concurrency: Annotated[int, typer.Option(min=1, max=1000, help="How many runs go at once.")] = 10,
    html: Annotated[Path | None, typer.Option(metavar="FILE", help="Write the report as a page too.")] = None,
    viewer: Annotated[str, typer.Option(metavar="URL", help="Where the page's links lead.")] = "http://127.0.0.1:8000",
    add: Annotated[str | None, typer.Option(metavar="RUN", help="Only append this run to FILE as a case.")] = None,
    as_json: AsJson = False,
) -> None:
    if add:
        _add_run_as_case(add, file, as_json)
        return
    settings = _read_cases(file, repeats, threshold)
    if html:
        _check_page_options(html, viewer, file)
    sides = [(settings.agent, model)]
    if against or against_model:
        sides.append((against or settings.agent, against_model or model))
    report, interrupted = _evaluate(file.stem, settings, sides, concurrency)
    echo_report(report, as_json)
    if html:
        with _writing(html):
            html.write_text(storable(render_page(report, viewer)), encoding="utf-8")
        echo_err(f"The report is in {html}.")
    if interrupted or not report.passed:
        raise typer.Exit(INTERRUPTED if interrupted else NOT_SUCCEEDED)


def _read_cases(path: Path, repeats: int | None, threshold: float | None) -> EvalFile:
    """The file, with the options that were given in place of what it says."""
    file = read_yaml(path, EvalFile)
    given = {
        "repeats": file.repeats if repeats is None else repeats,
        "threshold": file.threshold | ({} if threshold is None else {"all": threshold}),
    }
    return validated(EvalFile, dict(file) | given, SettingsError, "Correct the options: ")


def _evaluate(
    name: str, file: EvalFile, sides: Sequence[tuple[str, str | None]], concurrency: int
) -> tuple[Report, bool]:
    """The report on each side, an agent and a model, and whether a signal cut the evaluation short."""
    if len(set(sides)) < len(sides):
        raise SettingsError("Both sides of the comparison are the same. Name another agent, version or model.")
    with open_service() as service, tools_print_to_stderr():
        evaluation = Evaluation(storable(name), file, [find_subject(service, *side) for side in sides])
        interrupted = False
        try:
            with _progress(len(sides) * len(file.cases) * file.repeats) as advance:
                asyncio.run(_run(service, evaluation, concurrency, advance))
        except (KeyboardInterrupt, asyncio.CancelledError):
            if not evaluation.trials:
                raise KeyboardInterrupt from None
            interrupted = True
        return build_report(evaluation, service.database.read(spent_in, evaluation.batch)), interrupted


def _check_page_options(page: Path, viewer: str, cases: Path) -> None:
    """Before anything is spent."""
    if not viewer.startswith(("http://", "https://")):
        raise SettingsError("--viewer is the address of `runward serve`. Begin it with http:// or https://.")
    if page.resolve() == cases.resolve():
        raise SettingsError("--html would overwrite the cases. Name another file.")
    if page.is_dir() or not page.parent.is_dir() or not os.access(page if page.exists() else page.parent, os.W_OK):
        raise SettingsError(f"{page} cannot be written. Name a file in a folder that exists and is writable.")


def _add_run_as_case(run_id: str, path: Path, as_json: bool) -> None:
    with open_service() as service, service.database.reading() as connection, _writing(path):
        case = add_case(connection, storable(run_id), path)
    text = f"Added the case {case['name']} to {path}. Say under its `expect` what the answer has to hold."
    echo_result(as_json, case, text)


async def _run(service: RunService, evaluation: Evaluation, concurrency: int, advance: Callable[[Trial], None]) -> None:
    if task := asyncio.current_task():  # CI ends a job with SIGTERM, and that should leave no run behind either
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)
    async with aclosing(Runtime(service)) as runtime:
        await evaluation.run(runtime, concurrency, advance)


@contextmanager
def _progress(total: int) -> Iterator[Callable[[Trial], None]]:
    console, failed = Console(stderr=True), 0
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as progress:
        bar = progress.add_task("0 failed", total=total)

        def advance(trial: Trial) -> None:
            nonlocal failed
            failed += trial.outcome == "failed"
            progress.update(bar, advance=1, description=f"{failed} failed")

        yield advance


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise SettingsError(f"{path} cannot be written ({error.strerror}). Check the path and its rights.") from None
