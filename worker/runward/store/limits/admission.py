"""How many more runs of a lane may start now."""

import math
from collections.abc import Sequence
from decimal import Decimal

from sqlalchemy import Connection, select

from runward.contract import Task
from runward.settings.operator import Tenant
from runward.store.db.database import AnyRow
from runward.store.db.tables import IS_RUNNING, runs
from runward.store.limits.caps import NOTHING, Amount, Cap, caps_on, is_spent, lock_ledger, lock_left
from runward.store.queries.agents import pinned_agent
from runward.text import to_json
from runward_policies.calls.budget import Allowance

RECENT_RUNS = 50
# How far back to look for them, so that admission costs the same however long the backlog is.
SEARCHED_RUNS = 1000
_TOKENS = (runs.c.input_tokens + runs.c.output_tokens).label("tokens")


def admit(connection: Connection, candidates: Sequence[AnyRow], settings: Tenant) -> list[tuple[AnyRow, Amount]]:
    """The first of a lane's candidates that there is room for, each with what it is expected to use in all."""
    tenant, batch = candidates[0].tenant, candidates[0].batch
    caps = caps_on(connection, tenant, batch, settings)
    if not caps and settings.concurrency is None:
        return [(run, NOTHING) for run in candidates]
    admission = _Admission(connection, tenant, batch, settings, caps)
    admitted = []
    for run in candidates:
        if (expected := admission.admit(run)) is None:
            break
        admitted.append((run, expected))
    return admitted


class _Admission:
    """Holds the tenant's locks, so that workers admit its runs one after another."""

    def __init__(self, connection: Connection, tenant: str, batch: str, settings: Tenant, caps: Sequence[Cap]) -> None:
        self._connection = connection
        self._estimates: dict[str, Amount | None] = {}
        lock_ledger(connection, to_json(["admission", tenant]))
        left = {cap: lock_left(connection, cap) for cap in caps}
        running = connection.execute(
            select(runs.c.batch, runs.c.held_tokens, runs.c.held_usd, _TOKENS, runs.c.usd).where(
                IS_RUNNING, runs.c.tenant == tenant
            )
        ).all()
        self._slots = math.inf if settings.concurrency is None else settings.concurrency - len(running)
        self._pools = [
            _Pool(
                allowance,
                [run for run in running if allowance.rule == "tenant_budget" or run.batch == batch],
                spent=is_spent(connection, cap, allowance),
            )
            for cap, allowance in left.items()
        ]

    def admit(self, run: AnyRow) -> Amount | None:
        """What the run is expected to use in all, or None if it has to stay queued."""
        if self._slots <= 0:
            return None
        estimate = self._estimate(run) if self._pools else NOTHING
        to_come = _beyond(estimate, run.input_tokens + run.output_tokens, run.usd)
        # Under a spent cap there is nothing to save for anyone, and one at a time a backlog would take long to end.
        hopeless = any(pool.is_hopeless(to_come) for pool in self._pools)
        if not hopeless and not all(pool.has_room(to_come) for pool in self._pools):
            return None
        self._slots -= 1
        for pool in self._pools:
            pool.hold(to_come)
        return estimate

    def _estimate(self, run: AnyRow) -> Amount:
        if run.agent not in self._estimates:
            self._estimates[run.agent] = self._recent_p90(run)
        if recent := self._estimates[run.agent]:
            return recent
        own_caps = Task.model_validate_json(run.task).budget
        budget = pinned_agent(self._connection, run.agent_version).policy.budget.lowered(**dict(own_caps))
        # With no money cap of its own, a run may use all that there is.
        all_usd = max((pool.left.usd or Decimal(0) for pool in self._pools), default=Decimal(0))
        return Amount(budget.tokens, all_usd if budget.usd is None else budget.usd)

    def _recent_p90(self, run: AnyRow) -> Amount | None:
        earlier = (
            select(runs.c.id, runs.c.status, runs.c.reason, runs.c.retry_of, runs.c.rehearsal, _TOKENS, runs.c.usd)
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
        # A retry pays only for the rest of its task, and an evaluation may try another model or version.
        comparable = earlier.retry_of.is_(None) & (earlier.rehearsal == run.rehearsal)
        costs = select(earlier.tokens, earlier.usd).where(ran_its_course, comparable)
        recent = self._connection.execute(costs.order_by(earlier.id.desc()).limit(RECENT_RUNS)).all()
        if not recent:
            return None
        rank = math.ceil(len(recent) * 0.9) - 1
        return Amount(sorted(row[0] for row in recent)[rank], sorted(row[1] or Decimal(0) for row in recent)[rank])


class _Pool:
    """What is left under one cap, and what its running runs are still expected to take from it."""

    def __init__(self, left: Allowance, running: Sequence[AnyRow], *, spent: bool) -> None:
        self.left = left
        self._spent = spent
        self._runs = 0
        self._held = NOTHING
        for run in running:
            self.hold(_beyond(Amount(run.held_tokens, run.held_usd), run.tokens, run.usd))

    def hold(self, amount: Amount) -> None:
        self._runs += 1
        self._held = Amount(self._held.tokens + amount.tokens, self._held.usd + amount.usd)

    def has_room(self, amount: Amount) -> bool:
        # A run on its own always starts: it may need less than its estimate, and else its reservation ends it.
        return self._runs == 0 or (
            (self.left.tokens is None or self._held.tokens + amount.tokens <= self.left.tokens)
            and (self.left.usd is None or self._held.usd + amount.usd <= self.left.usd)
        )

    def is_hopeless(self, amount: Amount) -> bool:
        return self._spent and (
            (self.left.tokens is not None and amount.tokens >= self.left.tokens)
            or (self.left.usd is not None and amount.usd >= self.left.usd)
        )


def _beyond(estimate: Amount, tokens: int, usd: Decimal | None) -> Amount:
    return Amount(max(estimate.tokens - tokens, 0), max(estimate.usd - (usd or 0), Decimal(0)))
