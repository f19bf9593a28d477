"""`runward batch`."""

import sys
from datetime import timedelta
from decimal import Decimal
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.live import Live
from rich.text import Text

from runward.batches import control
from runward.batches.enqueue import enqueue
from runward.batches.plan import read_plan
from runward.batches.records import InputFile
from runward.batches.results import require_out, write_results
from runward.batches.template import Template
from runward.cli.batch_report import echo_batch, summary
from runward.cli.options import AgentName, AsJson, Tenant
from runward.cli.output import NOT_SUCCEEDED, WAITING, echo_err
from runward.cli.project import open_service
from runward.client.service import RunService
from runward.errors import RunwardError, UnavailableError
from runward.store.db.changes import WATCH_SECONDS, Poll
from runward.store.queries.batches import Batch, BatchProgress, progress_of

# Counting a large batch takes a while, and may use only this share of the database's time.
POLL_SHARE = 0.1
LOG_LINE_SECONDS = 10
NO_WORKER_SECONDS = 5


def command(
    agent: AgentName,
    file: Annotated[Path, typer.Argument(metavar="FILE", help="CSV, JSONL or xlsx: `input`; optional `key`, `user`.")],
    name: Annotated[str | None, typer.Option(help="The same name resumes the batch, also with more rows.")] = None,
    tenant: Tenant = None,
    template: Annotated[str | None, typer.Option(help="The input, with columns in braces: 'Sum up {review}'.")] = None,
    file_column: Annotated[
        str | None, typer.Option(metavar="NAME", help="The column with each row's files, as paths in FILE's folder.")
    ] = None,
    usd: Annotated[float | None, typer.Option(help="The most that the whole batch may cost.")] = None,
    tokens: Annotated[int | None, typer.Option(min=0, max=10**15, help="The most tokens that it may use.")] = None,
    provider_batch: Annotated[
        bool | None, typer.Option(help="Use the provider's batch API: half the price, and up to 24 hours a round.")
    ] = None,
    wait: Annotated[bool, typer.Option("--wait", help="Show progress until no run is queued or running.")] = False,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="For the results: .csv, .tsv, .xlsx, .jsonl.")
    ] = None,
    sheet: Annotated[str | None, typer.Option(help="Which sheet of a workbook to read.")] = None,
    encoding: Annotated[str | None, typer.Option(help="Of a text file that is not UTF-8, such as cp1252.")] = None,
    as_json: AsJson = False,
) -> None:
    max_usd, source = _dollars(usd), InputFile(file, Template(template, file_column=file_column), sheet, encoding)
    if name is not None and not (name.strip() and name.isprintable() and len(name) <= 200):
        raise RunwardError("--name must be 1 to 200 printable characters. Choose another.")
    if out:
        require_out(out, file)
    with open_service() as service, read_plan(service, source, agent, tenant) as plan:
        for note in plan.notes:
            echo_err(f"{file}: {note}")
        if not plan.row_count:
            raise RunwardError(f"{file} has no rows. Add one for each task.")
        this = Batch(plan.tenant, name or plan.default_name)
        enqueued = enqueue(service, plan, this, tokens=tokens, usd=max_usd, provider_batch=provider_batch)
        changes = {"enqueued": enqueued, "retried": control.resume_if_budget_raised(service, this)}
        progress = _follow(service, this) if wait else service.database.read(progress_of, this)
        if out:
            inputs = ([(row.key, row.cells) for row in chunk] for chunk in plan.chunks())
            write_results(service.database, this, list(plan.headings), inputs, out)
            echo_err(
                f"Wrote {out}." + (" Not all rows have ended: add --wait for the rest." if progress.active else "")
            )
    echo_batch(this, progress, changes, as_json)
    if wait and progress.statuses["succeeded"] < progress.rows:
        raise typer.Exit(WAITING if progress.statuses["waiting"] else NOT_SUCCEEDED)


def _dollars(usd: float | None) -> Decimal | None:
    if usd is not None and not 0 <= usd <= 1_000_000:
        raise RunwardError("--usd must be between 0 and 1000000. Give the dollars as a number, such as 2.50.")
    return None if usd is None else Decimal(str(usd))


def _follow(service: RunService, batch: Batch) -> BatchProgress:
    """Show progress on standard error until no run is queued or running."""
    echo_err(f"Waiting for batch {batch.name}. It goes on if you press Ctrl-C.")
    poll, next_line_at, phases = Poll(interval=WATCH_SECONDS), 0.0, set[str]()
    progress = first = service.database.read(progress_of, batch)
    line = progress_line(first, first, 0)
    with Live(console=Console(stderr=True, force_terminal=sys.stderr.isatty()), transient=True) as live:
        while True:
            if sys.stderr.isatty():
                live.update(Text(line))
            elif poll.elapsed >= next_line_at or progress.phases.keys() - phases:
                echo_err(line)
                next_line_at, phases = poll.elapsed + LOG_LINE_SECONDS, set(progress.phases)
            if not progress.active:
                return progress
            poll.sleep()
            asked = poll.elapsed
            try:
                progress = service.database.read(progress_of, batch)
            except UnavailableError:
                line = "The database does not answer. Trying again."
            else:
                line = progress_line(first, progress, asked)
                poll.interval = max(WATCH_SECONDS, (poll.elapsed - asked) / POLL_SHARE)


def progress_line(first: BatchProgress, progress: BatchProgress, seconds: float) -> str:
    """`first` is how the batch stood `seconds` ago."""
    line = f"{progress.rows - progress.active:,} of {progress.rows:,} done: {summary(progress)}"
    if progress.phases:
        phases = "; ".join(f"{count:,} {phase.rstrip('.')}" for phase, count in progress.phases.items())
        is_unsent = progress.phases.keys() == {"gathering"} and progress == first and seconds > NO_WORKER_SECONDS
        return f"{line}. Calls in provider batches: {phases}." + (" Is a worker running?" if is_unsent else "")
    if progress.active and (ended := first.active - progress.active) > 0:
        return f"{line}; about {timedelta(seconds=round(progress.active * seconds / ended))} left."
    if progress.active > progress.asleep and not progress.statuses["running"] and seconds > NO_WORKER_SECONDS:
        return f"{line}. Is a worker running?"
    return f"{line}."
