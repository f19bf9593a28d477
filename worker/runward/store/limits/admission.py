"""How many more runs of a lane may start now.

Reservations alone hold a cap. Admission only estimates, so that the runs which start tend to finish.
"""

import math
from collections.abc import Sequence
from decimal import Decimal

from pydantic import ValidationError
from sqlalchemy import Connection, select

from runward.contract import Task
from runward.settings.agent import Agent
from runward.settings.operator import Tenant
from runward.store.db.database import AnyRow
from runward.store.db.tables import IS_RUNNING, agent_versions, runs
from runward.store.limits.ledgers import Amount, Ledger, Limit, caps_on, lock
from runward.text import to_json

RECENT_RUNS = 50
# How far back to look for them, so that admission costs the same however long the backlog is.
SEARCHED_RUNS = 1000
_TOKENS = (runs.c.input_tokens + runs.c.output_tokens).label("tokens")
_RUNNING = select(*runs.c["batch", "held_tokens", "held_usd", "input_tokens", "output_tokens", "usd"]).where(IS_RUNNING)


def admit(
    connection: Connection, candidates: Sequence[AnyRow], settings: Tenant, *, provider_batch: bool = False
) -> list[tuple[AnyRow, Amount]]:
    """The first of a lane's candidates that there is room for, each with what it is expected to use in all."""
    tenant, batch = candidates[0].tenant, candidates[0].batch
    # A run that waits for provider batches is hardly ever running, so there only reservations can hold runs back.
    caps = [] if provider_batch else caps_on(connection, tenant, batch, settings)
    if caps or settings.concurrency is not None:
        # The first lock makes workers admit the tenant's runs one after another.
        locked = lock(connection, [Limit(to_json(["admission", tenant])), *caps])
        running = connection.execute(_RUNNING.where(runs.c.tenant == tenant)).all()
        candidates = candidates[: settings.concurrency and max(settings.concurrency - len(running), 0)]
    if not caps:
        return [(run, Amount()) for run in candidates]
    # What the running runs are still expected to take from each cap. A cap that has none is missing.
    held: dict[Limit, Amount] = {}

    def hold(run: AnyRow, expected: Amount) -> None:
        for cap in caps:
            if run.batch == batch or locked[cap].left.rule == "tenant_budget":
                held[cap] = held.get(cap, Amount()).plus(*_to_come(run, expected))

    for run in running:
        hold(run, Amount(run.held_tokens, run.held_usd))
    recent: dict[str, Amount | None] = {}
    admitted = []
    for run in candidates:
        if run.agent not in recent:
            recent[run.agent] = _recent_p90(connection, run)
        expected = recent[run.agent] or _own_budget(connection, run, [locked[cap] for cap in caps])
        to_come = _to_come(run, expected)
        # A run on its own always starts: it may need less than its estimate, and else its reservation ends it.
        has_room = all(_fits(amount.plus(*to_come), locked[cap]) for cap, amount in held.items())
        if not has_room and not any(_is_spent(locked[cap], to_come) for cap in caps):
            break
        hold(run, expected)
        admitted.append((run, expected))
    return admitted


def _to_come(run: AnyRow, expected: Amount) -> Amount:
    tokens, usd = expected.tokens - run.input_tokens - run.output_tokens, expected.usd - (run.usd or 0)
    return Amount(max(tokens, 0), max(usd, Decimal(0)))


def _fits(amount: Amount, ledger: Ledger) -> bool:
    left = ledger.left
    return (left.tokens is None or amount.tokens <= left.tokens) and (left.usd is None or amount.usd <= left.usd)


def _is_spent(ledger: Ledger, needed: Amount) -> bool:
    """Under a spent cap there is nothing to save for anyone, and one at a time a backlog would take long to end."""
    left, stored = ledger.left, ledger.stored
    has_refused = (left.tokens or 0) <= stored.refused_tokens and (left.usd or 0) <= stored.refused_usd
    return has_refused and (
        (left.tokens is not None and needed.tokens >= left.tokens) or (left.usd is not None and needed.usd >= left.usd)
    )


def _own_budget(connection: Connection, run: AnyRow, caps: Sequence[Ledger]) -> Amount:
    pinned = select(agent_versions.c.definition).where(agent_versions.c.version == run.agent_version)
    try:
        agent = Agent.model_validate_json(connection.execute(pinned).scalar_one())
        budget = agent.policy.budget.lowered(**dict(Task.model_validate_json(run.task).budget))
    except ValidationError:  # a newer release stored it, so this worker will decline it
        return Amount()
    # With no money cap of its own, a run may use all that there is.
    return Amount(budget.tokens, max(cap.left.usd or Decimal(0) for cap in caps) if budget.usd is None else budget.usd)


def _recent_p90(connection: Connection, run: AnyRow) -> Amount | None:
    earlier = (
        select(
            runs.c.id,
            runs.c.status,
            runs.c.reason,
            runs.c.retry_of,
            runs.c.fork_of,
            runs.c.rehearsal,
            _TOKENS,
            runs.c.usd,
        )
        .where(runs.c.agent == run.agent, runs.c.id < run.id)
        .order_by(runs.c.id.desc())
        .limit(SEARCHED_RUNS)
        .subquery()
        .c
    )
    # A run that a shared cap cut short, or that failed early, says little about what one needs.
    ran_its_course = (earlier.status == "succeeded") | (
        (earlier.status == "stopped") & earlier.reason.not_in(["tenant_budget", "batch_budget"])
    )
    # A retry or fork pays only for the rest of its task, and an evaluation may try another model or version.
    comparable = earlier.retry_of.is_(None) & earlier.fork_of.is_(None) & (earlier.rehearsal == run.rehearsal)
    costs = select(earlier.tokens, earlier.usd).where(ran_its_course, comparable)
    recent = connection.execute(costs.order_by(earlier.id.desc()).limit(RECENT_RUNS)).all()
    if not recent:
        return None
    rank = math.ceil(len(recent) * 0.9) - 1
    return Amount(sorted(row[0] for row in recent)[rank], sorted(row[1] or Decimal(0) for row in recent)[rank])
