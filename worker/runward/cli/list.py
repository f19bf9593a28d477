"""`runward list`."""

from typing import Annotated

import typer

from runward.cli.filters import WithScore
from runward.cli.options import AsJson
from runward.cli.output import echo, echo_json, one_line
from runward.cli.project import open_service
from runward.cli.run_report import status_of
from runward.cli.tables import echo_table
from runward.text import dollars


def command(
    status: Annotated[str | None, typer.Option(help="Only runs with this status, such as waiting.")] = None,
    score: WithScore = None,
    limit: Annotated[int, typer.Option(help="At most so many.")] = 50,
    as_json: AsJson = False,
) -> None:
    with open_service() as service:
        runs = service.runs({"status": status and status.lower(), "score": score}, limit)
    if as_json:
        echo_json(runs)
    elif not runs:
        echo("There are no such runs." if status or score else "There are no runs yet.")
    else:
        rows = (
            [
                run.id,
                f"{run.created_at:%Y-%m-%d %H:%M}",
                one_line(run.agent, 24),
                status_of(run.status, run.reason) + ", rehearsal" * run.rehearsal,
                dollars(run.usage.usd, "?"),
                one_line(run.input, 60),
            ]
            for run in runs
        )
        echo_table(["Run", "Created (UTC)", "Agent", "Status", "Cost", "Input"], rows)
