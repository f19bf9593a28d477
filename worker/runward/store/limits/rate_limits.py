"""A model's limits on concurrency, requests and tokens a minute, held across all workers."""

import asyncio
import time
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from itertools import count

from sqlalchemy import Connection, bindparam, delete, exists, func, select, update

from runward.settings.models import ModelLimits, ModelSettings
from runward.store.db.bulk import insert_missing
from runward.store.db.columns import new_id
from runward.store.db.database import Database
from runward.store.db.tables import model_gates, model_turns, runs
from runward.store.queue.claims import Claim

# A request reaches the provider a little after its turn was taken, and counts there from then on.
WINDOW_SECONDS = 61
POLL_SECONDS = 0.1
# How long batch runs everywhere stand back after an interactive run was last seen waiting.
PRECEDENCE_SECONDS = 0.5
# A worker would pass each turn that ends straight on to its own runs. This often it lets the others' polls go first.
STAND_BACK_EVERY_SECONDS = 1
STAND_BACK_SECONDS = 1.5 * POLL_SECONDS

# A dead worker's turns close when its runs are taken from it.
_STILL_OPEN = model_turns.c.is_open & exists().where(
    runs.c.id == model_turns.c.run_id, runs.c.attempt == model_turns.c.run_attempt, runs.c.status == "running"
)
_CLOSE = update(model_turns).where(model_turns.c.id == bindparam("turn")).values(is_open=False)


@dataclass(slots=True, eq=False)
class Turn:
    claim: Claim
    tokens: int
    id: str = field(default_factory=new_id)
    granted: asyncio.Event = field(default_factory=asyncio.Event)


class Gate:
    """One worker's waiting line for one model. A single transaction serves all who wait."""

    def __init__(self, database: Database, model: str, limits: ModelLimits) -> None:
        self._database = database
        self._model = model
        self._limits = limits
        self._waiting: set[Turn] = set()
        self._returned: dict[str, int | None] = {}
        self._unconfirmed: list[str] = []  # turns of a transaction that may or may not have been committed
        self._clock = count(1)
        self._last_served: dict[str, int] = {}  # by tenant
        self._stood_back_at = time.monotonic()
        self._changed = asyncio.Event()
        self._serving: asyncio.Task[None] | None = None

    async def take(self, claim: Claim, tokens: int, keep_waiting: Callable[[], None]) -> Turn:
        turn = Turn(claim, tokens)
        self._waiting.add(turn)
        self._changed.set()
        try:
            while not turn.granted.is_set():
                self._keep_serving()
                with suppress(TimeoutError):
                    await asyncio.wait_for(turn.granted.wait(), 1)
                keep_waiting()
        except BaseException:
            self.give_back(turn, None)
            raise
        return turn

    def give_back(self, turn: Turn, tokens_used: int | None) -> None:
        """None means that no request was sent, so the turn counts towards no limit."""
        self._waiting.discard(turn)
        self._returned[turn.id] = tokens_used
        self._changed.set()
        self._keep_serving()

    async def drain(self) -> None:
        if self._serving:
            await self._serving

    def _keep_serving(self) -> None:
        if self._serving is None or self._serving.done():
            self._serving = asyncio.create_task(self._serve())

    async def _serve(self) -> None:
        while self._waiting or self._returned:
            self._changed.clear()
            returned, self._returned = self._returned, {}
            hand_out = partial(self._hand_out, line=self._line(), returned=returned)
            stand_back = bool(returned and self._waiting) and self._is_time_to_stand_back()
            for turn in await self._database.persist(partial(hand_out, stand_back=stand_back)):
                self._waiting.discard(turn)
                self._last_served[turn.claim.tenant] = next(self._clock)
                turn.granted.set()
            self._unconfirmed = []
            if stand_back:
                await asyncio.sleep(STAND_BACK_SECONDS)
                self._changed.set()
            if self._waiting:
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._changed.wait(), POLL_SECONDS)

    def _line(self) -> list[Turn]:
        """Interactive runs first, tenants in turns, and a tenant's older runs first, so that they finish one by one."""
        served = self._last_served = {
            turn.claim.tenant: self._last_served.get(turn.claim.tenant, 0) for turn in self._waiting
        }
        places: dict[tuple[bool, str], count[int]] = defaultdict(count)
        ranks = {}
        for turn in sorted(self._waiting, key=lambda turn: turn.claim.id):
            is_batch, tenant = bool(turn.claim.batch), turn.claim.tenant
            ranks[turn] = (is_batch, next(places[is_batch, tenant]), served[tenant])
        return sorted(ranks, key=ranks.__getitem__)

    def _is_time_to_stand_back(self) -> bool:
        if not self._limits.concurrency or time.monotonic() - self._stood_back_at < STAND_BACK_EVERY_SECONDS:
            return False
        self._stood_back_at = time.monotonic()
        return True

    def _hand_out(
        self, connection: Connection, line: Sequence[Turn], returned: Mapping[str, int | None], stand_back: bool
    ) -> list[Turn]:
        gate, mine = model_gates.c.model == self._model, model_turns.c.model == self._model
        insert_missing(connection, model_gates, [{"model": self._model}])
        wanted_until = connection.execute(select(model_gates.c.wanted_until).where(gate).with_for_update()).scalar_one()
        now = time.time()
        if used := [{"turn": turn, "tokens": tokens} for turn, tokens in returned.items() if tokens is not None]:
            connection.execute(_CLOSE, used)
        if unused := self._unconfirmed + [turn for turn, tokens in returned.items() if tokens is None]:
            connection.execute(delete(model_turns).where(model_turns.c.id.in_(unused)))
        recent = model_turns.c.taken_at > now - WINDOW_SECONDS
        connection.execute(delete(model_turns).where(mine, ~recent, ~_STILL_OPEN))
        usage = select(
            func.count().filter(_STILL_OPEN),
            func.count().filter(recent),
            func.sum(model_turns.c.tokens).filter(recent),
        )
        open_now, requests, tokens = connection.execute(usage.where(mine)).one()
        granted = self._within_limits(line, open_now, requests, int(tokens or 0), batches_wait=wanted_until > now)
        if stand_back:
            granted = []
        if any(not turn.claim.batch for turn in line[len(granted) :]):
            connection.execute(update(model_gates).where(gate).values(wanted_until=now + PRECEDENCE_SECONDS))
        taken = {"model": self._model, "taken_at": now, "is_open": True}
        rows = [
            taken
            | {
                "id": turn.id,
                "run_id": turn.claim.id,
                "run_attempt": turn.claim.attempt,
                "tokens": turn.tokens,
            }
            for turn in granted
        ]
        insert_missing(connection, model_turns, rows)
        self._unconfirmed = list({*self._unconfirmed, *(turn.id for turn in granted)})
        return granted

    def _within_limits(
        self, line: Sequence[Turn], open_now: int, requests: int, tokens: int, *, batches_wait: bool
    ) -> list[Turn]:
        limits = self._limits
        granted: list[Turn] = []
        for turn in line:
            if (
                (batches_wait and turn.claim.batch)
                or (limits.concurrency and open_now + len(granted) >= limits.concurrency)
                or (limits.requests_per_minute and requests + len(granted) >= limits.requests_per_minute)
                # A request that may be larger than the whole limit goes alone, or it would never go.
                or (limits.tokens_per_minute and tokens and tokens + turn.tokens > limits.tokens_per_minute)
            ):
                break
            granted.append(turn)
            tokens += turn.tokens
        return granted


class Turns:
    def __init__(self, database: Database, models: Mapping[str, ModelSettings]) -> None:
        self._gates = {
            name: Gate(database, name, model.limits) for name, model in models.items() if model.limits != ModelLimits()
        }

    def gate(self, model: str) -> Gate | None:
        return self._gates.get(model)

    async def drain(self) -> None:
        for gate in self._gates.values():
            await gate.drain()
