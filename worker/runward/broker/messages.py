"""What a message from a producer asks for. Any bytes at all can arrive here."""

import base64
import json
import time
import zlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import UTC, date, datetime
from decimal import Decimal
from typing import Any
from uuid import UUID

from kombu.utils.json import object_hook

from runward.broker.names import INTAKE_QUEUE, RUN_TASK
from runward.contract import MAX_TASK_BYTES, MAX_TASK_DEPTH

# Leaves room for the largest task after JSON's escapes and base64.
MAX_MESSAGE_BYTES = 10 * MAX_TASK_BYTES
_ZLIB = "application/x-gzip"  # kombu's name for it
_WORKFLOW_FIELDS = ("callbacks", "errbacks", "chain", "chord")
_NOT_CELERY = f"The message is not one of Celery's. Use send_task, or send bare JSON to {INTAKE_QUEUE}."


@dataclass(frozen=True, slots=True)
class Message:
    body: bytes
    headers: Mapping[str, Any] = field(default_factory=dict)
    content_type: str | None = None
    enveloped: bool = False  # a broker without headers gets them from kombu, in JSON around the body


@dataclass(frozen=True, slots=True)
class Request:
    sent: object
    problem: str | None = None  # why it is refused, whatever task it holds
    not_before: float = 0
    trace_parent: object = None


class _Unreadable(Exception):
    pass


def read_bare(message: Message) -> Request:
    try:
        return Request(_parse(message.body), trace_parent=message.headers.get("traceparent"))
    except _Unreadable as error:
        return Request(as_sent(message), str(error))


def read_celery(message: Message) -> Request:
    try:
        message = _unwrap(message) if message.enveloped else message
        return _request(message)
    except _Unreadable as error:
        problem = str(error)
    except (TypeError, ValueError, LookupError, AttributeError, ArithmeticError, zlib.error):
        problem = _NOT_CELERY
    task_id = message.headers.get("id")
    return Request({"key": task_id, "body": as_sent(message)} if task_id else as_sent(message), problem)


def as_sent(message: Message) -> str:
    return message.body[:MAX_TASK_BYTES].decode(errors="backslashreplace")


def _unwrap(message: Message) -> Message:
    envelope = _parse(message.body)
    in_base64 = envelope["properties"].get("body_encoding") == "base64"
    body = base64.b64decode(envelope["body"]) if in_base64 else envelope["body"].encode()
    return Message(body, dict(envelope.get("headers") or {}), envelope.get("content-type"))


def _request(message: Message) -> Request:
    if message.content_type not in (None, "application/json"):
        raise _Unreadable(f"The message's content type is not JSON. Use serializer='json', or {INTAKE_QUEUE}.")
    body = _parse(_inflated(message), object_hook=_plain)
    if "task" in message.headers:  # protocol 2 has in its headers most of what protocol 1 has in its body
        arguments, keywords, workflow = body
        fields = {**(workflow or {}), **message.headers, "args": arguments, "kwargs": keywords}
    else:
        fields = body
    sent = {**(fields.get("kwargs") or {})}
    if sent.get("key") is None:
        sent["key"] = fields.get("id")
    if fields.get("args"):
        sent["args"] = fields["args"]
    not_before = _timestamp(fields["eta"]) if fields.get("eta") else 0
    return Request(sent, _problem(fields), not_before, message.headers.get("traceparent"))


def _problem(fields: Mapping[str, Any]) -> str | None:
    if not isinstance(fields["task"], str):
        raise _Unreadable(_NOT_CELERY)
    if fields["task"] != RUN_TASK:
        return f"There is no Celery task {fields['task'][:200]!r}. Send {RUN_TASK}."
    if fields.get("args"):
        return "The message has positional arguments. Send the task as kwargs."
    if any(fields.get(name) for name in _WORKFLOW_FIELDS):
        return "A run cannot start Celery's links, chains or chords. Name a webhook instead."
    if fields.get("expires") and _timestamp(fields["expires"]) < time.time():
        return "The message expired before a worker took it. Send it again under a new key."
    return None


def _inflated(message: Message) -> bytes:
    compression = message.headers.get("compression")
    if compression and compression != _ZLIB:
        raise _Unreadable("The message's compression is not supported. Use gzip, or none.")
    return zlib.decompressobj().decompress(message.body, MAX_MESSAGE_BYTES + 1) if compression else message.body


def _parse(body: bytes, **options: Any) -> Any:
    if len(body) > MAX_MESSAGE_BYTES:
        raise _Unreadable(f"The message is larger than {MAX_MESSAGE_BYTES:,} bytes. Send a reference instead.")
    try:
        return json.loads(body.decode("utf-8-sig"), **options)
    except UnicodeDecodeError:
        raise _Unreadable("The message is not UTF-8. Send JSON in UTF-8.") from None
    except RecursionError:
        raise _Unreadable(f"The message nests deeper than {MAX_TASK_DEPTH} levels. Flatten it.") from None
    except ValueError as error:
        raise _Unreadable(f"The message is not JSON ({str(error)[:200]}). Send one JSON object.") from None


def _plain(value: dict[str, Any]) -> Any:
    """kombu tags the Python values that JSON lacks. A task gets them as text."""
    decoded = object_hook(value)
    if isinstance(decoded, date):
        return decoded.isoformat()
    return str(decoded) if isinstance(decoded, UUID | Decimal) else value


def _timestamp(text: str) -> float:
    moment = datetime.fromisoformat(text)
    return moment.replace(tzinfo=moment.tzinfo or UTC).timestamp()
