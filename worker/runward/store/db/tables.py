"""The tables. A change here needs a migration; a test holds the two together.

JSON is kept as text, so that both databases return it exactly as it was written. Where an output policy masks
something, the verbatim text that a recovery needs stands beside the `shown` text that every reader gets.
"""

from datetime import datetime
from decimal import Decimal
from typing import Any

from sqlalchemy import BigInteger, CheckConstraint, Double, Index, MetaData, Table, TextClause, UniqueConstraint, text
from sqlmodel import Field, SQLModel

from runward.store.db.columns import Moment, Money

# A partial index is used only by a query that spells its condition out, so queries share such conditions.
IS_PENDING = text("status = 'pending'")
# A suspended run has a reason, which keeps it out of the queue's index even while its status is `queued`.
IS_QUEUED = text("status = 'queued' AND reason IS NULL")
IS_SUSPENDED = text("reason IS NOT NULL AND finished_at IS NULL")
IS_ASLEEP = text(f"status = 'queued' AND {IS_SUSPENDED}")
IS_RUNNING = text("status = 'running'")
IS_RARE = text("status IN ('waiting', 'stopped', 'failed', 'cancelled')")
IN_CONVERSATION = text("conversation IS NOT NULL")
IN_BATCH = text("batch <> ''")
HOLDS_KEY = text("key IS NOT NULL AND retried_by IS NULL")
IS_OUT = text("status IS NULL")  # a batched call that has no result yet
IS_UNGATHERED = text("provider_batch IS NULL")  # a batched call that is in no provider batch yet
IS_FAILED = text("status = 'failed'")


def partial_index(name: str, *columns: str | TextClause, where: Any, unique: bool = False) -> Index:
    return Index(name, *columns, unique=unique, sqlite_where=where, postgresql_where=where)


def hash_start(column: str) -> str:
    """Enough to find a hash by, in a quarter of the index that the whole of it would take."""
    return f"substr({column}, 1, 7)"


def run_id_field(*, primary_key: bool = True) -> Any:
    return Field(foreign_key="runward_runs.id", ondelete="CASCADE", primary_key=primary_key)


class Row(SQLModel):
    # Users' own tools may declare SQLModel tables in this process too.
    metadata = MetaData()


def table_of(row: type[Row]) -> Table:
    return Row.metadata.tables[str(row.__tablename__)]


class AgentVersionRow(Row, table=True):
    __tablename__ = "runward_agent_versions"

    version: str = Field(primary_key=True)
    definition: str


class RunRow(Row, table=True):
    """Runs are their own queue."""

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
        partial_index("runward_runs_suspended", "status", "rehearsal", "lane", where=IS_SUSPENDED),
        partial_index("runward_runs_running", "tenant", "batch", where=IS_RUNNING),
        partial_index("runward_runs_conversation", "conversation", "tenant", "id", where=IN_CONVERSATION),
        Index("runward_runs_agent", "agent", "id"),
        Index("runward_runs_tenant", "tenant", "id"),
        partial_index("runward_runs_batch", "batch", "tenant", "id", where=IN_BATCH),
        partial_index("runward_runs_rare", "status", "id", where=IS_RARE),
        partial_index("runward_runs_user", "user_id", "id", where=text("user_id IS NOT NULL")),
        partial_index("runward_runs_root", "root", where=text("root IS NOT NULL")),
        # PostgreSQL also has runward_runs_text, which `queries/trigrams.py` describes.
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
    parent: str | None = None
    root: str | None = None  # of a child's tree; its row lock stands for the whole tree
    ancestors: str | None = None  # a child's, as ids between spaces
    fork_of: str | None = None
    handover: str | None = None  # verbatim, so never for readers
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


class TextRow(Row, table=True):
    """Results and sources, each stored once however many steps and runs have it."""

    __tablename__ = "runward_texts"

    sha256: str = Field(primary_key=True)
    content: str


class FileRow(Row, table=True):
    """The bytes of files and images, each stored once."""

    __tablename__ = "runward_files"

    sha256: str = Field(primary_key=True)
    content: bytes


class RunFileRow(Row, table=True):
    """A run's use of a file, which keeps it from being pruned."""

    __tablename__ = "runward_run_files"
    __table_args__ = (Index("runward_run_files_sha256", "sha256"),)

    run_id: str = run_id_field()
    seq: int = Field(primary_key=True)  # 0 for the task's own
    number: int = Field(primary_key=True)
    sha256: str
    # Only for a file that a tool returned. No other is listed, or can be downloaded.
    name: str | None = None
    media_type: str | None = None
    size: int | None = None


class StepRow(Row, table=True):
    __tablename__ = "runward_steps"
    # For pruning, which has to know whether anything still uses a text.
    __table_args__ = (
        # Not partial: PostgreSQL ignores a partial index's statistics of an expression, and would scan the table.
        Index("runward_steps_result", text(hash_start("result_sha256"))),
        partial_index("runward_steps_shown", "shown_result_sha256", where=text("shown_result_sha256 IS NOT NULL")),
    )

    run_id: str = run_id_field()
    seq: int = Field(primary_key=True)
    round: int
    call: int
    substep: int
    attempt: int
    kind: str
    name: str
    purpose: str | None
    effect: str | None
    status: str
    arguments: str
    shown_arguments: str | None  # null where it is the same
    result_sha256: str | None
    shown_result_sha256: str | None  # likewise
    inline_result: str | None  # in the place of those two, for a model's reply in which nothing is masked
    result_is_text: bool
    detail: str
    input_tokens: int
    cached_tokens: int
    output_tokens: int
    reasoning_tokens: int
    estimated: bool
    input_price: float | None = Field(sa_type=Double)
    output_price: float | None = Field(sa_type=Double)
    usd: Decimal | None = Field(sa_type=Money)
    started_at: datetime = Field(sa_type=Moment)
    duration_ms: int | None = Field(sa_type=BigInteger)
    untrusted: bool
    inherited: bool


class LateOutcomeRow(Row, table=True):
    """How a write ended, learnt after its deadline or by a worker that no longer had the run."""

    __tablename__ = "runward_late_outcomes"

    run_id: str = run_id_field()
    seq: int = Field(primary_key=True)
    outcome: str


class SourceRow(Row, table=True):
    """Only for readers, and so masked: the engine makes its sources again from the steps."""

    __tablename__ = "runward_sources"
    __table_args__ = (Index("runward_sources_content", text(hash_start("content_sha256"))),)

    run_id: str = run_id_field()
    source: str = Field(primary_key=True)
    seq: int  # 0 for an earlier turn's source that the run has not used
    tool: str | None = None  # where this and the next are null, the step tells
    fetched_at: datetime | None = Field(default=None, sa_type=Moment)
    parents: str | None
    title: str | None
    url: str | None
    final_url: str | None
    untrusted: bool
    content_sha256: str


class ArgumentRow(Row, table=True):
    """One value in a write's arguments. Only for readers, and so masked: the step has them verbatim."""

    __tablename__ = "runward_arguments"

    run_id: str = run_id_field()
    seq: int = Field(primary_key=True)
    number: int = Field(primary_key=True)
    path: str
    value: str
    value_is_text: bool
    origin: str
    source: str | None
    untrusted: bool
    source_run_id: str | None
    calculated_from: str | None


class DecisionRow(Row, table=True):
    __tablename__ = "runward_decisions"

    run_id: str = run_id_field()
    seq: int = Field(primary_key=True)
    policy: str = Field(primary_key=True)
    rule: str = Field(primary_key=True)
    verdict: str
    detail: str


class CitationRow(Row, table=True):
    __tablename__ = "runward_citations"

    run_id: str = run_id_field()
    number: int = Field(primary_key=True)
    claim: str
    source: str
    tool: str | None
    raw_source: str | None
    url: str | None
    quote: str | None
    verified: bool | None
    page: int | None = None
    checked_by: str = Field(sa_column_kwargs={"server_default": "text"})


class WaitRow(Row, table=True):
    """What a step waits for, until when, and what resolved it."""

    __tablename__ = "runward_waits"
    __table_args__ = (
        UniqueConstraint("run_id", "seq", "reason", name="runward_approvals_step"),
        partial_index("runward_waits_pending", "expires_at", where=IS_PENDING),
        partial_index("runward_waits_subject", "reason", "subject", where=IS_PENDING),
        partial_index("runward_waits_payload", "payload_sha256", where=text("payload_sha256 IS NOT NULL")),
    )

    id: str = Field(primary_key=True)
    run_id: str = run_id_field(primary_key=False)
    seq: int
    reason: str
    subject: str | None = None
    status: str
    detail: str
    tainted_by: str
    created_at: datetime = Field(sa_type=Moment)
    expires_at: datetime | None = Field(sa_type=Moment)
    decided_by: str | None = None
    decided_at: datetime | None = Field(default=None, sa_type=Moment)
    note: str | None = None
    shown_note: str | None = None
    payload_sha256: str | None = None  # the text of the signal that resolved it, as JSON
    held_call: str | None = None  # `Wait.call`, verbatim. Schema 0001 did not keep it
    changes: str | None = None  # the arguments that the approver set, verbatim
    # Both versions of a changed call. Its step gets the arguments that it was really made with.
    shown_asked_arguments: str | None = None
    shown_changed_arguments: str | None = None


class ScoreRow(Row, table=True):
    __tablename__ = "runward_scores"
    __table_args__ = (Index("runward_scores_value", "name", "value", "run_id"),)

    run_id: str = run_id_field()
    name: str = Field(primary_key=True)
    scored_by: str = Field(primary_key=True)
    value: float = Field(sa_type=Double)
    note: str | None  # masked
    created_at: datetime = Field(sa_type=Moment)


class KeptSignalRow(Row, table=True):
    """A signal that no run was waiting for."""

    __tablename__ = "runward_kept_signals"
    __table_args__ = (
        Index("runward_kept_signals_subject", "subject", "id"),
        Index("runward_kept_signals_age", "created_at"),
    )

    id: str = Field(primary_key=True)
    tenant: str
    subject: str
    payload: str
    sent_by: str
    created_at: datetime = Field(sa_type=Moment)


class DeliveryRow(Row, table=True):
    """One event on its way to one destination."""

    __tablename__ = "runward_deliveries"
    __table_args__ = (
        partial_index("runward_deliveries_due", "destination", "due_at", where=IS_PENDING),
        partial_index("runward_deliveries_failed", "destination", where=IS_FAILED),
        Index("runward_deliveries_run", "run_id"),
    )

    event_id: str = Field(primary_key=True)
    destination: str = Field(primary_key=True)  # a webhook's name; empty for the broker
    run_id: str = run_id_field(primary_key=False)
    type: str
    payload: str | None  # dropped once it is delivered
    status: str
    attempts: int  # the fence: only the latest attempt may report
    due_at: float = Field(sa_type=Double)  # also the lease of an attempt under way
    error: str | None = None
    created_at: datetime = Field(sa_type=Moment)
    delivered_at: datetime | None = Field(default=None, sa_type=Moment)


class BatchRow(Row, table=True):
    __tablename__ = "runward_batches"

    tenant: str = Field(primary_key=True)
    name: str = Field(primary_key=True)
    max_tokens: int | None = Field(sa_type=BigInteger)
    max_usd: Decimal | None = Field(sa_type=Money)
    recipe: str | None = None  # a hash of the agent's name and the template, which a resumed batch has to keep
    raised_at: datetime | None = Field(default=None, sa_type=Moment)  # when its budget last went up
    provider_batch: bool | None = None


class ProviderBatchRow(Row, table=True):
    """Calls that go to a provider together, from the intent to send them until all have their result."""

    __tablename__ = "runward_provider_batches"

    id: str = Field(primary_key=True)
    tenant: str
    batch: str
    model: str
    phase: str = "submitting"
    size: int
    attempt: int = 0  # the fence
    refusals: int = 0  # how often the provider had no room for it
    created_at: float = Field(sa_type=Double)
    due_at: float = Field(default=0, sa_type=Double)  # also the lease of the worker that looks after it
    sent_at: float | None = Field(default=None, sa_type=Double)  # committed first: the provider may have it
    failing_since: float | None = Field(default=None, sa_type=Double)
    remote_id: str | None = None
    is_held_back: bool = False


class BatchCallRow(Row, table=True):
    """A model call that goes through a provider batch. It is deleted once its step has its outcome."""

    __tablename__ = "runward_batch_calls"
    __table_args__ = (
        Index("runward_batch_calls_run", "run_id"),
        Index("runward_batch_calls_sent", "provider_batch"),
        partial_index("runward_batch_calls_out", "tenant", where=IS_OUT),
    )

    id: str = Field(primary_key=True)  # its `custom_id`
    run_id: str = run_id_field(primary_key=False)
    tenant: str
    batch: str
    model: str
    scopes: str  # the ledgers that it is reserved under, each on a line
    seq: int
    size: int
    max_output_tokens: int
    tokens: int = Field(sa_type=BigInteger)  # reserved
    usd: Decimal = Field(sa_type=Money)
    created_at: float = Field(sa_type=Double)
    abandoned: bool  # its run has ended
    provider_batch: str | None
    status: int | None  # with `response`, once it is settled
    request: str
    response: str | None


class ScheduleRow(Row, table=True):
    """Its row lock orders the schedulers, so that only one of them records each tick."""

    __tablename__ = "runward_schedules"

    name: str = Field(primary_key=True)
    seen_until: datetime = Field(sa_type=Moment)


class TickRow(Row, table=True):
    """A tick that a scheduler still has something to do for."""

    __tablename__ = "runward_ticks"

    name: str = Field(primary_key=True)  # also the key of its run, or the name of its batch
    schedule: str
    due_at: datetime = Field(sa_type=Moment)
    state: str  # due, started, or waiting (for a person)
    tenant: str = ""
    is_batch: bool = False
    out: str | None = None
    headings: str | None = None
    row_count: int = 0


class TickInputRow(Row, table=True):
    """A row of a tick's file, kept until the output is written: by then the file may be the next tick's."""

    __tablename__ = "runward_tick_inputs"

    tick: str = Field(foreign_key="runward_ticks.name", ondelete="CASCADE", primary_key=True)
    position: int = Field(primary_key=True)
    key: str
    cells: str


class LedgerRow(Row, table=True):
    """One for each limit. Its row lock orders everyone who reserves under it."""

    __tablename__ = "runward_ledgers"

    scope: str = Field(primary_key=True)
    # What a cap's deleted reservations add up to.
    tokens: int = Field(default=0, sa_type=BigInteger)
    usd: Decimal = Field(default=Decimal(0), sa_type=Money)
    # What was left of a cap when it last refused a call.
    refused_tokens: int = Field(default=0, sa_type=BigInteger)
    refused_usd: Decimal = Field(default=Decimal(0), sa_type=Money)
    batches_wait_until: float = Field(default=0, sa_type=Double)  # for an interactive run, or for refunds


class ReservationRow(Row, table=True):
    """One model call, or a slice's calls, under one limit: the most that they can cost, or once settled their cost."""

    __tablename__ = "runward_reservations"
    __table_args__ = (Index("runward_reservations_scope", "scope"),)

    id: str = Field(primary_key=True)
    scope: str = Field(primary_key=True, foreign_key="runward_ledgers.scope", ondelete="CASCADE")
    run_id: str
    run_attempt: int
    tokens: int = Field(sa_type=BigInteger)
    usd: Decimal = Field(sa_type=Money)
    settled: bool
    expires_at: float | None = Field(sa_type=Double)  # under a rate limit; under a cap it counts for good
    # A slice's size. While its attempt lasts, nobody else gets the part that it has not used.
    slice_tokens: int | None = Field(default=None, sa_type=BigInteger)
    slice_usd: Decimal | None = Field(default=None, sa_type=Money)


class ModelHealthRow(Row, table=True):
    """What probes have found out about a model."""

    __tablename__ = "runward_model_health"

    model: str = Field(primary_key=True)
    outage: str | None = None  # why it is down
    failed_probes: int = 0
    probe_at: float = Field(default=0, sa_type=Double)  # the next probe is not sent before this
    worked_at: float = Field(default=0, sa_type=Double)  # when the last probe that it answered was sent


class WorkerRow(Row, table=True):
    """A live worker."""

    __tablename__ = "runward_workers"

    id: str = Field(primary_key=True)
    alive_until: float = Field(sa_type=Double)
    secrets: str  # the names of those that it has, by tenant


class DeclinedMessageRow(Row, table=True):
    """A message that waits for a worker which can read it."""

    __tablename__ = "runward_declined_messages"

    id: str = Field(primary_key=True)
    queue: str
    sent: str
    not_before: float = Field(sa_type=Double)
    trace_parent: str | None
    declined_by: str = ""  # as for a run
    declined_at: float = Field(default=0, sa_type=Double)


class ApiKeyRow(Row, table=True):
    """Never deleted: decisions name their key, and a server whose keys are all revoked has to stay shut."""

    __tablename__ = "runward_api_keys"
    __table_args__ = (UniqueConstraint("sha256", name="runward_api_keys_sha256"),)

    name: str = Field(primary_key=True)
    sha256: str
    tenant: str | None  # null for every tenant
    roles: str
    created_at: datetime = Field(sa_type=Moment)
    revoked_at: datetime | None = Field(default=None, sa_type=Moment)


agent_versions = table_of(AgentVersionRow)
runs = table_of(RunRow)
texts = table_of(TextRow)
files = table_of(FileRow)
run_files = table_of(RunFileRow)
steps = table_of(StepRow)
late_outcomes = table_of(LateOutcomeRow)
sources = table_of(SourceRow)
arguments = table_of(ArgumentRow)
decisions = table_of(DecisionRow)
citations = table_of(CitationRow)
waits = table_of(WaitRow)
scores = table_of(ScoreRow)
deliveries = table_of(DeliveryRow)
batches = table_of(BatchRow)
provider_batches = table_of(ProviderBatchRow)
batch_calls = table_of(BatchCallRow)
schedules = table_of(ScheduleRow)
ticks = table_of(TickRow)
tick_inputs = table_of(TickInputRow)
ledgers = table_of(LedgerRow)
reservations = table_of(ReservationRow)
model_health = table_of(ModelHealthRow)
workers = table_of(WorkerRow)
declined_messages = table_of(DeclinedMessageRow)
api_keys = table_of(ApiKeyRow)
kept_signals = table_of(KeptSignalRow)
