"""Drives the runs of one evaluation in this process, and no others."""

import asyncio
import time
from contextlib import suppress
from functools import partial
from typing import Self

from runward.contract import Run, Task
from runward.errors import ConflictError
from runward.runner.inline import POLL_SECONDS
from runward.runner.runtime import Runtime
from runward.runner.slots import Slots
from runward.settings.agent import Agent
from runward.store.queries.stored_runs import get_run
from runward.store.queries.traces import Trace, get_trace
from runward.store.queue import control, rehearsals
from runward.store.queue.claims import Claim
from runward.store.queue.intake import run_row

# Workers leave a new run alone for this long. After that one ends it, should this process have been killed.
KEPT_SECONDS = 3600
DECIDED_BY = "runward eval"


class Driver:
    def __init__(self, runtime: Runtime, batch: str) -> None:
        self._database = runtime.store.database
        self._batch = batch
        self._adding: set[asyncio.Task[None]] = set()
        self._claiming = asyncio.Lock()
        self._slot_freed = asyncio.Event()
        self._slots = Slots(runtime, on_change=self._slot_freed.set)

    async def __aenter__(self) -> Self:
        await self._slots.__aenter__()
        return self

    async def __aexit__(self, *exception: object) -> None:
        """After Ctrl-C runs are left, and some worker would go on with them."""
        try:
            driving = list(self._slots.held.values())
            for task in driving:
                task.cancel()
            await asyncio.gather(*self._adding, return_exceptions=True)
            self._database.write(partial(rehearsals.cancel_unfinished, batch=self._batch))
            await asyncio.gather(*driving, return_exceptions=True)
        finally:
            await self._slots.__aexit__()

    async def rehearse(self, task: Task, agent: Agent, approve: bool | None = None) -> Trace:
        """The run as it ended or came to wait. One that waits is then cancelled, so that no person is asked."""
        run_id = await self._add(task, agent)
        while (run := await self._to_rest(run_id)).reason == "approval" and approve is not None:
            await self._decide(run, "approved" if approve else "rejected")
        trace = await self._database.persist(partial(get_trace, run_id=run.id, verbatim=True))
        if run.status == "waiting":
            with suppress(ConflictError):
                await self._database.persist(partial(control.cancel, run_id=run.id))
        return trace

    async def _add(self, task: Task, agent: Agent) -> str:
        row = run_row(task, agent, batch=self._batch, not_before=time.time() + KEPT_SECONDS)
        # A transaction that has begun goes on after Ctrl-C, and has to be over before what is left is cancelled.
        adding = asyncio.create_task(self._database.persist(partial(rehearsals.add_run, row=row, agent=agent)))
        self._adding.add(adding)
        adding.add_done_callback(self._adding.discard)
        await asyncio.shield(adding)
        return str(row["id"])

    async def _to_rest(self, run_id: str) -> Run:
        while True:
            if claim := await self._claim(run_id):
                await asyncio.wait([self._slots.start(claim)])
            run = await self._database.persist(partial(get_run, run_id=run_id))
            if run.status not in ("queued", "running"):
                return run

    async def _claim(self, run_id: str) -> Claim | None:
        """None after a pause: the budget has no room for it yet, its model is throttled, or a worker has it."""
        async with self._claiming:  # in line, or the runs that wait would keep the database from those that run
            self._slot_freed.clear()
            claim = await self._database.persist(partial(self._slots.queue.claim_run, run_id=run_id))
            if claim is None:
                with suppress(TimeoutError):
                    async with asyncio.timeout(POLL_SECONDS):
                        await self._slot_freed.wait()
            return claim

    async def _decide(self, run: Run, ruling: control.Ruling) -> None:
        for approval in run.approvals:
            if approval.status == "pending":
                decide = partial(control.decide, approval_id=approval.id, ruling=ruling, by=DECIDED_BY, note=None)
                with suppress(ConflictError):  # it has expired meanwhile
                    await self._database.persist(decide)
