"""The options that choose stored runs."""

import re
from datetime import UTC, datetime, timedelta
from typing import Annotated

import typer

from runward.errors import InvalidArgumentError
from runward.problems import validated
from runward.store.queries.lookups import RunFilter

OfTenant = Annotated[str | None, typer.Option(help="Only this tenant's runs.")]
OfBatch = Annotated[str | None, typer.Option(help="Only this batch's runs.")]
WithScore = Annotated[
    str | None, typer.Option(metavar="CONDITION", help="Only runs with such a score: NAME, thumbs=0 or 'quality<3'.")
]
Since = Annotated[str | None, typer.Option(metavar="TIME", help="Runs created since: a date, a time, or an age (7d).")]
Until = Annotated[str | None, typer.Option(metavar="TIME", help="Runs created before.")]
_AGE = re.compile(r"([0-9]+)([hdw])")
_HOURS = {"h": 1, "d": 24, "w": 168}


def run_filter(since: str | None, until: str | None, **names: str | None) -> RunFilter:
    start, end = parse_time("--since", since), parse_time("--until", until)
    if start and end and start >= end:
        raise InvalidArgumentError(
            f"No run can match: --since {since} is not before --until {until}. Swap them, or give a later --until."
        )
    return validated(RunFilter, {"since": start, "until": end, **names}, InvalidArgumentError, "--")


def parse_time(option: str, given: str | None) -> datetime | None:
    """In UTC, unless it names a zone."""
    if given is None:
        return None
    try:
        if age := _AGE.fullmatch(given):
            return datetime.now(UTC) - timedelta(hours=int(age[1]) * _HOURS[age[2]])
        moment = datetime.fromisoformat(given)
        return moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)
    except (ValueError, OverflowError):
        raise InvalidArgumentError(
            f"{option} {given!r} is no time. Give an age such as 12h, 90d or 8w, or a date such as 2026-03-01."
        ) from None
