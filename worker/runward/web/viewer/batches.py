"""Batches: their progress, cost and failures, and what can be done about those."""

import re
from functools import partial
from typing import Annotated, Literal

from fastapi import Depends, Request, Response
from fastapi.responses import PlainTextResponse

from runward.batches import control
from runward.batches.results import write_stored_results
from runward.errors import NotFoundError
from runward.store.db.tables import batches
from runward.store.queries.batches import Batch, failures_of, find_batch, newest_batches, progress_of
from runward.store.queries.lookups import Cursor
from runward.text import storable
from runward.web.access import Caller
from runward.web.downloads import download_written
from runward.web.viewer.formats import link
from runward.web.viewer.pages import page_router, pulse_of, redirect, render
from runward.web.viewer.session import Form, Reader, Submitter

PAGE = 20
router = page_router()


def _named(name: str, tenant: str = "") -> Batch:
    """In the query, since a name may hold slashes and dots."""
    return Batch(storable(tenant), storable(name))


Named = Annotated[Batch, Depends(_named)]


def _owned(visitor: Caller, named: Batch) -> Batch:
    tenant = named.tenant or visitor.service.tenant or ""
    if visitor.service.tenant not in (None, tenant):
        raise NotFoundError(f"There is no batch {named.name!r}. Choose one from the list of batches.")
    return visitor.service.database.read(find_batch, named.name, tenant)


@router.get("/batches")
def show_batches(visitor: Reader, request: Request, cursor: Cursor | None = None) -> Response:
    tenant = visitor.service.tenant
    own = [] if tenant is None else [batches.c.tenant == tenant]
    with visitor.service.database.reading() as connection:
        found = newest_batches(connection, *own, before=cursor, limit=PAGE + 1)
        listed = [(each, progress_of(connection, Batch(each.tenant, each.name))) for each in found[:PAGE]]
    older = found[PAGE - 1].id if found[PAGE:] else None
    return render(request, "batches.html", listed=listed, older=older, later_page=cursor is not None)


@router.get("/batch")
def show_batch(visitor: Reader, request: Request, named: Named) -> Response:
    batch = _owned(visitor, named)
    with visitor.service.database.reading() as connection:
        progress, failures = progress_of(connection, batch), failures_of(connection, batch)
        first = next(iter(newest_batches(connection, batch.row, before=None, limit=1)), None)
    return render(
        request, "batch.html", batch=batch, first=first, progress=progress, failures=failures, pulse=pulse_of(progress)
    )


@router.get("/batch/pulse")
def read_batch_pulse(visitor: Reader, named: Named) -> Response:
    return PlainTextResponse(pulse_of(visitor.service.database.read(progress_of, _owned(visitor, named))))


@router.get("/batch/results.{suffix}")
def download_results(visitor: Reader, named: Named, suffix: Literal["csv", "xlsx", "jsonl"]) -> Response:
    batch = _owned(visitor, named)
    stem = re.sub(r"\W+", "-", batch.name).strip("-") or "results"
    return download_written(f"{stem}.{suffix}", partial(write_stored_results, visitor.service.database, batch))


@router.post("/batch/retry")
def retry_batch(visitor: Submitter, form: Form, named: Named) -> Response:
    control.retry(visitor.service, batch := _owned(visitor, named), "latest" in form, form.get("reason"))
    return redirect(link("/batch", name=batch.name, tenant=batch.tenant))


@router.post("/batch/cancel")
def cancel_batch(visitor: Submitter, _form: Form, named: Named) -> Response:
    control.cancel(visitor.service, batch := _owned(visitor, named), visitor.name)
    return redirect(link("/batch", name=batch.name, tenant=batch.tenant))
