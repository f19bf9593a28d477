"""The queue: which runs a worker takes next. The database picks, since a broker is first in, first out."""

import json
import math
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import count
from typing import Any

from sqlalchemy import Connection, Text, bindparam, exists, func, select, text, true
from sqlalchemy.dialects.postgresql import ARRAY

from runward.engine.waits import CHILDREN
from runward.settings.operator import Tenant
from runward.store.db.bulk import update_by_id
from runward.store.db.columns import now
from runward.store.db.database import AnyRow
from runward.store.db.tables import IS_QUEUED, runs
from runward.store.limits.admission import Admission
from runward.store.limits.ledgers import BatchName
from runward.store.limits.slices import Slice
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
    slice: Slice | None = None
    foreground: bool = False  # a caller waits for it in the process that claimed it: `run`, `eval` or `run_agent`

    @property
    def is_fresh(self) -> bool:
        return self.attempt == 1 and self.origin_id == self.id and self.fork_of is None


_CLAIM_COLUMNS = [runs.c[name] for name in Claim.__slots__ if name not in ("provider_batch", "slice", "foreground")]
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
    .order_by(runs.c.id)
    .limit(bindparam("most"))
    .with_for_update(skip_locked=True)
)
_IN_LANE = runs.c.lane == bindparam("in_lane")
_OFFERED = _QUEUED.where(_DUE, declines.is_offered(runs))
_NEXT = _OFFERED.where(_IN_LANE)
# For PostgreSQL, where a statement for each lane would cost a round trip.
_given = func.unnest(bindparam("lanes", type_=ARRAY(Text))).table_valued("lane").render_derived("given")
_firsts = _OFFERED.where(runs.c.lane == _given.c.lane).correlate(_given).lateral()
_NEXT_OF_EACH = select(_firsts).select_from(_given.join(_firsts, true())).order_by(_firsts.c.id)
_IS_LISTED = runs.c.id.in_(bindparam("only", expanding=True))
# A new run need not be due: its `not_before` only keeps the workers off it.
_NEXT_LISTED = _QUEUED.where(_IN_LANE, _IS_LISTED, _DUE | (runs.c.attempt == 0))
_LISTED_LANES = select(runs.c.lane).where(IS_QUEUED, _IS_LISTED)


class Queue:
    """One worker's view of the queue. It remembers whom it served last, and so gives tenants turns."""

    def __init__(self, worker: str, lease_seconds: float, tenant: Callable[[str], Tenant], secrets: str = "{}") -> None:
        self.only: Sequence[str] | None = None  # if set, no other runs are claimed, and these in the foreground
        self._worker = worker
        self._lease_seconds = lease_seconds
        self._admission = Admission(tenant)
        self._secrets = secrets  # as in `runward_workers`
        self._turns = count(1)
        self._last_turn: dict[str, int] = {}  # by tenant and by lane

    def lanes(self, connection: Connection) -> list[str]:
        """Those that have queued runs."""
        query = _LANES if self.only is None else _LISTED_LANES.params(only=self.only)
        lanes = list(dict.fromkeys(connection.scalars(query).all()))
        waiting = {*lanes, *(_name(lane).tenant for lane in lanes)}
        self._last_turn = {name: turn for name, turn in self._last_turn.items() if name in waiting}
        return lanes

    def claim(self, connection: Connection, lanes: Collection[str], most: int) -> tuple[list[Claim], set[str]]:
        """Up to `most` runs from the lanes whose turn it is, and which of those have no more to give now."""
        turns, by_tenant = self._last_turn, dict[str, str]()
        for lane in sorted(lanes, key=lambda lane: (turns.get(_name(lane).tenant, 0), turns.get(lane, 0))):
            by_tenant.setdefault(_name(lane).tenant, lane)
        share = math.ceil(most / max(len(by_tenant), 1))
        shares = {
            lane: min(share, left) for lane, left in zip(by_tenant.values(), range(most, 0, -share), strict=False)
        }
        found = self._candidates(connection, list(shares), share)
        wanted = {name: found[name][:size] for lane, size in shares.items() if (name := _name(lane)) in found}
        admitted = self._admission.admit(connection, wanted)
        lease = {"status": "running", "worker": self._worker, "lease_until": time.time() + self._lease_seconds}
        rows, claims, foreground = [], [], self.only is not None
        for run, expected, given, provider_batch in admitted:
            started = {"attempt": run.attempt + 1, "started_at": run.started_at or now()}
            rows.append({"id": run.id, "held_tokens": expected.tokens, "held_usd": expected.usd, **started, **lease})
            columns: tuple[Any, ...] = (run.id, run.attempt + 1, *run[2 : len(_CLAIM_COLUMNS)])
            claims.append(replace(Claim(*columns), provider_batch=provider_batch, slice=given, foreground=foreground))
        update_by_id(connection, runs, rows)
        taken = Counter(claim.tenant for claim in claims)
        for lane in shares:
            if (tenant := _name(lane).tenant) in taken:
                turns[tenant] = turns[lane] = next(self._turns)
        return claims, {lane for lane, size in shares.items() if taken[_name(lane).tenant] < size}

    def _candidates(self, connection: Connection, lanes: Sequence[str], most: int) -> dict[BatchName, list[AnyRow]]:
        given = {"due": time.time(), "most": most, "only": self.only, "to_worker": self._worker}
        # Which secrets a run will ask for is not known, so a worker that has more of them gets the first try.
        tenants = [tenant for lane in lanes if self.only is None and (tenant := _name(lane).tenant)]
        better = declines.with_more_secrets(connection, self._secrets, tenants)
        rows: list[AnyRow] = []
        if self.only is None and len(lanes) > 1 and connection.dialect.name != "sqlite":
            together = [lane for lane in lanes if _name(lane).tenant not in better]
            rows += connection.execute(_NEXT_OF_EACH, given | {"lanes": together})
            lanes = [lane for lane in lanes if _name(lane).tenant in better]
        for lane in lanes:
            query = _NEXT if self.only is None else _NEXT_LISTED
            for worker in better.get(_name(lane).tenant, ()):
                query = query.where(runs.c.declined_by.contains(worker))
            rows += connection.execute(query, given | {"in_lane": lane})
        found = defaultdict(list)
        for row in rows:
            found[BatchName(row.tenant, row.batch)].append(row)
        return found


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
    return bool(_name(lane).batch)


@lru_cache(maxsize=10_000)
def _name(lane: str) -> BatchName:
    return BatchName(*json.loads(lane))
