"""Reading the JSON of an answer."""

import json
import math
import re
from collections.abc import Iterator
from typing import Any

from pydantic import JsonValue

MAX_DEPTH = 64
_FENCE = re.compile(r"(`{3,}|~{3,})[ \t]*(?:json[c5]?|javascript|js)?", re.IGNORECASE)


def parse_json(text: str) -> JsonValue:
    """The JSON value that `text` is, or that its fenced block is. Raises ValueError."""
    text = text.lstrip("\ufeff").strip()
    if not text.startswith(("{", "[", '"')) and (fence := _FENCE.search(text)):
        text = text[fence.end() :].lstrip()
    try:
        value: JsonValue
        value, end = json.JSONDecoder(parse_constant=_finite, parse_float=_finite).raw_decode(text)
        # The closing fence may be missing or cut short, and words may follow it, but no second block.
        if (rest := text[end:].lstrip()).strip("`~") and not (_FENCE.match(rest) and len(_FENCE.findall(rest)) == 1):
            raise json.JSONDecodeError("Extra data", text, end)
        too_deep = nests_deeper_than(value, MAX_DEPTH)
    except RecursionError:
        too_deep = True
    if too_deep:
        raise ValueError(f"it is nested more than {MAX_DEPTH} levels deep")
    return value


def strings_in(value: JsonValue) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, list):
        for item in value:
            yield from strings_in(item)
    elif isinstance(value, dict):
        for key, item in value.items():
            yield key
            yield from strings_in(item)


def _finite(number: str) -> float:
    value = float(number)
    if not math.isfinite(value):
        raise ValueError("NaN and infinite numbers are not JSON")
    return value


def nests_deeper_than(value: Any, limit: int) -> bool:
    if not isinstance(value, dict | list | tuple):
        return False
    items = value.values() if isinstance(value, dict) else value
    return limit == 0 or any(nests_deeper_than(item, limit - 1) for item in items)
