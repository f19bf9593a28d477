"""Rewriting JSON Schemas: a strict form to check against, and a compact one that providers accept."""

import itertools
from collections.abc import Callable
from typing import Any
from urllib.parse import unquote

Schema = dict[str, Any]

MAX_NODES = 5_000
MAX_DEPTH = 32
# Where a schema holds further schemas. Anywhere else a key such as "title" is data.
HOLDS_ONE = ("items", "additionalProperties")
HOLDS_LIST = ("anyOf", "oneOf", "allOf", "prefixItems")
HOLDS_MAP = ("properties", "$defs", "definitions")
NOT_SHOWN = ("title", "$defs", "definitions")
# Gemini refuses a whole request over one keyword that it does not know.
PORTABLE = {
    *("type", "description", "enum", "default", "format", "pattern", "properties", "required", "items"),
    *("minimum", "maximum", "minLength", "maxLength", "minItems", "maxItems"),
    *("anyOf", "allOf", "additionalProperties", "$ref", "$defs"),
}
IN_WORDS = {
    "exclusiveMinimum": "Above {}.",
    "exclusiveMaximum": "Below {}.",
    "multipleOf": "A multiple of {}.",
    "examples": "Examples: {}.",
}
# Names from Python that published function definitions use in place of JSON Schema's.
TYPE_NAMES = {
    "dict": "object",
    "float": "number",
    "int": "integer",
    "str": "string",
    "bool": "boolean",
    "list": "array",
    "tuple": "array",
}


def strict(root: Schema) -> Schema:
    """`root`, with fields that it does not name refused, wherever it does not say otherwise."""
    return _strict({"type": "object", "properties": {}, **root}, depth=0)


def _strict(schema: Schema, depth: int) -> Schema:
    if depth > MAX_DEPTH:
        raise ValueError(f"it is nested more than {MAX_DEPTH} levels deep")
    result = _map_children(schema, lambda child: _strict(child, depth + 1))
    if result.get("type") == "any":
        del result["type"]
    elif isinstance(result.get("type"), str):
        result["type"] = TYPE_NAMES.get(result["type"], result["type"])
    if "allOf" in schema:  # each part names only some of the fields
        result["allOf"] = schema["allOf"]
    elif (schema.get("properties") or depth == 0) and not _names_fields_elsewhere(schema):
        result.setdefault("additionalProperties", False)
    return result


def _names_fields_elsewhere(schema: Schema) -> bool:
    return any(key in schema for key in ("$ref", "if", "dependentSchemas")) or any(
        "properties" in choice or "$ref" in choice for choice in choices(schema)
    )


def compact(root: Schema) -> Schema:
    """`root` in few words. References are inlined, except those that lead back to themselves."""
    visited = itertools.count(1)
    recursive: list[str] = []

    def inlined(schema: Schema, within: tuple[str, ...]) -> Schema:
        if next(visited) > MAX_NODES:
            raise ValueError(f"it has more than {MAX_NODES:,} parts")
        reference = schema.get("$ref")
        if reference is None:
            shown = {key: value for key, value in schema.items() if key not in NOT_SHOWN}
            return _simplified(_map_children(shown, lambda child: inlined(child, within)))
        if reference not in within:
            return inlined(resolve(schema, root), (*within, reference))
        if reference not in recursive:
            recursive.append(reference)
        return {"$ref": f"#/$defs/d{recursive.index(reference)}"}

    result = inlined(root, ())
    for position, reference in enumerate(recursive):
        result.setdefault("$defs", {})[f"d{position}"] = inlined({"$ref": reference}, ())
    return result


def portable(schema: Schema) -> Schema:
    """A compact schema in the keywords that every provider knows. The others are still enforced."""
    result = _map_children({key: value for key, value in schema.items() if key in PORTABLE}, portable)
    if notes := [words.format(schema[key]) for key, words in IN_WORDS.items() if key in schema]:
        result["description"] = " ".join([schema.get("description", ""), *notes]).strip()
    return result


def _simplified(schema: Schema) -> Schema:
    if "const" in schema:
        schema["enum"] = [schema.pop("const")]
    if "oneOf" in schema:
        schema["anyOf"] = schema.pop("oneOf")
    if isinstance(schema.get("additionalProperties"), bool):
        del schema["additionalProperties"]
    if schema.get("type") == "array":  # OpenAI refuses an array without `items`
        kinds = [kind for kind in schema.pop("prefixItems", []) if isinstance(kind, dict)]
        kinds = [kind for position, kind in enumerate(kinds) if kind not in kinds[:position]]
        schema.setdefault("items", {"anyOf": kinds} if len(kinds) > 1 else next(iter(kinds), {}))
    if "default" in schema and schema["default"] is None:
        del schema["default"]
        return _without_null(schema)
    return schema


def _without_null(schema: Schema) -> Schema:
    """Where null is the default, leaving the field out says the same."""
    others = [choice for choice in choices(schema) if choice != {"type": "null"}]
    if not others:
        return schema
    rest = {key: value for key, value in schema.items() if key != "anyOf"}
    return {**others[0], **rest} if len(others) == 1 else {"anyOf": others, **rest}


def resolve(schema: Schema, root: Schema) -> Schema:
    """`schema` with its reference, if it has one, replaced by the target. Nothing is ever fetched."""
    if "$ref" not in schema:
        return schema
    address, _, pointer = schema["$ref"].partition("#")
    target: Any = None if address else root
    try:
        for step in pointer.split("/")[1:]:
            key = unquote(step).replace("~1", "/").replace("~0", "~")
            target = target[int(key) if isinstance(target, list) else key]
        return {**target, **{key: value for key, value in schema.items() if key != "$ref"}}
    except (LookupError, TypeError):
        raise ValueError(f"$ref {schema['$ref']} points outside it") from None


def choices(schema: Schema) -> list[Schema]:
    return [choice for choice in schema.get("anyOf") or schema.get("oneOf") or () if isinstance(choice, dict)]


def _map_children(schema: Schema, change: Callable[[Schema], Schema]) -> Schema:
    def changed(child: Any) -> Any:
        if child is True:
            return {}
        return change(child) if isinstance(child, dict) else child

    result = dict(schema)
    for key, value in schema.items():
        if key in HOLDS_ONE and isinstance(value, dict):
            result[key] = change(value)
        elif key in HOLDS_LIST:
            result[key] = [changed(child) for child in value]
        elif key in HOLDS_MAP:
            result[key] = {name: changed(child) for name, child in value.items()}
    return result
