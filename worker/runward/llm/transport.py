"""Raw requests through the openai SDK, whose typed methods would walk the whole history on each call."""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterator, Mapping
from contextlib import aclosing, suppress
from dataclasses import dataclass
from functools import cache, partial
from urllib.parse import urlsplit

import aiohttp
import httpx2
import openai

from runward.llm.batch_api import Upload
from runward.llm.streams import Gather, read_stream, split_lines
from runward.llm.wire import encode
from runward.settings.models import ModelSettings

MAX_REPLY_BYTES = 16 * 2**20
# A stream wraps each token in a few hundred bytes.
MAX_STREAM_BYTES = 128 * 2**20
SECONDS_AFTER_END = 0.1
# Concurrency is limited elsewhere; None would mean aiohttp's 100. An idle connection is dropped before vLLM's
# and llama.cpp's five seconds are up, as a request that meets their close would count as maybe billed.
POOL = httpx2.Limits(max_connections=100_000, keepalive_expiry=4)
# The SDK wraps only some of them. It raises UnicodeError for a status line that is not UTF-8.
CONNECTION_ERRORS = (openai.APIConnectionError, httpx2.HTTPError, aiohttp.ClientError, OSError, UnicodeError)

# Loading the authorities blocks the event loop, so all models share one context.
_tls_context = cache(httpx2.create_ssl_context)


@dataclass(frozen=True, slots=True)
class Response:
    status: int
    headers: Mapping[str, str]
    text: str


class NoResponseError(Exception):
    """No whole HTTP response arrived."""

    def __init__(self, cause: BaseException) -> None:
        # The SDK and httpx each wrap the error, and call a broken connection a timeout.
        while cause.__cause__ and not isinstance(cause, aiohttp.ClientError):
            cause = cause.__cause__
        super().__init__(str(cause) or type(cause).__name__)
        self.sent = not isinstance(cause, aiohttp.ClientConnectorError | aiohttp.ClientHttpProxyError)
        self.bad_tls = isinstance(cause, aiohttp.ClientSSLError)


class OversizedError(Exception):
    """The body is larger than `MAX_REPLY_BYTES`."""


class ErrorStatus(Exception):
    def __init__(self, response: Response) -> None:
        self.response = response


class Transport:
    """Belongs to the event loop that first uses it."""

    def __init__(
        self, settings: ModelSettings, api_headers: Mapping[str, str], secret_headers: Mapping[str, str]
    ) -> None:
        self._client = openai.AsyncOpenAI(
            base_url=settings.base_url,
            api_key="unused",  # given, or the SDK would read OPENAI_API_KEY
            admin_api_key="",
            max_retries=0,
            timeout=None,
            default_query=settings.query,
            http_client=openai.DefaultAioHttpClient(
                limits=POOL,
                verify=_tls_context(),
                follow_redirects=False,  # they would take the prompt and the secret headers elsewhere
                trust_env=urlsplit(settings.base_url).hostname not in ("localhost", "127.0.0.1", "::1"),
                event_hooks={"response": [_take_error_from_sdk]},
            ),
        )
        # The SDK adds headers from OPENAI_* variables, which are not meant for every host.
        unwanted = {"authorization", *map(str.lower, self._client.default_headers)} - {"user-agent"}
        wanted = {"accept": "application/json", "content-type": "application/json", **api_headers}
        wanted |= {name.lower(): value for name, value in {**settings.headers, **secret_headers}.items()}
        self._headers: dict[str, str | openai.Omit] = {**dict.fromkeys(unwanted, openai.omit), **wanted}

    async def send(self, url: str, body: bytes | None = None, gather: Gather | None = None) -> Response:
        """POST the body, or GET where there is none. With `gather`, a stream is returned as the reply it adds up to."""
        headers = {"accept": "text/event-stream, application/json"} if gather else {}
        try:
            return await _read(await self._open("GET" if body is None else "POST", url, body, headers, {}), gather)
        except ErrorStatus as error:
            return error.response
        except CONNECTION_ERRORS as error:
            raise NoResponseError(error) from None

    async def fetch(self, method: str, url: str, body: bytes | Upload | None, query: Mapping[str, str]) -> str:
        """Unlike `send`, this and `lines` raise `ErrorStatus`."""
        try:
            return (await _read(await self._open(method, url, body, {}, query))).text
        except CONNECTION_ERRORS as error:
            raise NoResponseError(error) from None

    async def lines(self, url: str) -> AsyncGenerator[bytes, None]:
        """Of a download of any size."""
        try:
            async with aclosing(await self._open("GET", url, None, {"accept": "*/*"}, {})) as response:
                async for line in split_lines(response.aiter_bytes()):
                    yield line
        except CONNECTION_ERRORS as error:
            raise NoResponseError(error) from None

    async def _open(
        self, method: str, url: str, body: bytes | Upload | None, headers: Mapping[str, str], query: Mapping[str, str]
    ) -> httpx2.Response:
        options: openai.RequestOptions = {"headers": {**self._headers, **headers}, "params": query}
        if isinstance(body, Upload):
            options["headers"] = self._headers | {"content-type": "multipart/form-data"}
            files = [("file", (body.name, body.content))]
            form = {"purpose": body.purpose}
            return await self._client.post(url, cast_to=httpx2.Response, body=form, files=files, options=options)
        if method == "DELETE":
            return await self._client.delete(url, cast_to=httpx2.Response, options=options)
        send = self._client.get if method == "GET" else partial(self._client.post, content=body)
        return await send(url, cast_to=httpx2.Response, stream=True, options=options)

    async def aclose(self) -> None:
        await self._client.close()


async def _take_error_from_sdk(response: httpx2.Response) -> None:
    """The SDK would read an error's body whatever its size."""
    if not response.is_success:
        raise ErrorStatus(await _read(response))


async def _read(response: httpx2.Response, gather: Gather | None = None) -> Response:
    body, chunks = bytearray(), response.aiter_bytes()
    try:
        async for chunk in chunks:
            body += chunk
            # Told by its start, as some servers ignore `stream`, and others give a stream the wrong content type.
            if gather and body.lstrip()[:1] not in b"{[<":
                body[:] = await _read_stream(bytes(body), chunks, gather)
                break
            if len(body) > MAX_REPLY_BYTES:
                break
    finally:
        await response.aclose()
    if len(body) > MAX_REPLY_BYTES:
        raise OversizedError
    return Response(response.status_code, response.headers, body.decode(errors="replace"))


async def _read_stream(start: bytes, rest: AsyncIterator[bytes], gather: Gather) -> bytes:
    async def chunks() -> AsyncIterator[bytes]:
        yield start
        size = len(start)
        async for chunk in rest:
            if (size := size + len(chunk)) > MAX_STREAM_BYTES:
                raise OversizedError
            yield chunk

    reply = await read_stream(chunks(), gather)
    # A connection is used again only if it was read to its end, but the reply does not depend on that.
    with suppress(TimeoutError, *CONNECTION_ERRORS):
        async with asyncio.timeout(SECONDS_AFTER_END):
            await anext(rest, None)
    return encode(reply)
