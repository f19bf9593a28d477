"""`runward fork`."""

from typing import Annotated

import typer

from runward.cli.options import AsJson, Latest
from runward.cli.output import echo_err
from runward.cli.project import open_service
from runward.cli.run_report import echo_run


def command(
    run_id: Annotated[str, typer.Argument(metavar="RUN", help="The run's id.")],
    at: Annotated[int, typer.Option(metavar="SEQ", help="The first step to take anew, as `show` numbers them.")],
    latest: Latest = False,
    live: Annotated[bool, typer.Option("--live", help="Perform its writes. Otherwise they are only recorded.")] = False,
    as_json: AsJson = False,
) -> None:
    with open_service() as service:
        echo_run(service.fork(run_id, at, latest, live), as_json)
    if not live and not as_json:
        echo_err("It is a rehearsal: its writes are recorded, and not performed. A fork with --live performs them.")
