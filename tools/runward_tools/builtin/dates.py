"""Calendars and clocks, which models get wrong."""

import calendar
import re
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from typing import Annotated, Any
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from pydantic import Field

from runward_tools.builtin.lineage import derived, values_in
from runward_tools.core.context import ToolContext
from runward_tools.core.definition import exact_tool
from runward_tools.core.results import Document, ToolError

Moment = Annotated[
    str, Field(max_length=40, description="ISO 8601: 2025-01-31, or 2025-01-31T09:30 with any UTC offset.")
]
Zone = Annotated[str, Field(max_length=64, description="An IANA time zone, such as Europe/Berlin.")]
LocalZone = Annotated[
    str | None,
    Field(max_length=64, description="An IANA time zone. Omit it to use the time's own offset, or else UTC."),
]

# Stricter than fromisoformat, which reads the offset in 2025-01-31+08:00 as a time of day.
ISO_FORM = re.compile(r"\d{4}-\d\d-\d\d(?P<time>[T ]\d\d:\d\d.*)?")
WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")


@exact_tool
def get_current_time(timezone: Zone = "UTC") -> dict[str, Any]:
    """The date and time now. Use when the task depends on today or now; not for any other date."""
    now = datetime.now(_zone(timezone)).replace(microsecond=0)
    return {"timezone": timezone, **_described(now)}


get_current_time.repeatable = True


@exact_tool
def check_date(ctx: ToolContext, date: Moment, timezone: LocalZone = None) -> Document:
    """Say whether a date or local time exists, and give its weekday and week. Use when a date may be
    impossible or its weekday matters; not for arithmetic."""
    zone = _local_zone(timezone, date)
    try:
        verdict = {"valid": True, **_described(_parsed(date, zone))}
    except ToolError as error:
        if error.code == "unreadable_date":
            raise
        # A time that comes twice does exist.
        verdict = {"valid": error.code == "ambiguous_time", "problem": str(error)}
    return _result(ctx, {"date": date, "timezone": str(zone), **verdict}, date)


@exact_tool
def add_to_date(
    ctx: ToolContext,
    start: Moment,
    years: int = 0,
    months: int = 0,
    days: int = 0,
    weekdays: int = 0,
    hours: int = 0,
    minutes: int = 0,
    timezone: LocalZone = None,
) -> Document:
    """Move a date or time forward, or back with negative amounts. Use when you need a deadline or a due date;
    not for the distance between two dates.

    Args:
        years: Calendar years.
        months: Calendar months. A day that the month lacks becomes its last.
        days: Calendar days, which keep the time of day.
        weekdays: Working days, counting Monday to Friday and knowing no holidays.
        hours: Elapsed hours.
        minutes: Elapsed minutes.
    """
    zone = _local_zone(timezone, start)
    with _within_calendar():
        origin = _parsed(start, zone)
        moment = _plus_weekdays(_plus_months(origin, years * 12 + months) + timedelta(days), weekdays)
        if isinstance(moment, datetime):
            moment = _local(moment.replace(tzinfo=None), zone) if moment != origin else origin
        if hours or minutes:
            moment = (_instant(moment, zone) + timedelta(hours=hours, minutes=minutes)).astimezone(zone)
    amounts = {"years": years, "months": months, "days": days, "weekdays": weekdays}
    added = {unit: count for unit, count in (amounts | {"hours": hours, "minutes": minutes}).items() if count}
    return _result(ctx, {"start": start, "added": added, "timezone": str(zone), **_described(moment)}, start)


@exact_tool
def time_between(ctx: ToolContext, start: Moment, end: Moment, timezone: LocalZone = None) -> Document:
    """Count the days, working days, whole months and years, and seconds from start to end. Use when you need
    an age, a duration or which date is first; not for moving a date."""
    zone = _local_zone(timezone, start)
    with _within_calendar():
        first, last = _parsed(start, zone), _parsed(end, zone)
        seconds = int((_instant(last, zone) - _instant(first, zone)).total_seconds())
    earlier, later = sorted((_day(first), _day(last)))
    sign = -1 if seconds < 0 else 1
    months = (later.year - earlier.year) * 12 + later.month - earlier.month
    months -= _plus_months(earlier, months) > later
    counts = {
        "days": sign * (later - earlier).days,
        "weekdays": sign * (_weekdays_up_to(later) - _weekdays_up_to(earlier)),
        "whole_months": sign * months,
        "whole_years": sign * (months // 12),
        "seconds": seconds,
    }
    return _result(ctx, {"start": start, "end": end, "timezone": str(zone), **counts}, start, end)


@exact_tool
def convert_time_zone(ctx: ToolContext, time: Moment, from_zone: Zone, to_zone: Zone) -> Document:
    """Give a time as the clocks of another zone show it. Use when people in different places need one moment;
    not for durations."""
    source, target = _zone(from_zone), _zone(to_zone)
    with _within_calendar():
        moment = _instant(_parsed(time, source), source).astimezone(target)
    return _result(ctx, {"time": time, "from_zone": from_zone, "to_zone": to_zone, **_described(moment)}, time)


def _result(ctx: ToolContext, result: dict[str, Any], *inputs: str) -> Document:
    return derived(ctx, result, values_in(" ".join(inputs), "date"))


def _described(moment: date) -> dict[str, Any]:
    return {
        "result": moment.isoformat(),
        "weekday": WEEKDAYS[moment.weekday()],
        "iso_week": moment.isocalendar().week,
    }


def _zone(name: str) -> ZoneInfo:
    try:
        return ZoneInfo(name)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise ToolError(
            "unknown_time_zone", f"{name!r} is no time zone. Use an IANA name, such as Asia/Shanghai or UTC."
        ) from None


def _local_zone(name: str | None, moment: str) -> tzinfo:
    if name is not None:
        return _zone(name)
    try:
        return datetime.fromisoformat(moment.strip()).tzinfo or UTC
    except ValueError:  # reported when the moment is parsed
        return UTC


def _parsed(text: str, zone: tzinfo) -> date:
    """A date, or a time as the clocks of `zone` show it."""
    text = text.strip()
    if not (form := ISO_FORM.fullmatch(text)):
        raise ToolError("unreadable_date", f"{text!r} is not written like 2025-01-31 or 2025-01-31T09:30.")
    try:
        if not form["time"]:
            return date.fromisoformat(text)
        moment = datetime.fromisoformat(text)
        return moment.astimezone(zone) if moment.tzinfo else _local(moment, zone)
    except (ValueError, OverflowError) as error:
        raise ToolError("invalid_date", f"{text} does not exist: {error}.") from None


def _local(clock: datetime, zone: tzinfo) -> datetime:
    """Refuses to guess where a change of the clocks skips or repeats the time."""
    first, second = (clock.replace(tzinfo=zone, fold=fold) for fold in (0, 1))
    if first.timestamp() > second.timestamp():
        raise ToolError("invalid_date", f"{clock.isoformat()} does not exist in {zone}: the clocks skip it.")
    if first.timestamp() < second.timestamp():
        raise ToolError(
            "ambiguous_time",
            f"{clock.isoformat()} comes twice in {zone}: as {first.isoformat()} and as {second.isoformat()}.",
        )
    return first


def _instant(moment: date, zone: tzinfo) -> datetime:
    """In UTC, since Python subtracts two times of one zone by their clock faces."""
    exact = moment if isinstance(moment, datetime) else datetime.combine(moment, time(), zone)
    return exact.astimezone(UTC)


def _day(moment: date) -> date:
    return moment.date() if isinstance(moment, datetime) else moment


def _plus_months(moment: date, months: int) -> date:
    year, month = divmod(moment.year * 12 + moment.month - 1 + months, 12)
    return moment.replace(year, month + 1, min(moment.day, calendar.monthrange(year, month + 1)[1]))


def _plus_weekdays(moment: date, count: int) -> date:
    if count == 0:
        return moment
    step = timedelta(1 if count > 0 else -1)
    weeks, rest = divmod(abs(count) - 1, 5)
    moment += step * 7 * weeks
    for _ in range(rest + 1):
        moment += step
        while moment.weekday() >= calendar.SATURDAY:
            moment += step
    return moment


def _weekdays_up_to(day: date) -> int:
    weeks, rest = divmod(day.toordinal(), 7)  # day 1 is a Monday
    return weeks * 5 + min(rest, 5)


@contextmanager
def _within_calendar() -> Iterator[None]:
    try:
        yield
    except (OverflowError, ValueError):
        raise ToolError("out_of_range", "The result lies outside the years 1 to 9999.") from None
