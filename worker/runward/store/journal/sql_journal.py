"""The engine's journal, kept in SQL."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from copy import copy
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Protocol

from sqlalchemy import Connection, func, select

from runward.engine.clock import ActiveClock
from runward.engine.outcomes import Deferred, Interruption, LeaseLost, Outcome
from runward.engine.ports import Decision, Plan
from runward.engine.steps import Spending, Step
from runward.settings.operator import Tenant
from runward.store.db.database import Database
from runward.store.db.tables import approvals, decisions, sources
from runward.store.journal.commits import Commit
from runward.store.journal.rows import RowMaker, load_steps
from runward.store.journal.writer import Writer
from runward.store.limits.ledgers import Amount
from runward.store.limits.limiter import Limiter, Request
from runward.store.queue.claims import Claim
from runward_policies.calls.budget import Reservation
from runward_policies.output.rules import OutputRules
from runward_policies.source import Source
from runward_policies.verdict import Verdict

_WAITED_AS = {"approval": "held", "outcome_unknown": "unknown"}


class Observer(Protocol):
    """Told of what is new to a run, and so not of what a recovery replays."""

    def step(self, step: Step) -> None: ...

    def verdict(self, seq: int, verdict: Verdict) -> None: ...


@dataclass(slots=True)
class Store:
    """What the journals of one process share."""

    database: Database
    writer: Writer
    limiter: Limiter
    secrets: Sequence[str]
    handing_over: bool = False

    async def aclose(self) -> None:
        await self.writer.drain()
        await self.limiter.drain()


@dataclass(slots=True)
class _Unwritten:
    steps: dict[int, Step] = field(default_factory=dict)
    late: list[Step] = field(default_factory=list)
    sources: list[Source] = field(default_factory=list)
    verdicts: list[tuple[int, Verdict]] = field(default_factory=list)
    costs: dict[Request, Amount] = field(default_factory=dict)
    outcome: Outcome | None = None
    progressed: bool = False
    written: asyncio.Event = field(default_factory=asyncio.Event)


class SqlJournal:
    def __init__(self, store: Store, claim: Claim, masking: OutputRules, tenant: Tenant, observer: Observer) -> None:
        self.steps: dict[int, Step] = {}
        self.decisions: dict[tuple[int, str], Decision] = {}
        self.spent = Spending()
        self.route: str | None = None
        self.clock = ActiveClock(claim.active_seconds)
        self._store = store
        self._claim = claim
        self._masking = masking
        self._observer = observer
        self._tenant = tenant
        self._rows = RowMaker(claim.id, masking, store.secrets)
        self._lost_leases = claim.lost_leases
        self._stored_sources = 0
        self._verdicts: set[tuple[int, str, str]] = set()
        self._reserved: dict[int, Request] = {}  # by seq, until the step has its outcome
        self._models: dict[int, str] = {}
        self._unwritten: _Unwritten | None = None
        self._in_flight: _Unwritten | None = None
        self._failure: Exception | None = None

    def load(self, connection: Connection) -> None:
        """Read what earlier attempts recorded."""
        run_id = self._claim.id
        self.steps = {step.seq: step for step in load_steps(connection, run_id)}
        self.spent = Spending()
        for step in self.steps.values():
            self.spent.count(step)
        decided = approvals.c.status.not_in(["pending", "cancelled"])
        for row in connection.execute(select(approvals).where(approvals.c.run_id == run_id, decided)):
            self.decisions[row.seq, _WAITED_AS[row.reason]] = Decision(row.status, row.note)
        given = select(decisions.c.seq, decisions.c.policy, decisions.c.rule).where(decisions.c.run_id == run_id)
        self._verdicts = {(seq, policy, rule) for seq, policy, rule in connection.execute(given)}
        self._stored_sources = connection.scalar(select(func.count()).where(sources.c.run_id == run_id)) or 0

    def record(self, step: Step) -> None:
        if earlier := self.steps.get(step.seq):
            self.spent.count(earlier, -1)
        self.spent.count(step)
        if earlier is None or earlier.status != step.status:
            self._observer.step(step)
            self._pending().progressed |= step.status == "ok"
        self.steps[step.seq] = self._pending().steps[step.seq] = step

    def record_late(self, step: Step) -> None:
        self._pending().late.append(step)

    def record_sources(self, sources: Sequence[Source]) -> None:
        if new := [source for source in sources if int(source.number[1:]) > self._stored_sources]:
            self._pending().sources += new

    def record_verdicts(self, seq: int, verdicts: Sequence[Verdict]) -> None:
        for verdict in verdicts:
            if (key := (seq, verdict.policy, verdict.rule)) not in self._verdicts:
                self._verdicts.add(key)
                self._pending().verdicts.append((seq, verdict))
                self._observer.verdict(seq, verdict)

    async def commit(self) -> None:
        if last := self._unwritten or self._in_flight:
            await last.written.wait()
        if self._failure:
            raise self._failure

    async def conclude(self, outcome: Outcome) -> None:
        self._pending().outcome = outcome
        await self.commit()

    def before_step(self) -> None:
        if self._failure:
            raise self._failure
        if self._store.handing_over:
            raise Interruption(Deferred(0))

    async def reserve(self, seq: int, plan: Plan) -> Reservation | Verdict:
        claim, limiter, model = self._claim, self._store.limiter, self._models[seq]
        if not limiter.applies(model, claim.batch, self._tenant):
            return plan(())
        request = Request(claim.id, claim.attempt, claim.tenant, claim.batch, self._tenant, model, plan)
        with self.clock.paused():
            reserved = await limiter.reserve(request, self.before_step)
        if isinstance(reserved, Reservation):
            self._reserved[seq] = request
        return reserved

    @asynccontextmanager
    async def turn(self, seq: int, model: str, tokens: int) -> AsyncIterator[None]:
        self._models[seq] = model
        try:
            yield
        finally:
            if (step := self.steps.get(seq)) and step.status == "started":
                self.record(step._replace(status="lost"))

    def take(self) -> Commit:
        batch = self._in_flight = self._pending()
        self._unwritten = None
        rows, steps = self._rows, batch.steps.values()
        if self._failure:  # after a gap nothing may be stored, but how a write ended is still worth knowing
            batch.late += [step for step in steps if _ended_write(step)]
            batch.steps.clear()
            batch.sources, batch.verdicts, batch.outcome = [], [], None
        elif batch.progressed:
            self._lost_leases = 0
        settled = [step for step in steps if step.seq in self._reserved and step.status != "started"]
        batch.costs = {self._reserved.pop(step.seq): _cost(step) for step in settled}
        return Commit(
            claim=self._claim,
            masking=self._masking,
            spent=copy(self.spent),
            active_seconds=self.clock.seconds,
            route=self.route,
            lost_leases=self._lost_leases,
            steps=[rows.step(step) for step in steps],
            sources=[rows.source(source) for source in batch.sources],
            texts=rows.take_texts(),
            decisions=[rows.decision(seq, verdict) for seq, verdict in batch.verdicts],
            late=[rows.late_outcome(step) for step in batch.late],
            late_if_fenced=[rows.late_outcome(step) for step in steps if _ended_write(step)],
            costs={request.id: cost for request, cost in batch.costs.items()},
            outcome=batch.outcome,
            leaves_open_steps=bool(batch.outcome) and any(step.status == "started" for step in self.steps.values()),
        )

    def written(self, result: bool | Exception) -> None:
        if result is not True and self._failure is None:
            self._failure = result or LeaseLost()
        if self._in_flight:
            self._in_flight.written.set()
            for request in self._in_flight.costs:
                self._store.limiter.settled(request.model)
        self._in_flight = None

    def _pending(self) -> _Unwritten:
        if self._unwritten is None:
            self._unwritten = _Unwritten()
            self._store.writer.schedule(self)
        return self._unwritten


def _ended_write(step: Step) -> bool:
    return step.writes and step.status in ("ok", "error")


def _cost(step: Step) -> Amount:
    return Amount(step.usage.input_tokens + step.usage.output_tokens, step.usd or Decimal(0))
