"""What `eval` and `backtest` share: running many rehearsals in the foreground, and writing a page."""

import asyncio
import os
import signal
from collections.abc import Awaitable, Callable, Iterator
from contextlib import aclosing, contextmanager
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from runward.cli.output import echo_err, writing
from runward.client.service import RunService
from runward.errors import SettingsError
from runward.runner.runtime import Runtime
from runward.text import storable

INTERRUPTED = 130
DEFAULT_VIEWER = "http://127.0.0.1:8000"
Concurrency = Annotated[int, typer.Option(min=1, max=1000, help="How many runs go at once.")]
Page = Annotated[Path | None, typer.Option(metavar="FILE", help="Write the report as a page too.")]
Viewer = Annotated[str, typer.Option(metavar="URL", help="Where the page's links lead.")]
Advance = Callable[[bool], None]  # one more is done, and is or is not among those that the progress bar counts


def run_with_progress(
    service: RunService, work: Callable[[Runtime, Advance], Awaitable[None]], total: int, counted: str
) -> bool:
    """Returns whether a signal cut the work short."""

    async def run(advance: Advance) -> None:
        if task := asyncio.current_task():  # CI ends a job with SIGTERM, and that should leave no run behind either
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)
        async with aclosing(Runtime(service)) as runtime:
            await work(runtime, advance)

    try:
        with _progress(total, counted) as advance:
            asyncio.run(run(advance))
    except (KeyboardInterrupt, asyncio.CancelledError):
        return True
    return False


def check_page_options(page: Path, viewer: str, *kept: Path | None) -> None:
    """Before anything is spent."""
    if not viewer.startswith(("http://", "https://")):
        raise SettingsError("--viewer is the address of `runward serve`. Begin it with http:// or https://.")
    for path in kept:
        if path and page.resolve() == path.resolve():
            raise SettingsError(f"--html would overwrite {path}. Name another file.")
    require_writable(page)


def require_writable(path: Path) -> None:
    if path.is_dir() or not path.parent.is_dir() or not os.access(path if path.exists() else path.parent, os.W_OK):
        raise SettingsError(f"{path} cannot be written. Name a file in a folder that exists and is writable.")


def write_page(path: Path, page: str) -> None:
    with writing(path):
        path.write_text(storable(page), encoding="utf-8")
    echo_err(f"The report is in {path}.")


@contextmanager
def _progress(total: int, counted: str) -> Iterator[Advance]:
    console, count = Console(stderr=True), 0
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as progress:
        bar = progress.add_task(f"0 {counted}", total=total)

        def advance(counts: bool) -> None:
            nonlocal count
            count += counts
            progress.update(bar, advance=1, description=f"{count} {counted}")

        yield advance
