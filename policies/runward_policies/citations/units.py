"""The unit or currency that stands at a figure, and conversions between units."""

import re
from decimal import Decimal
from typing import NamedTuple

from runward_policies.citations.figures import Figure


class Unit(NamedTuple):
    dimension: str
    size: float  # in the dimension's base unit
    zero: float = 0


Units = frozenset[Unit]  # what a spelling may mean: a pound is a weight or money

# Each unit's size and spellings. A plural needs no entry.
_MEASURES: dict[str, dict[float, str]] = {
    "length": {
        0.001: "mm millimetre millimeter 毫米",
        0.01: "cm centimetre centimeter 厘米",
        1: "m metre meter 米",
        1000: "km kilometre kilometer 公里 千米",
        0.0254: "inch inches 英寸",
        0.3048: "ft foot feet 英尺",
        0.9144: "yd yard",
        1609.344: "mi mile 英里",
    },
    "area": {
        1: "m² m2 sqm sqmetre sqmeter 平方米",
        1e4: "ha hectare 公顷",
        1e6: "km² km2 sqkm sqkilometre sqkilometer 平方公里",
        0.092903: "ft² sqft sqfoot sqfeet",
        4046.856: "acre",
        2589988: "sqmi sqmile",
    },
    "volume": {
        0.001: "ml millilitre milliliter 毫升",
        1: "l litre liter",
        0.004929: "tsp teaspoon",
        0.014787: "tbsp tablespoon",
        0.029574: "oz ounce",
        0.236588: "c cup",
        3.785412: "gal gallon",
        4.54609: "gal gallon",
    },
    "mass": {
        0.001: "mg milligram 毫克",
        1: "g gram 克",
        1000: "kg kilo kilogram 公斤 千克",
        1e6: "ton tonne 吨",
        28.3495: "oz ounce",
        453.592: "lb pound 磅",
        907185: "ton",
    },
    "time": {
        0.001: "ms millisecond",
        1: "sec second 秒",
        60: "min minute 分钟",
        3600: "h hr hour 小时",
        86400: "day 天",
        604800: "week",
        2629800: "month 个月",
        31557600: "yr year",
    },
    "speed": {1: "km/h kph kmh kilometre/h kilometer/h", 1.609344: "mph mile/h", 1.852: "knot", 3.6: "m/s"},
    "data": {
        base**power: words
        for base in (1000, 1024)
        for power, words in enumerate(("kb kilobyte", "mb megabyte", "gb gigabyte", "tb terabyte"), 1)
    },
    "energy": {1: "wh", 1e3: "kwh", 1e6: "mwh", 1e9: "gwh"},
    "power": {1: "watt", 1e3: "kw kilowatt", 1e6: "mw megawatt", 1e9: "gw gigawatt", 745.7: "hp horsepower"},
    "share": {1: "% percent"},
}
# Rates change, so each currency is a dimension of its own.
_CURRENCIES = (
    "usd us$ $ dollar 美元",
    "cad c$ ca$ $ dollar",
    "aud a$ au$ $ dollar",
    "nzd nz$ $ dollar",
    "sgd s$ $ dollar",
    "hkd hk$ $ dollar 港元",
    "mxn $ peso",
    "eur € euro 欧元",
    "gbp £ pound 英镑",
    "jpy ¥ yen 日元 円",
    "cny rmb ¥ yuan 元",
    "chf franc",
    "inr ₹ rupee",
    "sek kr krona kronor",
    "nok kr krone kroner",
    "dkk kr krone kroner",
    "pln zł zloty",
    "czk koruna",
    "brl r$ reais",
    "zar rand",
    "krw ₩",
    "aed dirham",
)
# What stands before "dollars" to say which.
_COUNTRIES = {
    **dict.fromkeys(("us", "u.s.", "american"), "usd"),
    "canadian": "cad",
    "australian": "aud",
    "new zealand": "nzd",
    "singapore": "sgd",
    "hong kong": "hkd",
    "mexican": "mxn",
    "british": "gbp",
    "japanese": "jpy",
    "chinese": "cny",
    "swiss": "chf",
    "indian": "inr",
    "swedish": "sek",
    "norwegian": "nok",
    "danish": "dkk",
}
_CODES = [words[:3] for words in _CURRENCIES]
_SPELLINGS = [
    *((Unit(name, size), words) for name, units in _MEASURES.items() for size, words in units.items()),
    *((Unit(words[:3], 1), words) for words in _CURRENCIES),
    (Unit("temperature", 1), "°c ℃ c celsius centigrade 摄氏度"),
    (Unit("temperature", 5 / 9, 32), "°f ℉ f fahrenheit 华氏度"),
]
_UNITS: dict[str, Units] = {}
for _unit, _words in _SPELLINGS:
    for _word in _words.split():
        _UNITS[_word] = _UNITS.get(_word, frozenset()) | {_unit}

_SIGNS = "|".join(sorted((word for word in _UNITS if not word.isascii() and word[0] > "z"), key=len, reverse=True))
_AFTER = re.compile(
    r"(?: ?(?:-|–|to|or) ?\d[\d.,]*+)?[ -]?(?:degrees? |[°º] ?)?(?P<square>square |sq\.? ?)?"
    rf"(?:(?P<country>{'|'.join(map(re.escape, _COUNTRIES))}) )?"
    rf"(?P<name>{_SIGNS}|[$%](?! ?\d)|m/s|[a-z]++[²2]?(?![\d'’]))(?P<hourly>/h\b| (?:per|an) hour)?"
)
_BEFORE = re.compile(rf"(?:(?<![a-z])(?:[a-z]{{1,2}}\$|{'|'.join(_CODES)}|rmb)|[$€£¥₹₩]) ?-?$")
_PER = re.compile(r"(?: [a-z]++)??(?: (?:per|an?|each|every) | ?/ ?)([a-z]++)")
_PER_IN_NAME = re.compile(r"""per[_ ]?([a-z]++)["']?: ?["']?[$€£¥₹₩]?$""")
_METRE = _UNITS["m"]


def units_named(word: str) -> Units:
    return _UNITS.get(word) or (_UNITS.get(word.removesuffix("s"), Units()) if len(word) > 2 else Units())


def units_at(text: str, figure: Figure) -> Units:
    if figure.kind not in ("number", "spelt"):
        return Units()
    if before := _BEFORE.search(text, max(figure.start - 5, 0), figure.start):
        return units_named(before[0].rstrip(" -"))
    if text.endswith(("%", "cent"), 0, figure.end):
        return _UNITS["%"]
    after = _AFTER.match(text, figure.end)
    units = Units()
    if after:
        name = f"sq{after['name']}" if after["square"] else after["name"]
        units = (after["hourly"] and units_named(f"{name.removesuffix('s')}/h")) or units_named(name)
        if after["country"]:
            units &= _UNITS[_COUNTRIES[after["country"]]]
    return units or (_METRE if figure.kind == "number" and text[figure.end - 1] == "m" else units)


def rate_at(text: str, figure: Figure) -> Units:
    """What it is counted per: the month of "$10 a month", or the night of `"price_per_night": 90`."""
    per = _PER.match(text, figure.end) or _PER_IN_NAME.search(text, max(figure.start - 20, 0), figure.start)
    return units_named("day" if per[1] == "night" else per[1]) if per else Units()


def differ(ones: Units, others: Units, *, same_kind: bool = False) -> bool:
    """Whether both are known and cannot mean the same. With `same_kind`, a length and a price do not count."""
    if same_kind and _kinds(ones).isdisjoint(_kinds(others)):
        return False
    # "5m" may be five million of any currency.
    is_millions = _METRE in (ones, others) and "money" in _kinds(ones | others)
    return bool(ones and others) and ones.isdisjoint(others) and not is_millions


def is_conversion(value: Decimal, units: Units, original: Decimal, original_units: Units) -> bool:
    """Whether `value` is `original` in another unit, to its last digit that is not zero or to one percent."""
    size = abs(float(value))
    tolerance = max(min(10.0 ** int(value.normalize().as_tuple().exponent), size / 10), size / 100)
    return any(
        abs((float(original) - old.zero) * old.size / new.size + new.zero - float(value)) <= tolerance
        for new in units
        for old in original_units
        if new.dimension == old.dimension and units.isdisjoint(original_units)
    )


def _kinds(units: Units) -> set[str]:
    return {"money" if unit.dimension in _CODES else unit.dimension for unit in units}
