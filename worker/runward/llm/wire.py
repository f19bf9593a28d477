"""What the APIs have in common: their interface, and JSON that may have any shape."""

import json
from collections.abc import AsyncIterator
from dataclasses import dataclass, field
from math import inf
from typing import Any, NamedTuple, Protocol

import orjson

from runward.engine.model import Finish, Prompt, ToolSpec
from runward.llm.batch_api import BatchApi
from runward.settings.providers import Profile

Json = dict[str, Any]
MAX_PLAUSIBLE_TOKENS = 100_000_000
_DECODER = json.JSONDecoder(parse_constant=lambda nan_or_infinity: None)
# An error in a stream or a batch has only its type to go by.
STATUS_OF_TYPE = {
    "authentication_error": 401,
    "billing_error": 402,
    "permission_error": 403,
    "request_too_large": 413,
    "rate_limit_error": 429,
    "api_error": 500,
    "server_error": 500,
    "overloaded_error": 529,
}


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
    usage: Json = field(default_factory=dict)  # as either of OpenAI's APIs has it
    # What is to go back with the message, and with each of the calls.
    message_echo: Json = field(default_factory=dict)
    call_echoes: list[Json] = field(default_factory=list)


class NoReplyError(Exception):
    """HTTP 200, and yet the body holds no finished reply."""

    def __init__(self, error: object) -> None:
        self.error = error  # the provider's error object, or words of ours


@dataclass(frozen=True, slots=True)
class Subset:
    """The part of JSON Schema that an API enforces."""

    all_required: bool = False  # an optional field has to be written as one that may be null
    object_root: bool = False
    recursion: bool = False
    bounds: frozenset[str] = frozenset()
    max_optional: float = inf
    max_unions: float = inf


class Api(Protocol):
    """A module that `APIS` in `settings/providers.py` names."""

    HEADERS: dict[str, str]
    PLAIN_CALL_IDS: bool  # refuses an id with other characters than letters, digits, _ and -
    STREAM_FIELDS: Json  # what a request gains to be answered with a stream
    SCHEMAS: Subset
    BATCHES: type[BatchApi]  # only where its row has `has_batches`

    def request(self, prompt: Prompt, max_output_tokens: int, profile: Profile) -> Json:
        """The prompt's `output_schema` is within `SCHEMAS`."""

    def read(self, body: Json, sent: bytes) -> RawReply:
        """The reply to the request `sent`. Raises `NoReplyError`."""

    async def gather(self, events: AsyncIterator[Json]) -> Json:
        """A stream's events as a body for `read`. Raises `BrokenStreamError`."""


def tool_choice(prompt: Prompt, profile: Profile) -> Json:
    if prompt.forbid_tools:
        return {"tool_choice": "none"}
    return {"tool_choice": "required"} if prompt.require_tool and profile.can_require_tool else {}


def function_of(tool: ToolSpec) -> Json:
    return {"name": tool.name, "description": tool.description, "parameters": tool.parameters}


def encode(value: object) -> bytes:
    try:
        return orjson.dumps(value)
    except orjson.JSONEncodeError:  # a lone surrogate, which providers refuse too, or an integer past 64 bits
        text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
        # A stream may send the halves of a surrogate pair apart, and UTF-16 joins them.
        return text.encode("utf-16", "surrogatepass").decode("utf-16", "surrogatepass").encode(errors="replace")


def decode(text: str) -> object:
    """The JSON value, or None. Unlike orjson, json reads a reply that was cut inside a surrogate pair."""
    try:
        return _DECODER.decode(text)
    except (ValueError, RecursionError):
        return None


def as_dict(value: object) -> Json:
    return value if isinstance(value, dict) else {}


def as_dicts(value: object) -> list[Json]:
    return [item for item in value if isinstance(item, dict)] if isinstance(value, list) else []


def as_str(value: object) -> str:
    return value if isinstance(value, str) else ""


def count(reported: Json, *paths: str) -> int:
    """The first plausible number of tokens under any of the names that providers give it."""
    for path in paths:
        section, _, name = path.rpartition(".")
        value = (as_dict(reported.get(section)) if section else reported).get(name)
        if isinstance(value, int | float) and 0 < value < MAX_PLAUSIBLE_TOKENS:
            return int(value)
    return 0


def non_null(source: Json, *names: str) -> Json:
    """Those of the named fields that are not null."""
    return {name: source[name] for name in names if source.get(name) is not None}


def text_of(content: object) -> str:
    """A string, or the text among a list of parts, which may also hold thinking."""
    parts = (part for part in as_dicts(content) if part.get("type") in (None, "text", "output_text"))
    return as_str(content) or "".join(as_str(part.get("text")) for part in parts)


def refusal_in(content: object) -> str:
    return "".join(as_str(part.get("refusal")) for part in as_dicts(content))
