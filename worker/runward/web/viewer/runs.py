"""The list of runs, and the form that adds one."""

from typing import get_args

from fastapi import Request, Response

from runward.contract import Status
from runward.errors import InvalidArgumentError, RunwardError
from runward.store.queries import lookups, run_pages
from runward.text import storable
from runward.web.access import Caller
from runward.web.problems import problem_of
from runward.web.viewer.filters import FIELDS, SWITCHES, conditions_for
from runward.web.viewer.pages import page_router, redirect, render
from runward.web.viewer.session import FormWithFiles, Reader, Submitter

PAGE = 50
MAX_WORDS, MAX_SEARCH_CHARS = 10, 200
_TASK_FIELDS = ("agent", "input", "tenant", "user", "conversation", "key")
router = page_router()


@router.get("/runs")
def show_runs(visitor: Reader, request: Request) -> Response:
    chosen = {name: request.query_params.get(name, "") for name in ("q", *FIELDS)}  # "acme " is not "acme"
    conditions, text = conditions_for(visitor.service, chosen), storable(chosen["q"].strip())
    words = text.split()
    if len(words) > MAX_WORDS or len(text) > MAX_SEARCH_CHARS:
        raise InvalidArgumentError(
            f"A search is up to {MAX_WORDS} words and {MAX_SEARCH_CHARS} characters. Shorten it."
        )
    with visitor.service.database.reading() as connection:
        if not words:
            lines = run_pages.newest(connection, conditions, PAGE)
        elif lookups.has_run(connection, text, visitor.service.tenant):
            return redirect(f"/runs/{text}")
        else:
            lines = run_pages.search(connection, conditions, words, PAGE)
    return render(
        request,
        "runs.html",
        lines=lines,
        cut_short=lines.cursor and len(lines.rows) < PAGE,
        later_page=bool(chosen.pop("cursor")),
        chosen=chosen,
        switches=SWITCHES,
        input_chars=run_pages.PREVIEW_CHARS,
        statuses=get_args(Status),
        agents=visitor.service.agent_names(),
    )


@router.get("/new")
def show_new_run(visitor: Submitter, request: Request) -> Response:
    return _new_run_form(visitor, request, {})


@router.post("/new")
def submit_new_run(visitor: Submitter, request: Request, sent: FormWithFiles) -> Response:
    form, files = sent
    task = {name: form[name] for name in _TASK_FIELDS if name in form}
    if hint := visitor.service.project.tenant_problem(form.get("tenant")):
        return _new_run_form(visitor, request, task, hint, 422)
    try:
        run = visitor.service.submit({**task, "files": files}, None)
    except RunwardError as error:  # the form comes back with what was typed into it
        problem = problem_of(request, error)
        return _new_run_form(visitor, request, task, problem.detail, problem.status)
    return redirect(f"/runs/{run.id}")


def _new_run_form(
    visitor: Caller, request: Request, task: dict[str, str], problem: str | None = None, status: int = 200
) -> Response:
    typed = dict.fromkeys(_TASK_FIELDS, "") | task
    return render(request, "new.html", status, task=typed, problem=problem, agents=visitor.service.agent_names())
