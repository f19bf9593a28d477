"""What a backtest reads: the tasks that it can run again, and their runs' tool calls."""

from collections.abc import Iterator, Sequence

from sqlalchemy import ColumnElement, Connection, select

from runward.engine.record import Place, RecordedCall
from runward.engine.steps import ModelStep, Position, RouteStep, ToolStep
from runward.engine.waits import CHILDREN
from runward.store.db.database import AnyRow
from runward.store.db.step_rows import load_steps
from runward.store.db.tables import decisions, runs, waits
from runward.store.queries.agents import pinned_agent
from runward.store.queries.approvals import resolution_of
from runward.store.queries.run_pages import NOT_REHEARSED
from runward_policies.verdict import Verdict

# These tell nothing about the agent. A recorded result takes no time, so neither does running out of that.
_BY_CIRCUMSTANCE = (
    *("worker_crashed", "internal_error", "invalid_settings", "invalid_task"),
    *("tenant_budget", "batch_budget", "budget_seconds"),
)
_COMPARABLE = (
    runs.c.status.in_(["succeeded", "stopped", "failed", "waiting"])
    & (runs.c.reason.is_(None) | runs.c.reason.not_in(_BY_CIRCUMSTANCE))
    & ((runs.c.status != "failed") | runs.c.retried_by.is_(None))
)
_TRY = select(*runs.c["id", "retry_of", "retried_by"], _COMPARABLE.label("comparable"))
_PAGE = 500


def past_runs(connection: Connection, conditions: Sequence[ColumnElement[bool]], limit: int) -> list[str]:
    """One for each of the latest real tasks, the newest first.

    Of a task that was retried, it is the first run that ended of itself: a new run gets no second budget either.
    """
    real = (NOT_REHEARSED, runs.c.fork_of.is_(None), _COMPARABLE | runs.c.retried_by.is_not(None))
    query = _TRY.where(*conditions, *real).order_by(runs.c.id.desc()).limit(_PAGE)
    found: dict[str, None] = {}
    page = connection.execute(query).all()
    while page and len(found) < limit:
        for run in page:
            tries = tries_of(connection, run.id) if run.retry_of or run.retried_by else [run]
            found |= dict.fromkeys([each.id for each in tries if each.comparable][:1])
        page = connection.execute(query.where(runs.c.id < page[-1].id)).all()
    return list(found)[:limit]


def tries_of(connection: Connection, run_id: str) -> list[AnyRow]:
    """The run with those that it is a retry of and those that retried it, in order, as far as they are stored."""

    def along(link: str, next_id: str | None) -> Iterator[AnyRow]:
        while next_id and (run := connection.execute(_TRY.where(runs.c.id == next_id)).first()):
            yield run
            next_id = getattr(run, link)

    return [*reversed(list(along("retry_of", run_id))), *list(along("retried_by", run_id))[1:]]


def load_record(connection: Connection, run_id: str) -> list[RecordedCall]:
    """All that is known of the task. Its last retry has the calls of the runs before it too."""
    tries = tries_of(connection, run_id)
    return load_calls(connection, tries[-1].id) if tries else []


def load_calls(connection: Connection, run_id: str, path: str = "") -> list[RecordedCall]:
    """Those that the model asked for, in order. A child's stand in the place of the call that started it."""
    run = connection.execute(select(runs.c.agent, runs.c.agent_version).where(runs.c.id == run_id)).first()
    if run is None:  # pruned
        return []
    steps = {step.seq: step for step in load_steps(connection, run_id)}
    last = {step.position: step for step in steps.values()}
    agent = pinned = pinned_agent(connection, run.agent_version)
    for step in steps.values():
        agent = agent.specialists.get(step.name, agent) if isinstance(step, RouteStep) else agent
    asked = connection.execute(select(waits).where(waits.c.run_id == run_id).order_by(waits.c.seq)).all()
    refused = select(decisions).where(decisions.c.run_id == run_id, decisions.c.policy == "network")
    refusals = [
        (row.seq, Verdict(row.policy, row.verdict, row.rule, row.detail)) for row in connection.execute(refused)
    ]
    calls: list[RecordedCall] = []
    for position, step in sorted(last.items()):
        reply = last.get(Position(position.round))
        if not (isinstance(step, ToolStep) and isinstance(reply, ModelStep)):  # a file, or an earlier turn's source
            continue
        own = {row.reason: row for row in asked if row.seq in steps and steps[row.seq].position == position}
        if CHILDREN in own:
            calls += load_calls(connection, own[CHILDREN].subject, path + position.as_path)
            continue
        calls.append(
            RecordedCall(
                Place(run.agent, path),
                step,
                asked=reply.reply.calls[position.call - 1].arguments,
                waits={reason: (row.id, resolution_of(row)) for reason, row in own.items()},
                refusals=[verdict for seq, verdict in refusals if seq == step.seq],
                network=agent.network,
                masking=pinned.masking,
            )
        )
    return calls
