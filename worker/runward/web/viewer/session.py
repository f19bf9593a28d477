"""Signing in with an API key, which a cookie then carries, and reading forms from the same origin."""

import re
from collections.abc import Callable, Iterable
from typing import Annotated
from urllib.parse import parse_qsl

from fastapi import Depends, HTTPException, Request, Response

from runward.errors import InvalidArgumentError
from runward.store.keys import Role
from runward.text import storable
from runward.web.access import Caller, authenticate, require_same_origin
from runward.web.bodies import MAX_FIELDS, MULTIPART, media_type_of, parse_multipart, read_body, read_upload
from runward.web.viewer.pages import COOKIE, page_router, redirect, render
from runward_tools.core.files import File

_OWN_PAGE = re.compile(r"/(?![/\\])[!-~]*")
router = page_router()


def _with_role(*any_of: Role) -> Callable[[Request], Caller]:
    def visitor(request: Request) -> Caller:
        require_same_origin(request)  # a browser adds the cookie whoever made it ask
        known = authenticate(request, request.cookies.get(COOKIE))
        known.require(*any_of)
        return known

    return visitor


async def _read_form(request: Request) -> dict[str, str]:
    require_same_origin(request)
    body = await read_body(request)
    try:
        fields = parse_qsl(body.decode(), errors="strict", max_num_fields=MAX_FIELDS)
    except ValueError:
        raise InvalidArgumentError("The form cannot be read. Reload its page, and send it again.") from None
    return _as_typed(fields)


async def _read_form_with_files(request: Request) -> tuple[dict[str, str], list[File]]:
    if media_type_of(request) != MULTIPART:
        return await _read_form(request), []
    require_same_origin(request)
    fields, files = await parse_multipart(request, await read_upload(request))
    return _as_typed(fields.items()), files


def _as_typed(fields: Iterable[tuple[str, str]]) -> dict[str, str]:
    return {name: storable(value.replace("\r\n", "\n")) for name, value in fields}


Reader = Annotated[Caller, Depends(_with_role("read"))]
Submitter = Annotated[Caller, Depends(_with_role("submit"))]
Approver = Annotated[Caller, Depends(_with_role("approve"))]
ReaderOrApprover = Annotated[Caller, Depends(_with_role("read", "approve"))]
SubmitterOrApprover = Annotated[Caller, Depends(_with_role("submit", "approve"))]
Form = Annotated[dict[str, str], Depends(_read_form)]  # without the fields that were left empty
FormWithFiles = Annotated[tuple[dict[str, str], list[File]], Depends(_read_form_with_files)]


def own_page(wanted: str | None) -> str:
    """Where to go on to. Anyone can write such a link, so it never leads to another site."""
    return wanted if wanted and _OWN_PAGE.fullmatch(wanted) else "/"


@router.get("/sign-in")
def show_sign_in(request: Request, next: str | None = None) -> Response:
    try:
        authenticate(request, None)
    except HTTPException:
        return render(request, "sign_in.html", next=own_page(next), problem=None)
    return redirect(own_page(next))  # there are no keys


@router.post("/sign-in")
def sign_in(request: Request, form: Form) -> Response:
    secret, wanted = form.get("key", "").strip(), own_page(form.get("next"))
    try:
        authenticate(request, secret).require("read", "approve")
    except HTTPException:
        return render(request, "sign_in.html", 403, next=wanted, problem="The key is unknown or revoked.")
    response = redirect(wanted)
    # TLS ends at a proxy, so only the browser can tell whether there is any.
    secure = request.headers.get("origin", "").startswith("https:")
    response.set_cookie(COOKIE, secret, httponly=True, samesite="lax", secure=secure)
    return response


@router.post("/sign-out")
def sign_out(_form: Form) -> Response:
    response = redirect("/sign-in")
    response.delete_cookie(COOKIE)
    return response
