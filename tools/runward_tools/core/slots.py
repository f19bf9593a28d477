"""A limit on concurrent work that no single run can use up."""

import asyncio
import threading
from collections.abc import AsyncIterator, Iterator
from concurrent.futures import Future
from contextlib import asynccontextmanager, contextmanager
from operator import countOf

from runward_tools.core.isolation import current_call


class Slots:
    """First come, first served, except that one run holds at most three quarters. Any thread or loop may use it."""

    def __init__(self, limit: int) -> None:
        self._limit = limit
        self._per_run = max(1, limit * 3 // 4)
        self._lock = threading.RLock()  # the garbage collector may give a forgotten slot back at any moment
        self._waiting: dict[Future[None], str | None] = {}
        self._held: dict[Future[None], str | None] = {}

    @asynccontextmanager
    async def take(self, timeout: float | None = None) -> AsyncIterator[None]:
        with self._request() as granted:
            if not granted.done():
                await asyncio.wait_for(asyncio.wrap_future(granted), timeout)
            yield

    @contextmanager
    def take_blocking(self, timeout: float) -> Iterator[None]:
        with self._request() as granted:
            granted.result(timeout)
            yield

    @contextmanager
    def _request(self) -> Iterator[Future[None]]:
        call = current_call.get(None)
        granted: Future[None] = Future()
        with self._lock:
            self._waiting[granted] = call.run_id if call else None
            self._grant()
        try:
            yield granted
        finally:
            with self._lock:
                self._waiting.pop(granted, None)
                self._held.pop(granted, None)
                self._grant()

    def _grant(self) -> None:
        for granted, run_id in list(self._waiting.items()):
            if len(self._held) >= self._limit:
                return
            if granted in self._waiting and countOf(self._held.values(), run_id) < self._per_run:
                self._held[granted] = self._waiting.pop(granted)
                if granted.set_running_or_notify_cancel():
                    granted.set_result(None)
