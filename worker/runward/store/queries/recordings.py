"""Reads a run verbatim, for a replay. Nothing read here may reach a reader unmasked."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from sqlalchemy import Connection, select

from runward.contract import Task
from runward.engine.steps import Step
from runward.store.db.database import AnyRow
from runward.store.db.tables import approvals, decisions, runs
from runward.store.journal.rows import load_steps
from runward.store.queries.lookups import RunFilter, matching
from runward.store.queries.traces import sent_or_routed_to
from runward_policies.verdict import Verdict


@dataclass(frozen=True, slots=True)
class StoredRun:
    row: AnyRow
    task: Task
    steps: Sequence[Step]
    verdicts: Sequence[tuple[int, Verdict]]
    approvals: Mapping[tuple[int, str], AnyRow]  # by the step's `seq` and the reason


def replayable_ids(connection: Connection, agent: str, wanted: RunFilter, limit: int) -> Sequence[str]:
    """The latest runs that were sent or routed to the agent, and that stand still."""
    query = select(runs.c.id).where(
        sent_or_routed_to(agent),
        runs.c.status.not_in(["queued", "running"]),
        runs.c.agent_version.is_not(None),
        *matching(wanted),
    )
    return connection.scalars(query.order_by(runs.c.id.desc()).limit(limit)).all()


def load_run(connection: Connection, run_id: str) -> StoredRun | None:
    row = connection.execute(select(runs).where(runs.c.id == run_id)).first()
    if row is None:
        return None
    given = connection.execute(select(decisions).where(decisions.c.run_id == run_id)).all()
    asked = connection.execute(select(approvals).where(approvals.c.run_id == run_id)).all()
    return StoredRun(
        row,
        Task.model_validate_json(row.task),
        load_steps(connection, run_id),
        [(each.seq, Verdict(each.policy, each.verdict, each.rule, each.detail)) for each in given],
        {(each.seq, each.reason): each for each in asked},
    )
