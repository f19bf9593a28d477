"""Background work that lasts as long as its worker, and that no error may end."""

import asyncio
import logging
from abc import ABC, abstractmethod
from collections.abc import Coroutine, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any, ClassVar, Self

from runward.errors import UnavailableError
from runward.store.db.changes import Poll

log = logging.getLogger(__name__)


@contextmanager
def logging_errors(activity: str) -> Iterator[None]:
    """Around one pass of a loop, so that the next one still comes."""
    try:
        yield
    except UnavailableError:
        pass  # the dispatcher reports the outage
    except Exception:
        log.exception("%s failed. Trying again.", activity)


class Monitor(ABC):
    """Calls `_look` at intervals for as long as it is entered. What takes longer is started as a job."""

    activity: ClassVar[str]  # for the log
    grace_seconds: ClassVar[float] = 0  # how long a look and the jobs may go on once it is left

    def __init__(self, interval: float) -> None:
        self._poll = Poll(interval=interval)
        self._woken = asyncio.Event()
        self._is_leaving = False
        self._jobs: dict[str, asyncio.Task[None]] = {}

    async def __aenter__(self) -> Self:
        self._watching = asyncio.create_task(self._watch())
        return self

    async def __aexit__(self, *exception: object) -> None:
        self._is_leaving = True
        self._woken.set()
        with suppress(TimeoutError):
            async with asyncio.timeout(self.grace_seconds):
                await asyncio.wait([self._watching])  # cut off, it might leave a claim to its lease
                if self._jobs:
                    await asyncio.wait(self._jobs.values())
        tasks = [self._watching, *self._jobs.values()]
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)

    @abstractmethod
    async def _look(self) -> None: ...

    async def _watch(self) -> None:
        while await self._poll.asleep(self._woken) and not self._is_leaving:
            self._woken.clear()
            with logging_errors(self.activity):
                await self._look()

    def _start(self, key: str, job: Coroutine[Any, Any, None]) -> None:
        self._jobs[key] = asyncio.create_task(job)
        self._jobs[key].add_done_callback(partial(self._forget, key))

    def _forget(self, key: str, job: asyncio.Task[None]) -> None:
        del self._jobs[key]
        if not job.cancelled():
            with logging_errors(self.activity):
                job.result()
