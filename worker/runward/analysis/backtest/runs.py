"""Runs each past task again, as a fork of its run at the very start, and compares the two."""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from sqlalchemy import Connection, select

from runward.analysis.backtest.comparison import Comparison, read_side
from runward.analysis.backtest.decisions import RecordedReplier
from runward.analysis.backtest.report import Report
from runward.analysis.whatif.proposal import with_change
from runward.engine.handover import Backtest
from runward.errors import NotFoundError, SettingsError
from runward.evals.cases import TotalBudget
from runward.evals.rehearsal import CANCELLED, rehearse
from runward.evals.subjects import Subject
from runward.runner.foreground import ForegroundDispatcher
from runward.runner.runtime import Runtime
from runward.settings.agent import Agent
from runward.store.db.columns import new_id
from runward.store.db.database import AnyRow
from runward.store.db.tables import runs
from runward.store.journal import continuations
from runward.store.queries.agents import BACKTEST_BATCH, pinned_agent
from runward.store.queries.stored_runs import task_of_run
from runward.store.queue.rehearsals import cancel_unfinished, open_tenant_batch, spent_in

_PRUNED = "It was deleted meanwhile."


@dataclass(frozen=True, slots=True)
class Options:
    budget: TotalBudget
    live_reads: bool = False
    concurrency: int = 10


class BacktestRunner:
    """`report` is whole at every moment, so that an interrupted backtest can be reported too."""

    def __init__(self, agent: str, subject: Subject, run_ids: Sequence[str], options: Options) -> None:
        batch = f"{BACKTEST_BATCH}{agent[:100]}-{new_id()}"
        self.report = Report(agent, subject.label, subject.agent.version, batch)
        self.report.not_run = dict.fromkeys(run_ids, CANCELLED)
        self._subject = subject
        self._options = options
        self._agents: dict[tuple[str, str], Agent] = {}  # what takes the place of each pinned one
        self._exhausted: str | None = None  # why no more of this tenant's tasks can run

    async def run(self, runtime: Runtime, on_done: Callable[[bool], object]) -> None:
        """`on_done` is told of each task whether it changed."""
        database, report = runtime.store.database, self.report
        await self._check(runtime, self._subject.agent)  # a mistake in the file is no reason to skip every run
        async with ForegroundDispatcher(runtime) as dispatcher:

            async def work(tasks: Iterator[AnyRow]) -> None:
                for past in tasks:
                    on_done(await self._try(runtime, dispatcher, past))

            try:
                for tenant, tasks in database.read(_by_tenant, list(report.not_run)).items():
                    budget = dict(self._options.budget)
                    await database.persist(partial(open_tenant_batch, tenant=tenant, name=report.batch, **budget))
                    self._exhausted, shared = None, iter(tasks)
                    async with asyncio.TaskGroup() as group:
                        for _ in range(self._options.concurrency):
                            group.create_task(work(shared))
            finally:  # after Ctrl-C runs are left, and some worker would go on with them
                database.write(partial(cancel_unfinished, batch=report.batch))
                usd = database.read(spent_in, report.batch).usd
                report.usd = None if usd is None else float(usd)

    async def _try(self, runtime: Runtime, dispatcher: ForegroundDispatcher, past: AnyRow) -> bool:
        report = self.report
        try:
            comparison = None if self._exhausted else await self._compare(runtime, dispatcher, past)
        except (SettingsError, NotFoundError) as error:
            report.skipped[past.id] = _PRUNED if isinstance(error, NotFoundError) else str(error)
            del report.not_run[past.id]
            return False
        if comparison is None or comparison.after.cut_short:
            why = comparison.after.cut_short if comparison else self._exhausted
            report.not_run[past.id] = str(why)
            self._exhausted = self._exhausted if why == CANCELLED else why
            return False
        del report.not_run[past.id]
        report.add(comparison)
        return bool(comparison.changes)

    async def _compare(self, runtime: Runtime, dispatcher: ForegroundDispatcher, past: AnyRow) -> Comparison:
        database = runtime.store.database
        before = await database.persist(partial(read_side, run_id=past.id))
        if before.cut_short:
            raise SettingsError(f"The original did not run its course. {before.cut_short}")
        agent = await self._agent_for(runtime, past)
        runtime.service.check_prices(agent, await database.persist(partial(task_of_run, run_id=past.id)))
        backtest, run_id = Backtest(of=past.id, live_reads=self._options.live_reads), new_id()

        def add(connection: Connection, not_before: float) -> str:
            return continuations.backtest(connection, run_id, backtest, agent, self.report.batch, not_before)

        after = await rehearse(database, dispatcher, add, RecordedReplier(database, past.id), read_side)
        if before.status == "waiting":
            now = await database.persist(partial(read_side, run_id=past.id))
            if now.totals != before.totals or Comparison(before, now).changes:
                raise SettingsError("The original went on meanwhile.")
        return Comparison(before, after)

    async def _agent_for(self, runtime: Runtime, past: AnyRow) -> Agent:
        """Under the router that the task was sent to, or the callers that it had, as they were then."""
        if (key := (past.agent, past.agent_version)) not in self._agents:
            pinned = await runtime.store.database.persist(partial(pinned_agent, version=past.agent_version))
            agent = with_change(past.agent, pinned, self.report.agent, lambda _: self._subject.agent, runtime.project)
            await self._check(runtime, agent)
            self._agents[key] = agent
        return self._agents[key]

    async def _check(self, runtime: Runtime, agent: Agent) -> None:
        await runtime.resolve(agent)
        runtime.service.check_prices(agent)
        if self._options.budget.usd is not None:
            runtime.service.require_prices(agent)


def _by_tenant(connection: Connection, run_ids: Sequence[str]) -> dict[str, list[AnyRow]]:
    """A cap is per tenant, so they take their turns one after another."""
    found = defaultdict(list)
    query = select(*runs.c["id", "tenant", "agent", "agent_version"]).where(runs.c.id.in_(run_ids))
    for run in connection.execute(query.order_by(runs.c.id.desc())):
        found[run.tenant].append(run)
    return found
