"""Opening connections: resolve once, check every address, and connect to a checked one.

The check sits below the pool, which still knows each connection by its name. So `Host` and the TLS name are
right without help, and a connection never serves another name that shares its address.
"""

import asyncio
import socket
import ssl
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import Any

import httpcore
import httpx

from runward_policies.network.addresses import Address, AddressRange, literal_address, plain_host
from runward_policies.network.rules import check_address, is_opened
from runward_tools.http.errors import raise_if_refused

Resolver = Callable[[str], Sequence[str]]
MAX_ATTEMPTS = 4
# Shorter than servers' usual five seconds: a write sent as the server hangs up would have an unknown outcome.
KEEP_ALIVE_SECONDS = 2
_POOL_LIMITS: dict[str, Any] = {
    "max_connections": None,  # requests wait for their host's slot instead
    "max_keepalive_connections": 32,
    "keepalive_expiry": KEEP_ALIVE_SECONDS,
}
_NOT_CONNECTED = (httpcore.ConnectError, httpcore.ConnectTimeout)
_NO_TUNNEL = (httpcore.NetworkError, httpcore.TimeoutException, httpcore.ProtocolError, httpcore.ProxyError)


def system_resolver(name: str) -> list[str]:
    return [str(info[4][0]) for info in socket.getaddrinfo(name, None, type=socket.SOCK_STREAM)]


@dataclass(frozen=True)
class Reach:
    """Where one pool's connections may go. Calls that may reach different things never share a pool."""

    opened: tuple[AddressRange, ...]
    web_ports_only: bool
    resolver: Resolver
    proxy: str | None

    def addresses(self, host: str, port: int) -> list[Address]:
        name = plain_host(host) or host
        addresses = self._resolve(name)
        if name == "localhost":
            # It has an address in each family, and whoever opens one of them means this name too.
            addresses = [address for address in addresses if is_opened(address, self.opened)] or addresses
        for address in addresses:
            raise_if_refused(check_address(name, address, port, self.opened, web_ports_only=self.web_ports_only))
        # IPv4 first: a broken IPv6 route hangs rather than fails.
        return sorted(addresses, key=lambda address: address.version)[:MAX_ATTEMPTS]

    def _resolve(self, name: str) -> list[Address]:
        try:
            answers = [name] if literal_address(name) else self.resolver(name)
        except OSError as error:
            raise httpcore.ConnectError(f"{name} could not be resolved: {error}") from error
        addresses = [address for address in map(literal_address, dict.fromkeys(answers)) if address]
        if not addresses:
            raise httpcore.ConnectError(f"{name} has no address")
        return addresses

    def tunnel_request(self, address: Address, port: int, timeout: float | None) -> httpcore.Request | None:
        """The CONNECT for a public address, if there is a proxy. Given the name, it would resolve it anew."""
        if self.proxy is None or is_opened(address, self.opened):
            return None
        target = f"[{address}]:{port}" if address.version == 6 else f"{address}:{port}"
        return httpcore.Request(
            "CONNECT",
            self.proxy,
            headers={"Host": target},
            extensions={"target": target.encode(), "timeout": httpx.Timeout(timeout).as_dict()},
        )


@contextmanager
def _tunnelling() -> Iterator[None]:
    try:
        yield
    except _NO_TUNNEL as error:
        # Nothing has been sent to the site yet, so this must not look like a request that lost its answer.
        raise httpcore.ConnectError(f"the proxy in network.proxy opened no tunnel: {error!r}") from error


@dataclass
class _Connector(httpcore.NetworkBackend):
    reach: Reach

    def connect_tcp(self, host: str, port: int, timeout: float | None = None, *_: Any, **__: Any) -> Any:
        *earlier, last = self.reach.addresses(host, port)
        for address in earlier:
            with suppress(*_NOT_CONNECTED):
                return self._connect(address, port, timeout)
        return self._connect(last, port, timeout)

    def _connect(self, address: Address, port: int, timeout: float | None) -> Any:
        request = self.reach.tunnel_request(address, port, timeout)
        if request is None:
            return httpcore.SyncBackend().connect_tcp(str(address), port, timeout)
        with _tunnelling():
            answer = httpcore.HTTPConnection(request.url.origin).handle_request(request)
            if answer.status != httpx.codes.OK:
                answer.extensions["network_stream"].close()
                raise httpcore.ProxyError(f"HTTP {answer.status}")
        return answer.extensions["network_stream"]


@dataclass
class _AsyncConnector(httpcore.AsyncNetworkBackend):
    reach: Reach

    async def connect_tcp(self, host: str, port: int, timeout: float | None = None, *_: Any, **__: Any) -> Any:
        *earlier, last = await asyncio.to_thread(self.reach.addresses, host, port)  # in the run's own threads
        for address in earlier:
            with suppress(*_NOT_CONNECTED):
                return await self._connect(address, port, timeout)
        return await self._connect(last, port, timeout)

    async def _connect(self, address: Address, port: int, timeout: float | None) -> Any:
        request = self.reach.tunnel_request(address, port, timeout)
        if request is None:
            return await httpcore.AnyIOBackend().connect_tcp(str(address), port, timeout)
        with _tunnelling():
            answer = await httpcore.AsyncHTTPConnection(request.url.origin).handle_async_request(request)
            if answer.status != httpx.codes.OK:
                await answer.extensions["network_stream"].aclose()
                raise httpcore.ProxyError(f"HTTP {answer.status}")
        return answer.extensions["network_stream"]


# httpx's transports take no network backend. These skip its constructor, so that if it ever renames `_pool` they fail
# rather than fall back to a pool that checks nothing.
class Pool(httpx.HTTPTransport):
    def __init__(self, reach: Reach, tls: ssl.SSLContext) -> None:
        self._pool = httpcore.ConnectionPool(tls, network_backend=_Connector(reach), **_POOL_LIMITS)


class AsyncPool(httpx.AsyncHTTPTransport):
    def __init__(self, reach: Reach, tls: ssl.SSLContext) -> None:
        self._pool = httpcore.AsyncConnectionPool(tls, network_backend=_AsyncConnector(reach), **_POOL_LIMITS)
