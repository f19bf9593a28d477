"""The single values in a call's arguments, and how much say the model had in each."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, Literal, NamedTuple

from runward_tools.core.arguments import Arguments
from runward_tools.core.schema import Schema, choices, resolve

_FIELD_NAME = re.compile(r"[A-Za-z_]{1,32}")
_MAX_NESTED_CHOICES = 8
_UNSET = object()


class Leaf(NamedTuple):
    path: str
    value: Any
    # `choice` is one of an enum or a boolean. `name` is a key that the schema lacks, but that reads like a field's.
    kind: Literal["default", "choice", "name", "value"]


def leaves_of(arguments: Arguments, root: Schema) -> Iterator[Leaf]:
    """Defaults included. A key that the model chose can carry as much as a value, and so counts as one."""

    def walk(path: str, value: Any, given: Any, declared: Sequence[Any]) -> Iterator[Leaf]:
        schemas = [each for schema in declared for each in _options(schema, root)]
        if isinstance(value, float) and value.is_integer() and abs(value) < 1e15:
            value = int(value)  # as people write it, and look for it in SQL
        if any(schema.get("default", _UNSET) == value for schema in schemas):
            given = _UNSET
        if isinstance(value, dict) and (value or not path):
            for name, item in value.items():
                inner = given.get(name, _UNSET) if isinstance(given, dict) else given
                fields = [schema["properties"][name] for schema in schemas if name in schema.get("properties", {})]
                if not fields and inner is not _UNSET:
                    yield Leaf(path, name, "name" if _FIELD_NAME.fullmatch(name) else "value")
                others = [schema.get("additionalProperties") for schema in schemas]
                yield from walk(f"{path}.{name}" if path else name, item, inner, fields or others)
        elif isinstance(value, list) and value:
            for at, item in enumerate(value):
                inner = given[at] if isinstance(given, list) and at < len(given) else given
                items = [[*schema.get("prefixItems", ())[at:], schema.get("items")][0] for schema in schemas]
                yield from walk(f"{path}.{at}", item, inner, items)
        elif given is _UNSET or value in (None, [], {}):
            yield Leaf(path, value, "default")
        else:
            is_listed = any(value in schema.get("enum", [schema.get("const")]) for schema in schemas)
            yield Leaf(path, value, "choice" if is_listed or isinstance(value, bool) else "value")

    return walk("", arguments.complete, arguments.given, [root])


def _options(schema: Any, root: Schema, depth: int = 0) -> Iterator[Schema]:
    if isinstance(schema, dict) and depth < _MAX_NESTED_CHOICES:
        yield (schema := resolve(schema, root))
        for inner in (*choices(schema), *schema.get("allOf", ())):
            yield from _options(inner, root, depth + 1)
