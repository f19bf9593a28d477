"""One run's page, and what it loads later."""

from collections import Counter
from collections.abc import Sequence
from typing import Annotated, Literal, NamedTuple

from fastapi import Path, Query, Request, Response
from fastapi.responses import PlainTextResponse
from sqlalchemy import Connection

from runward.contract import FINAL
from runward.errors import ConflictError
from runward.evals.diagnose import diagnose_run
from runward.store.db.database import AnyRow
from runward.store.queries import approvals, lookups, traces, trees
from runward.store.queries.queue_reasons import queue_reason, worker_reason
from runward.store.queue import signals
from runward.text import pretty
from runward.web.access import Caller
from runward.web.downloads import download
from runward.web.viewer import answers, timeline
from runward.web.viewer.inbox import Kept
from runward.web.viewer.pages import MAX_STEPS, page_router, pulse_of, redirect, render
from runward.web.viewer.session import Form, Reader, Submitter

MAX_SEQ = 2**31 - 1
router = page_router()


@router.get("/runs/{run_id}")
def show_run(
    visitor: Reader, request: Request, run_id: str, after: Annotated[int, Query(ge=0, le=MAX_SEQ)] = 0, keep: Kept = ()
) -> Response:
    with visitor.service.database.reading() as connection:
        # The pulse first: if the run moves on while it is read, the page finds itself out of date.
        state = _state(connection, visitor, run_id)
        waits = approvals.waits_of(connection, run_id)
        trace = traces.get_trace(connection, run_id, preview=traces.Preview(MAX_STEPS + 1, after))
        ids = [*keep, *(each.id for each in trace.run.approvals if each.status == "pending")]
        cards = approvals.approvals_with_ids(connection, visitor.service.tenant, ids) if ids else []
    tree, ended = {run_id, *(each.id for each in trace.descendants)}, trace.run.status in FINAL
    may_report = any(write.status != "error" and not write.outcome for write in state.writes)  # even after the end
    run, shown, more_steps = trace.run, trace.steps[:MAX_STEPS], len(trace.steps) > MAX_STEPS
    return render(
        request,
        "run.html",
        run=run,
        trace=trace,
        shown_steps=shown,
        more_steps=more_steps,
        after=after,
        ended=ended,
        pulse=pulse_of(state) if not ended or may_report else None,
        writes=state.writes,
        why_queued=state.why_queued,
        waits=waits,
        cards=[each for each in cards if each.run_id in tree and not ended],
        answer=answers.answer_html(run, trace.sources),
        axis=timeline.axis_of(shown, run.status == "running"),
        pending_calls=timeline.pending_calls(shown) if run.status == "running" and not more_steps else "",
        checked=Counter(answers.CHECKS[citation.verified] for citation in run.citations),
    )


@router.get("/runs/{run_id}/pulse")
def read_pulse(visitor: Reader, run_id: str) -> Response:
    with visitor.service.database.reading() as connection:
        return PlainTextResponse(pulse_of(_state(connection, visitor, run_id)))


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
    return redirect(f"/runs/{visitor.service.cancel(run_id, visitor.name).id}")


@router.post("/runs/{run_id}/retry")
def retry_shown_run(visitor: Submitter, form: Form, run_id: str) -> Response:
    return redirect(f"/runs/{visitor.service.retry(run_id, 'latest' in form).id}")


@router.post("/runs/{run_id}/steps/{seq}/fork")
def fork_shown_run(visitor: Submitter, form: Form, run_id: str, seq: int) -> Response:
    return redirect(f"/runs/{visitor.service.fork(run_id, seq, 'latest' in form, 'live' in form).id}")


@router.post("/runs/{run_id}/steps/{seq}/signal")
def signal_shown_run(visitor: Submitter, form: Form, run_id: str, seq: int) -> Response:
    """Only while the step waits for it. Otherwise it would be kept, and wake some later run."""
    run = visitor.service.get(run_id)
    waits = visitor.service.database.read(approvals.waits_of, run.id)[seq]
    subject = next((wait.subject for wait in waits if (wait.reason, wait.status) == ("signal", "pending")), None)
    if subject is None or run.rehearsal:
        raise ConflictError(f"Step {seq} waits for no signal that could be sent from here, so none was sent.")
    payload = signals.parse_payload(form.get("payload", "").strip() or "null")
    visitor.service.signal(signals.name_of(subject), payload, run.tenant, visitor.name)
    return redirect(f"/runs/{run.id}")


class _State(NamedTuple):
    """All that can change on a run's page, at little cost."""

    own: lookups.Pulse | None
    descendants: Sequence[AnyRow]
    pending: Sequence[str]  # the ids of the tree's waits
    writes: Sequence[AnyRow]
    why_queued: str | None


def _state(connection: Connection, visitor: Caller, run_id: str) -> _State:
    own = lookups.pulses(connection, [visitor.service.owned(connection, run_id)]).get(run_id)
    descendants, why = trees.below(connection, [run_id]), None
    if own and own.status == "queued" and not own.reason:
        why = queue_reason(connection, run_id, visitor.service.project.tenant) or worker_reason(connection, run_id)
    tree = [run_id, *(each.id for each in descendants)]
    return _State(
        own, descendants, approvals.pending_in(connection, tree), trees.unconfirmed_writes(connection, tree), why
    )
