"""`runward backfill`."""

from datetime import datetime
from typing import Annotated

import typer

from runward.batches.backfill import backfill
from runward.cli.options import AsJson
from runward.cli.output import NOT_SUCCEEDED, counted, echo_err, echo_result
from runward.cli.project import open_service
from runward.contract import zoned_time
from runward.errors import InvalidArgumentError


def command(
    schedule: Annotated[str, typer.Argument(metavar="SCHEDULE", help="Its name in runward.yaml.")],
    start: Annotated[str, typer.Option("--from", metavar="TIME", help="Ticks at this time or later, with its zone.")],
    end: Annotated[str, typer.Option("--until", metavar="TIME", help="Ticks before this time.")],
    as_json: AsJson = False,
) -> None:
    period = _time("--from", start), _time("--until", end)
    names: dict[str, list[str]] = {"fired": [], "already_fired": [], "failed": []}
    with open_service() as service:
        for tick in backfill(service, schedule, *period):
            names[tick.outcome].append(tick.name)
            if tick.problem:
                echo_err(f"{tick.name} could not start: {tick.problem}")
    fired, already = len(names["fired"]), len(names["already_fired"])
    text = f"Fired {counted(fired, 'tick')} of {schedule}; {already:,} had fired already."
    echo_result(as_json, {"schedule": schedule, **names}, text)
    if names["failed"]:
        raise typer.Exit(NOT_SUCCEEDED)


def _time(option: str, given: str) -> datetime:
    try:
        return zoned_time(given)
    except ValueError as error:
        raise InvalidArgumentError(f"{option} {given!r:.50} {error}.") from None
