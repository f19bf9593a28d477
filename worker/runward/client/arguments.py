"""Checks the arguments of an operation, which a Python caller may give in any type."""

import json
from collections.abc import Sequence
from typing import Any, SupportsFloat

from pydantic_core import to_jsonable_python

from runward.contract import MAX_NOTE_CHARS, MAX_TASK_BYTES, MAX_TASK_DEPTH
from runward.errors import InvalidArgumentError
from runward.text import storable, to_json
from runward_policies.output.structured import nests_deeper_than

MAX_ANSWER_CHARS = 100_000


def as_flag(name: str, given: object) -> bool:
    if not isinstance(given, bool):  # a stray "no" must not send real writes
        raise InvalidArgumentError(f"`{name}` must be True or False, not {given!r:.50}.")
    return given


def as_id(given: object, of: str = "run") -> str:
    if not isinstance(given, str):
        raise InvalidArgumentError(f"The {of}'s id must be text, not {type(given).__name__}. Pass `{of}.id`.")
    return str(storable(given))


def as_timeout(given: object) -> float | None:
    if given is not None and not isinstance(given, SupportsFloat):
        raise InvalidArgumentError(f"`timeout` must be a number of seconds or None, not {given!r:.50}.")
    return None if given is None else float(given)


def check_note(note: object, *, is_answer: bool) -> None:
    """Of a decision. An answer is the note of a question."""
    what, most = ("answer", MAX_ANSWER_CHARS) if is_answer else ("note", MAX_NOTE_CHARS)
    if is_answer and not (isinstance(note, str) and note.strip()):
        raise InvalidArgumentError("The answer is empty, or is not text. Give the text that the agent should get.")
    if not note:
        return
    if not isinstance(note, str):
        raise InvalidArgumentError(f"The note must be text, not {type(note).__name__}. Convert it first.")
    if len(note) > most:
        raise InvalidArgumentError(f"The {what} is longer than {most:,} characters. Shorten it.")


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
