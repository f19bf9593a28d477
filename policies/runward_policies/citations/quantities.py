"""Whether sources give a claim's figure: its value, its unit and its sign, and in the place that the claim has it."""

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import chain

from runward_policies.citations.evidence import Evidence, Passage, Quote
from runward_policies.citations.figures import Figure
from runward_policies.citations.statement import NEGATION, Statement, Task
from runward_policies.citations.units import Units, differ, is_conversion, rate_at, units_at
from runward_policies.text.words import tokens

_RESTATED_SHARE = 0.85  # of a claim's words, found in one passage: the claim is that passage retold
_NEIGHBOUR_CHARS = 40
_FALL = r"fell|fall\w*|drop\w*|down|declin\w+|decreas\w+|shr[aiu]nk\w*|minus|negative|下降|下跌|减少|零下|负"
_RISE = r"rose|risen?|rises|rising|up|grew|grown?|increas\w+|gain\w*|climbed|上升|上涨|增长|增加"
_DIRECTION = re.compile(
    rf"(?<![a-z])(?:(?P<fall>{_FALL})|{_RISE}|(?<![\d%] )\+)(?: by| of|了)?(?: about| nearly| almost)? ?[$€£¥₹]?$"
)
# Where such a word stands, a number may be negative without a sign.
_BELOW_ZERO = re.compile(
    rf"{_FALL}|los[st]|below|less|fewer|lower|short|deficit|debt|debit|owe|overdr|refund|credit|discount|reduc|cut"
    r"|differ|behind|under|off\b|charge|cost|pa(?:id|y)|spen[dt]|withdr|sav(?:e|ing)|cheaper|west|south|\(\W?\d|亏|欠|退"
)
_WHOLE_WEEK_OR_DAY = re.compile(
    r"7[ -]days? (?:a|per|of the) week|24 hours (?:a|per) day|(?<=open )24 hours|24/7|(?<=24/)7"
)
_DAY_OFF = re.compile(rf"closed|except|{NEGATION.pattern}")
_DAY_RANGE = re.compile(r"day ?(?:-|–|to|through|thru) ?[a-z]{3,6}day|daily|every ?day|weekday|weekend")


def is_given(
    figure: Figure, statement: Statement, evidence: Sequence[Evidence], quotes: Sequence[Quote], *, surely: bool = True
) -> bool:
    """Whether a source has the value, with no other unit, rate or sign. One of a figure's `pieces` is not sure."""
    text = statement.passage.text
    units, sign, rate = units_at(text, figure), _sign(text, figure), rate_at(text, figure)
    for one in evidence:
        for passage, other in _occurrences(figure, one):
            if surely and other.pieces and _is_piece(figure, other):
                continue
            beside = units_at(passage.text, other) if units else Units()
            if not (
                _signs_differ(sign, text, _sign(passage.text, other), passage.text)
                or (rate and differ(rate, rate_at(passage.text, other)))
                or (units and _has_other_unit(units, figure, statement, one, beside))
                or (units and not beside and _is_retold_in_other_unit(units, figure, statement, quotes))
            ):
                return True
    return False


def _is_retold_in_other_unit(units: Units, figure: Figure, statement: Statement, quotes: Sequence[Quote]) -> bool:
    """Where the claim retells "3 days" as "3 weeks", a bare 3 elsewhere in the source does not help it."""
    retold = [one.best for one in quotes if len(statement.words & one.best.words) * 2 > len(statement.words)]
    found = [units_at(passage.text, one) for passage in retold for one in passage.figures if one.same_value(figure)]
    return bool(found) and all(differ(units, other, same_kind=True) for other in found)


def may_follow(figure: Figure, statement: Statement, evidence: Sequence[Evidence], task: Task) -> bool:
    """Whether a figure that is not given may still be right: rounded, converted, counted or from the task."""
    if _is_converted(figure, statement, evidence):
        return True
    if any(key in one for key in figure.readings for one in evidence) and figure.kind != "spelt":
        return False
    # "The two bands" can be true of a source that names both.
    if figure.kind == "spelt" or _WHOLE_WEEK_OR_DAY.match(statement.passage.text, figure.start):
        return True
    if figure.kind == "weekday" and _may_be_on(statement, evidence):
        return True
    return (
        not task.keys.isdisjoint(figure.readings)
        or is_rounded(figure, evidence)
        or _is_scattered(figure, evidence)
        or any(_is_in_record(figure, statement, one) for one in evidence)
    )


def is_rounded(figure: Figure, evidence: Sequence[Evidence]) -> bool:
    value, precision = figure.readings[0], figure.precision
    if precision is None or not isinstance(value, Decimal):
        return False
    return any(
        isinstance(exact, Decimal) and abs(exact - value) < min(precision, value / 4)
        for one in evidence
        for other in one.figures
        for exact in other.readings[:1] + other.parts
    )


def _is_scattered(figure: Figure, evidence: Sequence[Evidence]) -> bool:
    """Whether the source may state it in pieces: "5 to 7 million" has 5 million, "3–5 May" has 3 May."""
    numbers = [part for part in figure.parts if isinstance(part, Decimal)]
    if not numbers:
        return False
    if figure.kind != "date":
        loose = {key for one in evidence for other in one.figures if not other.parts for key in other.readings}
        return loose.issuperset(numbers)
    month = next(part for part in figure.parts if isinstance(part, str) and part.startswith("-") and part.endswith("-"))
    return any(
        all(number in one for number in numbers)
        and any(numbers[-1] in passage.keys for passage in one.passages_with(month))
        for one in evidence
    )


def is_misplaced(figure: Figure, statement: Statement, quotes: Sequence[Quote]) -> bool:
    """Whether the claim retells a passage but swaps this figure in for another."""
    swapped = [quote for quote in quotes if _has_rival(figure, statement, quote)]
    return bool(swapped) and not any(
        _is_stated_elsewhere(figure, statement, quote)
        if quote in swapped
        else not quote.best.keys.isdisjoint(figure.readings)
        for quote in quotes
    )


def _has_rival(figure: Figure, statement: Statement, quote: Quote) -> bool:
    """Whether the retold passage has, between the same two words, a figure that the claim lacks."""
    passage = quote.best
    shared = statement.words & passage.words | statement.words & quote.evidence.title.words
    if len(shared) < _RESTATED_SHARE * len(statement.words):
        return False
    rivals = [
        other
        for other in passage.figures
        if (other.kind == figure.kind or {other.kind, figure.kind} == {"number", "spelt"})
        and statement.passage.figure_keys.isdisjoint(other.readings)
    ]
    if not rivals:
        return False
    slot = _neighbours(statement.passage, figure)
    same = [other for other in passage.figures if not {*other.readings, *other.parts}.isdisjoint(figure.readings)]
    return (
        all(_neighbours(passage, other) != slot for other in same)
        and any(_neighbours(passage, other) == slot for other in rivals)
        and not is_rounded(figure, [quote.evidence])
        and not _is_converted(figure, statement, [quote.evidence])
    )


def _is_stated_elsewhere(figure: Figure, statement: Statement, quote: Quote) -> bool:
    """Rows of a table read alike, and the claim may draw on several."""
    shared = statement.words & quote.best.words
    return any(
        passage is not quote.best and shared <= passage.words
        for key in figure.readings
        for passage in quote.evidence.passages_with(key)
    )


def _neighbours(passage: Passage, figure: Figure) -> tuple[list[str], list[str]]:
    before = passage.text[max(figure.start - _NEIGHBOUR_CHARS, 0) : figure.start]
    after = passage.text[figure.end : figure.end + _NEIGHBOUR_CHARS]
    return tokens(before)[-1:], tokens(after)[:1]


def _occurrences(figure: Figure, evidence: Evidence) -> Iterator[tuple[Passage, Figure]]:
    for key in figure.readings:
        for passage in chain([evidence.title], evidence.passages_with(key)):
            for other in passage.figures:
                if key in other.readings or key in other.parts:
                    yield passage, other


def _is_piece(figure: Figure, other: Figure) -> bool:
    readings = set(figure.readings)
    return readings.isdisjoint(other.readings) and not readings.isdisjoint(other.pieces)


def _sign(text: str, figure: Figure) -> int:
    """-1 for "-5" or "fell by 5", 1 for "+5" or "rose by 5", and otherwise 0."""
    if figure.negative:
        return -1
    direction = figure.kind == "number" and _DIRECTION.search(text, max(figure.start - 24, 0), figure.start)
    return (-1 if direction["fall"] else 1) if direction else 0


def _signs_differ(one: int, one_text: str, other: int, other_text: str) -> bool:
    if one * other or min(one, other) == 0:
        return one * other < 0
    signed, unsigned = (one_text, other_text) if one else (other_text, one_text)
    # "Fell by 5" and "a change of 5" may be the same. -5 and 5 are not.
    return bool(re.search(r"[-–]\W?\d|minus|negative|零下", signed)) and not _BELOW_ZERO.search(unsigned)


def _has_other_unit(units: Units, figure: Figure, statement: Statement, evidence: Evidence, beside: Units) -> bool:
    if beside or not evidence.record.has_units:
        return differ(units, beside)
    # A record's `currency` says nothing of its other numbers, so only a unit of the same kind counts.
    record, wording = evidence.record, statement.wording(figure)
    found = [record.units_of(field, field.figures[0]) for field in record.holding(figure, wording)]
    all_differ = bool(found) and all(differ(units, other, same_kind=True) for other in found)
    return all_differ and not record.holding(figure, wording, in_text=True)


def _is_converted(figure: Figure, statement: Statement, evidence: Sequence[Evidence]) -> bool:
    units = units_at(statement.passage.text, figure)
    return bool(units) and any(
        is_conversion(_signed(figure), units, _signed(other), other_units)
        for one in evidence
        for other, other_units in one.measures
    )


def _signed(figure: Figure) -> Decimal:
    return Decimal(figure.readings[0]) * (-1 if figure.negative else 1)


def _may_be_on(statement: Statement, evidence: Sequence[Evidence]) -> bool:
    """A weekday can be true of a date, of a range of days, or of a list of days that lacks it."""
    return (
        not any(other.kind == "weekday" for one in evidence for other in one.figures)
        or _DAY_OFF.search(statement.passage.text) is not None
        or any(_DAY_RANGE.search(one.text) for one in evidence)
    )


def _is_in_record(figure: Figure, statement: Statement, evidence: Evidence) -> bool:
    """It may count the items of a list, or be one cell of the row `12,34,567`."""
    is_count = not units_at(statement.passage.text, figure) and figure.readings[0] in evidence.record.lengths
    return is_count or bool(evidence.record.holding(figure, statement.wording(figure)))
