"""Answers under an `output_schema`: reading the JSON, and checking it and the schema."""

import json
import math
import re
from collections.abc import Iterator, Mapping
from itertools import islice
from typing import TYPE_CHECKING, Any

from pydantic import JsonValue

if TYPE_CHECKING:
    from jsonschema.protocols import Validator
    from referencing import Resource
    from referencing._core import Resolver

MAX_DEPTH = 64
_MAX_REPORTED = 5
_MAX_MESSAGE_CHARS = 300
_FENCE = re.compile(r"```(?:json)?(.*)```", re.DOTALL | re.IGNORECASE)

Schema = Mapping[str, Any]


def parse_json(text: str) -> JsonValue:
    """The JSON value that `text` is, or that its fenced block is. Raises ValueError."""
    if not text.lstrip().startswith(("{", "[", '"')) and (fence := _FENCE.search(text)):
        text = fence[1]
    try:
        value: JsonValue = json.loads(text, parse_constant=_finite, parse_float=_finite)
        too_deep = _exceeds(value, MAX_DEPTH)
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


def mismatches(value: JsonValue, schema: Schema) -> list[str]:
    """The first few ways in which `value` does not fit `schema`."""
    from referencing import Registry
    from referencing.exceptions import Unresolvable

    # Without a registry of our own, jsonschema would fetch a remote $ref.
    validator = _validator_class(schema)(schema, registry=Registry())
    try:
        errors = list(islice(validator.iter_errors(value), _MAX_REPORTED))
    except (Unresolvable, RecursionError):
        return ["the schema has a $ref that leads outside it or round in a circle"]
    return [f"{error.json_path}: {error.message}"[:_MAX_MESSAGE_CHARS] for error in errors]


def schema_problem(schema: Schema) -> str | None:
    """Why `schema` cannot be an agent's `output_schema`, or None if it can."""
    from jsonschema import SchemaError
    from referencing import Registry, Resource
    from referencing.exceptions import Unresolvable
    from referencing.jsonschema import DRAFT202012

    if not isinstance(schema.get("$schema", ""), str):
        return "$schema must be the URL of a JSON Schema draft; remove it to use draft 2020-12"
    try:
        _validator_class(schema).check_schema(dict(schema))
        resource = Resource.from_contents(schema, default_specification=DRAFT202012)
        _follow_references(resource, Registry().resolver_with_root(resource))
    except SchemaError as error:
        return f"not a valid JSON Schema at {error.json_path}: {error.message}"
    except Unresolvable as error:
        return f"$ref {error.ref!r} is not in the schema, and nothing is fetched; define it under $defs"
    except RecursionError:
        return "the schema is nested too deeply; flatten it with $defs"
    return None


def _follow_references(resource: "Resource[Any]", resolver: "Resolver[Any]") -> None:
    if isinstance(resource.contents, Mapping) and "$ref" in resource.contents:
        resolver.lookup(resource.contents["$ref"])
    for part in resource.subresources():
        _follow_references(part, resolver.in_subresource(part))


def _validator_class(schema: Schema) -> "type[Validator]":
    # Imported late: it takes a tenth of a second, and most agents have no schema.
    from jsonschema import Draft202012Validator
    from jsonschema.validators import validator_for

    return validator_for(schema, default=Draft202012Validator)


def _finite(number: str) -> float:
    value = float(number)
    if not math.isfinite(value):
        raise ValueError("NaN and infinite numbers are not JSON")
    return value


def _exceeds(value: JsonValue, depth: int) -> bool:
    if not isinstance(value, list | dict):
        return False
    items = value.values() if isinstance(value, dict) else value
    return depth == 0 or any(_exceeds(item, depth - 1) for item in items)
