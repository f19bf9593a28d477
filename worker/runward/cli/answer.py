"""`runward answer`."""

from typing import Annotated

import typer

from runward.cli.options import ApprovalId, AsJson
from runward.cli.project import open_service
from runward.cli.run_report import echo_run


def command(
    approval_id: ApprovalId,
    text: Annotated[str, typer.Argument(metavar="TEXT", help="The answer. It becomes the call's result.")],
    as_json: AsJson = False,
) -> None:
    with open_service() as service:
        echo_run(service.decide(approval_id, "answered", None, text), as_json)
