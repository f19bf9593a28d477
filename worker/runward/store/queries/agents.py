"""The agents that runs have used, and their stored versions."""

from collections.abc import Sequence

from sqlalchemy import ColumnElement, Connection, func, select

from runward.settings.agent import Agent
from runward.store.db.database import AnyRow
from runward.store.db.tables import agent_versions, runs
from runward.store.queries.lookups import RunFilter, matching

MAX_VERSIONS = 10
BACKTEST_BATCH = "backtest-"  # the beginning of its name
# Their refused reads and made-up results would pass for the agent's own.
_NO_BACKTEST = ~(runs.c.rehearsal & runs.c.batch.startswith(BACKTEST_BATCH))


def pinned_agent(connection: Connection, version: str) -> Agent:
    query = select(agent_versions.c.definition).where(agent_versions.c.version == version)
    return Agent.model_validate_json(connection.execute(query).scalar_one())


def stored_versions(connection: Connection, name: str, prefix: str = "") -> list[str]:
    """The versions of an agent that runs have used, the latest first."""
    version = runs.c.agent_version
    used = select(version).where(runs.c.agent == name, version.startswith(prefix, autoescape=True)).group_by(version)
    return list(connection.scalars(used.order_by(func.max(runs.c.id).desc()).limit(MAX_VERSIONS)))


def agents_with_runs(connection: Connection) -> Sequence[AnyRow]:
    """Each `agent` that was asked, with the one that is `answering`: itself, or a router's specialist."""
    pairs = select(runs.c.agent, func.coalesce(runs.c.route, runs.c.agent).label("answering"))
    return connection.execute(pairs.where(runs.c.rounds > 0).distinct()).all()


def recent_run_ids(connection: Connection, agent: str, limit: int) -> list[str]:
    """Of runs that have ended after at least one round."""
    return _latest(connection, agent, limit, runs.c.finished_at.is_not(None), runs.c.rounds > 0)


def replayable_ids(connection: Connection, agent: str, wanted: RunFilter, limit: int) -> list[str]:
    """Of valid runs that are neither queued nor running."""
    at_rest = runs.c.status.not_in(["queued", "running"])
    return _latest(connection, agent, limit, at_rest, runs.c.agent_version.is_not(None), *matching(wanted))


def _latest(connection: Connection, agent: str, limit: int, *conditions: ColumnElement[bool]) -> list[str]:
    """The ids of runs that were sent or routed to the agent, the newest first."""
    query = select(runs.c.id).where((runs.c.agent == agent) | (runs.c.route == agent), _NO_BACKTEST, *conditions)
    return list(connection.scalars(query.order_by(runs.c.id.desc()).limit(limit)))
