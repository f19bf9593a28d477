"""Rewriting JSON Schemas: a strict form to check against, and a compact one that providers accept."""

import itertools
import json
from collections.abc import Callable, Iterator
from typing import Any
from urllib.parse import unquote

Schema = dict[str, Any]

MAX_NODES = 5_000
MAX_DEPTH = 32
# Where a schema holds further schemas. Anywhere else a key such as "title" is data.
HOLDS_ONE = ("items", "additionalProperties")
COMBINATORS = ("anyOf", "oneOf", "allOf")
HOLDS_LIST = (*COMBINATORS, "prefixItems")
HOLDS_MAP = ("properties", "$defs", "definitions")
ADMITS_OTHER_FIELDS = ("additionalProperties", "unevaluatedProperties", "patternProperties", "if", "dependentSchemas")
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
    root = {"type": "object", "properties": {}, **root}
    root = _with_parts_inlined(root, root)
    if not root.keys() & COMBINATORS:
        return _strict(root, depth=0)
    parts = list(_with_all_parts(root))
    if not any(part.get(key) not in (None, False) for part in parts for key in ADMITS_OTHER_FIELDS):
        named = {name: True for part in parts for name in (*part.get("properties", ()), *part.get("required", ()))}
        root["allOf"] = [*root.get("allOf", ()), {"properties": named, "additionalProperties": False}]
    return _strict(root, depth=0, is_part=True)


def _with_all_parts(schema: Schema) -> Iterator[Schema]:
    yield schema
    for key in COMBINATORS:
        for part in _parts(schema, key):
            yield from _with_all_parts(part)


def _with_parts_inlined(schema: Schema, root: Schema) -> Schema:
    schema = resolve(schema, root)
    if "$ref" in schema:
        return _with_parts_inlined(schema, root)
    inlined = {key: [_with_parts_inlined(part, root) for part in _parts(schema, key)] for key in COMBINATORS}
    return schema | {key: parts for key, parts in inlined.items() if parts}


def _strict(schema: Schema, depth: int, *, is_part: bool = False) -> Schema:
    if depth > MAX_DEPTH:
        raise ValueError(f"it is nested more than {MAX_DEPTH} levels deep")
    # A part that names only some of an object's fields must not refuse the others.
    shared = COMBINATORS if is_part or schema.get("properties") else ("allOf",)
    parts = {key: _parts(schema, key) for key in shared if key in schema}
    rest = {key: value for key, value in schema.items() if key not in parts}
    result = _map_children(rest, lambda child: _strict(child, depth + 1))
    result |= {key: [_strict(part, depth + 1, is_part=True) for part in parts[key]] for key in parts}
    if result.get("type") == "any":
        del result["type"]
    elif isinstance(result.get("type"), str):
        result["type"] = TYPE_NAMES.get(result["type"], result["type"])
    if (schema.get("properties") or depth == 0) and not is_part and not _names_fields_elsewhere(schema):
        result.setdefault("additionalProperties", False)
    return result


def _names_fields_elsewhere(schema: Schema) -> bool:
    return any(key in schema for key in ("$ref", "if", "dependentSchemas", "allOf")) or any(
        "properties" in choice or "$ref" in choice for choice in choices(schema)
    )


def merged(schema: Schema) -> Schema:
    """An object made of parts as one object, with its rule in words. Providers refuse parts at the root."""
    if not schema.keys() & COMBINATORS:
        return schema
    fields, required = dict(schema.get("properties", {})), list(schema.get("required", ()))
    notes = [schema.get("description", "")]
    for part in map(merged, _parts(schema, "allOf")):
        fields |= {name: (field or {}) | (fields.get(name) or {}) for name, field in part.get("properties", {}).items()}
        required += part.get("required", ())
        notes.append(part.get("description", ""))
    for key, how_many in (("anyOf", "at least one"), ("oneOf", "exactly one")):
        if not (options := [merged(part) for part in _parts(schema, key)]):
            continue
        offered = [option.get("properties", {}) for option in options]
        for name in (name for each in offered for name in each if not fields.get(name)):
            fields[name] = _any_of([each[name] for each in offered if name in each])
        needed = [option.get("required", ()) for option in options]
        required += [name for name in needed[0] if all(name in each for each in needed)]
        listed = "; ".join(f"({number}) {_in_words(option)}" for number, option in enumerate(options, 1))
        notes.append(f"The arguments must fit {how_many} of these: {listed}.")
    rest = {key: value for key, value in schema.items() if key not in COMBINATORS}
    made = {"required": list(dict.fromkeys(required)), "description": " ".join(filter(None, notes))}
    return rest | {"properties": fields} | {key: value for key, value in made.items() if value}


def _in_words(option: Schema) -> str:
    fields, required = option.get("properties", {}), option.get("required", ())
    words = []
    for name in dict.fromkeys([*required, *fields]):
        field = fields.get(name) or {}
        values = [field["const"]] if "const" in field else field.get("enum", ())
        fixed = f" = {' or '.join(json.dumps(value, ensure_ascii=False) for value in values)}" if values else ""
        words.append(f"{'' if name in required else 'optionally '}{name}{fixed}")
    note = option.get("description")
    return (", ".join(words) or "no further fields") + (f" [{note}]" if note else "")


def _any_of(kinds: list[Any]) -> Schema:
    kinds = [kind for position, kind in enumerate(kinds) if isinstance(kind, dict) and kind not in kinds[:position]]
    return {"anyOf": kinds} if len(kinds) > 1 else next(iter(kinds), {})


def _parts(schema: Schema, key: str) -> list[Schema]:
    return [{} if part is True else part for part in schema.get(key, ()) if part is not False]


def compact(schema: Schema, root: Schema) -> Schema:
    """`schema` in few words. References into `root` are inlined, except those that lead back to themselves."""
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

    result = inlined(schema, ())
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
        schema.setdefault("items", _any_of(schema.pop("prefixItems", [])))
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


def all_fields(schema: Any, prefix: str = "") -> Iterator[tuple[str, Schema | bool, bool]]:
    """Every field at any depth: its dotted path, its schema, and whether it is required."""
    if not isinstance(schema, dict):
        return
    for name, field in schema.get("properties", {}).items():
        yield prefix + name, field, name in schema.get("required", ())
        yield from all_fields(field, f"{prefix}{name}.")
    for inner in (schema.get("items"), *choices(schema)):
        yield from all_fields(inner, prefix)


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
