"""The queue: which runs a worker takes next. The database picks, since a broker is first in, first out."""

import json
import time
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from itertools import count

from sqlalchemy import Connection, bindparam, exists, select, text

from runward.engine.waits import CHILDREN
from runward.settings.operator import Tenant
from runward.store.db.bulk import update_by_id
from runward.store.db.columns import now
from runward.store.db.tables import IS_QUEUED, batches, runs
from runward.store.limits.admission import admit
from runward.store.limits.ledgers import waits_for_refunds
from runward.store.queue import declines

# Hops through the queue's index from lane to lane, so its cost does not grow with the backlog.
_LANES = text(f"""
    WITH RECURSIVE lanes(lane) AS (
        SELECT min(lane) FROM runward_runs WHERE {IS_QUEUED}
        UNION ALL
        SELECT (SELECT min(lane) FROM runward_runs WHERE {IS_QUEUED} AND lane > lanes.lane)
        FROM lanes WHERE lanes.lane IS NOT NULL
    )
    SELECT lane FROM lanes WHERE lane IS NOT NULL
""")


@dataclass(frozen=True, slots=True)
class Claim:
    """A worker's hold on one attempt at a run."""

    id: str
    attempt: int
    task: str
    agent_version: str
    tenant: str
    batch: str
    origin_id: str
    rehearsal: bool
    webhook: str | None
    announce: bool
    trace_parent: str | None
    lost_leases: int
    active_seconds: float
    root: str | None
    fork_of: str | None
    handover: str | None
    provider_batch: bool = False
    foreground: bool = False  # a caller waits for it in the process that claimed it: `run`, `eval` or `run_agent`

    @property
    def is_fresh(self) -> bool:
        return self.attempt == 1 and self.origin_id == self.id and self.fork_of is None


_CLAIM_COLUMNS = [runs.c[name] for name in Claim.__slots__ if name not in ("provider_batch", "foreground")]
_DUE = runs.c.not_before <= bindparam("due")
_other = runs.alias("other")
# The turns of a conversation go one at a time, in order, and wait behind one that waits for a person.
_BEHIND_ANOTHER_TURN = exists().where(
    _other.c.tenant == runs.c.tenant,
    _other.c.conversation == runs.c.conversation,
    _other.c.user_id.is_not_distinct_from(runs.c.user_id),
    _other.c.finished_at.is_(None),
    (_other.c.status != "queued") | (_other.c.id < runs.c.id),
)
_QUEUED = (
    select(*_CLAIM_COLUMNS, runs.c.agent, runs.c.input_tokens, runs.c.output_tokens, runs.c.usd, runs.c.started_at)
    .where(IS_QUEUED, runs.c.conversation.is_(None) | ~_BEHIND_ANOTHER_TURN)
    .where(runs.c.lane == bindparam("in_lane"))
    .order_by(runs.c.id)
    .limit(bindparam("most"))
    .with_for_update(skip_locked=True)
)
_NEXT = _QUEUED.where(_DUE, declines.is_offered(runs))
_IS_LISTED = runs.c.id.in_(bindparam("only", expanding=True))
# A new run need not be due: its `not_before` only keeps the workers off it.
_NEXT_LISTED = _QUEUED.where(_IS_LISTED, _DUE | (runs.c.attempt == 0))
_LISTED_LANES = select(runs.c.lane).where(IS_QUEUED, _IS_LISTED)
_USES_PROVIDER_BATCH = select(batches.c.provider_batch).filter_by(tenant=bindparam("tenant"), name=bindparam("name"))


class Queue:
    """One worker's view of the queue. It remembers whom it served last, and so gives tenants turns."""

    def __init__(self, worker: str, lease_seconds: float, tenant: Callable[[str], Tenant], secrets: str = "{}") -> None:
        self.only: Sequence[str] | None = None  # if set, no other runs are claimed, and these in the foreground
        self._worker = worker
        self._lease_seconds = lease_seconds
        self._tenant = tenant
        self._secrets = secrets  # as in `runward_workers`
        self._turns = count(1)
        self._last_turn: dict[str, int] = {}

    def lanes(self, connection: Connection) -> list[str]:
        """The lanes that have queued runs: interactive before batch, and then the longest unserved first."""
        query = _LANES if self.only is None else _LISTED_LANES.params(only=self.only)
        lanes = {lane: json.loads(lane) for lane in connection.scalars(query)}
        waiting = {*lanes, *(tenant for tenant, _ in lanes.values())}
        turns = self._last_turn = {name: turn for name, turn in self._last_turn.items() if name in waiting}
        return sorted(lanes, key=lambda lane: (is_batch(lane), turns.get(lanes[lane][0], 0), turns.get(lane, 0)))

    def claim(self, connection: Connection, lane: str, most: int) -> list[Claim]:
        """Up to `most` runs of one lane. A transaction serves only one, so two never wait for each other's locks."""
        given = {"in_lane": lane, "due": time.time(), "most": most, "only": self.only, "to_worker": self._worker}
        query = _NEXT if self.only is None else _NEXT_LISTED
        # Which secrets a run will ask for is not known, so a worker that has more of them gets the first try.
        if self.only is None and (tenant := json.loads(lane)[0]):
            for worker in declines.with_more_secrets(connection, self._secrets, tenant):
                query = query.where(runs.c.declined_by.contains(worker))
        candidates = connection.execute(query, given).all()
        if not candidates:
            return []
        first = candidates[0]
        batched = bool(
            first.batch and connection.scalar(_USES_PROVIDER_BATCH, {"tenant": first.tenant, "name": first.batch})
        )
        if batched and waits_for_refunds(connection, first.tenant, first.batch):
            return []
        admitted = admit(connection, candidates, self._tenant(first.tenant), provider_batch=batched)
        lease = {"status": "running", "worker": self._worker, "lease_until": time.time() + self._lease_seconds}
        taken = [
            {
                "id": run.id,
                "attempt": run.attempt + 1,
                "held_tokens": expected.tokens,
                "held_usd": expected.usd,
                "started_at": run.started_at or now(),
                **lease,
            }
            for run, expected in admitted
        ]
        update_by_id(connection, runs, taken)
        if admitted:
            self._last_turn[candidates[0].tenant] = self._last_turn[lane] = next(self._turns)
        foreground = self.only is not None
        return [
            replace(
                Claim(*run[: len(_CLAIM_COLUMNS)]),
                attempt=run.attempt + 1,
                provider_batch=batched,
                foreground=foreground,
            )
            for run, _ in admitted
        ]


def still_active(connection: Connection, run_ids: Collection[str]) -> dict[str, str]:
    """Those of the runs and their descendants that are queued or running, each with the id of its root.

    One that waits for children is left out: they tell whether anything moves.
    """
    in_trees = runs.c.id.in_(run_ids) | runs.c.root.in_(run_ids)
    query = select(runs.c.id, runs.c.root).where(
        in_trees, runs.c.status.in_(["queued", "running"]), runs.c.reason.is_distinct_from(CHILDREN)
    )
    return {run_id: root or run_id for run_id, root in connection.execute(query)}


def is_batch(lane: str) -> bool:
    return bool(json.loads(lane)[1])
