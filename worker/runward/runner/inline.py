"""Runs one task in this process, with no worker and no broker."""

import asyncio
import time
from collections.abc import Callable
from functools import partial

from runward.contract import Run
from runward.runner.runtime import Runtime
from runward.runner.slots import Slots
from runward.store.queries.queue_reasons import queue_reason
from runward.store.queries.stored_runs import get_run
from runward.store.queue import control

POLL_SECONDS = 0.2
_ACTIVE = ("queued", "running")


async def accept_inline(runtime: Runtime, sent: object) -> str:
    """Store a task that this process can run, out of the workers' reach unless this process dies."""
    task, agent = runtime.service.validate(sent)
    await runtime.equip(agent)
    return runtime.service.accept(task, agent, not_before=time.time() + runtime.project.environment.lease_seconds)


async def run_inline(runtime: Runtime, run_id: str, on_holdup: Callable[[str], object] = lambda _: None) -> Run:
    """The run once it has ended, waits for a person or is handed over. If a worker has it, that one is waited for."""
    store = runtime.store
    persist = store.database.persist
    await persist(control.expire_approvals)  # with no worker about, nobody else has
    async with Slots(runtime, on_change=lambda: None) as slots:
        while (run := await persist(partial(get_run, run_id=run_id))).status in _ACTIVE and not store.handing_over:
            if claim := await persist(partial(slots.queue.claim_run, run_id=run_id)):
                driving = slots.start(claim)
                try:
                    await asyncio.wait([driving])
                finally:
                    driving.cancel()
            else:
                if why := await persist(partial(queue_reason, run_id=run_id, tenant=runtime.project.tenant)):
                    on_holdup(why)
                await asyncio.sleep(POLL_SECONDS)
    return run
