"""Reserves a model call under all of its limits at once, or keeps it waiting until they have room."""

import asyncio
import time
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import chain, count

from sqlalchemy import Connection

from runward.engine.outcomes import Deferred
from runward.engine.ports import Plan
from runward.settings.models import ModelLimits, ModelSettings
from runward.settings.operator import Tenant
from runward.store.db.changes import WATCH_SECONDS, Poll
from runward.store.db.columns import new_id, now
from runward.store.db.database import Database
from runward.store.limits import ledgers
from runward.store.limits.ledgers import Amount, BatchName, Ledger, Limit
from runward.text import to_json
from runward_policies.calls.budget import Reservation
from runward_policies.verdict import Verdict

POLL_SECONDS = WATCH_SECONDS / 2
# How long batch runs on all workers wait after an interactive run was last seen waiting.
PRECEDENCE_SECONDS = 5 * POLL_SECONDS
# A worker sees its own calls end first, and would keep a model's concurrency to itself. So it pauses now and then.
PAUSE_EVERY_SECONDS, PAUSE_SECONDS = 1, 1.5 * POLL_SECONDS
# How long runs stay in the queue for a cap that provider batches have reserved, unless results come back sooner.
REFUND_SECONDS = 30

Answer = Reservation | Verdict | Deferred


@dataclass(slots=True, eq=False)
class Request:
    """A model call that asks for a reservation."""

    run_id: str
    attempt: int
    tenant: str
    batch: str
    settings: Tenant
    model: str
    plan: Plan
    ceilings: Sequence[Limit] = ()  # of a child's ancestors
    id: str = field(default_factory=new_id)
    may_defer: bool = False  # its run uses provider batches
    batched: bool = False  # and this call goes into one
    scopes: Sequence[str] = ()  # that it was reserved under
    answer: Answer | None = None
    answered: asyncio.Event = field(default_factory=asyncio.Event)


class Limiter:
    """One worker's waiting line. A single transaction serves all who are in it."""

    def __init__(self, database: Database, models: Mapping[str, ModelSettings]) -> None:
        self._database = database
        limited = {name: model.limits for name, model in models.items() if model.limits != ModelLimits()}
        self._rates = {name: Limit(to_json(["model", name]), rate=rate) for name, rate in limited.items()}
        self._paused_at = {name: 0.0 for name, rate in limited.items() if rate.concurrency}
        self._waiting: set[Request] = set()
        self._unused: list[str] = []  # requests that may have been reserved, and will not be sent
        self._last_served: dict[str, float] = {}  # by tenant
        self._woken = asyncio.Event()
        self._serving: asyncio.Task[None] | None = None

    def applies(self, model: str, batch: str, settings: Tenant) -> bool:
        daily = settings.budget
        return model in self._rates or bool(batch) or daily.tokens_per_day is not None or daily.usd_per_day is not None

    def has_rate_limits(self, model: str) -> bool:
        return model in self._rates

    async def reserve(self, request: Request, check: Callable[[], None]) -> Answer:
        """Waits until it is answered, or `check` raises. A reservation is settled under the request's id."""
        self._waiting.add(request)
        serving = self._wake()
        try:
            while request.answer is None:
                if serving.done():
                    serving.result()
                check()
                await Poll(interval=1).asleep(request.answered)
        except BaseException:
            self._waiting.discard(request)
            self._unused.append(request.id)
            self._wake()
            raise
        return request.answer

    def settled(self, model: str) -> None:
        """Tells the line that a call of this worker has made room."""
        is_due = time.time() > self._paused_at.get(model, time.time()) + PAUSE_EVERY_SECONDS
        if is_due and any(request.model == model for request in self._waiting):
            self._paused_at[model] = time.time()
        self._woken.set()

    async def drain(self) -> None:
        if self._serving:
            await asyncio.wait([self._serving])

    def _wake(self) -> asyncio.Task[None]:
        self._woken.set()
        if self._serving is None or self._serving.done():
            self._serving = asyncio.create_task(self._serve())
        return self._serving

    async def _serve(self) -> None:
        while self._waiting or self._unused:
            self._woken.clear()
            unused, self._unused = self._unused, []
            answers = await self._database.persist(partial(self._answer, line=self._line(), unused=unused))
            for request, answer in answers.items():
                self._waiting.discard(request)
                self._last_served[request.tenant] = time.monotonic()
                request.answer = answer
                request.answered.set()
            if self._waiting:
                await Poll(interval=POLL_SECONDS).asleep(self._woken)

    def _line(self) -> list[Request]:
        """Interactive runs first, tenants in turns, and a tenant's older runs first, so that they finish one by one."""
        served = self._last_served = {each.tenant: self._last_served.get(each.tenant, 0) for each in self._waiting}
        places: dict[tuple[bool, str], count[int]] = defaultdict(count)
        ranks = {}
        for request in sorted(self._waiting, key=lambda request: request.run_id):
            is_batch, tenant = bool(request.batch), request.tenant
            ranks[request] = (is_batch, next(places[is_batch, tenant]), served[tenant])
        return sorted(ranks, key=ranks.__getitem__)

    def _answer(self, connection: Connection, line: Sequence[Request], unused: list[str]) -> dict[Request, Answer]:
        """Answer those who need not wait."""
        ledgers.release(connection, unused)
        lanes = {BatchName(request.tenant, request.batch): request.settings for request in line}
        batches, day = ledgers.read_batches(connection, lanes), now().date()
        caps = {
            name: ledgers.caps_on(name.tenant, batches.get(name), settings, day) for name, settings in lanes.items()
        }
        rates = {request.model: self._rates[request.model] for request in line if request.model in self._rates}
        locked = ledgers.lock(connection, chain(*caps.values(), *(each.ceilings for each in line), rates.values()))
        answers: dict[Request, Answer] = {}
        rows = []
        delayed: set[str] = set()  # models: nobody overtakes a request that waits for a rate limit
        for request in line:
            if request.model in delayed and not request.batched:
                continue
            own = [locked[cap] for cap in (*caps[BatchName(request.tenant, request.batch)], *request.ceilings)]
            planned = request.plan([ledger.left for ledger in own])
            short_of = planned.rule if isinstance(planned, Verdict) else planned.lowered_by
            tight = next((ledger for ledger in own if ledger.left.rule == short_of), None)
            tight = tight or _crowded(connection, request, own)
            if tight and tight.in_flight:  # those calls will soon give some back
                continue
            if tight and (deferred := _deferral(connection, request, tight)):
                answers[request] = deferred
                continue
            if isinstance(planned, Reservation):
                amount = Amount().plus(planned.input_tokens + planned.output_tokens, planned.usd)
                if not request.batched and (rate := rates.get(request.model)):
                    if self._has_to_wait(connection, request, locked[rate], amount.tokens):
                        delayed.add(request.model)
                        continue
                    own.append(locked[rate])
                request.scopes = [ledger.limit.scope for ledger in own]
                holder = {"id": request.id, "run_id": request.run_id, "run_attempt": request.attempt}
                rows += [holder | ledger.take(amount) for ledger in own]
            elif tight:
                tight.save(connection, refused_tokens=tight.left.tokens or 0, refused_usd=tight.left.usd or 0)
            answers[request] = planned
        ledgers.reserve(connection, rows)
        unused += [request.id for request in answers]  # in case this transaction is tried again
        return answers

    def _has_to_wait(self, connection: Connection, request: Request, ledger: Ledger, tokens: int) -> bool:
        moment = time.time()
        if ledger.is_full(tokens) or moment < self._paused_at.get(request.model, 0) + PAUSE_SECONDS:
            if not request.batch:
                ledger.save(connection, batches_wait_until=moment + PRECEDENCE_SECONDS)
            return True
        return bool(request.batch) and moment < ledger.stored.batches_wait_until


def _crowded(connection: Connection, request: Request, own: Sequence[Ledger]) -> Ledger | None:
    """The tenant's cap, once half of what is left of it is reserved. Its other runs cannot wait hours for refunds."""
    ledger = next((ledger for ledger in own if ledger.left.rule == "tenant_budget"), None)
    if not (request.batched and ledger):
        return None
    if ledger.held is None:
        scope = ledger.limit.scope
        ledger.held = ledgers.unsettled(connection, scope).plus(
            *ledgers.out_in_batches(connection, request.tenant, scope)
        )
    held, left = ledger.held, ledger.left
    has_half = (left.tokens is not None and held.tokens >= left.tokens) or (
        left.usd is not None and held.usd >= left.usd
    )
    return ledger if held.tokens and has_half else None


def _deferral(connection: Connection, request: Request, tight: Ledger) -> Deferred | None:
    """Calls in provider batches will give some of the cap back too, but not soon enough to wait for in a slot."""
    if not request.may_defer or not ledgers.out_in_batches(connection, request.tenant, tight.limit.scope).tokens:
        return None
    tight.save(connection, batches_wait_until=time.time() + REFUND_SECONDS)
    # Admission holds the run back for these two, so that it keeps its place in the queue.
    return Deferred(0 if tight.left.rule in ("batch_budget", "tenant_budget") else REFUND_SECONDS)
