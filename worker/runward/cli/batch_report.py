"""How far a batch is, in words."""

from collections.abc import Mapping

from runward.cli.output import echo, echo_json
from runward.store.queries.batches import Batch, BatchProgress
from runward.text import dollars


def echo_batch(batch: Batch, progress: BatchProgress, changes: Mapping[str, int], as_json: bool) -> None:
    """`changes` counts what the command did."""
    if as_json:
        usage = {"tokens": progress.tokens, "usd": progress.usd}
        budget = {"tokens": progress.max_tokens, "usd": progress.max_usd}
        names = {"name": batch.name, "tenant": batch.tenant or None}
        echo_json(
            {**names, "rows": progress.rows, **changes, "statuses": progress.statuses, "usage": usage, "budget": budget}
        )
        return
    done = ", ".join(f"{count:,} {change}" for change, count in changes.items() if count)
    echo(f"Batch {batch.name}: {done or 'nothing ' + ' or '.join(changes)}. Its rows: {summary(progress)}.")
    if progress.statuses["failed"] and not progress.active:
        echo("`runward list --status failed` shows the failures, and `runward retry --batch` retries them.")
    if progress.out_of_budget:
        echo(f"Its budget stopped {progress.out_of_budget:,}. To go on, run `batch` with a higher --usd or --tokens.")
    if progress.statuses["waiting"]:
        echo("`runward list --status waiting` shows the runs that wait for a person or a signal.")


def summary(progress: BatchProgress) -> str:
    counts = ", ".join(f"{count:,} {status}" for status, count in progress.statuses.items() if count)
    of_usd = "" if progress.max_usd is None else f" of {dollars(progress.max_usd)}"
    of_tokens = "" if progress.max_tokens is None else f" of {progress.max_tokens:,}"
    return f"{counts}; {progress.tokens:,}{of_tokens} tokens, {dollars(progress.usd)}{of_usd}"
