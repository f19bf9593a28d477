"""A service's answer as a tool's result, or as an error that says whether a write may have happened."""

import json
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import httpx

from runward_tools.core.files import signature_of, unnamed_file
from runward_tools.core.results import OutcomeUnknownError, ToolError
from runward_tools.http.retry_after import retry_after
from runward_tools.openapi.styles import as_text

MAX_ERROR_CHARS = 2000


def result_of(response: httpx.Response, secrets: Sequence[str]) -> Any:
    status, body = response.status_code, _body(response)
    location = {"location": response.headers["location"]} if "location" in response.headers else {}
    # With 303, a service says that it has done the work, and where the result is.
    if response.is_success or status == 304 or (status == 303 and response.request.method != "GET"):
        return body if body is not None and response.is_success else {"status": status, **location}
    said = as_text(body)
    for secret in secrets:  # before it is cut, as half a key would not be recognised later
        said = said.replace(secret, "[secret]")
    details: dict[str, Any] = {"status": status, **location}
    if seconds := retry_after(response.headers):
        details["retry_after_seconds"] = seconds
    note = " The redirect was not followed." if response.is_redirect else ""
    message = f"The service answered {status} {response.reason_phrase}.{note} {said[:MAX_ERROR_CHARS]}".strip()
    raise (ToolError if response.is_client_error else OutcomeUnknownError)("http_error", message, **details)


def _body(response: httpx.Response) -> Any:
    if not response.content.strip():
        return None
    media_type = response.headers.get("content-type", "").lower()
    if "json" in media_type or response.content.lstrip().startswith((b"{", b"[")):
        with suppress(ValueError, RecursionError):
            return json.loads(response.text.removeprefix("\ufeff") if response.charset_encoding else response.content)
    text = response.text
    is_file = signature_of(response.content) or "\0" in text
    if is_file or ("\ufffd" in text and not media_type.startswith("text/")):
        return unnamed_file(response.content, media_type.partition(";")[0]) if response.is_success else None
    return text
