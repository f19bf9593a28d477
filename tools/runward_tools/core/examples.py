"""Telling a model what a schema wants: in words, and by example."""

import json
import math
from typing import Any

from runward_tools.core.schema import Schema, choices

FORMAT_EXAMPLES = {
    "date": "2025-01-31",
    "date-time": "2025-01-31T09:30:00+00:00",
    "time": "09:30:00",
    "duration": "PT1H30M",
    "email": "name@example.com",
    "uri": "https://example.com/",
    "uuid": "123e4567-e89b-42d3-a456-426614174000",
    "uuid4": "123e4567-e89b-42d3-a456-426614174000",
}
CONSTRAINTS = {
    "format": "in the format {}",
    "pattern": "matching {}",
    "minimum": "at least {}",
    "maximum": "at most {}",
    "exclusiveMinimum": "above {}",
    "exclusiveMaximum": "below {}",
    "multipleOf": "a multiple of {}",
    "minLength": "at least {} characters",
    "maxLength": "at most {} characters",
    "minItems": "at least {} items",
    "maxItems": "at most {} items",
}
MAX_LISTED = 30


def describe(schema: Schema) -> str:
    if "enum" in schema:
        listed = ", ".join(json.dumps(value, ensure_ascii=False) for value in schema["enum"][:MAX_LISTED])
        return f"one of {listed}" + (", …" if len(schema["enum"]) > MAX_LISTED else "")
    if "type" not in schema and choices(schema):
        return " or ".join(describe(choice) for choice in choices(schema))
    parts = [" or ".join(type_names(schema)) or "any value"]
    parts += [words.format(schema[key]) for key, words in CONSTRAINTS.items() if key in schema]
    if schema.get("properties"):
        parts.append("with the fields " + ", ".join(schema["properties"]))
    return ", ".join(parts)


def example(schema: Schema) -> Any:
    """A value of the right shape. It makes no attempt at a pattern."""
    for key in ("examples", "enum"):
        if schema.get(key):
            return schema[key][0]
    if schema.get("default") is not None:
        return schema["default"]
    if "type" not in schema and choices(schema):
        return example(choices(schema)[0])
    match type_names(schema):
        case ["object", *_]:
            fields = schema.get("properties", {})
            return {name: example(fields.get(name) or {}) for name in schema.get("required", ())}
        case ["array", *_]:
            items = schema.get("items")
            count = min(max(schema.get("minItems", 1), 1), MAX_LISTED)
            return [example(items)] * count if isinstance(items, dict) and "$ref" not in items else []
        case ["integer" | "number", *_]:
            return _number_within(schema)
        case ["boolean", *_]:
            return True
    text = "text".ljust(min(schema.get("minLength", 0), 100), "x")[: schema.get("maxLength")]
    return FORMAT_EXAMPLES.get(schema.get("format", ""), text)


def _number_within(schema: Schema) -> Any:
    low: Any = schema.get("minimum", schema.get("exclusiveMinimum", -math.inf))
    high: Any = schema.get("maximum", schema.get("exclusiveMaximum", math.inf))
    step: float = schema.get("multipleOf", 1)
    inside = [candidate for candidate in (step, low + step, high - step) if low < candidate < high]
    edges = [schema[key] for key in ("minimum", "maximum") if key in schema]
    return next(iter(inside or edges), (low + high) / 2)


def type_names(schema: Schema) -> list[str]:
    names = schema.get("type", [])
    return [names] if isinstance(names, str) else names
