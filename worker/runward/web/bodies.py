"""Request bodies. FastAPI would read and parse one before it knows the caller, whatever its size."""

import asyncio
import json
from typing import Annotated, TypeVar

from fastapi import Depends, HTTPException, Request
from pydantic import BaseModel
from starlette.requests import ClientDisconnect

from runward.contract import MAX_TASK_BYTES, MAX_TASK_DEPTH
from runward.errors import InvalidArgumentError
from runward.problems import validated
from runward.text import nests_deeper_than, storable

M = TypeVar("M", bound=BaseModel)
MAX_BODY_BYTES = 3 * MAX_TASK_BYTES  # \u escapes take up to three times the room of the text that they stand for
BODY_SECONDS = 30


async def read_body(request: Request) -> bytes:
    too_large = HTTPException(413, f"The body is larger than {MAX_BODY_BYTES:,} bytes. Send a reference instead.")
    if int(request.headers.get("content-length", 0)) > MAX_BODY_BYTES:
        raise too_large
    body = bytearray()
    try:
        async with asyncio.timeout(BODY_SECONDS):
            async for chunk in request.stream():
                body += chunk
                if len(body) > MAX_BODY_BYTES:
                    raise too_large
    except (TimeoutError, ClientDisconnect):
        raise HTTPException(408, f"The body did not arrive within {BODY_SECONDS} seconds. Send it again.") from None
    return bytes(body)


def _parse_json(request: Request, body: Annotated[bytes, Depends(read_body)]) -> object:
    media_type = request.headers.get("content-type", "").partition(";")[0].strip().lower()
    # Any page can make a browser send a form or plain text; JSON only with a consent that is never given here.
    if (body or media_type) and media_type != "application/json":
        raise HTTPException(415, "Send JSON, with `Content-Type: application/json`.")
    too_deep = InvalidArgumentError(f"The body nests deeper than {MAX_TASK_DEPTH} levels. Flatten it.")
    try:
        sent = json.loads(body.decode("utf-8-sig")) if body else {}
    except RecursionError:
        raise too_deep from None
    except ValueError as error:
        raise HTTPException(400, f"The body is not JSON in UTF-8: {error}. Correct it.") from None
    if nests_deeper_than(sent, MAX_TASK_DEPTH):
        raise too_deep
    return sent


# Dependencies are resolved in order: a route names its caller first, so that no stranger's body is read.
JsonBody = Annotated[object, Depends(_parse_json)]


def parse_as(model: type[M], sent: object) -> M:
    return validated(model, storable(sent), InvalidArgumentError, "Invalid body: ")
