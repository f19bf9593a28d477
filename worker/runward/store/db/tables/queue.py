"""Runs, which are their own queue, and the agents that they pin."""

from datetime import datetime
from decimal import Decimal

from sqlalchemy import BigInteger, CheckConstraint, Double, Index, text
from sqlmodel import Field

from runward.store.db.columns import Moment, Money
from runward.store.db.tables.base import Row, partial_index, table_of

IS_QUEUED = text("status = 'queued'")
IS_RUNNING = text("status = 'running'")
IS_RARE = text("status IN ('waiting', 'stopped', 'failed', 'cancelled')")
IN_CONVERSATION = text("conversation IS NOT NULL")
IN_BATCH = text("batch <> ''")
HOLDS_KEY = text("key IS NOT NULL AND retried_by IS NULL")


class AgentVersionRow(Row, table=True):
    __tablename__ = "runward_agent_versions"

    version: str = Field(primary_key=True)
    definition: str


class RunRow(Row, table=True):
    __tablename__ = "runward_runs"
    __table_args__ = (
        CheckConstraint(
            "status IN ('queued', 'running', 'waiting', 'succeeded', 'stopped', 'failed', 'cancelled')",
            name="runward_runs_status",
        ),
        CheckConstraint("(status = 'running') = (lease_until IS NOT NULL)", name="runward_runs_lease"),
        CheckConstraint(
            "(status IN ('queued', 'running', 'waiting')) = (finished_at IS NULL)", name="runward_runs_finish"
        ),
        partial_index("runward_runs_key", "tenant", "batch", "key", where=HOLDS_KEY, unique=True),
        partial_index("runward_runs_queue", "lane", "id", "not_before", where=IS_QUEUED),
        partial_index("runward_runs_running", "tenant", "batch", where=IS_RUNNING),
        partial_index("runward_runs_conversation", "conversation", "tenant", "id", where=IN_CONVERSATION),
        Index("runward_runs_agent", "agent", "id"),
        Index("runward_runs_tenant", "tenant", "id"),
        partial_index("runward_runs_batch", "batch", "tenant", "id", where=IN_BATCH),
        partial_index("runward_runs_rare", "status", "id", where=IS_RARE),
        partial_index("runward_runs_user", "user_id", "id", where=text("user_id IS NOT NULL")),
    )

    id: str = Field(primary_key=True)
    task: str
    agent: str
    agent_version: str | None
    tenant: str  # empty for none, as NULLs would not collide in the key's index
    batch: str  # likewise
    user_id: str | None
    key: str | None
    conversation: str | None
    labels: str
    shown_input: str
    input_is_text: bool
    retry_of: str | None = None
    retried_by: str | None = None
    origin_id: str  # the first run of a chain of retries; idempotency keys derive from it
    rehearsal: bool = False  # its writes are recorded, and not performed
    trace_parent: str | None = None  # W3C: the producer's span
    webhook: str | None = None
    announce: bool = False  # whether its events go to the broker
    route: str | None = None  # the specialist that a router handed it to
    findings: str | None = None  # what the auditor still objects to

    status: str
    reason: str | None = None
    detail: str | None = None
    output: str | None = None
    output_is_text: bool = True

    lane: str  # runs of one lane leave the queue in order; lanes take turns
    not_before: float = Field(sa_type=Double)
    attempt: int = 0  # the fence: every write of an attempt is conditional on it
    worker: str | None = None
    lease_until: float | None = Field(default=None, sa_type=Double)
    lost_leases: int = 0  # since the last finished step
    crashes: int = 0  # of the child process that it was isolated in
    declined_by: str = ""  # the ids of the workers that cannot serve it
    declined_at: float = Field(default=0, sa_type=Double)
    held_tokens: int = Field(default=0, sa_type=BigInteger)  # what admission expects it to use in all
    held_usd: Decimal = Field(default=Decimal(0), sa_type=Money)

    rounds: int = 0
    tool_calls: int = 0
    input_tokens: int = Field(default=0, sa_type=BigInteger)
    output_tokens: int = Field(default=0, sa_type=BigInteger)
    usd: Decimal | None = Field(sa_type=Money)
    active_seconds: float = Field(default=0, sa_type=Double)
    created_at: datetime = Field(sa_type=Moment)
    started_at: datetime | None = Field(default=None, sa_type=Moment)
    finished_at: datetime | None = Field(default=None, sa_type=Moment)


agent_versions = table_of(AgentVersionRow)
runs = table_of(RunRow)
