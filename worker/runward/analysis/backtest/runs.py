"""Runs each past task again, as a fork of its run at the very start, and compares the two."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from sqlalchemy import Connection, select

from runward.analysis.backtest.comparison import Comparison, read_side
from runward.analysis.backtest.decisions import RecordedReplier
from runward.analysis.backtest.report import Report
from runward.analysis.whatif.proposal import with_change
from runward.client.validation import check_prices
from runward.engine.handover import Backtest
from runward.errors import NotFoundError, SettingsError
from runward.evals.cases import TotalBudget
from runward.evals.rehearsal import CANCELLED, rehearse, require_runnable, run_batch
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
from runward.store.queue.rehearsals import spent_in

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
        self._exhausted: dict[str, str] = {}  # by tenant, why no more of its tasks can run

    async def run(self, runtime: Runtime, on_done: Callable[[bool], object]) -> None:
        """`on_done` is told of each task whether it changed."""
        database, report = runtime.store.database, self.report
        budget, concurrency = self._options.budget, self._options.concurrency
        # A mistake in the file is an error, and not a reason to skip every run.
        await require_runnable(runtime, self._subject.agent, budget)

        async def do(dispatcher: ForegroundDispatcher, past: AnyRow) -> None:
            on_done(await self._try(runtime, dispatcher, past))

        jobs = database.read(_by_tenant, list(report.not_run))
        try:
            await run_batch(runtime, report.batch, budget, jobs, do, concurrency)
        finally:
            usd = database.read(spent_in, report.batch).usd
            report.usd = None if usd is None else float(usd)

    async def _try(self, runtime: Runtime, dispatcher: ForegroundDispatcher, past: AnyRow) -> bool:
        """Adds the task to the report, and returns whether it changed."""
        report = self.report
        if cause := self._exhausted.get(past.tenant):
            report.not_run[past.id] = cause
            return False
        try:
            comparison = await self._compare(runtime, dispatcher, past)
        except (SettingsError, NotFoundError) as error:
            report.skipped[past.id] = _PRUNED if isinstance(error, NotFoundError) else str(error)
            del report.not_run[past.id]
            return False
        if cause := comparison.after.cut_short:
            report.not_run[past.id] = cause
            if cause != CANCELLED:
                self._exhausted[past.tenant] = cause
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
        check_prices(runtime.project, agent, await database.persist(partial(task_of_run, run_id=past.id)))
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
            await require_runnable(runtime, agent, self._options.budget)
            self._agents[key] = agent
        return self._agents[key]


def _by_tenant(connection: Connection, run_ids: Sequence[str]) -> dict[str, list[AnyRow]]:
    found = defaultdict(list)
    query = select(*runs.c["id", "tenant", "agent", "agent_version"]).where(runs.c.id.in_(run_ids))
    for run in connection.execute(query.order_by(runs.c.id.desc())):
        found[run.tenant].append(run)
    return found
