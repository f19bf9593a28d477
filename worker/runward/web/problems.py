"""Every error leaves as application/problem+json (RFC 9457)."""

import logging
from collections.abc import Mapping
from http import HTTPStatus
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel
from starlette.exceptions import HTTPException

from runward import errors
from runward.problems import MAX_PROBLEMS
from runward.text import storable

MEDIA_TYPE = "application/problem+json"
_STATUSES = {
    errors.ForbiddenError: 403,
    errors.NotFoundError: 404,
    errors.ConflictError: 409,
    errors.InvalidTaskError: 422,
    errors.InvalidArgumentError: 422,
}
_A_TIME = "give a time with its zone, such as 2026-03-01T00:00:00Z, and write a + as %2B"
# By pydantic's type of error, where its own words do not name the fix.
_PARAMETER_FIXES = {
    "missing": "is missing; add it",
    "extra_forbidden": "is not a parameter of this route; /openapi.json lists them",
    "timezone_aware": _A_TIME,
    "datetime_from_date_parsing": _A_TIME,
}
log = logging.getLogger(__name__)


class Problem(BaseModel):
    type: str = "about:blank"
    title: str
    status: int
    detail: str


def answer_errors_with_problems(app: FastAPI) -> None:
    for kind in (errors.RunwardError, HTTPException, RequestValidationError, Exception):
        app.add_exception_handler(kind, _respond)


def problem_of(request: Request, error: Exception) -> Problem:
    status, detail = _explain(request, error)
    return Problem(title=HTTPStatus(status).phrase, status=status, detail=storable(detail))


async def _respond(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException) and error.status_code == HTTPStatus.NO_CONTENT:
        return Response(status_code=error.status_code)
    problem = problem_of(request, error)
    headers = error.headers if isinstance(error, HTTPException) else None
    return Response(problem.model_dump_json(), problem.status, headers, MEDIA_TYPE)


def _explain(request: Request, error: Exception) -> tuple[int, str]:
    if isinstance(error, HTTPException):
        no_route = error.status_code in (404, 405)
        return error.status_code, f"{error.detail}. /openapi.json lists the routes." if no_route else error.detail
    if isinstance(error, RequestValidationError):
        return 422, " ".join(map(_about_parameter, error.errors()[:MAX_PROBLEMS]))
    for kind, status in _STATUSES.items():
        if isinstance(error, kind):
            return status, str(error)
    if not isinstance(error, errors.RunwardError):
        return 500, "The server failed. Its log has the cause."
    # These name the operator's files and servers, which are none of a tenant's business.
    log.error("%s", error)
    if isinstance(error, errors.UnavailableError):
        return 503, "The database cannot be reached. Try again shortly."
    caller = getattr(request.state, "caller", None)
    is_operator = caller is not None and caller.service.tenant is None
    return 500, str(error) if is_operator else "The server's settings do not allow for this. Its log has the cause."


def _about_parameter(wrong: Mapping[str, Any]) -> str:
    name = next(part for part in reversed(wrong["loc"]) if isinstance(part, str))  # a list's index is no name
    said = wrong["msg"].removeprefix("Value error, ").removeprefix("Input ").rstrip(".")
    fix = "give the `next_cursor` of the page before" if name == "cursor" else _PARAMETER_FIXES.get(wrong["type"], said)
    return f"{name:.200}: {fix}."
