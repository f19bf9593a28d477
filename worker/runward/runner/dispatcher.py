"""Fills a worker's slots from the queue: when a message wakes it, when a slot comes free, and once a second."""

import asyncio
import math
from contextlib import suppress
from functools import partial

from sqlalchemy import Connection

from runward.runner.runtime import Runtime
from runward.runner.slots import Slots
from runward.runner.watchdog import ending_if_stalled
from runward.store.queue.claims import Claim, is_batch

# Covers lost wake-ups, a broker that is down, and runs whose time has come.
POLL_SECONDS = 1
# Batch runs leave this share of the slots free, so that an interactive task need not wait for one of them to end.
INTERACTIVE_SHARE = 0.1


class Dispatcher:
    def __init__(self, runtime: Runtime, concurrency: int) -> None:
        self._database = runtime.store.database
        self._concurrency = concurrency
        self._woken = asyncio.Event()
        self._slots = Slots(runtime, self.wake)

    def wake(self) -> None:
        self._woken.set()

    async def serve(self, stopping: asyncio.Event) -> None:
        """Until `stopping` is set and every run has been handed over."""
        async with self._slots, ending_if_stalled():
            filling = asyncio.create_task(self._keep_filled(stopping))
            told_to_stop = asyncio.create_task(stopping.wait())
            await asyncio.wait([filling, told_to_stop], return_when=asyncio.FIRST_COMPLETED)
            told_to_stop.cancel()
            self.wake()
            await self._slots.hand_over()
            # A claim may have been on its way; but an idle worker does not wait for a database that is down.
            with suppress(TimeoutError):
                await asyncio.wait_for(filling, POLL_SECONDS)
            await self._slots.hand_over()

    async def _keep_filled(self, stopping: asyncio.Event) -> None:
        while not stopping.is_set():
            self._woken.clear()
            await self._fill(stopping)
            with suppress(TimeoutError):
                await asyncio.wait_for(self._woken.wait(), POLL_SECONDS)

    async def _fill(self, stopping: asyncio.Event) -> None:
        drained: set[str] = set()
        more = True
        while more and not stopping.is_set() and (free := self._concurrency - len(self._slots.held)):
            batch_slots = self._concurrency - int(self._concurrency * INTERACTIVE_SHARE)
            batch_free = min(free, batch_slots - sum(bool(claim.batch) for claim in self._slots.held))
            claims, more = await self._database.persist(partial(self._claim, drained, free, batch_free))
            for claim in claims:
                self._slots.start(claim)

    def _claim(self, drained: set[str], free: int, batch_free: int, connection: Connection) -> tuple[list[Claim], bool]:
        """Serve the lane whose turn it is with its share of the free slots. Also tells whether others are waiting."""
        queue = self._slots.queue
        lanes = [lane for lane in queue.lanes(connection) if lane not in drained and (batch_free or not is_batch(lane))]
        if not lanes:
            return [], False
        equals = [lane for lane in lanes if is_batch(lane) == is_batch(lanes[0])]
        share = math.ceil((batch_free if is_batch(lanes[0]) else free) / len(equals))
        claims = queue.claim(connection, lanes[0], share)
        if len(claims) < share:
            drained.add(lanes[0])
        return claims, len(lanes) > 1
