"""Whether a text holds a value as a whole, however either is written, and never as part of a longer one."""

import json
import re
from array import array
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from decimal import Decimal
from itertools import pairwise
from typing import Any

from runward_policies.citations.figures import Figure, Key, figures_in, normalized
from runward_policies.text import scanning
from runward_policies.text.plain import fold
from runward_policies.text.urls import URL, comparable
from runward_policies.text.words import UNSPACED, stem

Span = tuple[int, int]

_GAP = "\0"  # stands for the spaces inside an IBAN or a phone number; `normalized` leaves none of these in a text
_WORD = rf"(?:[^\W{UNSPACED}\uac00-\ud7af\u0e00-\u0e7f]|{_GAP})++"
# A token is a whole address, id, number or word, or else one character.
_TOKEN = re.compile(
    rf"{URL.pattern}"
    r"|[a-z_]++(?=:(?![^\s:]{0,200}:\w))"  # the label of id:A1234
    r"|\d{1,3}(?:,\d{3})++(?:\.\d++)?\b"
    rf"|[-+@/~.\\]{{0,2}}{_WORD}(?:(?:[-.@+/\\:]++|['’](?!s\b)){_WORD})*+"
    r"|\S"
)
_GROUP = r"(?:\(\d{1,4}\)|\d{2,8}+)"
_DIGIT_GROUPS = re.compile(rf"(?<![\w.,:+-])(?:\+\d{{1,3}}|{_GROUP})(?:(?:[ -]|(?<=\))){_GROUP}){{1,8}}(?!\w|[.,:]\d)")
_MIN_GROUPED_DIGITS = 9
_CURRENCY = "usd|eur|gbp|cny|rmb|chf|jpy"
# What may share a token with a figure, before it and after it, and leave it a value of its own.
_NUMBER_LEAD = re.compile(rf"[-+~]?|{_CURRENCY}")
_NUMBER_TAIL = re.compile(
    rf"(?:{_CURRENCY}|[kmc]?[gm]|ml|lbs?|oz|[kmgt]b|h|hrs?|min|pcs|x|/[a-z]+|-(?:hour|day|night|week|month|year)s?)?"
)
_DATE_TAIL = re.compile(r"(?:-\d\d?)?")
_TIME_LEAD = re.compile(r"(?:[\d:]+-|\d{4}-\d\d-\d\dt)?")
_TIME_TAIL = re.compile(r"(?:[-+.][\d:.+-]+)?z?")
_ORDINAL = re.compile(r"first|second|third|twice|.*th")

_AMOUNT = re.compile(r"-?[$€£¥₹]?(?!0\d)\d[\d.,' ]*+[$€£¥₹]?")
_MOMENT = re.compile(r"\d{4}-\d\d-\d\d[t ](?P<time>\d\d:\d\d)(?::00(?:\.0+)?)?(?:z|\+00:00|(?P<offset>[-+]\d\d:\d\d))?")
_DIGIT = re.compile(r"\d")
_SECONDS = re.compile(r":\d\d:(?!00)")


class Value:
    """One string, number or boolean, as it is looked for."""

    def __init__(self, given: object) -> None:
        self.given = given
        self.number: Decimal | None = None
        self.figures: list[Figure] = []  # a date, a time, or both
        self.offset = ""  # from UTC
        if isinstance(given, int | float | Decimal) and not isinstance(given, bool):
            self.number = Decimal(str(given))
            given = f"{self.number:f}".rstrip("0").rstrip(".") if "." in f"{self.number:f}" else f"{self.number:f}"
        self.written = given.strip() if isinstance(given, str) else json.dumps(given)
        self.text = normalized(self.written)
        figures = figures_in(self.text) if self.number is None else []
        self.tokens = [key for key, _ in _tokens(_joined(self.text, figures) if self.number is None else self.text)]
        if len(self.tokens) == 2 and self.tokens[0] == "#" and _DIGIT.search(self.text):  # #W123 is order W123
            del self.tokens[0]
        self.exact = _exact_form(self.written)
        if self.number is None:
            self._read(figures)

    def _read(self, figures: list[Figure]) -> None:
        kinds = [figure.kind for figure in figures]
        if kinds == ["number"] and _AMOUNT.fullmatch(self.text) and isinstance(size := figures[0].readings[0], Decimal):
            self.number = -size if self.text.startswith("-") else size
        elif kinds[:2] == ["date", "time"] and (moment := _MOMENT.fullmatch(self.text)):
            self.figures, self.offset = figures[: 1 if moment["time"] == "00:00" else 2], moment["offset"] or ""
        elif kinds in (["date"], ["time"]) and figures[0][1:3] == (0, len(self.text)):
            self.figures = [] if _SECONDS.search(self.text) else figures


class Values:
    """The values in a text. Making this is linear in the text, and a look-up does not read the text again."""

    def __init__(self, text: str) -> None:
        self._written = text
        plain = normalized(text)
        figures = figures_in(plain)
        self._text = _joined(plain, figures)
        self._starts, self._ends, keys = array("L"), array("L"), []
        self._first: dict[str, Span] = {}
        for key, span in _tokens(self._text):
            self._first.setdefault(key, span)
            self._starts.append(span[0])
            self._ends.append(span[1])
            keys.append(key)
        self._sequence = f" {' '.join(keys)} "
        self._numbers: dict[Decimal, Span] = {}
        # Dates, times and pairs of both, by each reading of the first and then by all that they say.
        self._moments: dict[Key, dict[object, list[Figure]]] = defaultdict(dict)
        whole = [figure for figure in figures if self._is_whole(figure)]
        for figure in whole:
            self._add(figure)
        for one, other in pairwise(figure for figure in whole if figure.kind in ("date", "time")):
            if one.kind != other.kind and other.start - one.end < 40:
                self._add_moment(sorted([one, other]))

    @classmethod
    def of(cls, content: str) -> "Values":
        """JSON is read key by key and value by value, since its commas and escapes are no part of them."""
        return cls("\n".join(scalars_in(content)))

    def __contains__(self, value: Value) -> bool:
        return self.find(value) is not None

    def find(self, value: Value) -> Span | None:
        """Where it first stands in the `normalized` text."""
        if value.number is not None:
            as_id = self._first.get(value.tokens[0]) if len(value.text) >= _MIN_GROUPED_DIGITS else None
            found = self._numbers.get(value.number) or (as_id if len(value.tokens) == 1 else None)
        else:
            found = self._find_moment(value) or self._find_tokens(value.tokens)
        return found if found and (value.exact is None or scanning.search(value.exact, self._written)) else None

    def _find_tokens(self, tokens: list[str]) -> Span | None:
        if not tokens or not all(token in self._first for token in tokens):
            return None
        if len(tokens) == 1:
            return self._first[tokens[0]]
        if (at := self._sequence.find(f" {' '.join(tokens)} ")) < 0:
            return None
        first = self._sequence.count(" ", 0, at)
        return self._starts[first], self._ends[first + len(tokens) - 1]

    def _find_moment(self, value: Value) -> Span | None:
        if not value.figures or value.offset not in self._text:
            return None
        for key in _moment_keys(value.figures[0]):
            for figures in self._moments.get(key, {}).values():
                if len(figures) == len(value.figures) and all(map(Figure.same_value, figures, value.figures)):
                    return min(figure.start for figure in figures), max(figure.end for figure in figures)
        return None

    def _around(self, figure: Figure) -> tuple[str, str]:
        """What its first token has before it, and its last token after it. Long ones are cut."""
        start = self._starts[max(bisect_right(self._starts, figure.start) - 1, 0)]
        end = self._ends[max(bisect_right(self._starts, figure.end - 1) - 1, 0)]
        text = self._text
        return text[max(start, figure.start - 40) : figure.start], text[figure.end : min(end, figure.end + 40)]

    def _is_whole(self, figure: Figure) -> bool:
        (lead, tail), wording = self._around(figure), self._text[figure.start : figure.end]
        if figure.kind == "date":
            return not lead and bool(_DATE_TAIL.fullmatch(tail) or (wording.endswith("t") and tail[:1].isdigit()))
        if figure.kind == "time":
            return bool(_TIME_LEAD.fullmatch(lead) and _TIME_TAIL.fullmatch(tail))
        if figure.kind not in ("number", "spelt") or _ORDINAL.fullmatch(wording) or re.match(r"0\d", wording):
            return False
        return bool(_NUMBER_LEAD.fullmatch(lead) and _NUMBER_TAIL.fullmatch(tail))

    def _add(self, figure: Figure) -> None:
        if figure.kind in ("date", "time"):
            self._add_moment([figure])
            return
        sign = -1 if figure.negative or self._around(figure)[0] == "-" else 1
        # In a row of a table, 5,120 may be two cells.
        cells = figure.parts if re.fullmatch(r"[\d.]*,[\d.,]*", self._text[figure.start : figure.end]) else ()
        for key in (*figure.readings, *cells):
            if isinstance(key, Decimal):
                self._numbers.setdefault(key.copy_sign(sign), (figure.start, figure.end))

    def _add_moment(self, figures: list[Figure]) -> None:
        for key in _moment_keys(figures[0]):
            self._moments[key].setdefault(tuple(figure.readings for figure in figures), figures)


def scalars_in(content: str, *, keys: bool = True) -> Iterator[str]:
    """The keys, strings and numbers of JSON, in order. Any other text is given whole."""
    try:
        is_json = content.startswith(("{", "["))
        pending: list[Any] = [json.loads(content, parse_int=str, parse_float=_fraction) if is_json else content]
    except (ValueError, RecursionError):
        pending = [content]
    while pending:
        item = pending.pop()
        if isinstance(item, dict):
            pending += reversed([each for pair in item.items() for each in pair[0 if keys else 1 :]])
        elif isinstance(item, list):
            pending += reversed(item)
        elif item is not None:
            yield item if isinstance(item, str) else json.dumps(item)


def _fraction(digits: str) -> str:
    """In prose 1.200 may be twelve hundred, but not in JSON."""
    if re.fullmatch(r"[-\d.]+[eE][-+]?\d\d?", digits):
        digits = f"{Decimal(digits):f}"
    return f"{digits}0" if digits[-4:-3] == "." else digits


def _moment_keys(figure: Figure) -> list[Key]:
    """Two figures that are the same value share one of these."""
    days = (key for key in figure.parts if isinstance(key, str) and not key.endswith("-"))
    return [*figure.readings, *days]


def _joined(text: str, figures: list[Figure]) -> str:
    """`text`, in which an id that is written in groups has become one token."""
    spans = [(one.start, one.end) for one in figures if one.kind == "id" and " " in text[one.start : one.end]]
    dates = [edge for one in figures if one.kind == "date" for edge in (one.start, one.end)]
    for groups in scanning.finditer(_DIGIT_GROUPS, text):
        digits = re.findall(r"\d+", groups[0])
        after = bisect_right(dates, groups.start())
        has_date = after % 2 or (after < len(dates) and dates[after] < groups.end())
        if not has_date and len("".join(digits)) >= _MIN_GROUPED_DIGITS and (len(digits) > 2 or groups[0][0] in "+(0"):
            spans.append(groups.span())
    pieces: list[str] = []
    position = 0
    for start, end in sorted(spans):
        if start >= position:
            pieces += text[position:start], re.sub("[ ()+-]", _GAP, text[start:end])
            position = end
    return "".join(pieces) + text[position:]


def _tokens(text: str) -> Iterator[tuple[str, Span]]:
    for token in scanning.finditer(_TOKEN, text):
        key = token[0].replace(_GAP, "")
        if "://" in key:
            key = comparable(key) + key.partition("#")[2].rstrip(".,;")
        yield key[1:] if key[:1] == "+" and key[1:].isdigit() else key, token.span()


def _exact_form(written: str) -> re.Pattern[str] | None:
    """What the text must also have letter for letter, where a loose match would prove too little."""
    if fold(written) != written:  # invisible characters could carry anything
        return re.compile(re.escape(written))
    if URL.fullmatch(written) and (path := "".join(written.split("/", 3)[3:])):  # case matters in it
        return re.compile(rf"/{re.escape(path)}(?![\w/-]|[?.]\w)")
    if not written.isascii() or any(map(str.isdigit, written)):
        return None
    is_slight = len(written) < 2 or not stem(written) or not any(map(str.isalpha, written))
    if is_slight and (not written.isupper() or written in ("A", "I")):  # "a", "the" and "*" are in any text
        return re.compile(rf"""(?m)(?:^|["'“‘`]){re.escape(written)}(?:$|["'”’`])""")
    return re.compile(rf"\b{re.escape(written)}\b") if is_slight else None  # IT is not "it"
