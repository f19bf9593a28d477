"""/v1/approvals. A decision is recorded under the name of the key that made it."""

from typing import Annotated

from fastapi import APIRouter, Query

from runward.contract import Run
from runward.store.queries.approvals import PendingApproval
from runward.store.queries.lookups import Cursor
from runward.web.access import Approver, ReaderOrApprover
from runward.web.bodies import JsonBody, parse_as
from runward.web.openapi import takes
from runward.web.schema import (
    DEFAULT_PAGE,
    MAX_PAGE,
    Answer,
    ApprovalDecision,
    ApprovalPage,
    Decision,
    Page,
    Resolution,
    page_of,
)

router = APIRouter(prefix="/v1/approvals", tags=["approvals"])


@router.get("", response_model=ApprovalPage)
def list_approvals(
    caller: ReaderOrApprover,
    cursor: Cursor | None = None,
    limit: Annotated[int, Query(ge=1, le=MAX_PAGE)] = DEFAULT_PAGE,
) -> Page[PendingApproval]:
    """The held calls, unknown outcomes and questions that wait for a person, the oldest first."""
    return page_of(caller.service.pending_approvals(cursor, limit + 1), limit)


@router.post("/{approval_id}/approve", openapi_extra=takes(ApprovalDecision))
def approve(caller: Approver, body: JsonBody, approval_id: str) -> Run:
    """Let one held call run, perhaps with changed arguments."""
    sent = parse_as(ApprovalDecision, body)
    return caller.service.decide(approval_id, "approved", caller.name, sent.note, sent.set)


@router.post("/{approval_id}/reject", openapi_extra=takes(Decision))
def reject(caller: Approver, body: JsonBody, approval_id: str) -> Run:
    """Refuse one held call."""
    return caller.service.decide(approval_id, "rejected", caller.name, parse_as(Decision, body).note)


@router.post("/{approval_id}/resolve", openapi_extra=takes(Resolution))
def resolve(caller: Approver, body: JsonBody, approval_id: str) -> Run:
    """Settle a call whose outcome is unknown."""
    sent = parse_as(Resolution, body)
    return caller.service.resolve(approval_id, sent.happened, caller.name, sent.note)


@router.post("/{approval_id}/answer", openapi_extra=takes(Answer))
def answer(caller: Approver, body: JsonBody, approval_id: str) -> Run:
    """Answer a question that a run has asked."""
    return caller.service.decide(approval_id, "answered", caller.name, parse_as(Answer, body).text)
