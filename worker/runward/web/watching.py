"""Waits and streams. However many there are, they share one look at the database a tick, and hold no thread."""

import asyncio
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from fastapi import HTTPException
from fastapi.concurrency import run_in_threadpool

from runward.service import Service
from runward.store.queries.lookups import Pulse, pulses

TICK_SECONDS = 0.2
MAX_WATCHES = 500  # well within the 1,024 files that a process may have open by default
MAX_WATCHES_PER_TENANT = 200


class Watcher:
    def __init__(self, service: Service) -> None:
        self.stopping = False
        self._service = service
        self._watches: Counter[str | None] = Counter()
        self._wanted: set[str] = set()
        self._next_look: asyncio.Task[dict[str, Pulse]] | None = None

    @contextmanager
    def place_for(self, tenant: str | None) -> Iterator[None]:
        share = MAX_WATCHES if tenant is None else MAX_WATCHES_PER_TENANT
        if self._watches.total() >= MAX_WATCHES or self._watches[tenant] >= share:
            detail = "Too many waits and streams are open. Close some, or ask without `wait`."
            raise HTTPException(429, detail, {"Retry-After": "1"})
        self._watches[tenant] += 1
        try:
            yield
        finally:
            self._watches[tenant] -= 1

    async def next_pulse(self, run_id: str) -> Pulse | None:
        """The run's pulse at the next tick, or None if it has been deleted."""
        self._wanted.add(run_id)
        self._next_look = self._next_look or asyncio.create_task(self._look())
        return (await asyncio.shield(self._next_look)).get(run_id)

    async def _look(self) -> dict[str, Pulse]:
        await asyncio.sleep(TICK_SECONDS)
        run_ids, self._wanted, self._next_look = self._wanted, set(), None
        return await run_in_threadpool(self._read, run_ids)

    def _read(self, run_ids: set[str]) -> dict[str, Pulse]:
        with self._service.database.reading() as connection:
            return pulses(connection, run_ids)
