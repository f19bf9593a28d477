"""How far a batch is, in words."""

from collections.abc import Mapping
from decimal import Decimal

from runward.cli.output import echo, echo_json
from runward.cli.run_report import money
from runward.store.queue.batches import Batch, Standing


def echo_batch(batch: Batch, standing: Standing, changes: Mapping[str, int], as_json: bool) -> None:
    """`changes` counts what the command did."""
    if as_json:
        usage = {"tokens": standing.tokens, "usd": _number(standing.usd)}
        budget = {"tokens": standing.max_tokens, "usd": _number(standing.max_usd)}
        names = {"name": batch.name, "tenant": batch.tenant or None}
        echo_json(
            {**names, "rows": standing.rows, **changes, "statuses": standing.statuses, "usage": usage, "budget": budget}
        )
        return
    done = ", ".join(f"{count:,} {change}" for change, count in changes.items() if count)
    echo(f"Batch {batch.name}: {done or 'nothing ' + ' or '.join(changes)}. Its rows: {summary(standing)}.")
    if standing.statuses["failed"] and not standing.active:
        echo("`runward list --status failed` shows the failures, and `runward retry --batch` retries them.")
    if standing.out_of_budget:
        echo(f"Its budget stopped {standing.out_of_budget:,}. To go on, run `batch` with a higher --usd or --tokens.")
    if standing.statuses["waiting"]:
        echo("`runward list --status waiting` shows the runs that wait for a person.")


def summary(standing: Standing) -> str:
    counts = ", ".join(f"{count:,} {status}" for status, count in standing.statuses.items() if count)
    cost = "cost unknown" if standing.usd is None else money(standing.usd)
    of_usd = "" if standing.max_usd is None else f" of {money(standing.max_usd)}"
    of_tokens = "" if standing.max_tokens is None else f" of {standing.max_tokens:,}"
    return f"{counts}; {standing.tokens:,}{of_tokens} tokens, {cost}{of_usd}"


def _number(usd: Decimal | None) -> float | None:
    return None if usd is None else float(usd)
