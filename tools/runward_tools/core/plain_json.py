"""Python values as JSON that every database and provider takes."""

import dataclasses
import json
import math
from collections.abc import Iterable, Mapping, Set
from decimal import Decimal
from enum import Enum
from typing import Any

from pydantic import BaseModel, JsonValue
from pydantic_core import to_jsonable_python

MAX_CHARACTERS = 10_000_000
MAX_VALUES = 500_000
MAX_DEPTH = 64
SMALL_VALUES = 300
# Wider integers are rounded or refused by JSON readers, ours among them.
INTEGERS = range(-(2**63), 2**63)


class NotJsonError(ValueError):
    """A value has no JSON form within the limits."""


def to_plain_json(value: object) -> JsonValue:
    try:
        return _Converter().convert(value, depth=0)
    except NotJsonError:
        raise
    except Exception as error:  # converting runs the value's own code: serializers, iterators
        raise NotJsonError(f"it has no JSON form ({str(error)[:200]})") from error


def is_small(value: object) -> bool:
    """Whether `value` is a little plain JSON, which is converted sooner than a thread is started."""
    values: list[Any] = [value]
    for each in values:
        if type(each) in (dict, list, tuple) and len(values) + len(each) <= SMALL_VALUES:
            values += each.values() if isinstance(each, dict) else each
        elif not isinstance(each, str | int | float | None):
            return False
    return True


class _Converter:
    """Counts as it goes, so that a cycle or an endless iterator ends at a limit."""

    def __init__(self) -> None:
        self.characters = 0
        self.values = 0

    def convert(self, value: Any, depth: int) -> JsonValue:
        self.values += 1
        if self.values > MAX_VALUES:
            raise NotJsonError(f"it holds more than {MAX_VALUES:,} values")
        if depth > MAX_DEPTH:
            raise NotJsonError(f"it is nested more than {MAX_DEPTH} levels deep")
        value = _unwrapped(value)
        if isinstance(value, str):
            return self._text(value)
        if value is None or isinstance(value, int | float):
            return _scalar(value)
        if isinstance(value, Mapping):
            return {self._key(key, depth): self.convert(item, depth + 1) for key, item in value.items()}
        if isinstance(value, Iterable):
            items = [self.convert(item, depth + 1) for item in value]
            # The order of a set differs between processes.
            return sorted(items, key=json.dumps) if isinstance(value, Set) else items
        return self.convert(to_jsonable_python(value), depth)

    def _key(self, key: object, depth: int) -> str:
        plain = self.convert(key, depth + 1)
        return plain if isinstance(plain, str) else json.dumps(plain, ensure_ascii=False)

    def _text(self, text: str) -> str:
        self.characters += len(text)
        if self.characters > MAX_CHARACTERS:
            raise NotJsonError(f"it holds more than {MAX_CHARACTERS:,} characters")
        return str(text)


def _unwrapped(value: Any) -> Any:
    if isinstance(value, Enum):
        return _unwrapped(value.value)
    if isinstance(value, Decimal):
        return f"{value:f}" if abs(value.adjusted()) < 100 else str(value)
    if isinstance(value, bytes | bytearray | memoryview):
        return str(value, "utf-8", "replace")
    if isinstance(value, BaseModel):
        return value.model_dump()
    if dataclasses.is_dataclass(value):
        return {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
    if hasattr(value, "tolist"):  # numpy's arrays and scalars
        return value.tolist()
    if hasattr(value, "keys") and not isinstance(value, Mapping):  # sqlite3.Row
        return dict(value)
    return value


def _scalar(value: float | None) -> JsonValue:
    if value is None or isinstance(value, bool):
        return value
    if isinstance(value, int):
        return int(value) if int(value) in INTEGERS else str(value)
    return float(value) if math.isfinite(value) else None
