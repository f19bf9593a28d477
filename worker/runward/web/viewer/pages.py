"""What all pages share: templates that escape everything, headers, errors and static files."""

from collections.abc import Callable, Coroutine
from hashlib import sha256
from pathlib import Path
from typing import Any

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse, RedirectResponse
from fastapi.routing import APIRoute
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from runward.contract import MAX_NOTE_CHARS, SKIPPED_STEPS, actor_in_words, origin_in_words
from runward.errors import NotFoundError, RunwardError
from runward.store.queries.approvals import count_pending
from runward.store.queries.traces import PREVIEW_CHARS
from runward.web.problems import problem_of
from runward.web.viewer import answers, formats, timeline
from runward.web.viewer.formats import link

COOKIE = "runward_key"
MAX_COUNTED = 100  # approvals, for the badge
MAX_STEPS = 200  # on one page
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
        "form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "same-origin",  # under no-referrer, browsers would send our own forms with `Origin: null`
}
_HERE = Path(__file__).parent
_MEDIA_TYPES = {"viewer.css": "text/css", "viewer.js": "text/javascript", "icon.svg": "image/svg+xml"}
_STATIC = {name: (_HERE / "static" / name).read_bytes() for name in _MEDIA_TYPES}


_TEMPLATES = Environment(
    loader=FileSystemLoader(_HERE / "templates"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_TEMPLATES.filters |= formats.FILTERS
_TEMPLATES.globals |= {
    **{each.__name__: each for each in (link, answers.claim_html, answers.source_link, timeline.summary)},
    **{each.__name__: each for each in (actor_in_words, origin_in_words)},
    "checks": answers.CHECKS,
    "static": {name: f"/static/{name}?v={sha256(content).hexdigest()[:12]}" for name, content in _STATIC.items()},
    "MAX_ANSWER_CHARS": answers.MAX_ANSWER_CHARS,
    "MAX_COUNTED": MAX_COUNTED,
    "MAX_NOTE_CHARS": MAX_NOTE_CHARS,
    "MAX_STEPS": MAX_STEPS,
    "PREVIEW_CHARS": PREVIEW_CHARS,
    "SKIPPED_STEPS": SKIPPED_STEPS,
}


def render(request: Request, template: str, status: int = 200, /, **values: Any) -> HTMLResponse:
    visitor = getattr(request.state, "caller", None)
    pending = 0
    if visitor and status < 500:
        pending = visitor.service.database.read(count_pending, visitor.service.tenant, MAX_COUNTED)
    # The second half of a double click on the page before would land on this one.
    values["by_click"] = "referer" in request.headers
    page = _TEMPLATES.get_template(template).render(visitor=visitor, pending=pending, path=request.url.path, **values)
    return HTMLResponse(page, status, _HEADERS)


def pulse_of(*shown: object) -> str:
    """Changes with what a page shows. Pages ask for it rather than hold a stream, since tabs share six connections."""
    return sha256(repr(shown).encode()).hexdigest()[:16]


def redirect(url: str) -> RedirectResponse:
    return RedirectResponse(url, 303)


class _PageRoute(APIRoute):
    """Answers an error with a page, and a stranger with the form to sign in."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def handle_or_explain(request: Request) -> Response:
            try:
                return await handle(request)
            except (RunwardError, HTTPException, RequestValidationError) as error:
                return await run_in_threadpool(_explain, request, error)

        return handle_or_explain


def _explain(request: Request, error: Exception) -> Response:
    problem = problem_of(request, error)
    if problem.status != 401:
        came_from, here = request.headers.get("referer", ""), f"//{request.url.netloc}/"
        back = came_from if came_from.startswith((f"http:{here}", f"https:{here}")) else None
        return render(request, "problem.html", problem.status, problem=problem, back=back)
    wanted = f"{request.url.path}?{request.url.query}".removesuffix("?") if request.method == "GET" else None
    response = redirect(link("/sign-in", next=wanted))
    if COOKIE in request.cookies:
        response.delete_cookie(COOKIE)
    return response


def page_router() -> APIRouter:
    return APIRouter(route_class=_PageRoute)


router = page_router()


@router.get("/static/{name}")
async def read_static_file(name: str) -> Response:
    if name not in _STATIC:
        raise NotFoundError("There is no such file. Reload the page that asked for it.")
    return Response(_STATIC[name], headers={"Cache-Control": "max-age=31536000"}, media_type=_MEDIA_TYPES[name])
