"""A model call's request, on aiohttp. Through the openai SDK it would take four times the CPU."""

import asyncio
from collections.abc import AsyncIterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

import aiohttp
import httpx2

from runward.llm.streams import Gather, read_stream
from runward.llm.wire import encode
from runward.settings.models import ModelSettings

MAX_REPLY_BYTES = 16 * 2**20
# A stream wraps each token in a few hundred bytes.
MAX_STREAM_BYTES = 128 * 2**20
SECONDS_AFTER_END = 0.1
# An idle connection is dropped before vLLM's and llama.cpp's five seconds are up, as a request that meets their close
# would count as maybe billed.
KEEPALIVE_SECONDS = 4
CONNECTION_ERRORS = (aiohttp.ClientError, OSError, UnicodeError)  # the last for a name or header that cannot be encoded

# Loading the authorities blocks the event loop, so all models share one context.
tls_context = cache(httpx2.create_ssl_context)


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


class Transport:
    """Belongs to the event loop that made it."""

    def __init__(self, settings: ModelSettings, headers: Mapping[str, str]) -> None:
        self._query = settings.query
        self._session = aiohttp.ClientSession(
            # Concurrency and time are limited elsewhere.
            connector=aiohttp.TCPConnector(limit=0, keepalive_timeout=KEEPALIVE_SECONDS, ssl=tls_context()),
            timeout=aiohttp.ClientTimeout(),
            headers=headers,
            cookie_jar=aiohttp.DummyCookieJar(),
            proxy=proxy_for(settings.base_url),
        )

    async def send(self, url: str, body: bytes | None = None, gather: Gather | None = None) -> Response:
        """POST the body, or GET where there is none. With `gather`, a stream is returned as the reply it adds up to."""
        try:
            async with self._session.request(
                "GET" if body is None else "POST",
                url,
                data=body,
                params=self._query,
                headers={"accept": "text/event-stream, application/json"} if gather else None,
                allow_redirects=False,  # they would take the prompt and the secret headers elsewhere
            ) as response:
                text = await read_body(response.content.iter_any(), gather if response.status < 300 else None)
                return Response(response.status, response.headers, text)
        except CONNECTION_ERRORS as error:
            raise NoResponseError(error) from None

    async def aclose(self) -> None:
        await self._session.close()


def proxy_for(base_url: str) -> str | None:
    """The one that the environment names, unless the model is on this machine."""
    url, proxies = urlsplit(base_url), getproxies()
    proxy = proxies.get(url.scheme) or proxies.get("all")
    if not proxy or url.hostname in ("localhost", "127.0.0.1", "::1") or proxy_bypass(url.netloc):
        return None
    return proxy if "://" in proxy else f"http://{proxy}"


async def read_body(chunks: AsyncIterator[bytes], gather: Gather | None = None) -> str:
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
