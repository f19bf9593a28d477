"""`runward resolve`."""

from typing import Annotated

import typer

from runward.cli.options import ApprovalId, AsJson, Note
from runward.cli.project import open_service
from runward.cli.run_report import echo_run
from runward.errors import RunwardError


def command(
    approval_id: ApprovalId,
    happened: Annotated[bool, typer.Option("--happened", help="The call took effect.")] = False,
    run_again: Annotated[bool, typer.Option("--run-again", help="It did not: send it again.")] = False,
    note: Note = None,
    as_json: AsJson = False,
) -> None:
    if happened == run_again:
        raise RunwardError("Say what became of the call: give either --happened or --run-again.")
    with open_service() as service:
        echo_run(service.resolve(approval_id, happened, None, note), as_json)
