"""The transport of one tool call: it checks each request, and logs what becomes of it."""

import re
import sys
from collections.abc import Callable, Iterator
from contextlib import AsyncExitStack, ExitStack, contextmanager
from dataclasses import dataclass, field, replace
from functools import partial
from typing import NoReturn

import httpx
from pydantic import JsonValue

from runward_policies.network.addresses import plain_host
from runward_policies.network.rules import NetworkRules, OperatorNetwork, check_composed, check_target, refusal
from runward_policies.verdict import Verdict
from runward_tools.core.context import RequestLog
from runward_tools.core.isolation import in_own_thread
from runward_tools.core.results import OutcomeUnknownError
from runward_tools.core.slots import Slots
from runward_tools.http.body import CappedBody
from runward_tools.http.clients import AsyncGuardedClient, GuardedClient
from runward_tools.http.connections import AsyncPool, Pool
from runward_tools.http.errors import RefusedAfterSendingError, RefusedError, raise_if_refused
from runward_tools.http.redirects import Chain

_HOST_OF_URL = re.compile(r"[a-zA-Z]+://(?:[^/?#]*@)?(\[[^\]]*\]|[^:/?#]*)")
_SAFE_METHODS = ("GET", "HEAD", "OPTIONS", "TRACE")
_NOT_SENT = (httpx.ConnectError, httpx.ConnectTimeout, httpx.PoolTimeout)
_HOST_IS_BUSY = "Too many requests to this host are open already."


@dataclass
class Guard(httpx.BaseTransport, httpx.AsyncBaseTransport):
    settings: OperatorNetwork
    pool: Pool
    async_pool: AsyncPool
    slots_of_host: Callable[[str], Slots]
    rules: NetworkRules
    arguments: JsonValue
    seen_urls: Callable[[], set[str]] | None
    refusals: list[Verdict]
    log: RequestLog = field(default_factory=RequestLog)

    def client(self, log: RequestLog | None = None) -> httpx.Client:
        return GuardedClient(replace(self, log=log or self.log), self._parse_url)

    def async_client(self, log: RequestLog | None = None) -> httpx.AsyncClient:
        return AsyncGuardedClient(replace(self, log=log or self.log), self._parse_url)

    def refuse(self, verdict: Verdict, *, sent: bool = False) -> NoReturn:
        """Record first: the tool may swallow the exception."""
        self.refusals.append(verdict)
        raise (RefusedAfterSendingError if sent else RefusedError)(verdict) from None

    def handle_request(self, request: httpx.Request) -> httpx.Response:
        with ExitStack() as held:
            with self._sending(request, self.seen_urls() if self.seen_urls else None) as slots:
                try:
                    held.enter_context(slots.take_blocking(request.extensions["timeout"]["pool"]))
                except TimeoutError:
                    raise httpx.PoolTimeout(_HOST_IS_BUSY) from None
                body = CappedBody(self.settings, partial(self.refuse, sent=True))
                response = self.pool.handle_request(request)
            assert isinstance(response.stream, httpx.SyncByteStream)
            held.callback(response.stream.close)
            if response.is_client_error:
                _note(request, self.log.refused)
            return body.wrap(response, request.method, held)

    async def handle_async_request(self, request: httpx.Request) -> httpx.Response:
        # Finding the URLs takes a pass over all that the run has read.
        seen_urls = await in_own_thread(self.seen_urls, "seen URLs") if self.seen_urls else None
        async with AsyncExitStack() as held:
            with self._sending(request, seen_urls) as slots:
                try:
                    await held.enter_async_context(slots.take(request.extensions["timeout"]["pool"]))
                except TimeoutError:
                    raise httpx.PoolTimeout(_HOST_IS_BUSY) from None
                body = CappedBody(self.settings, partial(self.refuse, sent=True))
                response = await self.async_pool.handle_async_request(request)
            assert isinstance(response.stream, httpx.AsyncByteStream)
            held.push_async_callback(response.stream.aclose)
            if response.is_client_error:
                _note(request, self.log.refused)
            return body.wrap(response, request.method, held)

    def _parse_url(self, url: httpx.URL | str) -> httpx.URL:
        """The URL with its host in plain form. httpx would reject 0177.0.0.1 before it got its verdict."""
        text = str(url)
        if (match := _HOST_OF_URL.match(text)) and (host := plain_host(match[1])):
            text = text[: match.start(1)] + (f"[{host}]" if ":" in host else host) + text[match.end(1) :]
        try:
            parsed = httpx.URL(text)
            parsed.host  # noqa: B018 - decodes the name, which fails for broken Punycode
        except (httpx.InvalidURL, UnicodeError) as error:
            self.refuse(refusal("invalid_url", f"The URL is not valid: {str(error)[:200]}"))
        return parsed

    @contextmanager
    def _sending(self, request: httpx.Request, seen_urls: set[str] | None) -> Iterator[Slots]:
        """Check a request, and yield its host's slots. Its addresses are checked inside, as it connects."""
        chain, handling = Chain.of(request), sys.exception()
        _note(request, self.log.changing)
        try:
            yield self.slots_of_host(self._check(request, chain, seen_urls))
        except RefusedError as error:
            _note(request, self.log.refused)
            self.refuse(error.verdict, sent=chain.hops > 0)
        except _NOT_SENT as error:
            _note(request, self.log.refused)
            self.log.connect_errors.append((error, handling))
            if chain.hops and chain.first.method not in _SAFE_METHODS:
                message = f"The request arrived, but its redirect could not be followed: {error}"
                raise OutcomeUnknownError("redirect_failed", message) from error
            raise

    def _check(self, request: httpx.Request, chain: Chain, seen_urls: set[str] | None) -> str:
        url, host = request.url, request.url.raw_host.decode()
        raise_if_refused(check_target(url.scheme, host, url.port, self.rules))
        if chain.hops:
            chain.prepare_hop(request)
        elif seen_urls is not None:
            raise_if_refused(check_composed(str(url), host, self.rules, self.arguments, seen_urls))
        longest = self.settings.max_seconds
        timeouts = request.extensions["timeout"]
        request.extensions["timeout"] = {step: min(limit or longest, longest) for step, limit in timeouts.items()}
        return plain_host(host) or host


def _note(request: httpx.Request, entries: list[str]) -> None:
    if request.method not in _SAFE_METHODS:
        entries.append(request.method)
