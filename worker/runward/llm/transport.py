"""Requests to a model's server, on aiohttp. Through the openai SDK they would take four times the CPU."""

import asyncio
import os
import ssl
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from functools import cache

import aiohttp
import httpx2

from runward.errors import SettingsError
from runward.llm.proxies import proxy_for
from runward.llm.streams import Gather, read_stream
from runward.llm.wire import encode
from runward.settings.models import ModelSettings

JSON = "application/json"
MAX_REPLY_BYTES = 16 * 2**20
# A stream wraps each token in a few hundred bytes.
MAX_STREAM_BYTES = 128 * 2**20
SECONDS_AFTER_END = 0.1
# An idle connection is dropped before vLLM's and llama.cpp's five seconds are up, as a request that meets their close
# would count as maybe billed.
KEEPALIVE_SECONDS = 4
CONNECTION_ERRORS = (aiohttp.ClientError, OSError, UnicodeError)  # the last for a name or header that cannot be encoded
PROXY_ERRORS = (aiohttp.ClientProxyConnectionError, aiohttp.ClientHttpProxyError)


@dataclass(frozen=True, slots=True)
class Response:
    status: int
    headers: Mapping[str, str]
    text: str


class NoResponseError(Exception):
    """No whole HTTP response arrived."""

    def __init__(self, cause: BaseException) -> None:
        # The text of a proxy's refusal would quote its URL, with the password.
        text = f"HTTP {cause.status}" if isinstance(cause, aiohttp.ClientHttpProxyError) else str(cause)
        super().__init__(text or type(cause).__name__)
        self.at_proxy = isinstance(cause, PROXY_ERRORS)
        self.sent = not (self.at_proxy or isinstance(cause, aiohttp.ClientConnectorError))
        self.bad_tls = isinstance(cause, aiohttp.ClientSSLError)


class OversizedError(Exception):
    """The body is larger than `MAX_REPLY_BYTES`."""


class Transport:
    """Belongs to the event loop that first uses it. Raises `NoResponseError` or `OversizedError`."""

    def __init__(self, settings: ModelSettings, headers: Mapping[str, str]) -> None:
        self._query = settings.query
        self._headers = headers
        self._proxy = proxy_for(settings.base_url)
        self._tls = tls_context()
        self._session: aiohttp.ClientSession | None = None

    async def send(self, url: str, body: bytes | None = None, gather: Gather | None = None) -> Response:
        """POST the body, or GET where there is none. With `gather`, a stream is returned as the reply it adds up to."""
        accept = f"text/event-stream, {JSON}" if gather else JSON
        async with self.request("GET" if body is None else "POST", url, body, accept, {}) as response:
            return await read_response(response, gather)

    @asynccontextmanager
    async def request(
        self, method: str, url: str, body: bytes | aiohttp.FormData | None, accept: str, query: Mapping[str, str]
    ) -> AsyncIterator[aiohttp.ClientResponse]:
        """The response, with its body still to be read."""
        self._session = self._session or aiohttp.ClientSession(
            # Concurrency and time are limited elsewhere.
            connector=aiohttp.TCPConnector(limit=0, keepalive_timeout=KEEPALIVE_SECONDS, ssl=self._tls),
            timeout=aiohttp.ClientTimeout(),
            cookie_jar=aiohttp.DummyCookieJar(),
            proxy=self._proxy,
        )
        headers = {"accept": accept, "content-type": JSON, "user-agent": "runward", **self._headers}
        if isinstance(body, aiohttp.FormData):
            del headers["content-type"]  # a form brings its own
        try:
            async with self._session.request(
                method,
                url,
                data=body,
                params={**self._query, **query},
                headers=headers,  # not the session's: aiohttp sends those to a proxy too, key and all
                allow_redirects=False,  # they would take the prompt and the secret headers elsewhere
            ) as response:
                yield response
        except CONNECTION_ERRORS as error:
            raise NoResponseError(error) from None

    async def aclose(self) -> None:
        session, self._session = self._session, None
        if session:
            await session.close()


@cache
def tls_context() -> ssl.SSLContext:
    """Loading the authorities blocks the event loop, so all models share one context."""
    try:
        return httpx2.create_ssl_context()
    except OSError as error:
        raise SettingsError(
            f"SSL_CERT_FILE names {os.environ.get('SSL_CERT_FILE')}, which cannot be read ({error.strerror}). "
            "Name a file of PEM certificates, or unset it."
        ) from None


async def read_response(response: aiohttp.ClientResponse, gather: Gather | None = None) -> Response:
    text = await _read_body(response.content.iter_any(), gather if response.status < 300 else None)
    return Response(response.status, response.headers, text)


async def _read_body(chunks: AsyncIterator[bytes], gather: Gather | None) -> str:
    body = bytearray()
    async for chunk in chunks:
        body += chunk
        # Told by its start, as some servers ignore `stream`, and others give a stream the wrong content type.
        if gather and body.lstrip()[:1] not in b"{[<":
            body[:] = await _read_stream(bytes(body), chunks, gather)
            break
        if len(body) > MAX_REPLY_BYTES:
            break
    if len(body) > MAX_REPLY_BYTES:
        raise OversizedError
    return body.decode(errors="replace")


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
