"""A spreadsheet's cell as the person who saved it saw it."""

import re
from datetime import date, datetime, time, timedelta
from typing import Any

# How Excel writes control characters, and an underscore that would look like the start of one.
_ESCAPE = re.compile("_x(00[01][0-9A-F]|005F)_", re.IGNORECASE)
# The parts of a number format that leave the number as it is: quoted and escaped text, padding, colours and locales.
_LITERALS = re.compile(r'"[^"]*"|[\\_*].|\[[^]]*]')


def shown_value(cell: Any) -> Any:
    """`cell` is one of openpyxl's."""
    value = cell.value
    match value:
        case str():
            return unescaped(value)
        case bool() | None:
            return value
        case int() | float():
            return _number(value, cell.number_format)
        case datetime() if value.time() == time():
            return str(value.date())
        case date() | time() | timedelta():
            return str(value)
    return value


def unescaped(text: str) -> str:
    return _ESCAPE.sub(lambda escape: chr(int(escape[1], 16)), text).replace("\r\n", "\n")


def _number(value: float, number_format: str) -> float | str:
    shown_as = number_format.partition(";")[0]  # what follows is for negative numbers and zero
    if "%" in _LITERALS.sub("", shown_as):
        return f"{value * 100:.15g}%"
    if value != int(value):
        return float(f"{value:.15g}")  # a spreadsheet shows no more digits, and the rest is noise
    mask = re.sub(r'[\\"]', "", shown_as)
    if re.fullmatch("0[0 -]*0", mask):  # postcodes and ids with leading zeros, such as 00000-0000
        digits = f"{int(value):0{mask.count('0')}d}"
        return mask.replace("0", "{}").format(*digits) if len(digits) == mask.count("0") else digits
    return int(value)
