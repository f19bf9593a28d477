"""Who is asking, and what they may do. Routes reach runs only through a caller's service, held to its tenant."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from ipaddress import ip_address
from typing import Annotated
from urllib.parse import urlsplit

from fastapi import Depends, HTTPException, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from runward.client.service import RunService
from runward.contract import KEYLESS_NAME
from runward.errors import ForbiddenError
from runward.store import keys
from runward.store.keys import ROLES, Role

_PROXY_HEADERS = ("forwarded", "x-forwarded-for", "x-forwarded-host", "x-real-ip", "via")
_BEARER = HTTPBearer(auto_error=False, scheme_name="key", description="A key from `runward keys create`.")


@dataclass(frozen=True)
class Caller:
    name: str
    roles: tuple[Role, ...]
    service: RunService
    secret: str | None = field(repr=False)

    def require(self, *any_of: Role) -> None:
        if not set(any_of) & set(self.roles):
            raise ForbiddenError(f"This needs the role {' or '.join(any_of)}, which the key {self.name!r} lacks.")


def authenticate(request: Request, secret: str | None) -> Caller:
    """The caller who holds `secret`. Nothing is cached, so a revoked key is refused from its next request on."""
    service: RunService = request.app.state.service
    with service.database.reading() as connection:
        key = keys.with_secret(connection, secret) if secret else None
        keyless = not secret and request.app.state.on_loopback and not keys.any_ever_made(connection)
    if key:
        caller = Caller(key.name, key.roles, service.for_tenant(key.tenant), secret)
    elif keyless:
        _require_local(request)
        require_same_origin(request)
        caller = Caller(KEYLESS_NAME, ROLES, service, None)
    else:
        problem = "The key is unknown or revoked." if secret else "Send a key as `Authorization: Bearer KEY`."
        raise HTTPException(401, f"{problem} `runward keys create` makes one.", {"WWW-Authenticate": "Bearer"})
    request.state.caller = caller
    return caller


def with_role(*any_of: Role) -> Callable[..., Caller]:
    """A dependency that authenticates the bearer of a key with one of these roles."""

    def caller(request: Request, bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(_BEARER)]) -> Caller:
        known = authenticate(request, bearer.credentials if bearer else None)
        known.require(*any_of)
        return known

    return caller


Reader = Annotated[Caller, Depends(with_role("read"))]
Submitter = Annotated[Caller, Depends(with_role("submit"))]
Approver = Annotated[Caller, Depends(with_role("approve"))]
ReaderOrSubmitter = Annotated[Caller, Depends(with_role("read", "submit"))]
ReaderOrApprover = Annotated[Caller, Depends(with_role("read", "approve"))]


def require_same_origin(request: Request) -> None:
    """Refuses what a page of another site makes a browser send, except for following a link."""
    headers = request.headers
    origin = headers.get("origin")
    other_origin = origin is not None and origin.partition("://")[2].lower() != headers.get("host", "").lower()
    other_site = headers.get("sec-fetch-site", "none") not in ("none", "same-origin")
    follows_link = request.method == "GET" and headers.get("sec-fetch-dest") == "document"
    if other_origin or (other_site and not follows_link):
        raise ForbiddenError("Requests from the pages of other sites are refused. Call the API from a server.")


def is_loopback(host: str) -> bool:
    try:
        return host == "localhost" or ip_address(host).is_loopback
    except ValueError:
        return False


def _require_local(request: Request) -> None:
    # A page whose own name resolves to 127.0.0.1 is of the same origin: only Host gives it away.
    host = ""
    with suppress(ValueError):
        host = urlsplit(f"//{request.headers.get('host', '')}").hostname or ""
    proxied = any(name in request.headers for name in _PROXY_HEADERS)
    if proxied or not is_loopback(host) or not (request.client and is_loopback(request.client.host)):
        raise ForbiddenError(
            "Without keys, only direct requests to localhost are served. Make one with `runward keys create`."
        )
