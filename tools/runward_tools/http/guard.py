"""The bounds of one tool call, and the checks that each of its requests passes."""

import re
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, NoReturn

import httpx
from pydantic import JsonValue

from runward_policies.network.addresses import plain_host
from runward_policies.network.rules import NetworkRules, check_composed, check_target, refusal
from runward_policies.verdict import Verdict
from runward_tools.core.context import RequestLog
from runward_tools.core.results import OutcomeUnknownError
from runward_tools.http.body import CappedBody
from runward_tools.http.clients import AsyncGuardedClient, GuardedClient
from runward_tools.http.dial import Reach
from runward_tools.http.errors import RefusedAfterSendingError, RefusedError, raise_if_refused
from runward_tools.http.redirects import Chain

if TYPE_CHECKING:
    from runward_tools.http.network import Network

_HOST_OF_URL = re.compile(r"[a-zA-Z]+://(?:[^/?#]*@)?(\[[^\]]*\]|[^:/?#]*)")
_SAFE_METHODS = ("GET", "HEAD", "OPTIONS", "TRACE")
_NOT_SENT = (httpx.ConnectError, httpx.ConnectTimeout, httpx.PoolTimeout)


@dataclass
class Guard:
    network: "Network"
    tool: str
    rules: NetworkRules
    reach: Reach
    arguments: JsonValue
    seen_urls: Callable[[], set[str]] | None
    refusals: list[Verdict]
    log: RequestLog = field(default_factory=RequestLog)

    def client(self, log: RequestLog | None = None) -> httpx.Client:
        return GuardedClient(replace(self, log=log or self.log))

    def async_client(self, log: RequestLog | None = None) -> httpx.AsyncClient:
        return AsyncGuardedClient(replace(self, log=log or self.log))

    def refuse(self, verdict: Verdict, *, sent: bool = False) -> NoReturn:
        """Record first: the tool may swallow the exception."""
        self.refusals.append(verdict)
        raise (RefusedAfterSendingError if sent else RefusedError)(verdict) from None

    def parse(self, url: httpx.URL | str) -> httpx.URL:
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
    def sending(self, request: httpx.Request) -> Iterator[tuple[str, Callable[[int], None]]]:
        """Check a request and log what becomes of it. Yields the host, and a function to tell the status."""
        chain, handling, entry = Chain.of(request), sys.exception(), object()

        def note(*, refused: bool) -> None:
            if request.method not in _SAFE_METHODS:
                self.log.refused[entry] = refused

        note(refused=False)
        try:
            yield self._admit(request, chain), lambda status: note(refused=httpx.codes.is_client_error(status))
        except RefusedError as error:
            note(refused=True)
            self.refuse(error.verdict, sent=chain.hops > 0)
        except _NOT_SENT as error:
            note(refused=True)
            self.log.connect_errors.append((error, handling))
            if chain.hops and chain.first.method not in _SAFE_METHODS:
                message = f"The request arrived, but its redirect could not be followed: {error}"
                raise OutcomeUnknownError("redirect_failed", message) from error
            raise

    @contextmanager
    def receiving(self) -> Iterator[None]:
        try:
            yield
        except RefusedError as error:
            self.refuse(error.verdict, sent=True)

    def new_body(self) -> CappedBody:
        settings = self.network.settings
        return CappedBody(settings.max_bytes, time.monotonic() + settings.max_seconds)

    def _admit(self, request: httpx.Request, chain: Chain) -> str:
        url, host = request.url, request.url.raw_host.decode()
        raise_if_refused(check_target(url.scheme, host, url.port, self.rules))
        if chain.hops:
            chain.prepare_hop(request)
        elif self.seen_urls is not None:
            raise_if_refused(check_composed(str(url), host, self.rules, self.arguments, self.seen_urls()))
        longest = self.network.settings.max_seconds
        timeouts = request.extensions["timeout"]
        request.extensions["timeout"] = {step: min(limit or longest, longest) for step, limit in timeouts.items()}
        return plain_host(host) or host
