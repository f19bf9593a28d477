"""One run for a person to look at. Texts come from the public views, so masked, and only their beginnings."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

from sqlalchemy import Boolean, Connection, select, text

from runward.contract import Run, TaskBudget
from runward.errors import NotFoundError
from runward.store.db.columns import Moment
from runward.store.db.database import AnyRow
from runward.store.db.tables import runs
from runward.store.queries.stored_runs import DECISIONS, get_run
from runward.store.queries.traces import answering
from runward.store.queue.intake import pinned_agent
from runward_policies.calls.budget import Budget

PREVIEW_CHARS = 4000
MAX_STEPS = 200  # on one page
StepPart = Literal["arguments", "result"]

# One character more than is shown, to tell that there is more.
_STEPS = text(f"""
    SELECT seq, round, kind, name, purpose, attempt, status, effect, inherited, started_at, duration_ms,
           input_tokens, cached_tokens, output_tokens, reasoning_tokens, usd, estimated,
           substr(arguments, 1, {PREVIEW_CHARS + 1}) AS arguments, substr(result, 1, {PREVIEW_CHARS + 1}) AS result,
           substr(late_outcome, 1, {PREVIEW_CHARS + 1}) AS late_outcome
    FROM step_facts WHERE run_id = :run AND seq > :after ORDER BY seq LIMIT {MAX_STEPS + 1}
""").columns(started_at=Moment, estimated=Boolean, inherited=Boolean)
_SOURCES = text("""
    SELECT source, seq, tool, parents, url, final_url, substr(title, 1, 300) AS title, untrusted, fetched_at
    FROM source_facts WHERE run_id = :run ORDER BY length(source), source
""").columns(fetched_at=Moment, untrusted=Boolean)
_ROUTES = text(
    "SELECT route, decided_by, substr(reason, 1, 600) AS reason FROM route_facts WHERE run_id = :run ORDER BY seq"
)


@dataclass(frozen=True, slots=True)
class Details:
    run: Run
    version: str | None
    rehearsal: bool
    retried_by: str | None
    active_seconds: float
    budget: Budget | None  # None for an invalid task
    steps: Sequence[AnyRow]
    more_steps: bool
    sources: dict[str, AnyRow]
    routes: Sequence[AnyRow]
    decisions: Sequence[AnyRow]


def get_details(connection: Connection, run_id: str, after: int) -> Details:
    """With the steps that follow step `after`."""
    run, this = get_run(connection, run_id), {"run": run_id}
    columns = runs.c["agent_version", "rehearsal", "retried_by", "active_seconds", "task"]
    row = connection.execute(select(*columns).where(runs.c.id == run_id)).one()
    steps = connection.execute(_STEPS, {**this, "after": after}).all()
    routes = connection.execute(_ROUTES, this).all()
    return Details(
        run=run,
        version=row.agent_version,
        rehearsal=row.rehearsal,
        retried_by=row.retried_by,
        active_seconds=row.active_seconds,
        budget=_budget(connection, row, routes) if row.agent_version else None,
        steps=steps[:MAX_STEPS],
        more_steps=len(steps) > MAX_STEPS,
        sources=get_sources(connection, run_id),
        routes=routes,
        decisions=connection.execute(DECISIONS, this).all(),
    )


def get_sources(connection: Connection, run_id: str) -> dict[str, AnyRow]:
    """By number, without their content."""
    return {row.source: row for row in connection.execute(_SOURCES, {"run": run_id})}


def lineage(sources: dict[str, AnyRow], number: str) -> list[AnyRow]:
    """This source, and then all that it was made from."""
    numbers = [number]
    for known in numbers:
        parents = dict.fromkeys(json.loads(sources[known].parents or "[]"))
        numbers += [parent for parent in parents if parent in sources and parent not in numbers]
    return [sources[known] for known in numbers]


def source_text(connection: Connection, run_id: str, number: str) -> str:
    query = "SELECT content FROM source_facts WHERE run_id = :run AND source = :wanted"
    return _one_text(connection, query, run_id, number, "source")


def step_text(connection: Connection, run_id: str, seq: int, part: StepPart) -> str:
    query = f"SELECT {part} FROM step_facts WHERE run_id = :run AND seq = :wanted"
    return _one_text(connection, query, run_id, seq, "step")


def _one_text(connection: Connection, query: str, run_id: str, wanted: Any, noun: str) -> str:
    row = connection.execute(text(query), {"run": run_id, "wanted": wanted}).first()
    if row is None:
        raise NotFoundError(f"Run {run_id} has no {noun} {wanted}. The run's page lists those that it has.")
    return row[0] or ""


def _budget(connection: Connection, row: AnyRow, routes: Sequence[AnyRow]) -> Budget:
    agent = answering(pinned_agent(connection, row.agent_version), (hop.route for hop in routes))
    return agent.policy.budget.lowered(**dict(TaskBudget.model_validate(json.loads(row.task).get("budget", {}))))
