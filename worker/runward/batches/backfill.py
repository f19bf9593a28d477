"""Fires a schedule's past ticks. As with the scheduler, a tick's name is its run's key or its batch's name."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import islice, takewhile
from typing import Literal

from runward.batches.scheduler import enqueue_tick
from runward.batches.tick_tasks import check_schedule, task_at
from runward.client.service import RunService
from runward.errors import InvalidArgumentError, NotFoundError, RunwardError, UnavailableError
from runward.problems import suggest
from runward.settings.schedules import Schedule
from runward.store.db.columns import now
from runward.store.queue import ticks

MAX_TICKS = 10_000
FIRST_YEAR = 1970


@dataclass(frozen=True, slots=True)
class Backfilled:
    name: str
    outcome: Literal["fired", "already_fired", "failed"]
    problem: str | None = None


def backfill(service: RunService, name: str, start: datetime, end: datetime) -> Iterator[Backfilled]:
    """The ticks from `start` and before `end`, the oldest first. It can be interrupted and repeated."""
    schedules = service.project.settings.schedules
    if (schedule := schedules.get(name)) is None:
        raise NotFoundError(f"There is no schedule {name!r} in runward.yaml. {suggest(name, schedules)}")
    if start >= end:
        raise InvalidArgumentError("--from is not before --until. Swap them, or give a later --until.")
    if start > now() or start.year < FIRST_YEAR:
        raise InvalidArgumentError(f"--from must lie between {FIRST_YEAR} and now. The scheduler fires later ticks.")
    end = min(end, now())
    due = takewhile(lambda tick: tick < end, schedule.ticks_after(start - timedelta(microseconds=1)))
    if len(moments := list(islice(due, MAX_TICKS + 1))) > MAX_TICKS:
        raise InvalidArgumentError(f"That is more than {MAX_TICKS:,} ticks. Backfill a shorter time at once.")
    check_schedule(service, name, schedule)
    for moment in moments:
        tick = ticks.tick_name(name, moment)
        try:
            yield Backfilled(tick, "fired" if _fire(service, name, schedule, moment) else "already_fired")
        except UnavailableError:
            raise
        except RunwardError as error:  # such as one day's file that is missing
            yield Backfilled(tick, "failed", str(error))


def _fire(service: RunService, name: str, schedule: Schedule, moment: datetime) -> bool:
    database, tenant, tick_name = service.database, schedule.tenant or "", ticks.tick_name(name, moment)
    if schedule.file is None:
        if database.read(ticks.has_run, tick_name, tenant):
            return False
        service.submit(task_at(schedule, moment) | {"key": tick_name})
        return True
    # A batch takes several transactions, and its tick stays `due` until all its rows are in.
    if (tick := database.write(ticks.reopen, name, moment, tenant)) is None:
        return False
    try:
        of_batch = enqueue_tick(service, schedule, tick)
    except UnavailableError:
        raise
    except RunwardError:
        database.write(ticks.close, tick)
        raise
    if of_batch["out"]:  # the scheduler writes it when the rows have ended
        database.write(ticks.move, tick, state="started", tenant=tenant, **of_batch)
    else:
        database.write(ticks.close, tick)
    return True
