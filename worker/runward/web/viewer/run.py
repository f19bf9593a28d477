"""One run's page, and what it loads later."""

from collections import Counter
from hashlib import sha256
from typing import Annotated, Literal

from fastapi import Path, Query, Request, Response
from fastapi.responses import PlainTextResponse
from sqlalchemy import Connection

from runward.contract import FINAL
from runward.evals.diagnose import diagnose_run
from runward.store.queries import lookups, traces
from runward.text import pretty
from runward.web.downloads import download
from runward.web.viewer import answers, timeline
from runward.web.viewer.pages import MAX_STEPS, page_router, redirect, render
from runward.web.viewer.session import Form, Reader, Submitter

MAX_SEQ = 2**31 - 1
router = page_router()


@router.get("/runs/{run_id}")
def show_run(
    visitor: Reader, request: Request, run_id: str, after: Annotated[int, Query(ge=0, le=MAX_SEQ)] = 0
) -> Response:
    with visitor.service.database.reading() as connection:
        # The pulse first: if the run moves on while it is read, the page finds itself out of date.
        pulse = _pulse(connection, visitor.service.owned(connection, run_id))
        trace = traces.get_trace(connection, run_id, preview=traces.Preview(MAX_STEPS + 1, after))
    run, shown, more_steps = trace.run, trace.steps[:MAX_STEPS], len(trace.steps) > MAX_STEPS
    return render(
        request,
        "run.html",
        run=run,
        trace=trace,
        shown_steps=shown,
        more_steps=more_steps,
        after=after,
        pulse=None if run.status in FINAL else pulse,
        answer=answers.answer_html(run, trace.sources),
        axis=timeline.axis_of(shown, run.status == "running"),
        pending_calls=timeline.pending_calls(shown) if run.status == "running" and not more_steps else "",
        checked=Counter(answers.CHECKS[citation.verified] for citation in run.citations),
    )


@router.get("/runs/{run_id}/pulse")
def read_pulse(visitor: Reader, run_id: str) -> Response:
    """Pages ask for this rather than hold a stream, since a browser has six connections for all its tabs."""
    with visitor.service.database.reading() as connection:
        return PlainTextResponse(_pulse(connection, visitor.service.owned(connection, run_id)))


@router.get("/runs/{run_id}/diagnosis")
def show_diagnosis(visitor: Reader, request: Request, run_id: str) -> Response:
    """Apart from the run's page, because a diagnosis reads every source in full."""
    with visitor.service.database.reading() as connection:
        findings = diagnose_run(connection, visitor.service.owned(connection, run_id))
    return render(request, "diagnosis.html", run_id=run_id, findings=findings)


@router.get("/runs/{run_id}/text/{part}")
def read_run_text(visitor: Reader, run_id: str, part: Literal["input", "output"]) -> Response:
    return PlainTextResponse(pretty(getattr(visitor.service.get(run_id), part)))


@router.get("/runs/{run_id}/files/{file}")
def download_shown_file(visitor: Reader, run_id: str, file: str) -> Response:
    return download(visitor.service.file(run_id, file))


@router.get("/runs/{run_id}/steps/{seq}/{part}")
def read_step_text(
    visitor: Reader, run_id: str, seq: Annotated[int, Path(ge=1, le=MAX_SEQ)], part: traces.StepPart
) -> Response:
    with visitor.service.database.reading() as connection:
        return PlainTextResponse(traces.step_text(connection, visitor.service.owned(connection, run_id), seq, part))


@router.post("/runs/{run_id}/cancel")
def cancel_shown_run(visitor: Submitter, _form: Form, run_id: str) -> Response:
    return redirect(f"/runs/{visitor.service.cancel(run_id).id}")


@router.post("/runs/{run_id}/retry")
def retry_shown_run(visitor: Submitter, form: Form, run_id: str) -> Response:
    return redirect(f"/runs/{visitor.service.retry(run_id, 'latest' in form).id}")


@router.post("/runs/{run_id}/steps/{seq}/fork")
def fork_shown_run(visitor: Submitter, form: Form, run_id: str, seq: int) -> Response:
    return redirect(f"/runs/{visitor.service.fork(run_id, seq, 'latest' in form, 'live' in form).id}")


def _pulse(connection: Connection, run_id: str) -> str:
    return sha256(repr(lookups.pulses(connection, [run_id])).encode()).hexdigest()[:16]
