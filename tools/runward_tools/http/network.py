"""What all tool calls of one worker process share."""

import ssl
import threading
from collections.abc import Callable
from functools import cached_property, partial
from ipaddress import ip_network
from weakref import WeakValueDictionary

import httpx
from pydantic import JsonValue

from runward_policies.network.rules import NetworkRules, OperatorNetwork
from runward_policies.verdict import Verdict
from runward_tools.core.slots import Slots
from runward_tools.http.connections import AsyncPool, Pool, Reach, Resolver, system_resolver
from runward_tools.http.guard import Guard

_EVERYWHERE = (ip_network("0.0.0.0/0"), ip_network("::/0"))


class Network:
    """Connection pools and per-host limits. The async pools belong to one event loop."""

    def __init__(self, settings: OperatorNetwork, resolver: Resolver = system_resolver) -> None:
        self._settings = settings
        self._resolver = resolver
        self._lock = threading.Lock()
        self._pools: dict[Reach, tuple[Pool, AsyncPool]] = {}
        # A host's entry lives only as long as a request holds or awaits one of its slots.
        self._slots: WeakValueDictionary[tuple[str, str], Slots] = WeakValueDictionary()

    def guard(
        self,
        *,
        tool: str,
        rules: NetworkRules,
        arguments: JsonValue,
        seen_urls: Callable[[], set[str]] | None,
        refusals: list[Verdict],
        to_endpoint: bool = False,
    ) -> Guard:
        """The bounds of one tool call. `seen_urls` gives comparable URLs, and is None in an untainted run.

        A call `to_endpoint` keeps to a server that the operator named, so only its size and time are bounded here.
        """
        settings = self._settings
        proxy = str(settings.proxy) if settings.proxy else None
        web_ports_only = any(layer.ports is None for layer in rules.layers)
        reach = Reach(settings.private_ranges(tool), web_ports_only, self._resolver, proxy)
        if to_endpoint:
            reach, rules, seen_urls = Reach(_EVERYWHERE, False, self._resolver, None), NetworkRules(), None
        with self._lock:
            if reach not in self._pools:
                self._pools[reach] = Pool(reach, self._tls), AsyncPool(reach, self._tls)
        return Guard(settings, *self._pools[reach], partial(self.slots, tool), rules, arguments, seen_urls, refusals)

    def slots(self, tool: str, host: str) -> Slots:
        with self._lock:
            return self._slots.setdefault((tool, host), Slots(self._settings.host_limit(tool)))

    async def aclose(self) -> None:
        for pool, async_pool in list(self._pools.values()):
            pool.close()
            await async_pool.aclose()

    @cached_property
    def _tls(self) -> ssl.SSLContext:
        return httpx.create_ssl_context()  # honours SSL_CERT_FILE, for a company's own authority
