"""Gathers the commits of all of a worker's runs, so that under load many share one transaction."""

import asyncio
from collections.abc import Sequence
from functools import partial
from heapq import nsmallest
from operator import attrgetter
from typing import Protocol

from runward.store.db.database import Database
from runward.store.journal import commits
from runward.store.journal.commits import Commit

MAX_RUNS_PER_TRANSACTION = 40
# A transaction costs much the same for one run as for many. So a busy worker waits a moment for more to join the next.
GATHER_AFTER_RUNS, GATHER_SECONDS = 5, 0.005


class Pending(Protocol):
    """A journal with something to write."""

    round_began: float

    def take(self) -> Commit | None: ...

    def written(self, result: bool | Exception) -> None:
        """True if stored, False if fenced out, or what kept it from being stored."""


class Writer:
    def __init__(self, database: Database, lease_seconds: float) -> None:
        self._database = database
        self.lease_seconds = lease_seconds
        self._pending: dict[Pending, None] = {}
        self._flushing: asyncio.Task[None] | None = None

    def schedule(self, journal: Pending) -> None:
        self._pending[journal] = None
        if self._flushing is None or self._flushing.done():
            self._flushing = asyncio.create_task(self._flush())

    async def drain(self) -> None:
        if self._flushing:
            await self._flushing

    async def _flush(self) -> None:
        while self._pending:
            taken = {}
            # The oldest rounds go first. Otherwise runs that start together would wait for each other at every commit.
            for journal in nsmallest(MAX_RUNS_PER_TRANSACTION, self._pending, attrgetter("round_began")):
                del self._pending[journal]
                try:
                    if commit := journal.take():
                        taken[journal] = commit
                except Exception as error:
                    journal.written(error)
            for journal, result in zip(taken, await self._write(list(taken.values())), strict=True):
                journal.written(result)
            if len(taken) >= GATHER_AFTER_RUNS and len(self._pending) < MAX_RUNS_PER_TRANSACTION:
                await asyncio.sleep(GATHER_SECONDS)

    async def _write(self, batch: Sequence[Commit]) -> Sequence[bool | Exception]:
        write = partial(commits.write, commits=batch, lease_seconds=self.lease_seconds)
        try:
            return await self._database.persist(write) if batch else []
        except Exception as error:
            if len(batch) <= 1:
                return [error] * len(batch)
        # One run's bad row must not fail the others.
        return [result for commit in batch for result in await self._write([commit])]
