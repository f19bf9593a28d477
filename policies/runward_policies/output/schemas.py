"""Checking an agent's `output_schema`, and answers against it."""

from collections.abc import Mapping
from itertools import islice
from typing import Any

from jsonschema import Draft202012Validator, SchemaError
from jsonschema.protocols import Validator
from jsonschema.validators import validator_for
from pydantic import JsonValue
from referencing import Registry, Resource
from referencing.exceptions import Unresolvable
from referencing.jsonschema import DRAFT202012

_MAX_REPORTED = 5
_MAX_MESSAGE_CHARS = 300

Schema = Mapping[str, Any]


def mismatches(value: JsonValue, schema: Schema) -> list[str]:
    """The first few ways in which `value` does not fit `schema`."""
    # Without a registry of our own, jsonschema would fetch a remote $ref.
    validator = _validator_class(schema)(schema, registry=Registry())
    try:
        errors = list(islice(validator.iter_errors(value), _MAX_REPORTED))
    except (Unresolvable, RecursionError):
        return ["the schema has a $ref that leads outside it or round in a circle"]
    return [f"{error.json_path}: {error.message}"[:_MAX_MESSAGE_CHARS] for error in errors]


def schema_problem(schema: Schema) -> str | None:
    """Why `schema` cannot be an agent's `output_schema`, or None if it can."""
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


def _follow_references(resource: Resource[Any], resolver: Any) -> None:
    if isinstance(resource.contents, Mapping) and "$ref" in resource.contents:
        resolver.lookup(resource.contents["$ref"])
    for part in resource.subresources():
        _follow_references(part, resolver.in_subresource(part))


def _validator_class(schema: Schema) -> type[Validator]:
    return validator_for(schema, default=Draft202012Validator)
