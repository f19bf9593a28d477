"""What a run is expected to use in all."""

import math
import time
from collections.abc import Sequence
from decimal import Decimal

from pydantic import ValidationError
from sqlalchemy import Connection, bindparam, select

from runward.contract import Task
from runward.settings.agent import Agent
from runward.store.db.database import AnyRow
from runward.store.db.tables import agent_versions, runs
from runward.store.limits.ledgers import Amount, Ledger
from runward_policies.calls.budget import Budget

RECENT_RUNS = 50
# How far back to look for them, so that admission costs the same however long the backlog is.
SEARCHED_RUNS = 1000
ESTIMATE_SECONDS = 5
_TOKENS = (runs.c.input_tokens + runs.c.output_tokens).label("tokens")
# By agent and `rehearsal`, each with the time until which it holds.
Kept = dict[tuple[str, bool], tuple[float, Amount]]


class Estimator:
    """For one transaction. An estimate that rests on all of `RECENT_RUNS` goes into `kept`, for later ones."""

    def __init__(self, connection: Connection, kept: Kept) -> None:
        self._connection = connection
        self._kept = kept
        self._recent: dict[tuple[str, bool], Amount | None] = {}
        self._budgets: dict[str, Budget] = {}

    def recent(self, run: AnyRow) -> Amount | None:
        """The 90th percentile of what the agent's runs have used."""
        if (kind := (run.agent, run.rehearsal)) not in self._recent:
            until, estimate = self._kept.get(kind, (0, None))
            if until < time.monotonic() and (costs := _recent_costs(self._connection, run)):
                rank = math.ceil(len(costs) * 0.9) - 1
                tokens, usd = sorted(row.tokens for row in costs), sorted(row.usd or Decimal(0) for row in costs)
                estimate = Amount(tokens[rank], usd[rank])
                if len(costs) == RECENT_RUNS:
                    self._kept[kind] = time.monotonic() + ESTIMATE_SECONDS, estimate
            self._recent[kind] = estimate
        return self._recent[kind]

    def own_budget(self, run: AnyRow, caps: Sequence[Ledger]) -> Amount:
        try:
            if (version := run.agent_version) not in self._budgets:
                pinned = select(agent_versions.c.definition).where(agent_versions.c.version == version)
                agent = Agent.model_validate_json(self._connection.execute(pinned).scalar_one())
                self._budgets[version] = agent.policy.budget
            budget = self._budgets[version].lowered(**dict(Task.model_validate_json(run.task).budget))
        except ValidationError:  # a newer release stored it, so this worker will decline it
            return Amount()
        # With no money cap of its own, a run may use all that there is.
        most_usd = max(cap.unused.usd or Decimal(0) for cap in caps)
        return Amount(budget.tokens, most_usd if budget.usd is None else budget.usd)


_earlier = (
    select(*runs.c["id", "status", "reason", "retry_of", "fork_of", "batch", "rehearsal", "usd"], _TOKENS)
    .where(runs.c.agent == bindparam("of_agent"), runs.c.id < bindparam("before"))
    .order_by(runs.c.id.desc())
    .limit(SEARCHED_RUNS)
    .subquery()
    .c
)
_RECENT_COSTS = (
    select(_earlier.tokens, _earlier.usd)
    # A run that a shared cap cut short, or that failed early, says little about what one needs.
    .where(
        (_earlier.status == "succeeded")
        | ((_earlier.status == "stopped") & _earlier.reason.not_in(["tenant_budget", "batch_budget"]))
    )
    # A retry or fork pays only for the rest of its task, and an evaluation may try another model or version.
    .where(_earlier.retry_of.is_(None), _earlier.rehearsal == bindparam("is_rehearsal"))
    .where(_earlier.fork_of.is_(None) | (_earlier.batch != ""))  # only a backtest forks into a batch, from the start
    .order_by(_earlier.id.desc())
    .limit(RECENT_RUNS)
)


def _recent_costs(connection: Connection, run: AnyRow) -> Sequence[AnyRow]:
    given = {"of_agent": run.agent, "before": run.id, "is_rehearsal": run.rehearsal}
    return connection.execute(_RECENT_COSTS, given).all()
