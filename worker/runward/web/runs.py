"""/v1/runs."""

import json
from collections.abc import AsyncIterator
from typing import Annotated

from fastapi import APIRouter, Depends, Header, HTTPException, Query, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.sse import EventSourceResponse, ServerSentEvent
from pydantic import Field

from runward.contract import FINAL, Name, Run, Task
from runward.errors import InvalidArgumentError
from runward.store.db.changes import Poll
from runward.store.queries.lookups import RunFilter
from runward.telemetry.spans import valid_trace_parent
from runward.web import live
from runward.web.access import Caller, Reader, ReaderOrSubmitter, Submitter
from runward.web.bodies import JsonBody, TaskBody, parse_as
from runward.web.downloads import download
from runward.web.event_ids import Sent
from runward.web.openapi import GIVES_BYTES, takes
from runward.web.schema import DEFAULT_PAGE, MAX_PAGE, Fork, Page, Retry, RunPage, StepPage, page_of

MAX_WAIT_SECONDS = 60
Wait = Annotated[
    float, Query(ge=0, le=MAX_WAIT_SECONDS, description="Seconds to wait for the run to end or to need a person.")
]
LastEventId = Annotated[str, Header(description="The `id` of the last event received, to go on after it.")]
router = APIRouter(prefix="/v1/runs", tags=["runs"])


class RunQuery(RunFilter):
    limit: int = Field(DEFAULT_PAGE, ge=1, le=MAX_PAGE)


@router.post("", status_code=202, openapi_extra=takes(Task, with_files=True))
def create_run(
    caller: Submitter, task: TaskBody, response: Response, traceparent: Annotated[str, Header()] = ""
) -> Run:
    """Enqueue a task. The same task under the same key returns the run that it has already."""
    run = caller.service.submit(task, valid_trace_parent(traceparent))
    response.headers["Location"] = f"{router.prefix}/{run.id}"
    if problem := caller.service.project.tenant_problem(run.tenant):  # the caller does not see the server's log
        response.headers["Warning"] = f"299 runward {json.dumps(problem)}"
    return run


@router.get("", response_model=RunPage)
def list_runs(caller: Reader, request: Request, query: Annotated[RunQuery, Query()]) -> Page[Run]:
    """The newest first."""
    for name in request.query_params:
        if len(request.query_params.getlist(name)) > 1:  # only the last would count, and the page would look whole
            raise InvalidArgumentError(f"{name} is given twice. Ask once for each value.")
    return page_of(caller.service.runs(query, query.limit + 1), query.limit)


@router.get("/lookup")
async def find_run(
    caller: ReaderOrSubmitter, request: Request, key: Name, tenant: Name | None = None, wait: Wait = 0
) -> Run:
    """The run that has this key. After a retry, that is the retry. `wait` also waits for it to appear."""
    poll = Poll(timeout=wait)
    run = await live.found(request, caller, key, tenant, poll)
    return await live.settled(request, caller, run, poll)


@router.get("/{run_id}")
async def get_run(caller: ReaderOrSubmitter, request: Request, run_id: str, wait: Wait = 0) -> Run:
    run = await run_in_threadpool(caller.service.get, run_id)
    return await live.settled(request, caller, run, Poll(timeout=wait))


@router.get("/{run_id}/steps")
def list_steps(caller: Reader, run_id: str) -> StepPage:
    """The run's rows of the view `step_facts`, all on one page."""
    return StepPage(items=caller.service.steps(run_id), next_cursor=None)


@router.get("/{run_id}/files/{file}", response_class=Response, responses=GIVES_BYTES)
def download_file(caller: Reader, run_id: str, file: str) -> Response:
    """One of the run's `files`, by its `sha256` or its name."""
    return download(caller.service.file(run_id, file))


async def _follower(
    caller: Reader, request: Request, run_id: str, last_event_id: LastEventId = ""
) -> AsyncIterator[Caller]:
    """A stream has to be refused before it begins."""
    run = await run_in_threadpool(caller.service.get, run_id)
    if run.status in FINAL and not Sent.parse(run_id, last_event_id).add_run(run):
        raise HTTPException(204)  # else a browser would connect again for ever
    with request.app.state.watches.slot(caller.service.tenant):
        yield caller


@router.get("/{run_id}/events", response_class=EventSourceResponse)
async def follow_run(
    caller: Annotated[Caller, Depends(_follower)], request: Request, run_id: str, last_event_id: LastEventId = ""
) -> AsyncIterator[ServerSentEvent]:
    """The events `step` and `run`: first as things are, then each change, until the run has ended."""
    async for event in live.events(request, caller, Sent.parse(run_id, last_event_id)):
        yield event


@router.post("/{run_id}/cancel")
def cancel_run(caller: Submitter, _body: JsonBody, run_id: str) -> Run:
    return caller.service.cancel(run_id, caller.name)


@router.post("/{run_id}/retry", status_code=202, openapi_extra=takes(Retry))
def retry_run(caller: Submitter, body: JsonBody, run_id: str) -> Run:
    """The one new run that goes on from a failed or stopped one, with a fresh budget."""
    return caller.service.retry(run_id, isinstance(body, dict) and parse_as(Retry, body).latest)


@router.post("/{run_id}/fork", status_code=202, openapi_extra=takes(Fork))
def fork_run(caller: Submitter, body: JsonBody, response: Response, run_id: str) -> Run:
    """A new run that has this one's steps before `at`."""
    run = caller.service.fork(run_id, **dict(parse_as(Fork, body)))
    response.headers["Location"] = f"{router.prefix}/{run.id}"
    return run
