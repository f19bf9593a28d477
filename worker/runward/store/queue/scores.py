"""Records what people and programs think of a run."""

from sqlalchemy import Connection

from runward.contract import NewScore, Score
from runward.store.db.bulk import insert_or_replace
from runward.store.db.columns import now
from runward.store.db.tables import scores
from runward.store.queries.agents import pinned_agent
from runward.store.queue.control import lock_run
from runward_policies.output.masks import mask
from runward_policies.output.rules import OutputRules


def record(connection: Connection, run_id: str, given: NewScore, by: str) -> Score:
    """It replaces the one of that name by the same scorer, so a request that is sent twice counts once."""
    version = lock_run(connection, run_id).agent_version  # or a prune could take the run meanwhile
    masking = pinned_agent(connection, version).masking if version else OutputRules()
    note = mask(given.note, masking) if given.note else None
    score = Score(run_id=run_id, name=given.name, value=given.value, note=note, scored_by=by, created_at=now())
    insert_or_replace(connection, scores, [dict(score)])
    return score
