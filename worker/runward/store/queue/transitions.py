"""The ways in which a run leaves `running`, or ends without having run. Callers hold the lock of the run's root."""

import time
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from sqlalchemy import Connection, case, update

from runward.engine.outcomes import Deferred, Finished, Outcome, Waiting
from runward.store.db.bulk import Rows
from runward.store.db.columns import now
from runward.store.db.database import AnyRow
from runward.store.db.tables import IS_PENDING, runs, steps, waits
from runward.store.queries.trees import below
from runward.store.queue import batch_calls, outbox
from runward.store.queue.waits import end_children, run_columns
from runward.text import as_text, to_json
from runward_policies.output.masks import mask, mask_value
from runward_policies.output.rules import OutputRules

MAX_IDS = 1000  # in one statement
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
        case Waiting(pending):
            return _UNLEASED | run_columns({wait.reason: mask(wait.detail, masking) for wait in pending})
        case Deferred(seconds):
            return _UNLEASED | {"status": "queued", "not_before": time.time() + seconds}


def citation_rows(run_id: str, outcome: Finished, masking: OutputRules) -> Rows:
    return [
        {"run_id": run_id, "number": number, **asdict(citation), "url": mask_value(citation.url, masking)}
        for number, citation in enumerate(outcome.citations, 1)
    ]


def take_away(connection: Connection, run_ids: Sequence[str], **changes: Any) -> Sequence[AnyRow]:
    """End attempts without their worker's word. Raising `attempt` fences it out; its open steps lose their outcome."""
    fenced = {"attempt": runs.c.attempt + 1, **_UNLEASED, **changes}
    taking = update(runs).where(runs.c.id.in_(run_ids)).values(fenced).returning(*outbox.AUDIENCE, runs.c.parent)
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
    """Give a final status to runs that have not reached one by themselves, and cancel their descendants."""
    descendants = [run.id for run in below(connection, run_ids, runs.c.finished_at.is_(None))]
    why = detail if status == "cancelled" else "Cancelled because a run above it has failed."
    for start in range(0, len(descendants), MAX_IDS):
        _end(connection, descendants[start : start + MAX_IDS], status="cancelled", reason=None, detail=why)
    ended = _end(connection, run_ids, status=status, reason=reason, detail=detail)
    end_children(connection, [run.id for run in ended if run.parent])


def _end(connection: Connection, run_ids: Sequence[str], **ending: str | None) -> Sequence[AnyRow]:
    ended = take_away(connection, run_ids, finished_at=now(), **ending)
    connection.execute(update(waits).where(waits.c.run_id.in_(run_ids), IS_PENDING).values(status="cancelled"))
    batch_calls.abandon(connection, run_ids)
    outbox.record(connection, ended)
    return ended
