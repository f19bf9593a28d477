"""Finding runs: by filter, by key, by owner. A `tenant` of None stands for every tenant."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from datetime import UTC, datetime
from typing import Annotated, Any, NamedTuple, get_args

from pydantic import AfterValidator, AwareDatetime, BaseModel, ConfigDict, Field, field_validator
from sqlalchemy import ColumnElement, Connection, FromClause, and_, func, select, union_all

from runward.contract import Name, Run, Status
from runward.problems import suggest
from runward.store.db.tables import HOLDS_KEY, IN_BATCH, IS_ASLEEP, IS_QUEUED, IS_RARE, IS_RUNNING, runs, steps
from runward.store.queries.approvals import LATE_COUNT, PENDING_COUNT
from runward.store.queries.scores import scored
from runward.store.queries.stored_runs import find_runs
from runward.text import storable

_ALL_QUEUED = union_all(*(select(runs.c.id).where(each).correlate(None) for each in (IS_QUEUED, IS_ASLEEP)))
_INDEXED_BY: dict[str, Any] = {"queued": runs.c.id.in_(_ALL_QUEUED), "running": IS_RUNNING} | dict.fromkeys(
    ("waiting", "stopped", "failed", "cancelled"), IS_RARE
)


def _in_utc(moment: datetime) -> datetime:
    """SQLite compares times as text, whatever their zone."""
    try:
        return moment.astimezone(UTC)
    except OverflowError:
        raise ValueError("is out of range") from None


Instant = Annotated[AwareDatetime, AfterValidator(_in_utc)]
Cursor = Annotated[str, Field(pattern=r"^[0-9a-f]{25}$")]


class RunFilter(BaseModel):
    """A run has to match every field that is given."""

    model_config = ConfigDict(frozen=True, extra="forbid", coerce_numbers_to_str=True)

    status: Status | None = None
    agent: Name | None = None
    tenant: Name | None = None
    user: Name | None = None
    conversation: Name | None = None
    batch: Name | None = None
    agent_version: Name | None = None
    score: Name | None = Field(None, description="It has such a score: a name, or one like thumbs=0 or quality<3.")
    since: Instant | None = Field(None, description="Created at this time or later.")
    until: Instant | None = Field(None, description="Created before this time.")
    cursor: Cursor | None = Field(None, description="Go on after this run.")

    @field_validator("status", mode="before")
    @classmethod
    def _known_status(cls, status: object) -> object:
        if status is not None and status not in get_args(Status):
            raise ValueError(f"{status!r:.50} is not a status. {suggest(str(status), get_args(Status))}")
        return status

    @field_validator("score")
    @classmethod
    def _readable_score(cls, score: str | None) -> str | None:
        if score is not None:
            scored(score)
        return score

    def conditions(self, table: FromClause) -> Iterator[ColumnElement[bool]]:
        """On the table of runs or on `run_facts`, which name these columns alike."""
        for name in ("status", "agent", "agent_version", "tenant", "user", "conversation", "batch"):
            if value := getattr(self, name):
                yield table.c["user_id" if name == "user" else name] == storable(value)
        if self.since:
            yield table.c.created_at >= self.since
        if self.until:
            yield table.c.created_at < self.until


class Pulse(NamedTuple):
    """A summary that changes whenever a run makes progress, and is cheap to poll for many runs at once."""

    status: Status
    steps: list[tuple[str, int]]  # how many have each status
    pending_approvals: int
    reason: str | None
    late_outcomes: int


def of_tenant(tenant: str | None) -> list[ColumnElement[bool]]:
    return [] if tenant is None else [runs.c.tenant == tenant]


def matching(wanted: RunFilter) -> Iterator[ColumnElement[bool]]:
    """Conditions on the table of runs, with those that let the database use its partial indexes."""
    yield from wanted.conditions(runs)
    if wanted.status in _INDEXED_BY:
        yield and_(_INDEXED_BY[wanted.status])
    if wanted.batch:
        yield and_(IN_BATCH, runs.c.root.is_(None))  # a child is charged to the batch, but is no row of it
    if wanted.score:
        yield runs.c.id.in_(scored(wanted.score))
    if wanted.cursor:
        yield runs.c.id < wanted.cursor


def holds_key(key: str | None, tenant: str) -> ColumnElement[bool]:
    """Outside batches. A retry takes its run's key over, and the empty `tenant` is that of runs that have none."""
    return and_(HOLDS_KEY, runs.c.tenant == tenant, runs.c.batch == "", runs.c.key == key)


def run_with_key(connection: Connection, key: str, tenant: str) -> Run | None:
    holder = select(runs.c.id).where(holds_key(key, tenant))
    return next(iter(find_runs(connection, runs.c.id == holder.scalar_subquery().correlate(None), limit=1)), None)


def has_run(connection: Connection, run_id: str, tenant: str | None) -> bool:
    return connection.scalar(select(runs.c.id).where(runs.c.id == run_id, *of_tenant(tenant))) is not None


def pulses(connection: Connection, run_ids: Collection[str]) -> dict[str, Pulse]:
    found = connection.execute(
        select(runs.c.id, runs.c.status, runs.c.reason, PENDING_COUNT, LATE_COUNT).where(runs.c.id.in_(run_ids))
    ).all()
    kinds = (steps.c.run_id, steps.c.status)
    counts = defaultdict(list)
    for run_id, status, count in connection.execute(
        select(*kinds, func.count()).where(steps.c.run_id.in_(run_ids)).group_by(*kinds)
    ):
        counts[run_id].append((status, count))
    return {
        run_id: Pulse(status, sorted(counts[run_id]), pending, reason, late)
        for run_id, status, reason, pending, late in found
    }
