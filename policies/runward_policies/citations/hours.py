"""Whether a claim about days of the week agrees with a record that gives times for each day."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from runward_policies.citations.evidence import Evidence
from runward_policies.citations.figures import WEEKDAYS, Figure
from runward_policies.citations.statement import NEGATION, Statement

_DAY = f"({'|'.join(WEEKDAYS)})s?"
_DAYS = re.compile(
    rf"{_DAY}(?: ?(?:-|–|to|through|thru) ?{_DAY})?|(daily|every ?day|(?:7|seven) days|weekdays|weekends)"
)
_DAY_BY_NAME = {day[:length]: day for day in WEEKDAYS for length in (3, 4, 5, len(day))}
_CLAUSE_BREAK = re.compile(r"[,;]|\b(?:and|while)\b")
_GROUPS = {"weekdays": WEEKDAYS[:5], "weekends": WEEKDAYS[5:]}
_CLOSED_ON = re.compile(rf"closed (?:on )?{_DAY}(?:(?:,| and|, and) {_DAY})*+")
_IS_CLOSED_ON = re.compile(rf"\b(?:is|are|remains) {_CLOSED_ON.pattern}(?=$|[,;)])")
_OPENS_OR_CLOSES = re.compile(r"\b(?:opens|closes) at\b")
# With such a word, the times that a claim gives are not meant for every day that it names.
_EXCEPTION = re.compile(
    r"except|extend|var(?:y|i)|differ|earl[iy]|late|short|long|reduc|limit|closed|most|some|rang|usual|typical|general"
    rf"|\bbut\b|noon|midnight|{NEGATION.pattern}"
)


def wrong_days(statement: Statement, evidence: Sequence[Evidence]) -> Iterator[str]:
    """The days that a claim gives hours for, while the record gives others or none."""
    times = [figure for figure in statement.figures if figure.kind == "time"]
    text = statement.passage.text
    is_about_hours = len(times) > 1 or "closed" in text or (times and _OPENS_OR_CLOSES.search(text))
    if not is_about_hours or len(evidence) != 1 or not _DAYS.search(text) or not (hours := _hours_by_day(evidence[0])):
        return
    unclear = {day for day, given in hours.items() if given and given[0].same_value(given[1])}  # as 0:0-0:0
    for closed in _IS_CLOSED_ON.finditer(text):
        yield from (day for day in _days_in(closed[0]) if hours.get(day) and day not in unclear)
    text = _CLOSED_ON.sub(lambda closed: " " * len(closed[0]), text)
    if not times or _EXCEPTION.search(text):
        return
    pairs = _days_with_their_times(text, times)
    # Where it is unclear which times go with which days, each day must find its own among all of them.
    needed = 1 if not pairs and _OPENS_OR_CLOSES.search(text) else 2
    for days, claimed in pairs or [(text, times)]:
        for day in dict.fromkeys(_days_in(days)):
            matched = sum(any(map(time.same_value, claimed)) for time in hours.get(day, []))
            if day not in unclear and matched < min(len(claimed), needed):
                yield day


def _days_with_their_times(text: str, times: list[Figure]) -> list[tuple[str, list[Figure]]]:
    """Nothing unless days and times take turns, as in "9 to 5 on Monday and Tuesday, and 9 to 1 on Friday"."""
    day_spans = {days.span() for days in _DAYS.finditer(text)}
    in_order = sorted([*day_spans, *((time.start, time.end) for time in times)])
    runs = [list(run) for _, run in groupby(in_order, key=day_spans.__contains__)]
    if len(runs) % 2:
        return []
    spans = [(one[0][0], other[-1][1]) for one, other in zip(runs[::2], runs[1::2], strict=True)]
    pairs = [(text[start:end], [time for time in times if start <= time.start < end]) for start, end in spans]
    are_apart = all(_CLAUSE_BREAK.search(text, end, start) for (_, end), (start, _) in pairwise(spans))
    are_ranges = all(len(own) <= 2 and "," not in text[own[0].end : own[-1].start] for _, own in pairs)
    return pairs if are_apart and are_ranges else []


def _hours_by_day(evidence: Evidence) -> dict[str, list[Figure]]:
    """Nothing unless the source has one week of opening and closing times, in fields, objects or rows."""
    fields = evidence.record.fields
    day_by_row = {id(field.row): day for field in fields if (day := _day_named(field.value))}
    hours, seen = defaultdict[str, list[Figure]](list), set()
    for field in fields:
        if day := _day_named(field.name) or _day_named(field.parent) or day_by_row.get(id(field.row)):
            if (day, field.name) in seen:
                return {}
            seen.add((day, field.name))
            hours[day] += [one for one in field.figures if one.kind == "time"]
    is_one_week = len(hours) > 2 and all(len(times) in (0, 2) for times in hours.values())
    return hours if is_one_week and any(hours.values()) else {}


def _day_named(name: object) -> str | None:
    return _DAY_BY_NAME.get(name.lower()) if isinstance(name, str) else None


def _days_in(text: str) -> Iterator[str]:
    for first, last, group in _DAYS.findall(text):
        if group:
            yield from _GROUPS.get(group, WEEKDAYS)
        else:
            start = WEEKDAYS.index(first)
            yield from (WEEKDAYS * 2)[start : (WEEKDAYS * 2).index(last or first, start) + 1]
