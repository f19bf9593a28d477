"""Follows a batch, for `batch --wait`."""

import sys
from datetime import timedelta

from rich.console import Console
from rich.live import Live
from rich.text import Text

from runward.cli.batch_report import summary
from runward.cli.output import echo_err
from runward.client.service import RunService
from runward.errors import UnavailableError
from runward.store.db.changes import WATCH_SECONDS, Poll
from runward.store.queue.batches import Batch, BatchProgress, progress_of

# Counting a large batch takes a while, and may use only this share of the database's time.
POLL_SHARE = 0.1
LOG_LINE_SECONDS = 10
NO_WORKER_SECONDS = 5


def follow(service: RunService, batch: Batch) -> BatchProgress:
    """Show progress on standard error until no run is queued or running."""
    echo_err(f"Waiting for batch {batch.name}. It goes on if you press Ctrl-C.")
    poll, next_line_at = Poll(interval=WATCH_SECONDS), 0.0
    progress = first = service.database.read(progress_of, batch)
    line = progress_line(first, first, 0)
    with Live(console=Console(stderr=True, force_terminal=sys.stderr.isatty()), transient=True) as live:
        while True:
            if sys.stderr.isatty():
                live.update(Text(line))
            elif poll.elapsed >= next_line_at:
                echo_err(line)
                next_line_at = poll.elapsed + LOG_LINE_SECONDS
            if not progress.active:
                return progress
            poll.sleep()
            asked = poll.elapsed
            try:
                progress = service.database.read(progress_of, batch)
            except UnavailableError:
                line = "The database does not answer. Trying again."
            else:
                line = progress_line(first, progress, asked)
                poll.interval = max(WATCH_SECONDS, (poll.elapsed - asked) / POLL_SHARE)


def progress_line(first: BatchProgress, progress: BatchProgress, seconds: float) -> str:
    """`first` is how the batch stood `seconds` ago."""
    line = f"{progress.rows - progress.active:,} of {progress.rows:,} done: {summary(progress)}"
    if progress.active and (ended := first.active - progress.active) > 0:
        return f"{line}; about {timedelta(seconds=round(progress.active * seconds / ended))} left."
    if progress.active and not progress.statuses["running"] and seconds > NO_WORKER_SECONDS:
        return f"{line}. Is a worker running?"
    return f"{line}."
