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
# With such a word, the times that a claim gives are not meant for every day that it names.
_EXCEPTION = re.compile(
    r"except|extend|var(?:y|i)|differ|earl[iy]|late|short|long|reduc|limit|closed|most|some|rang|usual|typical|general"
    rf"|\bbut\b|noon|midnight|{NEGATION.pattern}"
)


def wrong_days(statement: Statement, evidence: Sequence[Evidence]) -> Iterator[str]:
    """The days that a claim gives hours for, while the record gives others or none."""
    times = [figure for figure in statement.figures if figure.kind == "time"]
    if len(times) < 2 or len(evidence) != 1:
        return
    text = _CLOSED_ON.sub("", statement.passage.text)
    hours = _hours_by_day(evidence[0])
    if not hours or _EXCEPTION.search(text):
        return
    for day in dict.fromkeys(_days_in(text)):
        given = hours.get(day, [])
        is_all_day = len(given) == 2 and given[0].same_value(given[1])  # or not known: 0:0-0:0
        if not is_all_day and not (given and all(any(map(time.same_value, times)) for time in given)):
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
