"""The boundary that all text passes before it is stored."""

import json
import math
import re
from collections.abc import Callable, Sequence
from dataclasses import fields, is_dataclass, replace
from datetime import UTC, datetime
from decimal import Decimal
from functools import cache
from itertools import repeat
from typing import Any, TypeVar

import orjson

from runward_tools.core.isolation import in_own_thread

T = TypeVar("T")
SECRET_MARK = "[secret]"
# Masking or checking takes up to a millisecond a kilobyte, which beyond this would hold up the other runs.
LARGE_CHARS = 32_000
MAX_QUOTED_CHARS = 160
_SURROGATE = re.compile("[\ud800-\udfff]")


def storable(value: Any, secrets: Sequence[str] = ()) -> Any:
    """`value` without what databases reject (NUL, lone surrogates, NaN) and without configured secrets."""
    if isinstance(value, str):
        for secret in secrets:
            value = value.replace(secret, SECRET_MARK)
        value = value.replace("\0", "\ufffd")
        return value if value.isascii() else _SURROGATE.sub("\ufffd", value)
    if isinstance(value, dict):
        return {storable(key, secrets): storable(item, secrets) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [storable(item, secrets) for item in value]
    if isinstance(value, float) and not math.isfinite(value):
        return None
    if names := _field_names(value.__class__):
        return replace(value, **{name: storable(getattr(value, name), secrets) for name in names})
    return value


@cache
def _field_names(kind: type) -> tuple[str, ...]:
    return tuple(each.name for each in fields(kind)) if is_dataclass(kind) else ()


def is_large(value: Any) -> bool:
    """Whether it holds more than `LARGE_CHARS` of text. This takes no longer for a huge value."""
    pending, room = [value], LARGE_CHARS
    while pending and room > 0:
        item = pending.pop()
        room -= 8
        if isinstance(item, str):
            room -= len(item)
        elif isinstance(item, (list, tuple, dict)):
            if (room := room - len(item)) > 0:
                pending += [*item, *item.values()] if isinstance(item, dict) else item
        elif names := _field_names(item.__class__):
            pending += filter(None, map(getattr, repeat(item), names))
    return room <= 0


async def off_loop(function: Callable[[], T], is_slow: bool) -> T:
    """In a thread if it is slow. That is a thread of its own, because one run could fill a pool."""
    return await in_own_thread(function, "large text") if is_slow else function()


def to_json(value: Any, *, sort_keys: bool = False) -> str:
    try:
        return orjson.dumps(value, option=orjson.OPT_SORT_KEYS if sort_keys else 0).decode()
    except orjson.JSONEncodeError:  # orjson is ten times as fast, but has no integers beyond 64 bits
        return json.dumps(value, ensure_ascii=False, separators=(",", ":"), sort_keys=sort_keys)


def as_text(value: Any) -> str:
    """Text as it is, anything else as JSON."""
    return value if isinstance(value, str) else to_json(value)


def pretty(value: Any) -> str:
    """Text as it is, anything else as indented JSON."""
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, indent=2)


def quoted(value: Any) -> str:
    """On one line, and short enough to stand in a sentence."""
    text = " ".join(as_text(value)[: 4 * MAX_QUOTED_CHARS].split())
    return text if len(text) <= MAX_QUOTED_CHARS else f"{text[:MAX_QUOTED_CHARS]}…"


def dollars(usd: float | Decimal | None, unknown: str = "cost unknown") -> str:
    """In cents, or else to three digits: most runs cost less than a cent."""
    if usd is None:
        return unknown
    return f"${usd:,.2f}" if usd >= 0.1 or not usd else f"${Decimal(f'{float(usd):.3g}'):f}"


def iso_time(timestamp: float) -> str:
    return datetime.fromtimestamp(timestamp, UTC).isoformat(timespec="seconds").replace("+00:00", "Z")
