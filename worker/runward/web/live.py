"""Following one run for one caller: until it settles, or event by event."""

import time
from collections import Counter
from collections.abc import AsyncIterator, Iterator
from contextlib import contextmanager
from typing import Any

from fastapi import HTTPException, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.sse import ServerSentEvent
from pydantic import RootModel

from runward.contract import FINAL, UNDER_WAY, Run
from runward.errors import NotFoundError, RunwardError
from runward.store.db.changes import Poll, Watcher
from runward.store.db.database import Database
from runward.store.queries.lookups import pulses
from runward.web.access import Caller, authenticate
from runward.web.event_ids import Sent
from runward.web.problems import problem_of

MAX_WATCHES = 500  # well within the 1,024 files that a process may have open by default
MAX_WATCHES_PER_TENANT = 200
# A stream with nothing to tell still finds out that its key was revoked, and frees its slot.
RECHECK_SECONDS = 30
_Step = RootModel[dict[str, Any]]


class Watches:
    """A server's open waits and streams."""

    def __init__(self, database: Database) -> None:
        self.stopping = False
        self.pulses = Watcher(database, pulses)
        self.open: Counter[str | None] = Counter()

    @contextmanager
    def slot(self, tenant: str | None) -> Iterator[None]:
        share = MAX_WATCHES if tenant is None else MAX_WATCHES_PER_TENANT
        if self.open.total() >= MAX_WATCHES or self.open[tenant] >= share:
            detail = "Too many waits and streams are open. Close some, or ask without `wait`."
            raise HTTPException(429, detail, {"Retry-After": "1"})
        self.open[tenant] += 1
        try:
            yield
        finally:
            self.open[tenant] -= 1


async def found(request: Request, caller: Caller, key: str, tenant: str | None, poll: Poll) -> Run:
    """The run that has this key. A task that was sent to the broker may get one until `poll` expires."""
    while True:
        try:
            return await run_in_threadpool(caller.service.find, key, tenant)
        except NotFoundError:
            if not await _may_wait(request, poll):
                raise
        with request.app.state.watches.slot(caller.service.tenant):
            await poll.asleep()
        await run_in_threadpool(authenticate, request, caller.secret)


async def settled(request: Request, caller: Caller, run: Run, poll: Poll) -> Run:
    """The run once it has ended or waits for a person, or as it is when `poll` expires."""
    watches: Watches = request.app.state.watches
    if run.status not in UNDER_WAY or poll.expired:
        return run
    with watches.slot(caller.service.tenant):
        while await _may_wait(request, poll):
            pulse = await watches.pulses.next(run.id)
            if pulse is None or pulse.status not in UNDER_WAY:
                break
    return await run_in_threadpool(_read_again, request, caller, run.id)


async def events(request: Request, caller: Caller, sent: Sent) -> AsyncIterator[ServerSentEvent]:
    """Each step and the run as they are, and again whenever they change, until the run has ended."""
    run_id = sent.run_id
    try:
        async for _ in _changes(request.app.state.watches, run_id):
            # The run first: the steps behind its status were committed by then.
            run = await run_in_threadpool(_read_again, request, caller, run_id)
            for step in await run_in_threadpool(caller.service.steps, run_id):
                if sent.add_step(step):
                    yield ServerSentEvent(event="step", data=_Step(step), id=sent.event_id)
            if sent.add_run(run):
                yield ServerSentEvent(event="run", data=run, id=sent.event_id)
            if run.status in FINAL:
                return
    except (RunwardError, HTTPException) as error:  # too late for a status code
        yield ServerSentEvent(event="problem", data=problem_of(request, error))


async def _may_wait(request: Request, poll: Poll) -> bool:
    stopping = request.app.state.watches.stopping
    return not poll.expired and not stopping and not await request.is_disconnected()


async def _changes(watches: Watches, run_id: str) -> AsyncIterator[None]:
    yield
    seen, seen_at = None, 0.0
    while not watches.stopping:
        pulse = await watches.pulses.next(run_id)
        if pulse is None or pulse != seen or time.monotonic() - seen_at > RECHECK_SECONDS:
            seen, seen_at = pulse, time.monotonic()
            yield


def _read_again(request: Request, caller: Caller, run_id: str) -> Run:
    """The key may have been revoked since the request began."""
    return authenticate(request, caller.secret).service.get(run_id)
