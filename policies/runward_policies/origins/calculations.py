"""What a built-in calculation started from, and what it arrived at."""

import json
import re
from collections.abc import Iterator
from decimal import ROUND_HALF_UP, Decimal, InvalidOperation
from typing import NamedTuple

from runward_policies.citations.numerals import CONVERSIONS, COUNTS
from runward_policies.citations.values import Value, scalars_in
from runward_policies.source import Source

_NUMBER = re.compile(r"(?<![\w.])(?=\.?\d)(?:[eE][-+]|[\w.])++")
_OPERATORS = ("*", "/", "×", "÷")
_NO_RESULTS = ("added", "rounding")
_LONG_FRACTION = re.compile(r"-?\d{1,20}\.\d{3,}")
_CENT = Decimal("0.01")


class Operand(NamedTuple):
    forms: list[Value]  # how a source may give it
    is_constant: bool


def results_of(calculation: Source) -> str:
    """Its content without the arguments that it repeats. A long fraction is also given in cents, as it is paid."""
    try:
        content, arguments = json.loads(calculation.content), json.loads(calculation.inputs)
        results = [each for name, each in content.items() if name not in (*arguments, *_NO_RESULTS)]
    except (ValueError, AttributeError):  # `fields` has hidden it
        return ""
    fractions = filter(_LONG_FRACTION.fullmatch, map(str, results))
    return json.dumps([*results, *(str(Decimal(each).quantize(_CENT, ROUND_HALF_UP)) for each in fractions)])


def operands_of(calculation: Source) -> Iterator[Operand]:
    for argument in scalars_in(calculation.inputs, keys=False):
        if re.match(r"\s*\d{4}-\d\d-\d\d", argument):
            yield Operand([Value(argument)], is_constant=False)
        else:
            yield from map(_operand, _NUMBER.finditer("".join(argument.split())))


def _operand(match: re.Match[str]) -> Operand:
    try:
        number = Decimal(match[0])
    except InvalidOperation:
        return Operand([], is_constant=False)
    if abs(number.adjusted()) > 50:
        return Operand([], is_constant=False)
    text, (start, end) = match.string, match.span()
    is_factor = text.endswith(_OPERATORS, 0, start) or text.startswith(_OPERATORS, end)
    forms = [number, -number]
    if 0 < number < 2 and number != 1:  # 15 percent is 0.15, leaves 0.85 and makes 1.15
        forms += [number * 100, abs(1 - number), abs(1 - number) * 100]
    # Adding 1000 converts no unit, and a factor of 0 would leave nothing of the data.
    is_constant = (number in CONVERSIONS and is_factor) or (number in COUNTS and not (is_factor and number == 0))
    return Operand(list(map(Value, forms)), is_constant)
