"""Checking what a model sent against a tool's schema, the same way for Python and MCP tools."""

import contextlib
import json
import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

import jsonschema
from jsonschema.exceptions import ValidationError, best_match
from jsonschema.protocols import Validator
from referencing import Registry

from runward_tools.core.examples import describe, example, type_names
from runward_tools.core.plain_json import INTEGERS
from runward_tools.core.results import ToolError
from runward_tools.core.schema import Schema, choices, compact, merged, portable, resolve, strict

Path = tuple[str | int, ...]

MAX_DEPTH = 32
MAX_PROBLEMS = 5
ISO_DATE = re.compile(r"\d{4}-\d\d-\d\d")


@dataclass(frozen=True, slots=True)
class Problem:
    path: Path
    text: str


class ArgumentSchema:
    def __init__(self, tool_name: str, schema: Schema) -> None:
        self.full = schema
        try:
            self._root = strict(schema)
            self._merged = merged(self._root)
            self._compact = compact(self._merged, self._root)
            self.shown = portable(self._compact)
        except (ValueError, TypeError, AttributeError, RecursionError) as error:
            raise ValueError(
                f"Tool {tool_name}: its parameter schema is unusable: {error}. Simplify its parameters."
            ) from error
        self._validator = _validator(tool_name, self._root)

    def accept(self, arguments: dict[str, Any]) -> dict[str, Any]:
        """`arguments` with harmless slips put right. Anything else raises `ToolError`."""
        problems = list(_not_json(arguments, ()))
        if not problems:
            arguments = self._coerced(arguments, self._merged)
            problems = [each for error in self._validator.iter_errors(arguments) for each in _explained(error)]
        if problems:
            raise self.refusal(problems)
        return arguments

    def with_defaults(self, value: Any, schema: Schema | None = None) -> Any:
        schema = resolve(self._root if schema is None else schema, self._root)
        chosen = next((each for each in self._choices(schema) if self._fits(value, each)), {})
        schema = schema | chosen | {"properties": chosen.get("properties", {}) | schema.get("properties", {})}
        if isinstance(value, list):
            return [self.with_defaults(item, _child(schema, index)) for index, item in enumerate(value)]
        if not isinstance(value, dict):
            return value
        fields = schema.get("properties", {})
        defaults = {name: each["default"] for name, each in fields.items() if each and "default" in each}
        return defaults | {name: self.with_defaults(item, _child(schema, name)) for name, item in value.items()}

    def refusal(self, problems: Sequence[Problem]) -> ToolError:
        """The details are of the first problem; the message names more, to save the model rounds."""
        problems = list(dict.fromkeys(problems))
        sentences = [f"{_dotted(each.path)}: {each.text[:200]}." for each in problems[:MAX_PROBLEMS]]
        if self._merged is not self._root:
            sentences.append(self._merged.get("description", ""))
        wanted = self._schema_at(problems[0].path)
        return ToolError(
            "invalid_arguments",
            " ".join(sentences),
            field=_dotted(problems[0].path),
            expected=describe(wanted),
            example=example(wanted),
        )

    def _schema_at(self, path: Path) -> Schema:
        """The schema of a field, or of the object around it where there is no such field."""
        schema = self._compact
        for step in path:
            holders = [each for each in (schema, *choices(schema)) if _holds(each, step)]
            if not holders:
                break
            schema = resolve(_child(holders[0], step), self._compact)
        return schema

    def _coerced(self, value: Any, schema: Schema) -> Any:
        schema = resolve(schema, self._root)
        if "type" not in schema and (options := self._choices(schema)):
            return self._coerced_to_any(value, options)
        value = _retyped(value, type_names(schema))
        if isinstance(value, list):
            return [self._coerced(item, _child(schema, index)) for index, item in enumerate(value)]
        if isinstance(value, dict):
            return {
                name: self._coerced(item, _child(schema, name))
                for name, item in value.items()
                if item is not None or not self._null_means_unset(schema, name)
            }
        return _enum_spelling(value, schema.get("enum", ()))

    def _coerced_to_any(self, value: Any, options: list[Schema]) -> Any:
        fitting = [option for option in options if self._fits(value, option)]
        attempts = [(self._coerced(value, option), option) for option in fitting or options]
        # Where none fits, the first attempt is kept, so that the error is not about a harmless slip.
        return next((attempt for attempt, option in attempts if self._fits(attempt, option)), attempts[0][0])

    def _null_means_unset(self, schema: Schema, name: str) -> bool:
        if name not in schema.get("properties", {}) or name in schema.get("required", ()):
            return False
        wanted = _child(schema, name)
        return wanted.get("default", ...) is None or not self._fits(None, wanted)

    def _choices(self, schema: Schema) -> list[Schema]:
        return [resolve(choice, self._root) for choice in choices(schema)]

    def _fits(self, value: Any, schema: Schema) -> bool:
        return self._validator.evolve(schema=schema).is_valid(value)


def _validator(tool_name: str, schema: Schema) -> Validator:
    draft = jsonschema.validators.validator_for(schema, default=jsonschema.Draft202012Validator)
    schema = {key: value for key, value in schema.items() if key != "$schema"}
    try:
        draft(draft.META_SCHEMA).validate(schema)
    except ValidationError as error:
        raise ValueError(
            f"Tool {tool_name}: its parameters are no JSON Schema: {error.message[:200]}. Correct {error.json_path}."
        ) from error

    # An empty registry, or a $ref to a URL would be fetched.
    return _extended(draft)(schema, registry=Registry())  # type: ignore[no-any-return]


@cache
def _extended(draft: type) -> Any:
    keywords = {"pattern": _check_pattern, "format": _check_format}
    return jsonschema.validators.extend(draft, keywords)  # type: ignore[no-untyped-call]


def _check_pattern(_: Validator, pattern: str, value: Any, __: Schema) -> Iterator[ValidationError]:
    with contextlib.suppress(re.error):  # another dialect, such as \p{L}: pydantic or the server checks it
        if isinstance(value, str) and not re.search(pattern, value):
            yield ValidationError("no match")


def _check_format(_: Validator, name: str, value: Any, __: Schema) -> Iterator[ValidationError]:
    # pydantic would read 20250131 as seconds since 1970.
    if name in ("date", "date-time") and isinstance(value, str) and not ISO_DATE.match(value):
        yield ValidationError("no ISO date")


def _not_json(value: Any, path: Path) -> Iterator[Problem]:
    if len(path) > MAX_DEPTH:
        yield Problem(path[:1], f"is nested more than {MAX_DEPTH} levels deep")
    elif isinstance(value, dict | list):
        for step, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _not_json(item, (*path, step))
    elif isinstance(value, float) and not math.isfinite(value):
        yield Problem(path, "is not a finite number")
    elif isinstance(value, int) and value not in INTEGERS:
        yield Problem(path, "is an integer wider than 64 bits")


def _retyped(value: Any, wanted: list[str]) -> Any:
    """`value` as one of the wanted types, where only one reading is possible."""
    if isinstance(value, str) and wanted and "string" not in wanted:
        value = _unquoted(value)
    numeric = "integer" in wanted or "number" in wanted
    if type(value) is float and numeric and value.is_integer() and abs(value) <= 2**53:
        return int(value)
    # Not for floats: 1.10 has already lost its last digit.
    if type(value) is int and "string" in wanted and not numeric:
        return str(value)
    return value


def _unquoted(text: str) -> Any:
    try:
        value = json.loads(text.lower() if text in ("True", "False", "TRUE", "FALSE") else text)
    except (ValueError, RecursionError):
        return text
    return text if value is None or any(_not_json(value, ())) else value


def _enum_spelling(value: Any, allowed: Sequence[Any]) -> Any:
    if not isinstance(value, str) or value in allowed:
        return value
    alike = [each for each in allowed if str(each).casefold() == value.strip().casefold()]
    return alike[0] if len(alike) == 1 else value


def _holds(schema: Schema, step: str | int) -> bool:
    return step in schema.get("properties", {}) or bool(_child(schema, step))


def _child(schema: Schema, step: str | int) -> Schema:
    if isinstance(step, str):
        child = schema.get("properties", {}).get(step, schema.get("additionalProperties"))
    else:
        leading = schema.get("prefixItems", ())
        child = leading[step] if step < len(leading) else schema.get("items")
    return child if isinstance(child, dict) else {}


def _explained(error: ValidationError) -> Iterator[Problem]:
    error = best_match([error])
    path: Path = tuple(error.absolute_path)
    value: Any = error.instance
    schema: Any = error.schema
    if error.validator == "required":
        yield from (Problem((*path, name), "is missing") for name in schema["required"] if name not in value)
    elif error.validator == "additionalProperties" and "patternProperties" not in schema:
        unknown = (name for name in value if name not in schema.get("properties", {}))
        yield from (Problem((*path, name), "is not a known field; leave it out") for name in unknown)
    else:
        yield Problem(path, f"{json.dumps(value, ensure_ascii=False)[:60]} is not accepted ({error.validator})")


def _dotted(path: Path) -> str:
    steps = (f"[{step}]" if isinstance(step, int) else f".{step[:80]}" for step in path)
    return "".join(steps).removeprefix(".") or "arguments"
