"""Whether a claim about days of the week agrees with a record that gives times for each day."""

import re
from collections.abc import Iterator, Sequence

from runward_policies.citations.evidence import Evidence
from runward_policies.citations.figures import WEEKDAYS, Figure
from runward_policies.citations.statement import NEGATION, Statement

_DAY = f"({'|'.join(WEEKDAYS)})s?"
_DAYS = re.compile(
    rf"{_DAY}(?: ?(?:-|–|to|through|thru) ?{_DAY})?|(daily|every ?day|(?:7|seven) days|weekdays|weekends)"
)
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
    if not is_about_hours or len(evidence) != 1 or not (hours := _hours_by_day(evidence[0])):
        return
    unclear = {day for day, given in hours.items() if given and given[0].same_value(given[1])}  # as 0:0-0:0
    for closed in _IS_CLOSED_ON.finditer(text):
        yield from (day for day in _days_in(closed[0]) if hours.get(day) and day not in unclear)
    text = _CLOSED_ON.sub("", text)
    if not times or _EXCEPTION.search(text):
        return
    for day in dict.fromkeys(_days_in(text)):
        matched = sum(any(map(time.same_value, times)) for time in hours.get(day, []))
        if day not in unclear and matched < min(len(times), 2):
            yield day


def _hours_by_day(evidence: Evidence) -> dict[str, list[Figure]]:
    """Nothing unless the source has one week of opening and closing times."""
    fields = [field for field in evidence.record.fields if field.name.lower() in WEEKDAYS]
    hours = {field.name.lower(): [one for one in field.figures if one.kind == "time"] for field in fields}
    is_one_week = len(hours) == len(fields) > 2 and all(len(times) in (0, 2) for times in hours.values())
    return hours if is_one_week and any(hours.values()) else {}


def _days_in(text: str) -> Iterator[str]:
    for first, last, group in _DAYS.findall(text):
        if group:
            yield from _GROUPS.get(group, WEEKDAYS)
        else:
            start = WEEKDAYS.index(first)
            yield from (WEEKDAYS * 2)[start : (WEEKDAYS * 2).index(last or first, start) + 1]
