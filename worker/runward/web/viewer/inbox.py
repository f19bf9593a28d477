"""The approvals inbox: held calls, unknown outcomes and questions."""

from fastapi import Request, Response

from runward.store.queries.lookups import Cursor
from runward.store.queue.control import Ruling
from runward.store.queue.edits import parse_changes
from runward.web.schema import page_of
from runward.web.viewer.pages import page_router, redirect, render
from runward.web.viewer.session import Approver, Form, ReaderOrApprover, own_page

PAGE = 25
router = page_router()


@router.get("/approvals")
def show_inbox(visitor: ReaderOrApprover, request: Request, cursor: Cursor | None = None) -> Response:
    page = page_of(visitor.service.pending_approvals(cursor, PAGE + 1), PAGE)
    return render(request, "inbox.html", page=page, later_page=cursor is not None)


@router.post("/approvals/{approval_id}/{ruling}")
def decide_in_inbox(visitor: Approver, form: Form, approval_id: str, ruling: Ruling) -> Response:
    values = parse_changes(form.get("set", "").splitlines()) if ruling == "approved" else None
    visitor.service.decide(approval_id, ruling, visitor.name, form.get("note", "").strip() or None, values)
    return redirect(own_page(form.get("next", "/approvals")))
