"""Reads what a child run's ancestors had recorded when they delegated, so that its input can be traced."""

from sqlalchemy import Connection, select

from runward.contract import Task
from runward.engine.handover import Handover
from runward.engine.ports import Ancestor
from runward.store.db.step_rows import load_steps
from runward.store.db.tables import runs
from runward.store.queries.agents import pinned_agent


def load_ancestors(connection: Connection, handover: Handover) -> list[Ancestor]:
    """The parent first, as far as they have not been pruned."""
    if handover.written_by is None:
        return []
    run_id, seq = handover.written_by
    query = select(runs.c.task, runs.c.agent_version, runs.c.handover).where(runs.c.id == run_id)
    row, steps = connection.execute(query).first(), load_steps(connection, run_id)
    delegated_in = next((step.position.round for step in steps if step.seq == seq), None)
    if row is None or delegated_in is None:
        return []
    parent = Ancestor(
        run_id,
        Task.model_validate_json(row.task),
        pinned_agent(connection, row.agent_version),
        Handover.parse(row.handover),
        [step for step in steps if step.position.round < delegated_in],
    )
    return [parent, *load_ancestors(connection, parent.handover)]
