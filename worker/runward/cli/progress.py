"""How far a batch is, in words."""

import sys
import time
from collections.abc import Iterator, Mapping
from datetime import timedelta
from decimal import Decimal

from rich.console import Console
from rich.live import Live
from rich.text import Text

from runward.cli.output import say, say_json, tell
from runward.cli.report import money
from runward.client.service import RunService
from runward.errors import UnavailableError
from runward.store.queue.batches import Batch, Standing, standing_of

MIN_POLL_SECONDS = 0.25
# Counting a large batch takes a while, and may use only this share of the database's time.
POLL_SHARE = 0.1
LOG_LINE_SECONDS = 10
NO_WORKER_SECONDS = 5


def read_standing(service: RunService, batch: Batch) -> Standing:
    with service.database.reading() as connection:
        return standing_of(connection, batch)


def follow(service: RunService, batch: Batch) -> Standing:
    """Show progress on standard error until no run is queued or running."""
    tell(f"Waiting for batch {batch.name}. It goes on if you press Ctrl-C.")
    next_line_at = 0.0
    with Live(console=Console(stderr=True, force_terminal=sys.stderr.isatty()), transient=True) as live:
        for standing, line in _watch(service, batch):  # noqa: B007
            if sys.stderr.isatty():
                live.update(Text(line))
            elif time.monotonic() >= next_line_at:
                tell(line)
                next_line_at = time.monotonic() + LOG_LINE_SECONDS
    return standing


def progress_line(first: Standing, standing: Standing, seconds: float) -> str:
    """`first` is how the batch stood `seconds` ago."""
    line = f"{standing.rows - standing.active:,} of {standing.rows:,} done: {_summary(standing)}"
    if standing.active and (ended := first.active - standing.active) > 0:
        return f"{line}; about {timedelta(seconds=round(standing.active * seconds / ended))} left."
    if standing.active and not standing.statuses["running"] and seconds > NO_WORKER_SECONDS:
        return f"{line}. Is a worker running?"
    return f"{line}."


def say_batch(batch: Batch, standing: Standing, changes: Mapping[str, int], as_json: bool) -> None:
    """`changes` counts what the command did."""
    if as_json:
        usage = {"tokens": standing.tokens, "usd": _number(standing.usd)}
        budget = {"tokens": standing.max_tokens, "usd": _number(standing.max_usd)}
        names = {"name": batch.name, "tenant": batch.tenant or None}
        say_json(
            {**names, "rows": standing.rows, **changes, "statuses": standing.statuses, "usage": usage, "budget": budget}
        )
        return
    done = ", ".join(f"{count:,} {change}" for change, count in changes.items() if count)
    say(f"Batch {batch.name}: {done or 'nothing ' + ' or '.join(changes)}. Its rows: {_summary(standing)}.")
    if standing.statuses["failed"] and not standing.active:
        say("`runward list --status failed` shows the failures, and `runward retry --batch` retries them.")
    if standing.out_of_budget:
        say(f"Its budget stopped {standing.out_of_budget:,}. To go on, run `batch` with a higher --usd or --tokens.")
    if standing.statuses["waiting"]:
        say("`runward list --status waiting` shows the runs that wait for a person.")


def _watch(service: RunService, batch: Batch) -> Iterator[tuple[Standing, str]]:
    started, first = time.monotonic(), read_standing(service, batch)
    standing, pause = first, MIN_POLL_SECONDS
    yield first, progress_line(first, first, 0)
    while standing.active:
        time.sleep(pause)
        asked = time.monotonic()
        try:
            standing = read_standing(service, batch)
        except UnavailableError:
            yield standing, "The database does not answer. Trying again."
        else:
            pause = max(MIN_POLL_SECONDS, (time.monotonic() - asked) / POLL_SHARE)
            yield standing, progress_line(first, standing, asked - started)


def _summary(standing: Standing) -> str:
    counts = ", ".join(f"{count:,} {status}" for status, count in standing.statuses.items() if count)
    cost = "cost unknown" if standing.usd is None else money(float(standing.usd))
    of_usd = "" if standing.max_usd is None else f" of {money(float(standing.max_usd))}"
    of_tokens = "" if standing.max_tokens is None else f" of {standing.max_tokens:,}"
    return f"{counts}; {standing.tokens:,}{of_tokens} tokens, {cost}{of_usd}"


def _number(usd: Decimal | None) -> float | None:
    return None if usd is None else float(usd)
