"""The claim loop of `run`, `eval` and `run_agent`, which need no worker and no broker."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Self

from runward.contract import Run
from runward.engine.waits import MODEL_UNAVAILABLE
from runward.errors import ConflictError
from runward.runner.dispatcher import Dispatcher
from runward.runner.runtime import Runtime
from runward.store.db.changes import WATCH_SECONDS
from runward.store.db.tables import waits as wait_rows
from runward.store.queries.queue_reasons import queue_reason
from runward.store.queries.stored_runs import get_run
from runward.store.queue import control, waits
from runward.store.queue.claims import still_active


class ForegroundDispatcher(Dispatcher):
    """Claims only the runs that callers in this process wait for."""

    def __init__(self, runtime: Runtime, on_blocked: Callable[[str], object] | None = None) -> None:
        """`on_blocked` is told why a run cannot be claimed."""
        super().__init__(runtime, concurrency=1_000_000, only=[])  # the callers limit the concurrency
        self._poll.interval = WATCH_SECONDS
        self._on_blocked = on_blocked
        self._awaited: dict[str, asyncio.Future[None]] = {}

    async def __aenter__(self) -> Self:
        await self._store.database.persist(waits.expire)  # with no worker about, nobody else has
        return await super().__aenter__()

    async def drive(self, run_id: str, approve: bool | None = None, by: str = "") -> Run:
        """The run once it has ended, waits for a person or is handed over. If a worker has it, that one is waited for.

        Unless `approve` is None, every held call is approved or rejected in the name of `by`, and the run goes on.
        """
        while (run := await self._settled(run_id)).reason == "approval" and approve is not None:
            decide = partial(control.decide, ruling="approved" if approve else "rejected", by=by, note=None)
            for approval in run.approvals:
                with suppress(ConflictError):  # it has expired meanwhile
                    if approval.status == "pending":
                        await self._store.database.persist(partial(decide, approval_id=approval.id))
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
        self._queue.only = list(self._awaited.keys() - {claim.id for claim in self._held})
        if not self._queue.only:
            return
        await super()._fill()
        persist = self._store.database.persist
        unclaimed = {*self._queue.only} - {claim.id for claim in self._held}
        active = await persist(partial(still_active, run_ids=unclaimed)) if unclaimed else set()
        if active:  # a worker may have taken one over, and left it to wait out an outage
            which = wait_rows.c.run_id.in_(active) & (wait_rows.c.reason == MODEL_UNAVAILABLE)
            await persist(partial(waits.resolve, which=which, status="skipped"))
        for run_id in unclaimed:
            why = partial(queue_reason, run_id=run_id, tenant=self._runtime.project.tenant)
            if run_id not in active:
                self._awaited.pop(run_id).set_result(None)
            elif self._on_blocked and (reason := await persist(why)):
                self._on_blocked(reason)
