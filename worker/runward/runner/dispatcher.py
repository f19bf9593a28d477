"""The claim loop: fills this process's slots from the queue, and keeps the leases of the runs in them."""

import asyncio
import logging
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Self

from sqlalchemy import Connection

from runward.runner.isolation import LOST_LEASES_BEFORE_ISOLATION, Isolation
from runward.runner.lease_renewer import LeaseRenewer
from runward.runner.outage_monitor import OutageMonitor
from runward.runner.provider_batches import BatchMonitor
from runward.runner.runtime import Runtime
from runward.runner.watchdog import ending_if_stalled
from runward.store.db.changes import Poll
from runward.store.queue.claims import Claim, Queue, is_batch
from runward.store.queue.declines import heartbeat, listed_secrets

# Covers lost wake-ups, a broker that is down, and runs whose time has come.
POLL_SECONDS = 1
# Batch runs leave this share of the slots free, so that an interactive task need not wait for one of them to end.
INTERACTIVE_SHARE = 0.1
# A claim costs much the same for one run as for many. So slots that come free wait this long, or for this share of all.
GATHER_SECONDS, GATHER_SHARE = 0.1, 0.25
log = logging.getLogger(__name__)


class Dispatcher:
    """Looks at the queue when it is woken, when a slot comes free, and at each poll. A worker has no filter `only`."""

    def __init__(self, runtime: Runtime, concurrency: int, only: Sequence[str] | None = None) -> None:
        project, loop = runtime.project, asyncio.get_running_loop()
        lease_seconds = project.environment.lease_seconds
        secrets = listed_secrets({name: project.secrets_of(name) for name in project.settings.tenants})
        self.worker_id = runtime.worker_id
        self._runtime = runtime
        self._store = runtime.store
        self._concurrency = concurrency
        self._queue = Queue(runtime.worker_id, lease_seconds, project.tenant, secrets)
        self._queue.only = only
        self._poll = Poll(interval=POLL_SECONDS)
        self._woken = asyncio.Event()
        self._held: dict[Claim, asyncio.Task[None]] = {}
        self._freed = 0  # slots, since the last look at the queue
        self._gathering: asyncio.TimerHandle | None = None
        self._isolation = Isolation(runtime)
        self._renewer = LeaseRenewer(
            self._store.database,
            runtime.worker_id,
            lease_seconds,
            heartbeat=partial(heartbeat, worker=runtime.worker_id, secrets=secrets) if only is None else None,
            claims=lambda: list(self._held),
            on_lost=lambda claim: loop.call_soon_threadsafe(self._drop, claim),
            on_requeued=partial(loop.call_soon_threadsafe, self.wake),
        )

    async def __aenter__(self) -> Self:
        self._renewer.start()
        self._claiming = asyncio.create_task(self._keep_filled())
        return self

    async def __aexit__(self, *exception: object) -> None:
        tasks = [self._claiming, *self._held.values()]
        for task in tasks:
            task.cancel()
        try:
            await asyncio.wait(tasks)
        finally:
            await asyncio.to_thread(self._renewer.stop)

    def wake(self) -> None:
        """There is something new in the queue. A worker that was full looks there anyway, once slots have gathered."""
        if len(self._held) + self._freed < self._concurrency:
            self._woken.set()

    async def serve(self, stopping: asyncio.Event) -> None:
        """Until `stopping` is set and every run has been handed over."""
        async with (
            OutageMonitor(self._runtime, self.wake),
            BatchMonitor(self._runtime, self.wake),
            self,
            ending_if_stalled(),
        ):
            told_to_stop = asyncio.create_task(stopping.wait())
            await asyncio.wait([self._claiming, told_to_stop], return_when=asyncio.FIRST_COMPLETED)
            told_to_stop.cancel()
            await self._hand_over()
            # A claim may have been on its way; but an idle worker does not wait for a database that is down.
            with suppress(TimeoutError):
                await asyncio.wait_for(self._claiming, POLL_SECONDS)
            await self._hand_over()

    async def _hand_over(self) -> None:
        """Let every run finish the step that it is in, and give it back to the queue."""
        self._store.handing_over = True
        self._isolation.hand_over()
        self._woken.set()
        if self._held:
            log.info("Handing runs over once their steps are done: %d.", len(self._held))
            await asyncio.wait(self._held.values())

    async def _keep_filled(self) -> None:
        while not self._store.handing_over:
            self._woken.clear()
            self._freed = 0
            if self._gathering:
                self._gathering.cancel()
            await self._fill()
            await self._poll.asleep(self._woken)

    async def _fill(self) -> None:
        free, lanes = self._concurrency - len(self._held), None
        while free and lanes != [] and not self._store.handing_over:
            batch_slots = self._concurrency - int(self._concurrency * INTERACTIVE_SHARE)
            batch_free = min(free, batch_slots - sum(bool(claim.batch) for claim in self._held))
            claims, lanes = await self._store.database.persist(partial(self._claim, lanes, free, batch_free))
            free -= len(claims)
            for claim in claims:
                driver = self._isolation if claim.lost_leases >= LOST_LEASES_BEFORE_ISOLATION else self._runtime
                self._held[claim] = asyncio.create_task(driver.drive(claim))
                self._held[claim].add_done_callback(partial(self._free, claim))

    def _claim(
        self, lanes: list[str] | None, free: int, batch_free: int, connection: Connection
    ) -> tuple[list[Claim], list[str]]:
        """Interactive lanes go before batches. Also returns the lanes that may have more to give."""
        lanes = self._queue.lanes(connection) if lanes is None else lanes
        if interactive := [lane for lane in lanes if not is_batch(lane)]:
            claims, drained = self._queue.claim(connection, interactive, free)
        elif lanes and batch_free:
            claims, drained = self._queue.claim(connection, lanes, batch_free)
        else:
            return [], []
        are_full = not interactive and len(claims) == batch_free
        return claims, [] if are_full else [lane for lane in lanes if lane not in drained]

    def _free(self, claim: Claim, _task: object) -> None:
        del self._held[claim]
        self._freed += 1
        if self._freed >= self._concurrency * GATHER_SHARE or not self._held:
            self._woken.set()
        elif self._freed == 1:
            self._gathering = asyncio.get_running_loop().call_later(GATHER_SECONDS, self._woken.set)

    def _drop(self, claim: Claim) -> None:
        if task := self._held.get(claim):
            task.cancel()
