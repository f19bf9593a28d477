"""`runward approve`."""

from typing import Annotated

import typer

from runward.cli.options import ApprovalId, AsJson, Note
from runward.cli.project import open_service
from runward.cli.run_report import echo_run
from runward.store.queue.edits import parse_changes


def command(
    approval_id: ApprovalId,
    note: Note = None,
    settings: Annotated[
        list[str] | None,
        typer.Option("--set", metavar="PATH=VALUE", help="Change an argument. VALUE is JSON, or else text."),
    ] = None,
    as_json: AsJson = False,
) -> None:
    values = parse_changes(settings or ())
    with open_service() as service:
        echo_run(service.decide(approval_id, "approved", None, note, values), as_json)
