"""Fires schedules. Any number of schedulers may run, and any may die at any point.

A tick is recorded once, under its schedule's row lock. All that follows is safe to do twice, because the tick's name
is the key of its run or the name of its batch.
"""

import json
import logging
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from datetime import datetime, timedelta
from functools import partial
from itertools import takewhile
from pathlib import Path
from typing import Any

from sqlalchemy import Connection

from runward.batches.enqueue import enqueue
from runward.batches.plan import CHUNK_ROWS, read_plan
from runward.batches.results import write_results
from runward.batches.spool import SpoolError
from runward.batches.tick_tasks import task_at, tick_files
from runward.client.service import RunService
from runward.errors import RunwardError, UnavailableError
from runward.settings.schedules import Schedule
from runward.store.db.database import AnyRow
from runward.store.queries.batches import Batch, progress_of
from runward.store.queue import ticks
from runward.text import to_json

MAX_CAUGHT_UP = 100
# Under `missed: skip`, a tick may be this late and still fire.
GRACE = timedelta(minutes=5)
# How often a schedule's last handled time is stored, and a tick that failed or waits for a person is checked again.
PAUSE = timedelta(seconds=15)
log = logging.getLogger(__name__)


class _OvertakenError(Exception):
    """Another scheduler has finished the tick."""


class Scheduler:
    def __init__(self, service: RunService) -> None:
        self._service = service
        self._schedules = service.project.settings.schedules
        self._paused_until: dict[tuple[str, str], datetime] = {}

    def step(self, now: datetime) -> None:
        """Do all that is due. What fails is logged and tried again, and holds up nothing else."""
        self._paused_until = {job: at for job, at in self._paused_until.items() if at > now}
        try:
            for name, schedule in self._schedules.items():
                self._try(("record", name), now, partial(self._record, name, schedule, now))
            for tick in self._service.database.read(ticks.open_ticks):
                work = partial(self._start, tick) if tick.state == "due" else partial(self._finish, tick, now)
                self._try((tick.state, tick.name), now, work)
        except UnavailableError as error:
            log.warning("%s Trying again.", error)

    def _try(self, job: tuple[str, str], now: datetime, work: Callable[[], None]) -> None:
        try:
            if job not in self._paused_until:
                work()
        except UnavailableError:
            raise
        except Exception as error:
            log.error("%s: %s Trying again.", job[1], error, exc_info=not isinstance(error, RunwardError))
            self._paused_until[job] = now + PAUSE

    def _record(self, name: str, schedule: Schedule, now: datetime) -> None:
        with self._service.database.writing() as connection:
            due = _ticks_to_fire(name, schedule, ticks.advance(connection, name, now), now)
            room = _free_places(connection, name, schedule) if due else 0
            for moment in due[:room]:
                ticks.record(connection, name, moment)
        for moment in due[room:]:
            log.warning("%s is skipped: an earlier tick is still at work.", ticks.tick_name(name, moment))
        self._paused_until["record", name] = min(next(schedule.ticks_after(now), now + PAUSE), now + PAUSE)

    def _start(self, tick: AnyRow) -> None:
        schedule, database = self._schedules.get(tick.schedule), self._service.database
        if schedule is None:
            return
        with database.reading() as connection:
            earlier = [other for other in ticks.open_ticks(connection, tick.schedule) if other.due_at < tick.due_at]
            if schedule.overlap != "allow" and _is_busy(connection, earlier):
                return
        run_id, of_batch = None, {}
        try:
            if schedule.file is None:
                run_id = self._service.submit(task_at(schedule, tick.due_at) | {"key": tick.name}).id
            else:
                of_batch = enqueue_tick(self._service, schedule, tick)
        except (UnavailableError, SpoolError):  # these may pass
            raise
        except RunwardError as error:
            self._give_up(schedule, tick, str(error))
            return
        if database.write(ticks.move, tick, state="started", tenant=schedule.tenant or "", **of_batch):
            log.info("%s has started.", tick.name, extra={"run_id": run_id} if run_id else None)

    def _give_up(self, schedule: Schedule, tick: AnyRow, problem: str) -> None:
        """A failed run is left behind, since nobody may be reading the log."""
        sent = {"agent": schedule.agent, "tenant": schedule.tenant, "key": tick.name, "schedule": tick.schedule}
        with self._service.database.writing() as connection:
            if ticks.move(connection, tick, state=tick.state):
                run_id = self._service.refuse(connection, sent, problem)
                ticks.close(connection, tick)
                log.error("%s could not start: %s", tick.name, problem, extra={"run_id": run_id})

    def _finish(self, tick: AnyRow, now: datetime) -> None:
        database = self._service.database
        with database.reading() as connection:
            if ticks.is_active(connection, tick):
                return
            progress = progress_of(connection, Batch(tick.tenant, tick.name)) if tick.out else None
        if progress and progress.active:  # a person has decided meanwhile
            return
        waits = progress and progress.statuses["waiting"]
        if waits and tick.state == "waiting":
            self._paused_until[tick.state, tick.name] = now + PAUSE
            return
        if tick.out:
            self._write_out(tick)
        if waits:
            database.write(ticks.move, tick, state="waiting")
        else:
            database.write(ticks.close, tick)

    def _write_out(self, tick: AnyRow) -> None:
        with suppress(_OvertakenError):
            batch, headings = Batch(tick.tenant, tick.name), json.loads(tick.headings)
            write_results(self._service.database, batch, headings, self._kept_inputs(tick), Path(tick.out))
            log.info("%s has written %s.", tick.name, tick.out)

    def _kept_inputs(self, tick: AnyRow) -> Iterator[list[tuple[str, str]]]:
        for start in range(0, tick.row_count, CHUNK_ROWS):
            rows = self._service.database.read(
                ticks.stored_inputs, tick, start, min(start + CHUNK_ROWS, tick.row_count)
            )
            if not rows:
                raise _OvertakenError
            yield [(row.key, row.cells) for row in rows]


def enqueue_tick(service: RunService, schedule: Schedule, tick: AnyRow) -> dict[str, Any]:
    """Enqueue the rows of a tick's file. Returns what the tick has to remember of its batch."""
    source, out = tick_files(service.project, schedule, tick.due_at)
    with read_plan(service, source, schedule.agent, schedule.tenant) as plan:
        for note in plan.notes:
            log.info("%s: %s", tick.name, note)
        for chunk in plan.chunks() if out else ():
            service.database.write(ticks.store_inputs, tick, [(row.position, row.key, row.cells) for row in chunk])
        batch = Batch(plan.tenant, tick.name)
        enqueue(service, plan, batch, tokens=schedule.tokens, usd=schedule.usd, provider_batch=schedule.provider_batch)
    headings = to_json(list(plan.headings))
    return {"is_batch": True, "out": out and str(out), "headings": headings, "row_count": plan.row_count}


def _ticks_to_fire(name: str, schedule: Schedule, since: datetime, now: datetime) -> list[datetime]:
    passed = takewhile(lambda tick: tick <= now, schedule.ticks_after(since))
    latest = deque(enumerate(passed, 1), maxlen=MAX_CAUGHT_UP if schedule.missed == "all" else 1)
    due = [tick for _, tick in latest if schedule.missed != "skip" or now - tick <= GRACE]
    if latest and (left_out := latest[-1][0] - len(due)):
        log.warning("%s: %d missed ticks are left out (missed: %s).", name, left_out, schedule.missed)
    return due


def _free_places(connection: Connection, name: str, schedule: Schedule) -> int:
    """How many more ticks may be recorded. Those that wait their turn must not pile up without end."""
    earlier = ticks.open_ticks(connection, name)
    if schedule.overlap == "skip" and _is_busy(connection, earlier):
        return 0
    most = 1 if schedule.overlap == "wait" and schedule.missed != "all" else MAX_CAUGHT_UP
    return max(most - sum(tick.state == "due" for tick in earlier), 0)


def _is_busy(connection: Connection, open_ticks: Sequence[AnyRow]) -> bool:
    """A run that waits for a person does not count, or one forgotten approval would end the schedule."""
    return any(tick.state == "due" or ticks.is_active(connection, tick) for tick in open_ticks)
