"""Waiting for a change in the database.

It polls, because SQLite has no notifications and LISTEN does not work behind a transaction pooler such as PgBouncer.
No connection is held between two reads, and async waiters hold no thread either.
"""

import asyncio
import math
import time
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from typing import Generic, TypeVar

from sqlalchemy import Connection

from runward.store.db.database import Database

K = TypeVar("K")
V = TypeVar("V")
MIN_PAUSE_SECONDS, MAX_PAUSE_SECONDS = 0.02, 0.5
WATCH_SECONDS = 0.2


class Poll:
    """The pauses between the reads of one waiter.

        poll = Poll(timeout=60)
        while not is_done() and poll.sleep():  # or `await poll.asleep()`
            ...

    A pause is a tenth of the time waited so far, so short waits end promptly and long ones cost little. A loop that
    runs for as long as its process gives a fixed `interval` instead.
    """

    def __init__(self, *, timeout: float | None = None, interval: float | None = None) -> None:
        self.interval = interval
        self._started = time.monotonic()
        self._timeout = math.inf if timeout is None else timeout

    @property
    def elapsed(self) -> float:
        return time.monotonic() - self._started

    @property
    def expired(self) -> bool:
        return not self.elapsed < self._timeout

    def sleep(self) -> bool:
        """Pause until the next read. Returns False at once if the timeout has passed."""
        if self.expired:
            return False
        time.sleep(self._pause())
        return True

    async def asleep(self, wake: asyncio.Event | None = None) -> bool:
        """As `sleep`. Setting `wake` ends the pause early, for changes that this process hears of in another way."""
        if self.expired:
            return False
        with suppress(TimeoutError):
            async with asyncio.timeout(self._pause()):
                await (wake or asyncio.Event()).wait()
        return True

    def _pause(self) -> float:
        pause = self.interval or min(max(self.elapsed / 10, MIN_PAUSE_SECONDS), MAX_PAUSE_SECONDS)
        return max(min(pause, self._timeout - self.elapsed), 0)


class Watcher(Generic[K, V]):
    """One read per tick for all the waiters of an event loop. `read` gives the current value of each key."""

    def __init__(self, database: Database, read: Callable[[Connection, Collection[K]], Mapping[K, V]]) -> None:
        self._database = database
        self._read = read
        self._wanted: set[K] = set()
        self._next_tick: asyncio.Task[Mapping[K, V]] | None = None

    async def next(self, key: K) -> V | None:
        """The key's value at the next tick, or None if it has none."""
        self._wanted.add(key)
        self._next_tick = self._next_tick or asyncio.create_task(self._tick())
        return (await asyncio.shield(self._next_tick)).get(key)  # a waiter that is cancelled leaves the others waiting

    async def _tick(self) -> Mapping[K, V]:
        await asyncio.sleep(WATCH_SECONDS)
        keys, self._wanted, self._next_tick = self._wanted, set(), None
        return await asyncio.to_thread(self._database.read, self._read, keys)
