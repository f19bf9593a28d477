"""Checks the arguments of an operation, which a Python caller may give in any type."""

import json
from collections.abc import Sequence
from typing import Any

from pydantic_core import to_jsonable_python

from runward.contract import MAX_TASK_BYTES, MAX_TASK_DEPTH
from runward.errors import InvalidArgumentError
from runward.text import storable, to_json
from runward_policies.output.structured import nests_deeper_than


def as_flag(name: str, given: object) -> bool:
    if not isinstance(given, bool):  # a stray "no" must not send real writes
        raise InvalidArgumentError(f"`{name}` must be True or False, not {given!r:.50}.")
    return given


def as_id(given: object) -> str:
    if not isinstance(given, str):
        raise InvalidArgumentError(f"A run's id is text, not {type(given).__name__}. Pass `run.id`.")
    return str(storable(given))


def as_json(value: object, what: str, secrets: Sequence[str]) -> Any:
    """Ready to store, and within the bounds of a task."""
    if nests_deeper_than(value, MAX_TASK_DEPTH):
        raise InvalidArgumentError(f"{what} nests deeper than {MAX_TASK_DEPTH} levels. Flatten it.")
    try:
        plain = storable(json.loads(json.dumps(value, allow_nan=False, default=to_jsonable_python)), secrets)
    except (TypeError, ValueError) as error:
        raise InvalidArgumentError(f"{what} is not JSON: {str(error)[:200]}. Convert it first.") from None
    if len(to_json(plain).encode()) > MAX_TASK_BYTES:
        raise InvalidArgumentError(
            f"{what} is larger than {MAX_TASK_BYTES:,} bytes. Send a reference that a tool can read instead."
        )
    return plain
