"""Telling a server's redirect from a tool's own request, and keeping credentials out of it."""

from dataclasses import dataclass

import httpx

from runward_policies.network.rules import MAX_REDIRECTS, refusal
from runward_tools.http.errors import RefusedError

# Any other header may be a credential: X-Api-Key has as many names as there are APIs.
_HARMLESS_HEADERS = {
    "host",
    "user-agent",
    "accept",
    "accept-encoding",
    "accept-language",
    "connection",
    "range",
}


@dataclass
class Chain:
    """A tool's request and the redirects that follow from it."""

    first: httpx.Request
    hops: int = 0

    @classmethod
    def of(cls, request: httpx.Request) -> "Chain":
        # httpx hands a request's extensions on to the request that follows its redirect.
        chain: Chain = request.extensions.setdefault("runward.chain", cls(request))
        chain.hops = 0 if request is chain.first else chain.hops + 1
        return chain

    def prepare_hop(self, request: httpx.Request) -> None:
        if self.hops > MAX_REDIRECTS:
            raise RefusedError(refusal("too_many_redirects", f"More than {MAX_REDIRECTS} redirects in a row."))
        if _same_server(self.first.url, request.url):
            return
        if "transfer-encoding" in request.headers or request.headers.get("content-length", "0") != "0":
            detail = f"A redirect would send the request's body on to {request.url.netloc.decode()}."
            raise RefusedError(refusal("redirect_with_body", detail))
        for name in set(request.headers) - _HARMLESS_HEADERS:
            del request.headers[name]


def _same_server(first: httpx.URL, then: httpx.URL) -> bool:
    upgraded = then.scheme == "https" and then.port is None
    return (first.raw_host, first.port) == (then.raw_host, then.port) and (first.scheme == then.scheme or upgraded)
