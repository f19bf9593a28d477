"""The approvals inbox: held calls, unknown outcomes and questions."""

from typing import Annotated, Literal, NamedTuple

from fastapi import Query, Request, Response
from fastapi.responses import PlainTextResponse
from pydantic import BaseModel

from runward.errors import ConflictError
from runward.store.queries import approvals, inbox
from runward.store.queries.approvals import PendingApproval
from runward.store.queries.lookups import Cursor
from runward.store.queue.control import Ruling
from runward.store.queue.edits import parse_changes
from runward.text import storable
from runward.web.access import Caller
from runward.web.viewer.filters import words_in
from runward.web.viewer.pages import MAX_COUNTED, page_router, pulse_of, redirect, render
from runward.web.viewer.session import Approver, Form, ReaderOrApprover, own_page

PAGE = 25
MAX_KEPT = 100  # as in viewer.js
# The cards that an open page has. They stay once they are settled, so that no other slides into their place.
Kept = Annotated[tuple[Cursor, ...], Query(max_length=MAX_KEPT)]
router = page_router()


class Wanted(BaseModel):
    q: str = ""
    kind: Literal["", "approval", "outcome_unknown", "question"] = ""
    agent: str = ""
    tenant: str = ""
    cursor: Cursor | None = None
    keep: Kept = ()


class _Cards(NamedTuple):
    approvals: list[PendingApproval]
    next_cursor: str | None
    pulse: str


@router.get("/approvals")
def show_inbox(visitor: ReaderOrApprover, request: Request, wanted: Annotated[Wanted, Query()]) -> Response:
    cards = _cards(visitor, wanted)
    return render(
        request,
        "inbox.html",
        cards=cards,
        tasks=visitor.service.database.read(inbox.tasks_behind, {each.run_id for each in cards.approvals}),
        chosen=wanted.model_dump(exclude={"keep", "cursor"}),
        cursor=wanted.cursor,
        agents=visitor.service.agent_names(),
    )


@router.get("/approvals/pulse")
def read_inbox_pulse(visitor: ReaderOrApprover, wanted: Annotated[Wanted, Query()]) -> Response:
    return PlainTextResponse(_cards(visitor, wanted).pulse)


@router.post("/approvals/{approval_id}/{ruling}")
def decide_in_inbox(visitor: Approver, form: Form, approval_id: str, ruling: Ruling) -> Response:
    service = visitor.service
    if ruling == "run_again" and "unreported" in form:
        found = service.database.read(approvals.approvals_with_ids, service.tenant, [storable(approval_id)])
        if any(each.late_outcome for each in found):
            raise ConflictError("The call has just reported how it ended. Read that, and then decide again.")
    values = parse_changes(form.get("set", "").splitlines()) if ruling == "approved" else None
    service.decide(approval_id, ruling, visitor.name, form.get("note", "").strip() or None, values)
    return redirect(own_page(form.get("next", "/approvals")))


def _cards(visitor: Caller, wanted: Wanted) -> _Cards:
    own, (agent, tenant) = visitor.service.tenant, storable([wanted.agent, wanted.tenant])
    conditions = inbox.matching(wanted.kind, agent, tenant, words_in(wanted.q))
    with visitor.service.database.reading() as connection:
        ids = approvals.pending_ids(connection, own, wanted.cursor or "", PAGE + 1, *conditions)
        shown = approvals.approvals_with_ids(connection, own, [*ids[:PAGE], *wanted.keep])
        badge = approvals.count_pending(connection, own, MAX_COUNTED)
    next_cursor = ids[PAGE - 1] if ids[PAGE:] else None
    states = [(each.id, each.status, bool(each.late_outcome)) for each in shown]
    return _Cards(shown, next_cursor, pulse_of(states, next_cursor, badge))
