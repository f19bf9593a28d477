"""The httpx clients of one tool call. They borrow the process's connections, so there is nothing to close."""

from collections.abc import Callable
from importlib.metadata import version
from typing import Any, Self

import httpx

UrlParser = Callable[[httpx.URL | str], httpx.URL]

USER_AGENT = f"Runward/{version('runward')} (automated agent)"
_OPTIONS: dict[str, Any] = {
    "headers": {"User-Agent": USER_AGENT, "Accept-Encoding": "gzip"},
    "timeout": httpx.Timeout(None, connect=10),  # the guard lowers the rest to network.max_seconds
    "follow_redirects": True,
    "trust_env": False,  # a proxy from the environment would undo the address check
}


class GuardedClient(httpx.Client):
    def __init__(self, transport: httpx.BaseTransport, parse_url: UrlParser) -> None:
        super().__init__(transport=transport, **_OPTIONS)
        self._parse_url = parse_url

    def build_request(self, method: str, url: httpx.URL | str, **options: Any) -> httpx.Request:
        return super().build_request(method, self._parse_url(url), **options)

    def __enter__(self) -> Self:
        return self

    def close(self) -> None:
        pass

    def __exit__(self, *_: object) -> None:
        pass


class AsyncGuardedClient(httpx.AsyncClient):
    def __init__(self, transport: httpx.AsyncBaseTransport, parse_url: UrlParser) -> None:
        super().__init__(transport=transport, **_OPTIONS)
        self._parse_url = parse_url

    def build_request(self, method: str, url: httpx.URL | str, **options: Any) -> httpx.Request:
        return super().build_request(method, self._parse_url(url), **options)

    async def __aenter__(self) -> Self:
        return self

    async def aclose(self) -> None:
        pass

    async def __aexit__(self, *_: object) -> None:
        pass
