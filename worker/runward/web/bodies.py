"""Request bodies. FastAPI would read and parse one before it knows the caller, whatever its size."""

import asyncio
import json
from collections.abc import AsyncGenerator
from contextlib import suppress
from typing import Annotated, TypeVar

from fastapi import Depends, HTTPException, Request
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel
from starlette.datastructures import UploadFile
from starlette.formparsers import MultiPartException, MultiPartParser
from starlette.requests import ClientDisconnect

from runward.contract import MAX_TASK_BYTES, MAX_TASK_DEPTH
from runward.errors import InvalidArgumentError
from runward.problems import validated
from runward.text import storable
from runward_policies.output.structured import nests_deeper_than
from runward_tools.core.files import MAX_FILES, MAX_FILES_BYTES, File

M = TypeVar("M", bound=BaseModel)
MAX_BODY_BYTES = 3 * MAX_TASK_BYTES  # \u escapes take up to three times the room of the text that they stand for
MAX_UPLOAD_BYTES = MAX_BODY_BYTES + MAX_FILES_BYTES * 3 // 2  # base64, with its line breaks and escapes
BODY_SECONDS = 30
MIN_BYTES_PER_SECOND = 250_000  # a body that arrives this fast gets the time that it needs
MAX_FIELDS = 20
MULTIPART = "multipart/form-data"
_JSON_FIELDS = ("task", "context", "budget", "labels")


async def read_body(request: Request) -> bytes:
    return await _read(request, MAX_BODY_BYTES)


async def read_upload(request: Request) -> bytes:
    """A body that may hold a task's files."""
    return await _read(request, MAX_UPLOAD_BYTES)


def _too_large() -> HTTPException:
    limits = f"{MAX_BODY_BYTES:,} bytes, apart from a task's {MAX_FILES_BYTES >> 20} MB of files"
    return HTTPException(413, f"The body is larger than {limits}. Send a reference instead.")


async def _read(request: Request, most_bytes: int) -> bytes:
    if int(request.headers.get("content-length", 0)) > most_bytes:
        raise _too_large()
    body = bytearray()
    try:
        async with asyncio.timeout(BODY_SECONDS) as deadline:
            async for chunk in request.stream():
                body += chunk
                if len(body) > most_bytes:
                    raise _too_large()
                deadline.reschedule((deadline.when() or 0) + len(chunk) / MIN_BYTES_PER_SECOND)
    except (TimeoutError, ClientDisconnect):
        raise HTTPException(408, f"The body did not arrive within {BODY_SECONDS} seconds. Send it again.") from None
    return bytes(body)


def media_type_of(request: Request) -> str:
    return request.headers.get("content-type", "").partition(";")[0].strip().lower()


async def parse_multipart(request: Request, body: bytes) -> tuple[dict[str, str], list[File]]:
    """The fields that are not empty, and the files under whichever field's name."""

    async def chunks() -> AsyncGenerator[bytes, None]:
        for start in range(0, len(body), MAX_TASK_BYTES):
            yield body[start : start + MAX_TASK_BYTES]
            await asyncio.sleep(0)

    limits = {"max_files": MAX_FILES + 1, "max_fields": MAX_FIELDS, "max_part_size": MAX_BODY_BYTES}
    try:
        if not body[-1000:].rstrip().endswith(b"--"):  # the parser would drop the last file without a word
            raise MultiPartException("It ends before its closing boundary.")
        form = await MultiPartParser(request.headers, chunks(), **limits).parse()
    except (MultiPartException, ValueError) as error:
        problem = f"The multipart body cannot be read: {str(error).rstrip('.')}."
        raise InvalidArgumentError(f"{problem} Send the task's fields and up to {MAX_FILES} files.") from None
    try:
        parts = form.multi_items()
        # `curl -F task=@task.json` and a script's Blob give the task a filename.
        if isinstance(task := form.get("task"), UploadFile):
            parts = [*(each for each in parts if each[1] is not task), ("task", _as_text(await task.read()))]
        # A browser sends a field for files also when none was chosen.
        uploads = [part for _, part in parts if isinstance(part, UploadFile) and (part.filename or part.size)]
        files = [File(upload.filename or "", await upload.read()) for upload in uploads]
        return {name: part for name, part in parts if isinstance(part, str) and part}, files
    finally:
        await form.close()


def _as_text(part: bytes) -> str:
    if len(part) <= MAX_BODY_BYTES:
        with suppress(UnicodeError):
            return part.decode()
    raise InvalidArgumentError("The part `task` is not a task as JSON in UTF-8. Send files under `files`.")


async def _parse_task(request: Request, body: Annotated[bytes, Depends(read_upload)]) -> object:
    if media_type_of(request) != MULTIPART:
        if len(body) > MAX_BODY_BYTES and (b'"files"' not in body or body.count(b",") > MAX_TASK_BYTES):
            raise _too_large()
        return await run_in_threadpool(_parse_json, request, body)
    # Any page can make a browser send this, but never with a key; and without keys, other origins are refused.
    fields, files = await parse_multipart(request, body)
    task = {name: _loads(text.encode(), name) if name in _JSON_FIELDS else text for name, text in fields.items()}
    if not isinstance(whole := task.pop("task", {}), dict) or "files" in (task := whole | task):
        raise InvalidArgumentError("Give `task` as a JSON object, and each file as a part with a filename.")
    return task | {"files": files}


def _parse_json(request: Request, body: Annotated[bytes, Depends(read_body)]) -> object:
    media_type = media_type_of(request)
    # Any page can make a browser send a form or plain text; JSON only with a consent that is never given here.
    if (body or media_type) and media_type != "application/json":
        raise HTTPException(415, "Send JSON, with `Content-Type: application/json`.")
    return _loads(body, "body")


def _loads(body: bytes, what: str) -> object:
    too_deep = InvalidArgumentError(f"The {what} nests deeper than {MAX_TASK_DEPTH} levels. Flatten it.")
    try:
        sent = json.loads(body.decode("utf-8-sig")) if body else {}
    except RecursionError:
        raise too_deep from None
    except ValueError as error:
        raise HTTPException(400, f"The {what} is not JSON in UTF-8: {error}. Correct it.") from None
    if nests_deeper_than(sent, MAX_TASK_DEPTH):
        raise too_deep
    return sent


# Dependencies are resolved in order: a route names its caller first, so that no stranger's body is read.
JsonBody = Annotated[object, Depends(_parse_json)]
TaskBody = Annotated[object, Depends(_parse_task)]


def parse_as(model: type[M], sent: object) -> M:
    return validated(model, storable(sent), InvalidArgumentError, "Invalid body: ")
