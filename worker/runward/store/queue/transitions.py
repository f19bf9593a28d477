"""The ways in which a run leaves `running`, or ends without having run. Callers hold the run's row lock."""

import time
from collections.abc import Sequence
from dataclasses import asdict
from datetime import timedelta
from typing import Any

from sqlalchemy import Connection, case, update

from runward.engine.outcomes import Deferred, Finished, Outcome, Waiting
from runward.engine.steps import Step
from runward.store.db.bulk import Rows
from runward.store.db.columns import new_id, now
from runward.store.db.database import AnyRow
from runward.store.db.tables import IS_PENDING, approvals, runs, steps
from runward.store.queue import outbox
from runward.text import as_text, to_json
from runward_policies.output.masks import mask, mask_value
from runward_policies.output.rules import OutputRules

UNKNOWN_DETAIL = "The call was sent, and its outcome is unknown. Find out whether it took effect."
_UNLEASED: dict[str, Any] = {"worker": None, "lease_until": None}


def columns_after(outcome: Outcome, masking: OutputRules) -> dict[str, Any]:
    """What changes in a run when its worker reports that the attempt is over."""
    match outcome:
        case Finished():
            return _UNLEASED | {
                "status": outcome.status,
                "reason": outcome.reason,
                "detail": outcome.detail and mask(outcome.detail, masking),
                "output": None if outcome.output is None else as_text(outcome.output),
                "output_is_text": isinstance(outcome.output, str),
                "findings": to_json(mask_value(list(outcome.findings), masking)) if outcome.findings else None,
                "finished_at": now(),
            }
        case Waiting():
            unknown = any(step.status == "unknown" for step in outcome.steps)
            return _UNLEASED | {"status": "waiting", "reason": "outcome_unknown" if unknown else "approval"}
        case Deferred(seconds):
            return _UNLEASED | {"status": "queued", "not_before": time.time() + seconds}


def citation_rows(run_id: str, outcome: Outcome | None, masking: OutputRules) -> Rows:
    cited = outcome.citations if isinstance(outcome, Finished) else ()
    return [
        {"run_id": run_id, "number": number, **asdict(citation), "url": mask_value(citation.url, masking)}
        for number, citation in enumerate(cited, 1)
    ]


def approval_rows(run_id: str, outcome: Outcome | None, masking: OutputRules) -> Rows:
    """The requests appear with the status, so nobody can decide on a run that is still moving."""
    return (
        [_approval_row(run_id, step, outcome, masking) for step in outcome.steps]
        if isinstance(outcome, Waiting)
        else []
    )


def take_away(connection: Connection, run_ids: Sequence[str], **changes: Any) -> Sequence[AnyRow]:
    """End attempts without their worker's word. Raising `attempt` fences it out; its open steps lose their outcome."""
    fenced = {"attempt": runs.c.attempt + 1, **_UNLEASED, **changes}
    taking = update(runs).where(runs.c.id.in_(run_ids)).values(fenced).returning(*outbox.AUDIENCE)
    taken = connection.execute(taking).all()
    close_open_steps(connection, run_ids)
    return taken


def close_open_steps(connection: Connection, run_ids: Sequence[str]) -> None:
    outcome_lost = case((steps.c.effect == "write", "unknown"), else_="lost")
    connection.execute(
        update(steps).where(steps.c.run_id.in_(run_ids), steps.c.status == "started").values(status=outcome_lost)
    )


def end_unfinished(
    connection: Connection, run_ids: Sequence[str], status: str, reason: str | None, detail: str | None
) -> None:
    """Give a final status to runs that have not reached one by themselves."""
    ended = take_away(connection, run_ids, status=status, reason=reason, detail=detail, finished_at=now())
    connection.execute(update(approvals).where(approvals.c.run_id.in_(run_ids), IS_PENDING).values(status="cancelled"))
    outbox.record(connection, ended)


def _approval_row(run_id: str, step: Step, waiting: Waiting, masking: OutputRules) -> dict[str, Any]:
    held, at, seconds = step.status == "held", now(), waiting.approve_within_seconds
    return {
        "id": new_id(),
        "run_id": run_id,
        "seq": step.seq,
        "reason": "approval" if held else "outcome_unknown",
        "status": "pending",
        "detail": mask(step.result["message"], masking) if held else UNKNOWN_DETAIL,
        "tainted_by": to_json(mask_value([dict(taint) for taint in waiting.tainted_by], masking)),
        "created_at": at,
        "expires_at": at + timedelta(seconds=seconds) if held and seconds else None,
    }
