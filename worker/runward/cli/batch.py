"""`runward batch`."""

from decimal import Decimal
from pathlib import Path
from typing import Annotated

import typer

from runward.batches import control
from runward.batches.enqueue import enqueue
from runward.batches.plan import read_plan
from runward.batches.records import InputFile
from runward.batches.results import require_out, write_results
from runward.batches.template import Template
from runward.cli.batch_report import echo_batch
from runward.cli.options import AgentName, AsJson, Tenant
from runward.cli.output import NOT_SUCCEEDED, WAITING, echo_err
from runward.cli.progress import follow
from runward.cli.project import open_service
from runward.errors import RunwardError
from runward.store.queue.batches import Batch, progress_of


def command(
    agent: AgentName,
    file: Annotated[Path, typer.Argument(metavar="FILE", help="CSV, JSONL or xlsx: `input`; optional `key`, `user`.")],
    name: Annotated[str | None, typer.Option(help="The same name resumes the batch, also with more rows.")] = None,
    tenant: Tenant = None,
    template: Annotated[str | None, typer.Option(help="The input, with columns in braces: 'Sum up {review}'.")] = None,
    usd: Annotated[float | None, typer.Option(help="The most that the whole batch may cost.")] = None,
    tokens: Annotated[int | None, typer.Option(min=0, max=10**15, help="The most tokens that it may use.")] = None,
    wait: Annotated[bool, typer.Option("--wait", help="Show progress until no run is queued or running.")] = False,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="For the results: .csv, .tsv, .xlsx, .jsonl.")
    ] = None,
    sheet: Annotated[str | None, typer.Option(help="Which sheet of a workbook to read.")] = None,
    encoding: Annotated[str | None, typer.Option(help="Of a text file that is not UTF-8, such as cp1252.")] = None,
    as_json: AsJson = False,
) -> None:
    max_usd, source = _dollars(usd), InputFile(file, Template(template), sheet, encoding)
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
        enqueued = enqueue(service, plan, this, tokens=tokens, usd=max_usd)
        changes = {"enqueued": enqueued, "retried": control.resume_if_budget_raised(service, this)}
        progress = follow(service, this) if wait else service.database.read(progress_of, this)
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
