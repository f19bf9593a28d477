"""`runward prune`."""

from typing import Annotated

import typer

from runward.analysis.prune import Selection, count, prune
from runward.cli.filters import parse_time
from runward.cli.options import AsJson
from runward.cli.output import counted, echo_result
from runward.cli.project import open_service
from runward.text import storable


def command(
    older_than: Annotated[
        str | None,
        typer.Option(metavar="AGE", help="Runs that ended longer ago than 90d, 12h or 8w, or before a date."),
    ] = None,
    tenant: Annotated[str | None, typer.Option(help="This tenant's runs; all of them without --older-than.")] = None,
    user: Annotated[str | None, typer.Option(help="This user's runs; all of them without --older-than.")] = None,
    yes: Annotated[bool, typer.Option("--yes", help="Delete. Without this, they are only counted.")] = False,
    as_json: AsJson = False,
) -> None:
    selection = Selection(parse_time("--older-than", older_than), storable(tenant), storable(user))
    with open_service() as service:
        runs, unfinished = count(service.database, selection)
        runs, texts = prune(service.database, selection) if yes else (runs, None)
    what = counted(runs, "run") + (f" ({unfinished} unfinished)" if unfinished else "")
    if texts is None:
        text = f"This would delete {what}. Nothing was deleted; add --yes to do it."
    else:
        text = f"Deleted {what} and {counted(texts, 'stored text')}."
    echo_result(as_json, {"deleted": yes, "runs": runs, "unfinished": unfinished, "texts": texts}, text)
