"""The runs that one process holds, each under a lease that is kept for as long as it is held."""

import asyncio
import logging
from collections.abc import Callable
from functools import partial
from typing import Self

from runward.runner.isolation import LOST_LEASES_BEFORE_ISOLATION, Isolation
from runward.runner.lease_renewer import LeaseKeeper
from runward.runner.runtime import Runtime
from runward.store.queue.claims import Claim, Queue

log = logging.getLogger(__name__)


class Slots:
    def __init__(self, runtime: Runtime, on_change: Callable[[], object]) -> None:
        """`on_change` is called when a slot has come free, or runs have gone back to the queue."""
        project, loop = runtime.project, asyncio.get_running_loop()
        lease_seconds = project.environment.lease_seconds
        self.queue = Queue(runtime.worker_id, lease_seconds, project.tenant)
        self.held: dict[Claim, asyncio.Task[None]] = {}
        self._runtime = runtime
        self._on_change = on_change
        self._isolation = Isolation(runtime)
        self._keeper = LeaseKeeper(
            runtime.store.database,
            runtime.worker_id,
            lease_seconds,
            claims=lambda: list(self.held),
            on_lost=lambda claim: loop.call_soon_threadsafe(self._drop, claim),
            on_requeued=partial(loop.call_soon_threadsafe, on_change),
        )

    async def __aenter__(self) -> Self:
        self._keeper.start()
        return self

    async def __aexit__(self, *exception: object) -> None:
        await asyncio.to_thread(self._keeper.stop)

    def start(self, claim: Claim) -> asyncio.Task[None]:
        is_suspect = claim.lost_leases >= LOST_LEASES_BEFORE_ISOLATION
        task = self.held[claim] = asyncio.create_task((self._isolation if is_suspect else self._runtime).drive(claim))
        task.add_done_callback(lambda _: self._free(claim))
        return task

    async def hand_over(self) -> None:
        """Let every run finish the step that it is in, and give it back to the queue."""
        self._runtime.store.handing_over = True
        self._isolation.hand_over()
        if self.held:
            log.info("Handing runs over once their steps are done: %d.", len(self.held))
            await asyncio.wait(self.held.values())

    def _free(self, claim: Claim) -> None:
        del self.held[claim]
        self._on_change()

    def _drop(self, claim: Claim) -> None:
        if task := self.held.get(claim):
            task.cancel()
