"""What the two APIs have in common: their interface, and JSON that may have any shape."""

import json
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol

import orjson

from runward.engine.model import Finish, Prompt, ToolSpec
from runward.settings.providers import Profile

Json = dict[str, Any]


class RawCall(NamedTuple):
    id: str
    name: str
    arguments: object


@dataclass(frozen=True, slots=True)
class RawReply:
    """A reply as the provider sent it, before its text, ids and arguments are repaired."""

    text: str
    calls: list[RawCall]
    finish: Finish
    # What is to go back with the message, and with each of the calls.
    message_echo: Json = field(default_factory=dict)
    call_echoes: list[Json] = field(default_factory=list)


class NoReplyError(Exception):
    """HTTP 200, and yet the body holds no finished reply."""

    def __init__(self, error: object) -> None:
        self.error = error  # the provider's error object, or words of ours


class Api(Protocol):
    PATH: str

    def request(self, prompt: Prompt, max_output_tokens: int, profile: Profile) -> Json: ...

    def read(self, body: Json) -> RawReply:
        """Raises `NoReplyError`."""


def function_of(tool: ToolSpec) -> Json:
    return {"name": tool.name, "description": tool.description, "parameters": tool.parameters}


def encode(value: object) -> bytes:
    try:
        return orjson.dumps(value)
    except orjson.JSONEncodeError:  # a lone surrogate, which providers refuse too, or an integer past 64 bits
        return json.dumps(value, ensure_ascii=False).encode(errors="replace")


def decode(text: str) -> object:
    """The JSON value, or None. Unlike orjson, json reads a reply that was cut inside a surrogate pair."""
    try:
        return json.loads(text, parse_constant=lambda nan_or_infinity: None)
    except (ValueError, RecursionError):
        return None


def as_dict(value: object) -> Json:
    return value if isinstance(value, dict) else {}


def as_dicts(value: object) -> list[Json]:
    return [item for item in value if isinstance(item, dict)] if isinstance(value, list) else []


def as_str(value: object) -> str:
    return value if isinstance(value, str) else ""


def non_null(source: Json, *names: str) -> Json:
    """Those of the named fields that are not null."""
    return {name: source[name] for name in names if source.get(name) is not None}


def text_of(content: object) -> str:
    """A string, or the text among a list of parts, which may also hold thinking."""
    parts = (part for part in as_dicts(content) if part.get("type") in (None, "text", "output_text"))
    return as_str(content) or "".join(as_str(part.get("text")) for part in parts)


def refusal_in(content: object) -> str:
    return "".join(as_str(part.get("refusal")) for part in as_dicts(content))
