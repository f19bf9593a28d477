"""The values of numbers written in digits, English words or Chinese characters."""

import re
from decimal import Decimal

# Counts, decimal places and conversions between units, which a calculation needs no source for.
COUNTS = frozenset(map(Decimal, range(13)))
CONVERSIONS = frozenset(map(Decimal, (24, 52, 60, 100, 365, 1000, 3600)))
_MAX_DIGITS = 24  # a longer run is a name, not an amount
_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen"
)
_SMALL_ORDINALS = (
    "zeroth first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth "
    "fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
ENGLISH = (
    {word: value for value, word in enumerate(_SMALL.split())}
    | {word: value for value, word in enumerate(_SMALL_ORDINALS.split())}
    | {word: 10 * value for value, word in enumerate(_TENS.split(), start=2)}
    | {"twice": 2}
)
CHINESE = {character: value for value, character in enumerate("零一二三四五六七八九")} | {"〇": 0, "两": 2}
SCALES = {
    "dozen": 12,
    "hundred": 100,
    "thousand": 10**3,
    "lakh": 10**5,
    "million": 10**6,
    "crore": 10**7,
    "billion": 10**9,
    "trillion": 10**12,
    "十": 10,
    "百": 100,
    "千": 10**3,
    "万": 10**4,
    "百万": 10**6,
    "千万": 10**7,
    "亿": 10**8,
    "万亿": 10**12,
}
# These may be a scale or a unit: 5m is five million or five metres.
SHORT_SCALES = {"k": 10**3, "m": 10**6, "mn": 10**6, "b": 10**9, "bn": 10**9}

_WITH_POINT = re.compile(r"(?:\d+|[1-9]\d{0,2}(?:,\d{3})+|[1-9]\d?(?:,\d\d)+,\d{3})(?:\.\d+)?")
_WITH_COMMA = re.compile(r"[1-9]\d{0,2}(?:\.\d{3})+(?:,\d+)?|\d+,\d\d?|0,\d+|\d,\d{4,}")
_GROUP_MARK = re.compile("['’ ]")


def digit_values(digits: str) -> list[Decimal]:
    """Every way to read it: 1.200 is 1.2 in London and 1200 in Berlin. None for 3.11.7 or 1,2,3."""
    if digits.isdigit() and len(digits) <= _MAX_DIGITS:
        return [Decimal(digits)]
    if _GROUP_MARK.search(digits):  # in 1'234,567 the comma can only be the decimal sign
        digits = _GROUP_MARK.sub("", digits).replace(",", ".")
    values = []
    if len(digits) <= _MAX_DIGITS:
        if _WITH_POINT.fullmatch(digits):
            values.append(Decimal(digits.replace(",", "")))
        if _WITH_COMMA.fullmatch(digits):
            values.append(Decimal(digits.replace(".", "").replace(",", ".")))
    return values


def english_value(words: str) -> int:
    return _total([word for word in re.split("[ -]", words) if word not in ("a", "and")], ENGLISH, group_from=1000)


def chinese_value(characters: str) -> int:
    if all(character in CHINESE for character in characters):  # digit by digit, as years are
        return int("".join(str(CHINESE[character]) for character in characters))
    return _total(list(characters), CHINESE, group_from=10_000)


def _total(words: list[str], units: dict[str, int], group_from: int) -> int:
    total = group = pending = 0
    for word in words:
        if word in units:
            pending += units[word]
        elif SCALES[word] < group_from:
            group, pending = group + (pending or 1) * SCALES[word], 0
        elif SCALES[word] > total:
            total, group, pending = ((total + group + pending) or 1) * SCALES[word], 0, 0
        else:
            total, group, pending = total + (group + pending) * SCALES[word], 0, 0
    return total + group + pending
