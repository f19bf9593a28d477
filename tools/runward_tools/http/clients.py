"""The httpx clients of one tool call. They borrow the process's connections, so there is nothing to close."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import AsyncExitStack, ExitStack
from dataclasses import dataclass
from importlib.metadata import version
from typing import TYPE_CHECKING, Any, Self

import httpx

from runward_tools.http.body import CappedBody

if TYPE_CHECKING:
    from runward_tools.http.guard import Guard

USER_AGENT = f"Runward/{version('runward')} (automated agent)"
_OPTIONS: dict[str, Any] = {
    "headers": {"User-Agent": USER_AGENT, "Accept-Encoding": "gzip"},
    "timeout": httpx.Timeout(None, connect=10),  # the guard lowers the rest to network.max_seconds
    "follow_redirects": True,
    "trust_env": False,  # a proxy from the environment would undo the address check
}
_HOST_IS_BUSY = "Too many requests to this host are open already."


class GuardedClient(httpx.Client):
    def __init__(self, guard: "Guard") -> None:
        super().__init__(transport=_Transport(guard), **_OPTIONS)
        self._guard = guard

    def build_request(self, method: str, url: httpx.URL | str, **options: Any) -> httpx.Request:
        return super().build_request(method, self._guard.parse(url), **options)

    def close(self) -> None:
        pass

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        pass


class AsyncGuardedClient(httpx.AsyncClient):
    def __init__(self, guard: "Guard") -> None:
        super().__init__(transport=_AsyncTransport(guard), **_OPTIONS)
        self._guard = guard

    def build_request(self, method: str, url: httpx.URL | str, **options: Any) -> httpx.Request:
        return super().build_request(method, self._guard.parse(url), **options)

    async def aclose(self) -> None:
        pass

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        pass


@dataclass
class _Transport(httpx.BaseTransport):
    guard: "Guard"

    def handle_request(self, request: httpx.Request) -> httpx.Response:
        guard, network = self.guard, self.guard.network
        with ExitStack() as held:
            with guard.sending(request) as (host, answered):
                slots = network.slots(guard.tool, host)
                if not slots.acquire(timeout=request.extensions["timeout"]["pool"]):
                    raise httpx.PoolTimeout(_HOST_IS_BUSY)
                held.callback(slots.release)
                body = guard.new_body()
                response = network.pool(guard.reach).handle_request(request)
                answered(response.status_code)
            raw = response.stream
            assert isinstance(raw, httpx.SyncByteStream)
            held.callback(raw.close)
            if request.method != "HEAD":
                with guard.receiving():
                    body.take_over(response.headers)
            response.stream = _Stream(guard, raw, body, held.pop_all())
        return response


@dataclass
class _AsyncTransport(httpx.AsyncBaseTransport):
    guard: "Guard"

    async def handle_async_request(self, request: httpx.Request) -> httpx.Response:
        guard, network = self.guard, self.guard.network
        async with AsyncExitStack() as held:
            with guard.sending(request) as (host, answered):
                try:
                    async with asyncio.timeout(request.extensions["timeout"]["pool"]):
                        await held.enter_async_context(network.async_slots(guard.tool, host))
                except TimeoutError:
                    raise httpx.PoolTimeout(_HOST_IS_BUSY) from None
                body = guard.new_body()
                response = await network.async_pool(guard.reach).handle_async_request(request)
                answered(response.status_code)
            raw = response.stream
            assert isinstance(raw, httpx.AsyncByteStream)
            held.push_async_callback(raw.aclose)
            if request.method != "HEAD":
                with guard.receiving():
                    body.take_over(response.headers)
            response.stream = _AsyncStream(guard, raw, body, held.pop_all())
        return response


@dataclass
class _Stream(httpx.SyncByteStream):
    guard: "Guard"
    raw: httpx.SyncByteStream
    body: CappedBody
    held: ExitStack  # the connection and the host's slot

    def __iter__(self) -> Iterator[bytes]:
        with self.guard.receiving():
            for chunk in self.raw:
                yield self.body.decode(chunk)
            self.body.finish()

    def close(self) -> None:
        self.held.close()


@dataclass
class _AsyncStream(httpx.AsyncByteStream):
    guard: "Guard"
    raw: httpx.AsyncByteStream
    body: CappedBody
    held: AsyncExitStack

    async def __aiter__(self) -> AsyncIterator[bytes]:
        with self.guard.receiving():
            async for chunk in self.raw:
                yield self.body.decode(chunk)
            self.body.finish()

    async def aclose(self) -> None:
        await self.held.aclose()
