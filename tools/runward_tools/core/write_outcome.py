"""Whether a write that raised may still have happened.

Other libraries' exceptions are recognised by their names and attributes, so that none has to be imported.
"""

import errno
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import reduce
from typing import Any, Literal

from runward_tools.core.context import RequestLog, ToolContext
from runward_tools.core.results import DeniedError, OutcomeUnknownError, RemoteToolError, ToolError

# Each is searched for in the names of an exception's class and of its bases.
_NO_ANSWER = re.compile(
    r"Time[dD]?[oO]ut|DeadlineExceeded|TimeLimitExceeded|QueryCanceled|OutcomeUnknown"
    r"|Connection(Reset|Aborted|Closed|Lost|DoesNotExist)|BrokenPipe|Disconnect|AutoReconnect|StreamLost|SSLEOF"
    r"|Incomplete(Read|Message)|BadStatusLine|ChunkedEncoding|ClientPayload|ResponseStreaming"
    r"|\b(Read|Write|RemoteProtocol|Protocol|EOF)Error"
    r"|InternalServerError|BadGateway|ServiceUnavailable"
)
_CONNECTION_FAILED = re.compile(r"ConnectionError|ConnectionFailure")  # while connecting, or later
_NEVER_CONNECTED = re.compile(r"ConnectionRefused|gaierror|ConnectError|ConnectorError|NewConnection|CertVerification")
_DATABASE_FAILED = re.compile(r"(Operational|Interface|Database)Error")

# Database drivers have one class for many troubles, and tell them apart only in words.
_NO_ANSWER_IN_WORDS = re.compile(
    r"time[d ]*out|gone away|broken pipe|\bEOF\b|link failure|(closed the|lost|terminating) connection"
    r"|connection (is |was |has been |already )?(closed|lost|reset)",
    re.IGNORECASE,
)
_BROKEN_ERRNOS = (errno.ECONNRESET, errno.ECONNABORTED, errno.ENETRESET, errno.EPIPE, errno.ETIMEDOUT)
_GRPC_NO_ANSWER = ("DEADLINE_EXCEEDED", "UNAVAILABLE", "INTERNAL", "UNKNOWN", "DATA_LOSS", "CANCELLED")
_STATUS_PATHS = (
    *("status_code", "status", "http_status", "code"),
    *("response.status_code", "response.status", "resp.status", "response.ResponseMetadata.HTTPStatusCode"),
)


def write_outcome(error: Exception, ctx: ToolContext) -> Literal["not_done", "unknown", "unclear"]:
    """What is known about a write whose call raised `error`. "unclear" means no evidence either way."""
    if isinstance(error, RemoteToolError):
        return "unclear"
    if isinstance(error, ToolError) and not isinstance(error, OutcomeUnknownError | DeniedError):
        return "not_done"
    log = ctx._requests
    refused = len(log.refused)  # read first, since the call's threads may still be sending
    if len(log.changing) > refused or any(_left_no_answer(each, log) for each in _with_wrapped(error, log)):
        return "unknown"
    return "not_done" if refused or isinstance(error, DeniedError) else "unclear"


def _with_wrapped(error: BaseException, log: RequestLog) -> Iterator[BaseException]:
    """`error` and all that it wraps, except failures of the call's own clients to connect."""
    handled_during = {id(failure): handled for failure, handled in log.connect_errors}
    pending: list[object] = [error]
    seen = set()
    while pending:
        each = pending.pop()
        if not isinstance(each, BaseException) or id(each) in seen:
            continue
        seen.add(id(each))
        if id(each) in handled_during:
            pending.append(handled_during[id(each)])
            continue
        yield each
        members = each.exceptions if isinstance(each, BaseExceptionGroup) else each.args
        pending += [each.__cause__, each.__context__, *members]


def _left_no_answer(error: BaseException, log: RequestLog) -> bool:
    names = _class_names(error)
    if _NEVER_CONNECTED.search(names):  # urllib3 derives its class for that from a timeout
        return False
    if _NO_ANSWER.search(names) or (isinstance(error, OSError) and error.errno in _BROKEN_ERRNOS):
        return True
    if _CONNECTION_FAILED.search(names):
        return not any(_NEVER_CONNECTED.search(_class_names(each)) for each in _with_wrapped(error, log))
    if _DATABASE_FAILED.search(names) and _NO_ANSWER_IN_WORDS.search(" ".join(map(str, error.args))):
        return True
    if "RpcError" in names and _look_up(error, "code.().name") in _GRPC_NO_ANSWER:
        return True
    return any(_look_up(error, path) in range(500, 600) for path in _STATUS_PATHS)


def _class_names(error: BaseException) -> str:
    return " ".join(kind.__name__ for kind in type(error).__mro__)


def _look_up(error: BaseException, path: str) -> object:
    """The value at a dotted path of attributes, keys and calls, or None."""

    def step(value: Any, name: str) -> Any:
        return value() if name == "()" else value[name] if isinstance(value, dict) else getattr(value, name)

    with suppress(Exception):  # a property may raise anything
        return reduce(step, path.split("."), error)
    return None
