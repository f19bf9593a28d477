"""The list of runs, and the form that adds one."""

from typing import get_args

from fastapi import Request, Response

from runward.contract import Status
from runward.errors import RunwardError
from runward.store.queries import lookups, run_pages
from runward.text import storable
from runward.web.access import Caller
from runward.web.problems import problem_of
from runward.web.viewer.filters import FIELDS, SWITCHES, conditions_for, words_in
from runward.web.viewer.pages import page_router, redirect, render
from runward.web.viewer.session import FormWithFiles, Reader, Submitter

PAGE = 50
_TASK_FIELDS = ("agent", "input", "tenant", "user", "conversation", "key", "not_before")
router = page_router()


@router.get("/runs")
def show_runs(visitor: Reader, request: Request) -> Response:
    chosen = {name: request.query_params.get(name, "") for name in ("q", *FIELDS)}  # "acme " is not "acme"
    conditions, text = conditions_for(visitor.service, chosen), storable(chosen["q"].strip())
    words = words_in(text)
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
    again = " Choose the files again, as the form cannot keep them." if files else ""
    if hint := visitor.service.project.tenant_problem(form.get("tenant")):
        return _new_run_form(visitor, request, task, hint + again, 422)
    start = task["not_before"] + "Z" if "not_before" in task else None  # a browser's field for a time has no zone
    try:
        run = visitor.service.submit({**task, "files": files, "not_before": start}, None)
    except RunwardError as error:  # the form comes back with what was typed into it
        problem = problem_of(request, error)
        return _new_run_form(visitor, request, task, problem.detail + again, problem.status)
    return redirect(f"/runs/{run.id}")


def _new_run_form(
    visitor: Caller, request: Request, task: dict[str, str], problem: str | None = None, status: int = 200
) -> Response:
    typed = dict.fromkeys(_TASK_FIELDS, "") | task
    return render(request, "new.html", status, task=typed, problem=problem, agents=visitor.service.agent_names())
