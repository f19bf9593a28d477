"""What all tool calls of one worker process share."""

import asyncio
import ssl
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property
from weakref import WeakValueDictionary

import httpx
from pydantic import JsonValue

from runward_policies.network.rules import NetworkRules, OperatorNetwork
from runward_policies.verdict import Verdict
from runward_tools.http.dial import AsyncPool, Pool, Reach, Resolver, system_resolver
from runward_tools.http.guard import Guard


class Network:
    """Connection pools and per-host limits. The async side belongs to one event loop."""

    def __init__(self, settings: OperatorNetwork, resolver: Resolver = system_resolver) -> None:
        self.settings = settings
        self._resolver = resolver
        self._lock = threading.Lock()
        self._pools: dict[Reach, Pool] = {}
        self._async_pools: dict[Reach, AsyncPool] = {}
        # A host's entry lives only as long as a request holds or awaits one of its slots.
        self._slots: WeakValueDictionary[tuple[str, str], threading.Semaphore] = WeakValueDictionary()
        self._async_slots: WeakValueDictionary[tuple[str, str], asyncio.Semaphore] = WeakValueDictionary()
        # Threads of their own: slow DNS must not hold up whatever else waits for the loop's default ones.
        self._lookups = ThreadPoolExecutor(16, thread_name_prefix="runward-dns")

    def guard(
        self,
        *,
        tool: str,
        rules: NetworkRules,
        arguments: JsonValue,
        seen_urls: Callable[[], set[str]] | None,
        refusals: list[Verdict],
    ) -> Guard:
        """The bounds of one tool call. `seen_urls` gives comparable URLs, and is None in an untainted run."""
        proxy = str(self.settings.proxy) if self.settings.proxy else None
        reach = Reach(self.settings.private_ranges(tool), rules.ports is None, self._resolver, proxy)
        return Guard(self, tool, rules, reach, arguments, seen_urls, refusals)

    def pool(self, reach: Reach) -> Pool:
        with self._lock:
            if reach not in self._pools:
                self._pools[reach] = Pool(reach, self._tls)
            return self._pools[reach]

    def async_pool(self, reach: Reach) -> AsyncPool:
        if reach not in self._async_pools:
            self._async_pools[reach] = AsyncPool(reach, self._tls, self._lookups)
        return self._async_pools[reach]

    def slots(self, tool: str, host: str) -> threading.Semaphore:
        with self._lock:
            return self._slots.setdefault((tool, host), threading.Semaphore(self.settings.host_limit(tool)))

    def async_slots(self, tool: str, host: str) -> asyncio.Semaphore:
        return self._async_slots.setdefault((tool, host), asyncio.Semaphore(self.settings.host_limit(tool)))

    async def aclose(self) -> None:
        for pool in self._pools.values():
            pool.close()
        for async_pool in self._async_pools.values():
            await async_pool.aclose()
        self._lookups.shutdown(wait=False, cancel_futures=True)

    @cached_property
    def _tls(self) -> ssl.SSLContext:
        return httpx.create_ssl_context()  # honours SSL_CERT_FILE, for a company's own authority
