"""`calculate`: arithmetic in decimals, so that money never passes through a float."""

import ast
import decimal
import operator
import re
from collections.abc import Callable
from decimal import Decimal
from functools import reduce
from typing import Annotated, Any

from pydantic import Field
from simpleeval import InvalidExpression, SimpleEval

from runward_tools.builtin.lineage import derived
from runward_tools.core.context import ToolContext
from runward_tools.core.definition import exact_tool
from runward_tools.core.results import Document, ToolError

# With digits and exponents bounded, no operation is costly, not even 9 ** 9 ** 9.
DIGITS = 50
MAX_EXPONENT = 999
MAX_CHARACTERS = 1_000

SYMBOLS = str.maketrans(
    {"^": "**", "×": "*", "÷": "/", "−": "-", "（": "(", "）": ")", "，": ",", "\n": " ", "\r": " "}
)
# Models write sum([1, 2]) as Python does.
LISTED_ARGUMENTS = re.compile(r"\( *\[([^\[\]]*)\] *\)")
SYNTAX = (
    "Use numbers, + - * / ** ( ), comparisons, and round, floor, ceil, abs, min, max, sum, mean, mod, sqrt, "
    "exp, ln and log10. Leave out units and thousands separators, and write 15% as 0.15."
)


@exact_tool
def calculate(ctx: ToolContext, expression: Annotated[str, Field(max_length=MAX_CHARACTERS)]) -> Document:
    """Work out an arithmetic expression in exact decimals. Use when an answer needs any sum, share, rounding
    or comparison of numbers; not for dates.

    Args:
        expression: Numbers with + - * / ** ( ) < > == and round(x, places), floor, ceil, abs, min, max, sum,
            mean, mod, sqrt, exp, ln, log10. No units, % or thousands separators. Example: round(19.99 * 3, 2)
    """
    calculator = _Calculator()
    value = calculator.evaluate(expression)
    result = {"expression": expression, "result": _written(value), "rounding": calculator.rounding}
    return derived(ctx, result, calculator.operands)


class _Calculator:
    def __init__(self) -> None:
        self.operands: set[Decimal] = set()
        self._text = ""
        self._rounded = False
        self._context = decimal.Context(
            prec=DIGITS,
            rounding=decimal.ROUND_HALF_UP,
            Emin=-MAX_EXPONENT,
            Emax=MAX_EXPONENT,
            flags=[],
            traps=[decimal.InvalidOperation, decimal.DivisionByZero, decimal.Overflow, decimal.Underflow],
        )

    @property
    def rounding(self) -> str:
        notes = ["halves away from zero"] if self._rounded else []
        if self._context.flags[decimal.Inexact]:
            notes.append(f"not exact: kept to {DIGITS} significant digits")
        return "; ".join(notes) or "none"

    def evaluate(self, expression: str) -> Decimal | bool:
        self._text = LISTED_ARGUMENTS.sub(r"(\1)", expression.translate(SYMBOLS)).strip()
        try:
            value: Decimal | bool = self._evaluator().eval(self._text, ast.parse(self._text, mode="eval").body)
        except ZeroDivisionError:
            raise ToolError("undefined_result", "The expression divides by zero.") from None
        except (decimal.Overflow, decimal.Underflow):
            raise ToolError("out_of_range", f"A value lies outside 1e-{MAX_EXPONENT} to 1e{MAX_EXPONENT}.") from None
        except decimal.InvalidOperation:
            raise ToolError(
                "undefined_result",
                f"A step has no real value (as 0/0 or sqrt(-1)), or none in {DIGITS} digits.",
            ) from None
        except (RecursionError, MemoryError):
            raise ToolError("invalid_expression", "The expression is too deep. Split it, or use sum().") from None
        except (SyntaxError, InvalidExpression, TypeError, ValueError):
            raise ToolError("invalid_expression", f"The expression cannot be read. {SYNTAX}") from None
        return value

    def _evaluator(self) -> Any:
        evaluator = SimpleEval(operators=self._operators(), functions=self._functions(), names={})
        allowed = (ast.BinOp, ast.UnaryOp, ast.Compare, ast.Call)
        evaluator.nodes = {kind: evaluator.nodes[kind] for kind in allowed} | {ast.Constant: self._number}
        return evaluator

    def _operators(self) -> dict[type, Callable[..., Any]]:
        # No %: in `200 * 15% + 3` it would be read as a remainder, and give a wrong answer in silence.
        context = self._context
        return {
            ast.Add: context.add,
            ast.Sub: context.subtract,
            ast.Mult: context.multiply,
            ast.Div: context.divide,
            ast.Pow: lambda base, exponent: _finite(context.power(base, exponent)),
            ast.UAdd: context.plus,
            ast.USub: context.minus,
            ast.Eq: operator.eq,
            ast.NotEq: operator.ne,
            ast.Lt: operator.lt,
            ast.LtE: operator.le,
            ast.Gt: operator.gt,
            ast.GtE: operator.ge,
        }

    def _functions(self) -> dict[str, Callable[..., Decimal]]:
        context = self._context
        return {
            "round": self._round,
            "floor": lambda x: Decimal(x).to_integral_value(decimal.ROUND_FLOOR),
            "ceil": lambda x: Decimal(x).to_integral_value(decimal.ROUND_CEILING),
            "abs": context.abs,
            "min": lambda *values: reduce(context.min, values),
            "max": lambda *values: reduce(context.max, values),
            "sum": lambda *values: reduce(context.add, values),
            "mean": lambda *values: context.divide(reduce(context.add, values), len(values)),
            "mod": context.remainder,
            "sqrt": context.sqrt,
            "exp": context.exp,
            "ln": lambda x: _finite(context.ln(x)),
            "log10": lambda x: _finite(context.log10(x)),
        }

    def _number(self, node: ast.Constant) -> Decimal:
        if type(node.value) not in (int, float):
            raise ValueError("not a number")
        # From the digits as written: Python has already made a float of the node's value.
        digits = self._text.encode()[node.col_offset : node.end_col_offset].decode().replace("_", "")
        number = self._context.create_decimal(digits)
        self.operands.add(number)
        return number

    def _round(self, value: Decimal, places: Decimal = Decimal(0)) -> Decimal:
        if places != int(places):
            raise ValueError("places must be whole")
        self._rounded = True
        # In a copy of the context, since rounding that was asked for is no loss of exactness.
        return self._context.copy().quantize(value, self._context.scaleb(1, -int(places)))


def _finite(value: Decimal) -> Decimal:
    if not value.is_finite():  # 0 ** -1 and ln(0), which decimal does not signal
        raise decimal.InvalidOperation
    return value


def _written(value: Decimal | bool) -> str | bool:
    if isinstance(value, bool):
        return value
    value = value if value else value.copy_abs()  # no -0
    return f"{value:f}" if abs(value.adjusted()) < DIGITS else str(value)
