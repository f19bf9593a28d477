"""`runward export`."""

import sys
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from runward.analysis.export import export
from runward.cli.filters import OfBatch, OfTenant, Since, Until, run_filter
from runward.cli.output import counted, echo_err, echo_json, escape_controls
from runward.settings.project import Project


def command(
    view: Annotated[str, typer.Argument(metavar="VIEW", help="Such as run_facts or step_facts.")],
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A .csv, .jsonl or .parquet; else standard output.")
    ] = None,
    agent: Annotated[str | None, typer.Option(help="Only this agent's runs.")] = None,
    tenant: OfTenant = None,
    user: Annotated[str | None, typer.Option(help="Only this user's runs.")] = None,
    batch: OfBatch = None,
    status: Annotated[str | None, typer.Option(help="Only runs with this status.")] = None,
    since: Since = None,
    until: Until = None,
    where: Annotated[
        list[str] | None, typer.Option(metavar="COLUMN=VALUE", help="Only such rows of the view. May be repeated.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON Lines, or with --out a summary.")] = False,
) -> None:
    database_url = Project().database_url
    wanted = run_filter(since, until, agent=agent, tenant=tenant, user=user, batch=batch, status=status)
    if out:
        rows = export(database_url, view, out, wanted, where or ())
        echo_json({"out": str(out), "rows": rows}) if as_json else echo_err(f"Wrote {counted(rows, 'row')} to {out}.")
        return
    # By way of a file, so that a slow reader holds no transaction open and a failure prints no half table.
    with TemporaryDirectory() as folder:
        spool = Path(folder, "rows.jsonl" if as_json else "rows.csv")
        export(database_url, view, spool, wanted, where or ())
        _print_file(spool)


def _print_file(path: Path) -> None:
    """A pipe gets the data as it is; a terminal gets no control characters."""
    with path.open(encoding="utf-8-sig", newline=None if sys.stdout.isatty() else "") as file:
        for text in iter(partial(file.read, 65_536), ""):
            sys.stdout.write(escape_controls(text)) if sys.stdout.isatty() else sys.stdout.buffer.write(text.encode())
