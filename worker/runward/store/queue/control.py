"""What people do to runs: decide and cancel. The root's row lock gives each race exactly one winner."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal

from sqlalchemy import Connection, select

from runward.contract import FINAL
from runward.engine.waits import FOR_A_PERSON, WAIT_KINDS
from runward.errors import ConflictError, NotFoundError
from runward.store.db.columns import now
from runward.store.db.database import AnyRow
from runward.store.db.tables import runs, waits
from runward.store.queries.agents import pinned_agent
from runward.store.queue.edits import edit_columns
from runward.store.queue.locks import lock_roots
from runward.store.queue.transitions import end_unfinished
from runward.store.queue.waits import resolve
from runward_policies.output.masks import mask

Ruling = Literal["approved", "rejected", "happened", "run_again", "answered"]


def decide(
    connection: Connection,
    approval_id: str,
    ruling: Ruling,
    by: str,
    note: str | None,
    values: Mapping[str, Any] | None = None,
) -> str:
    """Settle one held call, unknown outcome or question, and return its run's id.

    The `note` of a question is its answer. `values` change the arguments of an approved call, by their paths.
    """
    this = (waits.c.id == approval_id) & waits.c.reason.in_(FOR_A_PERSON)
    run_id: str | None = connection.scalar(select(waits.c.run_id).where(this))
    if run_id is None:
        raise NotFoundError(f"There is no approval {approval_id!r}. Take an id from the run's `approvals`.")
    run = lock_run(connection, run_id)
    approval = connection.execute(select(waits).where(this)).one()
    overdue = approval.status == "pending" and approval.expires_at and approval.expires_at <= now()
    if approval.status != "pending" or overdue:
        status = "expired" if overdue else approval.status
        stands = f"The decision by {approval.decided_by} stands. " if approval.decided_by else ""
        raise ConflictError(f"Approval {approval_id} is settled already ({status}). {stands}Nothing was changed.")
    if ruling not in (kind := WAIT_KINDS[approval.reason]).rulings:
        raise ConflictError(f"Call {approval_id} {kind.hint}.")
    said: dict[str, str | None] = {"decided_by": by}
    if note or values:
        agent = pinned_agent(connection, run.agent_version)
        said |= {"note": note, "shown_note": note and mask(note, agent.masking)}
        if values and ruling == "approved":
            said |= edit_columns(connection, approval, agent, run.route, values)
    resolve(connection, this, ruling, **said)
    return run_id


def cancel(connection: Connection, run_id: str, by: str = "the command that started it") -> None:
    status = lock_run(connection, run_id).status
    if status in FINAL - {"cancelled"}:
        raise ConflictError(f"Run {run_id} has ended already ({status}), so there is nothing to cancel.")
    if status != "cancelled":
        cancel_locked(connection, [run_id], by)


def cancel_locked(connection: Connection, run_ids: Sequence[str], by: str) -> None:
    end_unfinished(connection, run_ids, "cancelled", None, f"Cancelled by {by}.")


def lock_run(connection: Connection, run_id: str) -> AnyRow:
    lock_roots(connection, [run_id])
    run = connection.execute(select(runs).where(runs.c.id == run_id).with_for_update()).first()
    if run is None:
        raise NotFoundError.of_run(run_id)
    return run
