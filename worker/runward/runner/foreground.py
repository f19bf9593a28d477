"""The claim loop of `run`, `eval` and `run_agent`, which need no worker and no broker."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import Self

from runward.contract import FINAL, Run
from runward.engine.waits import MODEL_UNAVAILABLE
from runward.runner.dispatcher import Dispatcher
from runward.runner.replies import Replier
from runward.runner.runtime import Runtime
from runward.store.db.changes import WATCH_SECONDS
from runward.store.db.tables import waits as wait_rows
from runward.store.queries.queue_reasons import queue_reason
from runward.store.queries.stored_runs import get_run
from runward.store.queue import waits
from runward.store.queue.claims import still_active


class ForegroundDispatcher(Dispatcher):
    """Claims only the runs that callers in this process wait for, and their descendants."""

    def __init__(
        self, runtime: Runtime, on_blocked: Callable[[str], object] | None = None, patience: float = 0
    ) -> None:
        """`on_blocked` is told why a run cannot be claimed. Timers of up to `patience` seconds are slept through."""
        super().__init__(runtime, concurrency=1_000_000, only=[])  # the callers limit the concurrency
        self._poll.interval = WATCH_SECONDS
        self._on_blocked = on_blocked
        self._patience = patience
        self._awaited: dict[str, asyncio.Future[None]] = {}

    async def __aenter__(self) -> Self:
        await self._store.database.persist(waits.expire)  # with no worker about, nobody else has
        return await super().__aenter__()

    async def drive(self, run_id: str, replier: Replier | None = None) -> Run:
        """The run once it has ended, waits, sleeps or is handed over. If a worker has it, that one is waited for.

        It goes on for as long as `replier` resolves what it waits for.
        """
        while (run := await self._settled(run_id)).status not in FINAL and not self._store.handing_over:
            has_moved_on = run.reason is None or (replier and await replier.reply(run))
            # A deadline may have passed between the two reads.
            if not has_moved_on and run == await self._store.database.persist(partial(get_run, run_id=run_id)):
                break
        return run

    async def _settled(self, run_id: str) -> Run:
        settled = self._awaited[run_id] = asyncio.Future()
        self.wake()
        await asyncio.wait([settled, self._claiming], return_when=asyncio.FIRST_COMPLETED)
        if not settled.done():
            self._claiming.result()  # raises, unless the loop has ended to hand over
            await self._hand_over()
        return await self._store.database.persist(partial(get_run, run_id=run_id))

    async def _fill(self) -> None:
        persist = self._store.database.persist
        held = {claim.id: claim.root or claim.id for claim in self._held}
        if not (unclaimed := self._awaited.keys() - held.keys()):
            return
        active = await persist(partial(still_active, run_ids=unclaimed))
        for run_id in (
            await persist(partial(waits.asleep, run_ids=list(active), seconds=self._patience)) if active else ()
        ):
            del active[run_id]
        for run_id in unclaimed - {*active.values(), *held.values()}:
            self._awaited.pop(run_id).set_result(None)
        self._queue.only = list(active.keys() - held.keys())
        if not self._queue.only:
            return
        await super()._fill()
        if blocked := {*self._queue.only} - {claim.id for claim in self._held}:
            # A worker may have taken one over, and left it to wait out an outage.
            which = wait_rows.c.run_id.in_(blocked) & (wait_rows.c.reason == MODEL_UNAVAILABLE)
            await persist(partial(waits.resolve, which=which, status="skipped"))
        for run_id in blocked & unclaimed:
            why = partial(queue_reason, run_id=run_id, tenant=self._runtime.project.tenant)
            if self._on_blocked and (reason := await persist(why)):
                self._on_blocked(reason)
