"""The engine's journal, kept in SQL."""

import asyncio
import json
import time
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from functools import partial
from typing import Any, Protocol

from sqlalchemy import Connection, select

from runward.engine.clock import ActiveClock
from runward.engine.handover import Handover
from runward.engine.outcomes import Deferred, Finished, Interruption, LeaseLost, Outcome
from runward.engine.ports import Ancestor, Journal, Plan
from runward.engine.steps import BatchedCall, ModelStep, ReviewStep, Step, ToolStep
from runward.engine.waits import CHILDREN, Resolution
from runward.settings.operator import Tenant
from runward.store.db.database import Database
from runward.store.db.files import load_file
from runward.store.db.step_rows import load_steps
from runward.store.db.tables import decisions, sources, waits
from runward.store.db.texts import load_texts
from runward.store.journal import children
from runward.store.journal.ancestors import load_ancestors
from runward.store.journal.commits import Commit
from runward.store.journal.rows import RowMaker
from runward.store.journal.writer import Writer
from runward.store.limits.ledgers import Amount, caps_of, cost_row
from runward.store.limits.limiter import Limiter, Request
from runward.store.queries import trees
from runward.store.queries.approvals import resolution_of
from runward.store.queue import batch_calls, signals
from runward.store.queue.claims import Claim
from runward.text import is_large, off_loop
from runward_policies.calls.budget import Reservation
from runward_policies.output.rules import OutputRules
from runward_policies.source import Source
from runward_policies.verdict import Verdict
from runward_tools.core.excerpt import size_of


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
    trusted_signals: tuple[str, ...] = ()  # the beginnings of their names
    handing_over: bool = False

    async def aclose(self) -> None:
        await self.writer.drain()
        await self.limiter.drain()


@dataclass(slots=True)
class _Unwritten:
    steps: dict[int, Step] = field(default_factory=dict)
    late: list[ToolStep] = field(default_factory=list)
    sources: dict[str, Source] = field(default_factory=dict)
    verdicts: list[tuple[int, Verdict]] = field(default_factory=list)
    costs: dict[Request, Amount] = field(default_factory=dict)
    batch_calls: list[dict[str, Any]] = field(default_factory=list)
    outcome: Outcome | None = None
    progressed: bool = False
    written: asyncio.Event = field(default_factory=asyncio.Event)


class SqlJournal(Journal):
    def __init__(self, store: Store, claim: Claim, masking: OutputRules, tenant: Tenant, observer: Observer) -> None:
        super().__init__(ActiveClock(claim.active_seconds))
        self.uses_provider_batch = claim.provider_batch
        self.round_began = time.monotonic()  # with the claim, or with the latest reply
        self._store = store
        self._claim = claim
        self._masking = masking
        self._observer = observer
        self._tenant = tenant
        self._ceilings = [cap for ceiling in Handover.parse(claim.handover).ceilings for cap in caps_of(ceiling)]
        self._rows = RowMaker(claim.id, masking, store.secrets)
        self._lost_leases = claim.lost_leases
        self._stored_sources: dict[str, int] = {}  # the `seq` of each
        self._reserved: dict[int, Request] = {}  # by seq, until the step has its outcome
        self._slice_row = claim.slice and claim.slice.row()  # as it is stored
        self._unwritten: _Unwritten | None = None
        self._in_flight: _Unwritten | None = None
        self._masking_task: asyncio.Task[Commit] | None = None  # makes the rows of `_in_flight`, if they are large
        self._failure: Exception | None = None

    def load(self, connection: Connection) -> None:
        """Read what earlier attempts recorded."""
        run_id = self._claim.id
        self.restore(load_steps(connection, run_id))
        if any(step.status == "batched" for step in self.steps.values()):
            self.batched = batch_calls.load(connection, run_id)
        resolved = select(waits).where(waits.c.run_id == run_id, waits.c.status.not_in(["pending", "cancelled"]))
        for row in connection.execute(resolved).all():
            resolution = resolution_of(row)
            if digest := row.payload_sha256:
                trusted = signals.name_of(row.subject).startswith(self._store.trusted_signals)
                payload = json.loads(load_texts(connection, [digest])[digest])
                resolution = Resolution(row.status, payload=payload, trusted=trusted)
            self.resolutions[row.seq, row.reason] = resolution
            is_unread = row.reason == CHILDREN and not self.steps[row.seq].is_final
            if is_unread and (ended := children.load_ended(connection, row.subject, self._masking)):
                self.children[row.seq] = ended
        for row in connection.execute(select(decisions).where(decisions.c.run_id == run_id)):
            super().record_verdicts(row.seq, [Verdict(row.policy, row.verdict, row.rule, row.detail)])
        stored = connection.execute(select(sources.c.source, sources.c.seq).where(sources.c.run_id == run_id))
        self._stored_sources = {row.source: row.seq for row in stored}

    def record(self, step: Step) -> None:
        earlier = self.steps.get(step.seq)
        super().record(step)
        if earlier is None or earlier.status != step.status:
            self._observer.step(step)
            self._pending().progressed |= step.status == "ok"
            if isinstance(step, ModelStep) and step.status != "started":
                self.round_began = time.monotonic()
        self._pending().steps[step.seq] = step

    def record_late(self, step: ToolStep) -> None:
        self._pending().late.append(step)

    def record_batched(self, seq: int, call: BatchedCall) -> None:
        step, reserved = self.steps[seq], self._reserved[seq]
        assert isinstance(step, ModelStep)
        row = {
            **{name: getattr(reserved, name) for name in ("id", "run_id", "tenant", "batch", "model")},
            "scopes": "\n".join(reserved.scopes),
            "seq": seq,
            "size": size_of(call.request),
            "max_output_tokens": step.max_output_tokens,
            "tokens": step.usage.input_tokens + step.usage.output_tokens,
            "usd": step.usd or Decimal(0),
            "created_at": time.time(),
            "abandoned": False,
            "request": call.request,
        }
        self._pending().batch_calls.append(row)

    def record_sources(self, sources: Sequence[Source]) -> None:
        for source in sources:
            if self._stored_sources.get(source.number) != source.seq:
                self._pending().sources[source.number] = source

    def record_verdicts(self, seq: int, verdicts: Sequence[Verdict]) -> None:
        for verdict in verdicts:
            if (seq, verdict.policy, verdict.rule) not in self.verdicts:
                super().record_verdicts(seq, [verdict])
                self._pending().verdicts.append((seq, verdict))
                self._observer.verdict(seq, verdict)

    async def load_file(self, sha256: str) -> bytes | None:
        return await self._store.database.persist(partial(load_file, sha256=sha256))

    async def ancestors(self) -> Sequence[Ancestor]:
        handover = Handover.parse(self._claim.handover)
        return await self._store.database.persist(partial(load_ancestors, handover=handover))

    async def commit(self) -> None:
        if last := self._unwritten or self._in_flight:
            await last.written.wait()
        if self._failure:
            raise self._failure

    async def conclude(self, outcome: Outcome) -> None:
        batch = self._pending()
        batch.outcome = outcome
        if isinstance(outcome, Finished):  # the review that ends a run is stored as its outcome
            batch.steps = {seq: step for seq, step in batch.steps.items() if not isinstance(step, ReviewStep)}
        await self.commit()

    async def writes_since(self, originals: Sequence[tuple[str, int]]) -> Collection[str]:
        def read(connection: Connection) -> list[str]:
            return [each for run_id, seq in originals for each in trees.writes_beyond(connection, run_id, range(seq))]

        return await self._store.database.persist(read)

    def before_step(self) -> None:
        if self._failure:
            raise self._failure
        if self._store.handing_over:
            raise Interruption(Deferred(0))

    async def reserve(self, seq: int, model: str, plan: Plan, *, batched: bool = False) -> Reservation | Verdict:
        claim, limiter = self._claim, self._store.limiter
        if not self._ceilings and not limiter.applies(model, claim.batch, self._tenant):
            return plan(())
        if claim.slice and not claim.slice.is_closed:
            if not limiter.has_rate_limits(model) and (planned := claim.slice.reserve(seq, plan)):
                return planned
            claim.slice.is_closed = True
        if claim.slice and claim.slice.row() != self._slice_row:
            self._pending()  # gives it back, or the run could wait for its own slice
        request = Request(claim.id, claim.attempt, claim.tenant, claim.batch, self._tenant, model, plan, self._ceilings)
        request.may_defer, request.batched = claim.provider_batch, batched
        with self.clock.paused():
            reserved = await limiter.reserve(request, self.before_step)
        if isinstance(reserved, Deferred):
            raise Interruption(reserved)
        if isinstance(reserved, Reservation):
            self._reserved[seq] = request
        return reserved

    def take(self) -> Commit | None:
        """None while large texts are being masked in a thread. The writer is told when they are ready."""
        if (task := self._masking_task) and task.done():
            self._masking_task = None
            return task.result()
        if self._in_flight or not self._unwritten:
            return None
        batch = self._in_flight = self._unwritten
        self._unwritten = None
        if self._failure:  # after a gap nothing may be stored, but how a write ended is still worth knowing
            batch.late += _ended_writes(batch)
            batch.batch_calls = []
            batch.steps, batch.sources, batch.verdicts, batch.outcome = {}, {}, [], None
        elif batch.progressed:
            self._lost_leases = 0
        commit = Commit(
            claim=self._claim,
            masking=self._masking,
            run_columns=self._run_columns(),
            costs=self._settle(batch),
            batch_calls=batch.batch_calls,
            calls_read=[seq for seq in batch.steps if self.batched.pop(seq, None)],
            outcome=batch.outcome,
            leaves_open_steps=bool(batch.outcome) and any(step.status == "started" for step in self.steps.values()),
        )
        texts = [source.content for source in batch.sources.values()]
        if not is_large([texts, *(step.payload for step in batch.steps.values()), *batch.late]):
            return self._with_rows(commit, batch)
        self._masking_task = asyncio.create_task(off_loop(partial(self._with_rows, commit, batch), is_slow=True))
        self._masking_task.add_done_callback(lambda _: self._store.writer.schedule(self))
        return None

    def _run_columns(self) -> dict[str, Any]:
        return {
            "lost_leases": self._lost_leases,
            "route": self.route,
            "rounds": self.spent.rounds,
            "tool_calls": self.spent.tool_calls,
            "input_tokens": self.spent.input_tokens,
            "output_tokens": self.spent.output_tokens,
            "usd": self.spent.usd,
            "active_seconds": self.clock.seconds,
        }

    def _settle(self, batch: _Unwritten) -> list[dict[str, Any]]:
        """The run's reservations that have changed."""
        given = self._claim.slice
        if given and batch.outcome:
            given.is_closed = True
        for step in batch.steps.values():
            if isinstance(step, ModelStep) and step.status != "started":
                cost = Amount().plus(step.usage.input_tokens + step.usage.output_tokens, step.usd)
                if step.seq in self._reserved:
                    batch.costs[self._reserved.pop(step.seq)] = cost
                elif given and step.seq in given.open_calls:
                    given.settle(step.seq, cost)
        rows = [cost_row(request.id, cost) for request, cost in batch.costs.items()]
        if given and (row := given.row()) != self._slice_row:
            self._slice_row = row
            rows.append(row)
        return rows

    def _with_rows(self, commit: Commit, batch: _Unwritten) -> Commit:
        rows = self._rows
        commit.steps = [rows.step(step) for step in batch.steps.values()]
        commit.run_files = [row for step in batch.steps.values() for row in rows.files(step, commit.files)]
        commit.arguments = [row for step in batch.steps.values() for row in rows.arguments(step)]
        commit.edited = [step.seq for step in batch.steps.values() if isinstance(step, ToolStep) and step.changes]
        commit.sources = [rows.source(source) for source in batch.sources.values()]
        commit.texts = rows.take_texts()
        commit.decisions = [rows.decision(seq, verdict) for seq, verdict in batch.verdicts]
        commit.late = [rows.late_outcome(step) for step in batch.late]
        commit.late_if_fenced = [rows.late_outcome(step) for step in _ended_writes(batch)]
        return commit

    def written(self, result: bool | Exception) -> None:
        if result is not True and self._failure is None:
            self._failure = result or LeaseLost()
        if self._in_flight:
            self._in_flight.written.set()
            for request in self._in_flight.costs:
                self._store.limiter.settled(request.model)
        self._in_flight = None
        if self._unwritten:  # its turn may have passed while the last batch was being masked
            self._store.writer.schedule(self)

    def _pending(self) -> _Unwritten:
        if self._unwritten is None:
            self._unwritten = _Unwritten()
            self._store.writer.schedule(self)
        return self._unwritten


def _ended_writes(batch: _Unwritten) -> list[ToolStep]:
    calls = [step for step in batch.steps.values() if isinstance(step, ToolStep)]
    return [step for step in calls if step.writes and step.status in ("ok", "error", "waiting")]
