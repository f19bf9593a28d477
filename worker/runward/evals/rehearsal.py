"""What evaluations and backtests share: a batch of rehearsed runs under one budget."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import TypeVar

from sqlalchemy import Connection

from runward.client.validation import check_prices, require_prices
from runward.contract import FINAL
from runward.errors import ConflictError
from runward.evals.cases import TotalBudget
from runward.runner.foreground import ForegroundDispatcher
from runward.runner.replies import Replier
from runward.runner.runtime import Runtime
from runward.settings.agent import Agent
from runward.store.db.database import Database
from runward.store.queries.traces import Trace, get_trace
from runward.store.queue import control
from runward.store.queue.rehearsals import cancel_unfinished, open_tenant_batch

T = TypeVar("T")
# Workers do not claim a new run for this long. After that one ends it, should this process have been killed.
RESERVED_SECONDS = 3600
_RAN_OUT = {"batch_budget": "The total budget ran out.", "tenant_budget": "The tenant's daily budget ran out."}
CANCELLED = "It was cancelled."


async def require_runnable(runtime: Runtime, agent: Agent, budget: TotalBudget) -> None:
    """Raises `SettingsError` if the agent lacks a tool, a model, or a price that a cap needs."""
    await runtime.resolve(agent)
    check_prices(runtime.project, agent)
    if budget.usd is not None:
        require_prices(runtime.project, agent)


async def run_batch(
    runtime: Runtime,
    batch: str,
    budget: TotalBudget,
    jobs: Mapping[str, Iterable[T]],
    do: Callable[[ForegroundDispatcher, T], Awaitable[None]],
    concurrency: int,
) -> None:
    """`jobs` are by tenant. A batch's cap is per tenant, so each in turn gets what is left of the budget."""
    database = runtime.store.database

    async def work(dispatcher: ForegroundDispatcher, queue: Iterator[T]) -> None:
        for job in queue:
            await do(dispatcher, job)

    async with ForegroundDispatcher(runtime) as dispatcher:
        try:
            for tenant, own in jobs.items():
                await database.persist(partial(open_tenant_batch, tenant=tenant, name=batch, **dict(budget)))
                queue = iter(own)
                async with asyncio.TaskGroup() as group:
                    for _ in range(concurrency):
                        group.create_task(work(dispatcher, queue))
        finally:  # after Ctrl-C runs are left, and some worker would go on with them
            database.write(cancel_unfinished, batch)


async def rehearse(
    database: Database,
    dispatcher: ForegroundDispatcher,
    add: Callable[[Connection, float], str],
    replier: Replier | None,
    read: Callable[[Connection, str], T],
) -> T:
    """What `read` makes of the run as it ended or came to wait. One that waits is then cancelled, so nobody is asked.

    `add` stores the run with the given `not_before`, and returns its id.
    """
    reserved_until = time.time() + RESERVED_SECONDS
    adding = asyncio.create_task(database.persist(lambda connection: add(connection, reserved_until)))
    try:
        run_id = await asyncio.shield(adding)
    finally:  # the transaction goes on after Ctrl-C, and has to be over before what is left is cancelled
        await asyncio.wait([adding])
    run = await dispatcher.drive(run_id, replier)
    found = await database.persist(lambda connection: read(connection, run_id))
    if run.status not in FINAL:
        with suppress(ConflictError):
            await database.persist(partial(control.cancel, run_id=run_id))
    return found


def get_tree(connection: Connection, run_id: str) -> list[Trace]:
    """The run and then its descendants, verbatim."""
    trace = get_trace(connection, run_id, verbatim=True)
    return [trace, *(get_trace(connection, each.id, verbatim=True) for each in trace.descendants)]


def shared_cap_of(tree: Sequence[Trace]) -> str | None:
    """Says which cap that the run shared with others has cut it short, if one has."""
    # Not the reason alone: a run may have got to an answer although the cap refused it a summary or an audit.
    rules = (tree[0].run.reason, *(decision.rule for trace in tree for decision in trace.decisions))
    return next((_RAN_OUT[rule] for rule in rules if rule in _RAN_OUT), None)
