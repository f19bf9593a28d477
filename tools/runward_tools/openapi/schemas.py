"""A document's schemas as JSON Schemas that are small enough for a model, and have no references."""

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from runward_tools.core.schema import Schema, resolve

# Where an operation's schemas have more parts than this, their deepest levels are left to the service to check.
MAX_PARTS = 300
MAX_DEPTH = 8
MAX_CHOICES = 200
MAX_DESCRIPTION_CHARS = 400
_MAX_CHAIN = 40
_NUMBER = re.compile(r"-?(0|[1-9][0-9]*)(\.[0-9]+)?(e[-+]?[0-9]{1,2})?")  # quoted or not
_BINARY = re.compile("(image|audio|video)/|application/(octet-stream|pdf|zip)")
_TYPES = ("string", "number", "integer", "boolean", "array", "object", "null")
_COUNTS = ("minLength", "maxLength", "minItems", "maxItems", "minProperties", "maxProperties")
_BOUNDS = {"minimum": "exclusiveMinimum", "maximum": "exclusiveMaximum"}


class _TooLargeError(Exception):
    pass


def dereferenced(node: Any, document: Schema) -> Schema:
    """What `node` refers to, or else itself. Raises ValueError."""
    for _ in range(_MAX_CHAIN):
        if not isinstance(node, dict):
            raise ValueError(f"it has {node!r:.40} in place of a mapping. Correct the document")
        if not isinstance(reference := node.get("$ref"), str):
            return node
        if not reference.startswith("#/"):
            raise ValueError(f"$ref {reference:.200} is outside the document, and nothing is fetched. Bundle it")
        try:
            node = resolve({"$ref": reference}, document) | {key: node[key] for key in node if key != "$ref"}
        except ValueError:
            raise ValueError(f"$ref {reference:.200} leads nowhere. Correct the document") from None
    raise ValueError(f"$ref {reference:.200} leads round in a circle. Correct the document")


def is_true(value: object) -> bool:
    """Also as YAML 1.1 and careless generators write it."""
    return str(value).lower() in ("true", "yes", "on")


def shortened(text: object, limit: int = MAX_DESCRIPTION_CHARS) -> str:
    words = " ".join(text.split()) if isinstance(text, str) else ""
    return words if len(words) <= limit else f"{words[:limit]}…"


def inlined(schema: Any, document: Schema) -> Schema:
    """`schema` down to the depth that fits. Its own fields are always kept, however many they are."""
    for depth in range(MAX_DEPTH, 1, -1):
        with suppress(_TooLargeError):
            return _Inliner(document, MAX_PARTS).convert(schema, depth, ())
    try:
        return _Inliner(document, 10 * MAX_PARTS).convert(schema, 1, ())
    except _TooLargeError:
        raise ValueError(f"a schema has more than {10 * MAX_PARTS:,} fields and choices. Remove some") from None


class _Inliner:
    def __init__(self, document: Schema, room: int) -> None:
        self._document = document
        self._room = room

    def convert(self, given: Any, depth: int, within: tuple[str, ...], *, is_part: bool = False) -> Schema:
        """`within` has the references that led here, so that a schema which holds itself comes to an end."""
        self._room -= 1
        if self._room < 0:
            raise _TooLargeError
        if not isinstance(given, dict):
            return {}
        source = dereferenced(given, self._document)
        result = _own_keywords(source)
        if (reference := given.get("$ref")) in within:
            return _opened(result)
        within = (*within, reference) if reference else within
        if depth:
            result |= self._members(source, depth - 1, within)
        elif result.get("type") in ("object", "array"):
            return _opened(result)
        if options := source.get("oneOf") or source.get("anyOf"):
            # Not oneOf: choices may overlap once they are cut short, or without their discriminator.
            converted = [self.convert(option, depth, within) for option in options]
            distinct = [each for index, each in enumerate(converted) if each not in converted[:index]]
            result = _both(result, distinct[0] if len(distinct) == 1 else {"anyOf": distinct})
        elif "discriminator" in source and not is_part:  # its subtypes have fields that it does not name
            result = _opened(result)
        for part in (parts := source.get("allOf") or ()):
            result = _both(result, self.convert(part, depth, within, is_part=is_part or len(parts) > 1))
        return _or_null(result) if is_true(source.get("nullable")) else result

    def _members(self, source: Schema, depth: int, within: tuple[str, ...]) -> Schema:
        members: Schema = {}
        if isinstance(fields := source.get("properties"), dict):
            members["properties"] = {name: self.convert(field, depth, within) for name, field in fields.items()}
        if isinstance(required := source.get("required"), list) and required:
            members["required"] = list(dict.fromkeys(map(str, required)))
        if "items" in source and "prefixItems" not in source:
            members["items"] = self.convert(source["items"], depth, within)
        others = source.get("additionalProperties", True if "patternProperties" in source else None)
        if others is not None:
            members["additionalProperties"] = others is not False and self.convert(others, depth, within)
        return members


def _own_keywords(source: Schema) -> Schema:
    """Those that hold no schema. Real documents misuse some, and one that makes no sense is left out."""
    result: Schema = {key: source[key] for key in ("const", "default") if source.get(key) is not None}
    result |= {key: source[key] for key in ("format", "pattern") if isinstance(source.get(key), str)}
    result |= {key: True for key in ("uniqueItems", "readOnly") if is_true(source.get(key))}
    result |= {key: int(source[key]) for key in _COUNTS if str(source.get(key)).isdecimal()}
    for bound, exclusive in _BOUNDS.items():
        numbers = {key: str(source.get(key)) for key in (bound, exclusive)}
        result |= {key: json.loads(text) for key, text in numbers.items() if _NUMBER.fullmatch(text)}
        if is_true(source.get(exclusive)) and bound in result:  # as OpenAPI 3.0 writes it
            result[exclusive] = result.pop(bound)
    named = source.get("type") or ("object" if "properties" in source else None)
    if types := [kind for kind in _TYPES if kind in (named if isinstance(named, list) else [named])]:
        result["type"] = types if len(types) > 1 else types[0]
    if named == "file" or (_BINARY.match(str(source.get("contentMediaType"))) and "contentEncoding" not in source):
        result["format"] = "binary"
    if isinstance(choices := source.get("enum"), list) and 0 < len(choices) <= MAX_CHOICES:
        # In YAML, the choices of a string are often left unquoted.
        result["enum"] = [str(each) if named == "string" and type(each) in (int, float) else each for each in choices]
    if description := shortened(source.get("description")):
        result["description"] = description
    return result


def _opened(schema: Schema) -> Schema:
    return schema | {"additionalProperties": {}} if schema.get("type") in ("object", None) else schema


def _both(first: Schema, second: Schema) -> Schema:
    """One schema for two. Apart, each would refuse the other's fields as unknown."""
    result = second | first
    if "properties" in result:
        ours, theirs = first.get("properties", {}), second.get("properties", {})
        result["properties"] = {name: _both(theirs.get(name, {}), ours.get(name, {})) for name in ours | theirs}
    if "required" in result:
        result["required"] = list(dict.fromkeys([*first.get("required", ()), *second.get("required", ())]))
    others = [each["additionalProperties"] for each in (first, second) if "additionalProperties" in each]
    if ("anyOf" in first and "anyOf" in second) or any(each is not False for each in others):
        result["additionalProperties"] = next((each for each in others if each), {})
    if "anyOf" in first and "anyOf" in second:  # only the service can check both
        del result["anyOf"]
    return result


def _or_null(schema: Schema) -> Schema:
    shared = {key: schema[key] for key in ("description", "default", "readOnly") if key in schema}
    rest = {key: value for key, value in schema.items() if key not in shared}
    return shared | {"anyOf": [*(rest["anyOf"] if rest.keys() == {"anyOf"} else [rest]), {"type": "null"}]}


def writable(schema: Any) -> Any:
    """An inlined schema without the fields that only the service sets."""
    if not isinstance(schema, Mapping):
        return schema
    result = {key: value for key, value in schema.items() if key != "readOnly"}
    fields = schema.get("properties", {})
    hidden = {name for name, field in fields.items() if field.get("readOnly")}
    if fields:
        result["properties"] = {name: writable(field) for name, field in fields.items() if name not in hidden}
    if "required" in schema:
        result["required"] = [name for name in schema["required"] if name not in hidden]
    if "anyOf" in schema:
        result["anyOf"] = list(map(writable, schema["anyOf"]))
    elif fields:  # a field may be required without being described
        result["properties"] |= {name: {} for name in result.get("required", ()) if name not in fields}
    return result | {key: writable(schema[key]) for key in ("items", "additionalProperties") if key in schema}
