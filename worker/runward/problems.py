"""Turns a validation failure into one line that names the field and the fix."""

import difflib
import re
from collections.abc import Collection, Iterator, Sequence
from typing import Any, TypeVar, get_args

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from runward.errors import RunwardError

M = TypeVar("M", bound=BaseModel)
MAX_PROBLEMS = 3
MAX_SUGGESTED = 50
MAX_MESSAGE_CHARS = 1000
# A long word with a run of letters and digits that no name has.
_KEY_LIKE = re.compile(r"(?<![\w+=-])(?=[\w+=-]{20})(?=[\w+=-]*[0-9])[\w+=-]*?[A-Za-z0-9]{12}[\w+=-]*", re.ASCII)
_EXPECTED = {
    "tuple_type": "must be a list, such as [a, b]",
    "list_type": "must be a list, such as [a, b]",
    "dict_type": "must be a mapping, such as {name: value}",
    "model_type": "must be a mapping, such as {name: value}",
    "string_type": "must be text; put it in quotes",
    "missing": "is missing; add it",
}


def validated(model: type[M], data: object, error_type: type[RunwardError], prefix: str = "", **options: Any) -> M:
    """`data` as a `model`. If it does not fit, raises `error_type` with the problems after `prefix`."""
    try:
        return model.model_validate(data, **options)
    except ValidationError as error:
        raise error_type(prefix + describe(error, model)) from None


def describe(error: ValidationError, model: type[BaseModel]) -> str:
    # A misspelt field is also a missing one, and the misspelling is the news.
    problems = sorted(error.errors(), key=lambda problem: problem["type"] != "extra_forbidden")
    problems = [problem for problem in problems if problem["type"] != "default_factory_not_called"]  # only an effect
    return " ".join(_describe(problem, model) for problem in problems[:MAX_PROBLEMS])


def suggest(name: str, known: Collection[str]) -> str:
    """The fix for a name that is not among `known`."""
    if close := difflib.get_close_matches(name.lower()[:100], known, n=1):
        return f"Did you mean {close[0]}?"
    more = f", or {len(known) - MAX_SUGGESTED:,} more" * (len(known) > MAX_SUGGESTED)
    return f"Use one of: {', '.join(sorted(known)[:MAX_SUGGESTED])}{more}." if known else "There are none."


def field_name(name: str) -> str:
    """`name`, fit for a message: after a slip of the colon or the comma, a pasted key is part of a name."""
    return _KEY_LIKE.sub("…", re.sub(r"(?<=[:=：]).{12,}", "…", name[:200]))


def _describe(problem: ErrorDetails, model: type[BaseModel]) -> str:
    path = problem["loc"]
    field = ".".join(field_name(str(name)) for name in path)[:200]
    if problem["type"] == "extra_forbidden" and not str(path[-1]).isprintable():
        return f"{field} holds a no-break space or an invisible character. Type it and its indent again."
    if problem["type"] == "extra_forbidden":
        fix = suggest(str(path[-1]), _fields_at(model, path[:-1]))
        if places := " or ".join(_places_of(str(path[-1]), model)):
            fix += f" Or move it to {places}."
        return f"{field} is not a known field. {fix}"
    if problem["type"] in _EXPECTED:
        return f"{field} {_EXPECTED[problem['type']]}.".lstrip()
    # Some checks quote the value that they refuse, which may be a key pasted into the wrong place.
    message = (
        _KEY_LIKE.sub("…", problem["msg"][:MAX_MESSAGE_CHARS])
        .removeprefix("Value error, ")
        .removeprefix("Input ")
        .rstrip(".")
    )
    sentence = message if message.endswith("?") else f"{message}."
    return f"{field}: {sentence}" if field else sentence


def _fields_at(model: type[BaseModel], path: Sequence[int | str]) -> Collection[str]:
    for name in path:
        if name in model.model_fields:
            model = next(_models_in(model.model_fields[str(name)].annotation), model)
    return [field.alias or name for name, field in model.model_fields.items()]


def _places_of(name: str, model: type[BaseModel], prefix: str = "") -> Iterator[str]:
    """The dotted paths at which `model` has a field of this name, outside of lists and mappings."""
    for own, field in model.model_fields.items():
        if (own := field.alias or own) == name:
            yield prefix + name
        if isinstance(inner := field.annotation, type) and issubclass(inner, BaseModel):
            yield from _places_of(name, inner, f"{prefix}{own}.")


def _models_in(annotation: Any) -> Iterator[type[BaseModel]]:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
    for argument in get_args(annotation):
        yield from _models_in(argument)
