"""The numbers, dates, times and ids in a text, in forms that compare equal however they were written.

To compare two texts by value, take `figures_in(normalized(text))` of each, and ask `Figure.same_value`.
"""

import re
from collections.abc import Callable, Iterator
from decimal import Decimal
from itertools import groupby
from operator import itemgetter
from typing import Literal, NamedTuple

from runward_policies.citations import numerals
from runward_policies.text.plain import fold, is_regular

Key = Decimal | str


class Figure(NamedTuple):
    kind: Literal["number", "spelt", "date", "time", "weekday", "id"]
    start: int
    end: int
    readings: tuple[Key, ...]  # what it may mean; two figures agree if they share one
    parts: tuple[Key, ...] = ()  # what it also states: a date states its year
    precision: Decimal | None = None  # set where it may be rounded: 100,000 for "1.2 million"
    negative: bool = False  # `readings` and `parts` have no sign, since "fell by 5" states -5
    pieces: tuple[Key, ...] = ()  # the `parts` that it may not mean: the 567 of 1 234 567, the 5 of 5 million

    def same_value(self, other: "Figure") -> bool:
        """Whether both are one value as a whole. "May 20" is 2024-05-20, but 20 is not, nor is 1234 A1234."""
        if self.kind == other.kind == "date":
            return any(
                isinstance(key, str) and not key.endswith("-") and key in exact.parts
                for vague, exact in ((self, other), (other, self))
                for key in vague.readings
            ) or not set(self.readings).isdisjoint(other.readings)
        return self.negative == other.negative and not set(self.readings).isdisjoint(other.readings)


_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?"
    r"|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\b\.?"
)
_DAY = r"(?P<day>[0-3]?\d)(?:st|nd|rd|th)?\b(?![.,:]\d|%)"
_YEAR = r"(?P<year>[12]\d{3})(?!\d)"
_NUMBER_WORD = rf"(?:{'|'.join(numerals.ENGLISH)})\b"
_SCALE_WORD = r"(?:dozen|hundred|thousand|lakh|million|crore|billion|trillion)\b"
_TENS_WORD = r"(?:twen|thir|for|fif|six|seven|eigh|nine)ty"
_BELOW_HUNDRED = rf"(?:{_TENS_WORD}[ -])?{_NUMBER_WORD}"
_CHINESE_NUMERAL = "零〇一二两三四五六七八九十"
_HEDGE = re.compile(
    r"(?:about|around|roughly|approximately|nearly|almost|over|under|than|some|least"
    r"|[~≈约近超过逾]) ?[$€£¥]?$"
)
_OPEN_ENDED = re.compile(r"s\b|\+|[多余]|左右")
_DIGITS = re.compile(r"\d+")
_PERIOD = re.compile(r"q(?P<quarter>[1-4])|fy(?:20)?(?P<year>\d\d)")
_YEAR_FIRST = re.compile(r"([12]\d{3})-")
_CELL_EDGE = re.compile(r'[a-z"],|,[a-z]')
_YEAR_AND_DASH = re.compile(r"(?<!\d)([12]\d)\d\d[–/-]")
_CURRENCY_SIGNS = "$€£¥₹"
# Not the dash of 3-5, "3 -5" or A-5.
_MINUS = re.compile(
    rf"""(?:^|(?<=[^\d\s%] )|(?<=[(\[:=|,"'*\t{_CURRENCY_SIGNS}\u4e00-\u9fff]))[-–][{_CURRENCY_SIGNS}]?$"""
)
_NARROW_SPACE = re.compile(r"(?<=\d)(?:[\xa0\u2007\u2009\u202f]|\\u(?:00a0|2009|202f))(?=\d{3}(?!\d))")
_FRACTIONS = {"½": " 1/2", "⅓": " 1/3", "⅔": " 2/3", "¼": " 1/4", "¾": " 3/4", "⅛": " 1/8"}


def normalized(text: str) -> str:
    """Folded and in lower case. A narrow space inside a number becomes a mark that folding keeps."""
    if not is_regular(text):
        text = fold(_NARROW_SPACE.sub("'", text))
    if not text.isascii():
        for sign, fraction in _FRACTIONS.items():
            text = text.replace(sign, fraction)
    return text.lower()


def figures_in(text: str) -> list[Figure]:
    """The figures of `normalized` text, in order."""
    figures: list[Figure] = []
    position = 0
    for start in _starts(text):
        if start < position:
            continue
        if plain := _PLAIN_NUMBER.match(text, start):
            figures.append(_plain_number(plain))
            position = plain.end()
            continue
        for pattern, read in _DIGIT_FORMS if text[start].isdigit() else _WORD_FORMS:
            if match := pattern.match(text, start):
                figures += read(match)
                position = match.end()
                break
    return figures


def _starts(text: str) -> Iterator[int]:
    """Where a figure may start. The forms are tried there in order, so a date wins over the numbers in it."""
    for cue in _CUE.finditer(f" {text}"):
        start = cue.start() - 1
        if cue.lastgroup == "word":
            yield start + 1
            continue
        if cue[0].isdigit():
            first = start
            while first and "a" <= text[first - 1] <= "z":  # the letters of an id
                first -= 1
            if first < start:
                yield first
        yield start


def keys_of(figures: list[Figure]) -> set[Key]:
    return {key for figure in figures for key in figure.readings + figure.parts}


def names_a_figure(key: str) -> bool:
    """Whether a key is that of a date, a time, a weekday or an id, rather than a word's."""
    return key in WEEKDAYS or (not key.isalpha() and any(map(str.isdecimal, key)))


def digits_in(key: Key) -> str:
    """What a text has, once it is `squeezed`, if it gives this figure in digits. Empty if nothing is sure."""
    if isinstance(key, str):
        year = _YEAR_FIRST.match(key)
        return year[1] if year else squeezed(key) if key[0].isalpha() and key not in WEEKDAYS else ""
    if may_be_spelt(key) and 1000 <= key < 3000:  # 1995 may be the end of 1990–95, and 2024 may be FY24
        return ""
    return "".join(map(str, key.as_tuple().digits)).strip("0")


def squeezed(text: str) -> str:
    """Without the marks that may stand inside a figure."""
    for mark in ",.'’ ":
        text = text.replace(mark, "")
    return text


def may_be_a_fraction(key: Key) -> bool:
    return isinstance(key, Decimal) and key != key.to_integral_value()


def may_be_spelt(key: Key) -> bool:
    return isinstance(key, Decimal) and key == key.to_integral_value()


def _date_keys(year: str | None, month: int, day: str | None) -> tuple[Key, ...]:
    """The date itself, then the less exact dates and the numbers that it states."""
    keys: list[Key] = []
    if year and day:
        keys.append(f"{year}-{month}-{int(day)}")
    if day:
        keys.append(f"-{month}-{int(day)}")
    if year:
        keys.append(f"{year}-{month}-")
    return (*keys, f"-{month}-", *(Decimal(number) for number in (year, day) if number))


def _date(match: re.Match[str]) -> list[Figure]:
    fields = match.groupdict()
    name = fields["month"]
    month = int(name) if name.isdigit() else _MONTHS.index(name[:3]) + 1
    keys = _date_keys(fields.get("year"), month, fields.get("day"))
    return [Figure("date", *match.span(), keys[:1], keys[1:])]


def _date_in_either_order(match: re.Match[str]) -> list[Figure]:
    first, _, second, year = match.groups()
    one, other = _date_keys(year, int(first), second), _date_keys(year, int(second), first)
    return [Figure("date", *match.span(), (one[0], other[0]), one[1:] + other[1:])]


def _time(match: re.Match[str]) -> list[Figure]:
    hour, minute, half = int(match["hour"]), int(match["minute"] or 0), match["half"]
    is_short = len(match["minute"] or "") == 1  # 21:0, as programs write it, or a score
    if half:
        hours = [hour % 12 + (12 if half in ("p", "下午", "晚上") else 0)]
    elif hour < 12 and not is_short and not match["hour"].startswith("0"):
        hours = [hour, hour + 12]
    else:
        hours = [hour % 24]
    parts = (Decimal(hour), Decimal(minute)) if minute or is_short else (Decimal(hour),)
    return [Figure("time", *match.span(), tuple(f"{hour}:{minute}" for hour in hours), parts)]


def _weekday(match: re.Match[str]) -> list[Figure]:
    name = match[0] if match[0] in WEEKDAYS else WEEKDAYS[min("一二三四五六日天".index(match[0][-1]), 6)]
    return [Figure("weekday", *match.span(), (name,))]


def _id(match: re.Match[str]) -> list[Figure]:
    readings: tuple[Key, ...] = (match[0],)
    if period := _PERIOD.fullmatch(match[0]):
        readings += (Decimal(period["quarter"] or f"20{period['year']}"),)
    return [Figure("id", *match.span(), readings, tuple(map(Decimal, _DIGITS.findall(match[0]))))]


def _iban(match: re.Match[str]) -> list[Figure]:
    groups = match[0].split()
    return [Figure("id", *match.span(), ("".join(groups),), tuple(map(Decimal, filter(str.isdigit, groups))))]


def _spelt(match: re.Match[str]) -> list[Figure]:
    read = numerals.english_value if match[0].isascii() else numerals.chinese_value
    return [Figure("spelt", *match.span(), (Decimal(read(match[0])),))]


def _plain_number(match: re.Match[str]) -> Figure:
    value, fraction = Decimal(match[0]), match[1]
    precision = Decimal(1).scaleb(1 - len(fraction)) if fraction else None
    return Figure("number", *match.span(), (value,), (), precision)


def _number(match: re.Match[str]) -> list[Figure]:
    text, digits, scale = match.string, match["digits"], match["scale"]
    values = numerals.digit_values(digits)
    if "," in digits and (not values or text.endswith("[", 0, match.start())):
        return _listed_numbers(match)
    if not values:
        return [Figure("id", *match.span(), (digits,))]
    scales = _scales(match)
    readings: list[Key] = [value * factor for factor in scales for value in values]
    if match["percent"]:
        readings.append(values[0] / 100)
    if len(digits) == 2 and (span := _YEAR_AND_DASH.match(text, max(match.start() - 5, 0), match.start())):
        readings.append(Decimal(span[1] + digits))  # 1990–95
    pieces: tuple[Key, ...] = tuple(values) if scale else ()
    if " " in digits:  # with plain spaces, "100 200" may be two numbers
        pieces += tuple(value for group in digits.split() for value in numerals.digit_values(group))
    parts = pieces
    if "," in digits and _is_among_cells(match):
        parts += tuple(key for cell in _listed_numbers(match) for key in cell.readings)
    start, end = match.span()
    negative = _MINUS.search(text, max(start - 2, 0), start) is not None
    precision = _precision(match, values[0], scales[0])
    return [Figure("number", start, end, tuple(readings), parts, precision, negative, pieces)]


def _fraction(match: re.Match[str]) -> list[Figure]:
    whole, above, below = (Decimal(digits or 0) for digits in match.groups())
    pieces = tuple(filter(None, (whole, above, below)))  # "3/4" may also be a day, or three out of four
    return [Figure("number", *match.span(), (whole + above / below,), pieces, pieces=pieces)]


def _scales(match: re.Match[str]) -> tuple[int, ...]:
    """What the digits may count, the likeliest first: $5m is millions, and 5m is metres."""
    if not (short := match["short"]):
        return (numerals.SCALES.get(match["scale"], 1),)
    is_length = short == "m" and not match.string.endswith(tuple(_CURRENCY_SIGNS), 0, match.start())
    return (1, numerals.SHORT_SCALES[short]) if is_length else (numerals.SHORT_SCALES[short], 1)


def _is_among_cells(match: re.Match[str]) -> bool:
    """In the CSV row `kettle,5,120` the comma may part two numbers."""
    text, (start, end) = match.string, match.span("digits")
    return bool(_CELL_EDGE.fullmatch(text, max(start - 2, 0), start) or _CELL_EDGE.fullmatch(text, end, end + 2))


def _listed_numbers(match: re.Match[str]) -> list[Figure]:
    return [
        Figure("number", *item.span(), tuple(values))
        if (values := numerals.digit_values(item[0]))
        else Figure("id", *item.span(), (item[0],))
        for item in _LIST_ITEM.finditer(match.string, *match.span("digits"))
    ]


def _precision(match: re.Match[str], value: Decimal, scale: int) -> Decimal | None:
    text, start = match.string, match.start()
    if _HEDGE.search(text, max(start - 16, 0), start) or _OPEN_ENDED.match(text, match.end()):
        value = value.normalize()  # "about 1,200" is exact to the hundred
    elif scale == 1 and "." not in match["digits"]:
        return None
    return Decimal(scale).scaleb(int(value.as_tuple().exponent))


_Form = tuple[re.Pattern[str], Callable[[re.Match[str]], list[Figure]]]


def _form(pattern: str, read: Callable[[re.Match[str]], list[Figure]]) -> _Form:
    return re.compile(pattern, re.ASCII), read


_LIST_ITEM = re.compile("[^,]+")
# The usual number of a record, which needs none of the forms. Three decimals may be a thousands group.
_PLAIN_NUMBER = re.compile(r'(?:(?<=":)|(?<=": ))\d{1,15}+(\.\d\d?)?+(?=, ?"|\})', re.ASCII)
_CUE_WORDS = sorted({*numerals.ENGLISH, *WEEKDAYS, *_MONTHS})
# Sources are long. One class in front, and words grouped by their first letter, let `re` skip most of them.
_CUE_WORD = "|".join(
    f"{first}(?:{'|'.join(word[1:] for word in words)})" for first, words in groupby(_CUE_WORDS, itemgetter(0))
)
_CUE = re.compile(
    rf"[^a-z](?:(?<=\d)\d*+|(?<=[{_CHINESE_NUMERAL}周星上下晚])|(?=(?:{_CUE_WORD})|a {_SCALE_WORD})(?P<word>))",
    re.ASCII,
)
NUMBER_IN_WORDS = re.compile(rf"[^a-z](?:(?<=[{_CHINESE_NUMERAL}])|(?={_CUE_WORD}|a {_SCALE_WORD}))", re.ASCII)
_DIGIT_FORMS = (
    _form(rf"{_YEAR}([/.-])(?P<month>[01]?\d)\2(?P<day>[0-3]?\d)(?!\d)t?", _date),
    _form(r"([0-3]?\d)([/.-])([0-3]?\d)\2([12]\d{3})(?!\d)", _date_in_either_order),
    _form(rf"(?:{_YEAR} ?年 ?)?(?P<month>[01]?\d) ?月(?: ?(?P<day>[0-3]?\d) ?[日号])?", _date),
    _form(rf"{_DAY} (?:of )?(?P<month>{_MONTH})(?:,? {_YEAR})?", _date),
    _form(
        r"(?P<hour>[012]?\d)(?:[:.](?=\d\d ?[ap]\.?m\b)|:|(?=(?: ?(?:-|–|to) ?\d\d?(?::\d\d)?)? ?[ap]\.?m\b))"
        r"(?:(?<=[:.])(?P<minute>[0-5]?\d)(?::[0-5]\d)?(?!\d)|(?<=\d))"
        r"(?: ?(?P<half>[ap])\.?m\b)?",
        _time,
    ),
    _form(r"(?<!/)(?:(\d{1,3})(?: {1,2}|-))?(?=1/[2348]|2/3|3/[48]|[57]/8)(\d)/(\d)(?![\d/]|[.,]\d)", _fraction),
    _form(
        r"(?P<digits>[1-9]\d{0,2}+(?P<mark>['’ ])\d{3}(?:(?P=mark)\d{3})*+(?:[.,]\d++)?+(?![.,]?\d)|\d++(?:[.,]\d++)*+)"
        rf"(?:[ -]?(?P<scale>{_SCALE_WORD}|万亿|[百千]万|[万亿]|千(?![克米瓦卡]))"
        r"|(?P<short>k|mn?|bn?)\b|(?P<percent> ?%| per ?cent))?",
        _number,
    ),
)
_WORD_FORMS = (
    _form(rf"(?P<month>{_MONTH}) {_DAY}(?:,? {_YEAR})?", _date),
    _form(rf"(?P<month>{_MONTH})(?:,| of)? {_YEAR}", _date),
    _form(r"(?P<half>上午|下午|晚上) ?(?P<hour>[01]?\d) ?[点:](?P<minute>[0-5]\d)?", _time),
    _form(rf"{'|'.join(WEEKDAYS)}|(?:周|星期)[一二三四五六日天]", _weekday),
    _form(r"[a-z]{2}\d\d(?: [a-z]{4})?(?: (?=[a-z]{0,3}\d)[a-z\d]{4}\b){2,7}(?: \d[a-z\d]{0,2}\b)?", _iban),
    _form(r"(?!(?:usd|eur|gbp|cny|rmb)\d)[a-z]++\d[a-z\d]*+(?:\.\d++)*+", _id),
    _form(
        rf"(?:{_BELOW_HUNDRED}|a(?= ))(?:[ -]{_SCALE_WORD}(?:(?: and)? {_BELOW_HUNDRED})?){{0,4}}",
        _spelt,
    ),
    _form(rf"[{_CHINESE_NUMERAL}][{_CHINESE_NUMERAL}百千万亿]{{0,19}}", _spelt),
)
