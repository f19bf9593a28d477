"""An agent's `output_schema` in the subset of JSON Schema that a provider enforces.

Answers are validated against the original all the same, so a bound that the provider lacks is only described.
"""

from collections import Counter
from typing import Any

from runward.llm.wire import Json, Subset, as_dict, as_dicts, decode
from runward.text import to_json

NUMBER_BOUNDS = frozenset({"minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf"})
BOUNDS = NUMBER_BOUNDS | {"minItems", "maxItems", "uniqueItems", "minLength", "maxLength", "pattern", "format"}
ANNOTATIONS = {"title", "description", "default", "examples", "deprecated", "readOnly", "writeOnly", "$comment"}
IGNORED = ANNOTATIONS | {"$schema", "$id", "$defs", "definitions", "discriminator"}
STRUCTURE = {"type", "enum", "const", "anyOf", "items", "properties", "required", "additionalProperties"}
MAX_DEPTH = 10
MAX_PROPERTIES = 5000
MAX_ENUM_VALUES = 1000
JSON_TYPES = {str: "string", bool: "boolean", int: "integer", float: "number", type(None): "null"}
OPENAI = Subset(all_required=True, object_root=True, recursion=True, bounds=NUMBER_BOUNDS | {"minItems", "maxItems"})


class _OutsideSubset(Exception):
    pass


def enforceable(schema: Json, subset: Subset) -> Json | None:
    """None where the subset cannot express it."""
    writer = _Writer(schema, subset)
    try:
        written = writer.write(schema, ("#",), 0)
    except _OutsideSubset:
        return None
    if subset.object_root and written.get("type") != "object":
        return None
    return written | ({"$defs": writer.definitions} if writer.definitions else {})


def without_added_nulls(text: str, schema: Json) -> str:
    """An answer under an `all_required` subset, without the nulls that stand for fields left out."""
    value = decode(text)
    try:
        cleaned = _cleaned(value, schema, schema)
    except RecursionError:
        return text
    return text if cleaned == value else to_json(cleaned)


class _Writer:
    def __init__(self, root: Json, subset: Subset) -> None:
        self.definitions: Json = {}  # only those that refer to themselves; the others are written out in place
        self._root = root
        self._subset = subset
        self._counts: Counter[str] = Counter()

    def write(self, schema: object, trail: tuple[str, ...], depth: int) -> Json:
        """`trail` has the references that led here."""
        self._count("schemas", 1, 4 * MAX_PROPERTIES)
        if not isinstance(schema, dict) or depth > MAX_DEPTH:
            raise _OutsideSubset
        keywords = {name for name in schema.keys() - IGNORED if not name.startswith("x-")}
        if keywords == {"$ref"}:
            return self._reference(schema["$ref"], trail, depth)
        if keywords - STRUCTURE - BOUNDS or ("anyOf" in keywords and len(keywords & STRUCTURE) > 1):
            raise _OutsideSubset
        if "anyOf" in schema:
            self._count("unions", 1, self._subset.max_unions)
            written = {"anyOf": [self.write(branch, trail, depth) for branch in schema["anyOf"]]}
        else:
            written = self._typed(schema, trail, depth)
        # Draft 4 has `exclusiveMinimum: true`.
        enforced = {name for name in keywords & self._subset.bounds if not isinstance(schema[name], bool)}
        described = [f"{name}: {to_json(schema[name])}" for name in sorted(keywords & BOUNDS - enforced)]
        description = " ".join([schema.get("description", ""), *described]).strip()
        written |= {name: schema[name] for name in sorted(enforced)}
        return written | ({"description": description} if description else {})

    def _typed(self, schema: Json, trail: tuple[str, ...], depth: int) -> Json:
        types = _types(schema)
        if not types or "" in types:  # any value at all, or a choice among objects
            raise _OutsideSubset
        self._count("unions", len(types) > 1, self._subset.max_unions)
        written: Json = {"type": types if len(types) > 1 else types[0]}
        if values := _choices(schema):
            self._count("values", len(values), MAX_ENUM_VALUES)
            written["enum"] = values
        if "array" in types:
            written["items"] = self.write(schema.get("items"), trail, depth + 1)
        return written | (self._object(schema, trail, depth + 1) if "object" in types else {})

    def _object(self, schema: Json, trail: tuple[str, ...], depth: int) -> Json:
        fields, required = as_dict(schema.get("properties")), schema.get("required", [])
        has_free_keys = schema.get("additionalProperties", not fields) is not False
        if has_free_keys or not isinstance(required, list) or set(required) - fields.keys():
            raise _OutsideSubset
        self._count("properties", len(fields), MAX_PROPERTIES)
        self._count("optional", len(fields) - len(required), self._subset.max_optional)
        properties = {name: self.write(field, trail, depth) for name, field in fields.items()}
        if self._subset.all_required:
            for name in fields.keys() - set(required):
                if not _takes_null(fields[name], self._root):
                    properties[name] = {"anyOf": [properties[name], {"type": "null"}]}
            required = list(fields)
        return {"properties": properties, "required": required, "additionalProperties": False}

    def _reference(self, reference: str, trail: tuple[str, ...], depth: int) -> Json:
        name = reference.rpartition("/")[2]
        if reference not in trail:
            written = self.write(_target(reference, self._root), (*trail, reference), depth)
            if name in self.definitions:
                self.definitions[name] = written
            return written
        if not self._subset.recursion:
            raise _OutsideSubset
        if reference == "#":
            return {"$ref": "#"}
        self.definitions.setdefault(name, {})
        return {"$ref": f"#/$defs/{name}"}

    def _count(self, what: str, more: int, limit: float) -> None:
        self._counts[what] += more
        if self._counts[what] > limit:
            raise _OutsideSubset


def _target(reference: str, root: Json) -> Json | None:
    section, _, name = reference.removeprefix("#/").partition("/")
    return root if reference == "#" else as_dict(root.get(section)).get(name)


def _choices(schema: Json) -> list[Any]:
    return [schema["const"]] if "const" in schema else list(schema.get("enum", ()))


def _types(schema: Json) -> list[str]:
    if choices := _choices(schema):
        return list(dict.fromkeys(JSON_TYPES.get(type(choice), "") for choice in choices))
    types = schema.get("type", [])
    return types if isinstance(types, list) else [types]


def _branches(schema: Json, root: Json, trail: tuple[str, ...] = ()) -> list[Json]:
    """The schemas of which a value has to fit one."""
    if reference := schema.get("$ref"):
        return [] if reference in trail else _branches(as_dict(_target(reference, root)), root, (*trail, reference))
    return [each for branch in as_dicts(schema.get("anyOf")) for each in _branches(branch, root, trail)] or [schema]


def _takes_null(schema: Json, root: Json) -> bool:
    return any("null" in _types(branch) for branch in _branches(schema, root))


def _cleaned(value: Any, schema: Json, root: Json) -> Any:
    for branch in _branches(schema, root):
        if isinstance(value, list) and "items" in branch:
            return [_cleaned(item, branch["items"], root) for item in value]
        fields = branch.get("properties", {})
        if isinstance(value, dict) and value.keys() == fields.keys():
            return {
                name: _cleaned(item, fields[name], root)
                for name, item in value.items()
                if item is not None or name in branch.get("required", ()) or _takes_null(fields[name], root)
            }
    return value
