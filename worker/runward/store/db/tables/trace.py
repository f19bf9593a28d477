"""What happened in a run.

Where an output policy masks something, the verbatim text that a recovery needs stands beside the `shown` text that
every reader gets.
"""

from datetime import datetime
from decimal import Decimal

from sqlalchemy import BigInteger, Double, Index, UniqueConstraint, text
from sqlmodel import Field

from runward.store.db.columns import Moment, Money
from runward.store.db.tables.base import IS_PENDING, Row, partial_index, run_id_field, table_of


class TextRow(Row, table=True):
    """Results and sources, each stored once however many steps and runs have it."""

    __tablename__ = "runward_texts"

    sha256: str = Field(primary_key=True)
    content: str


class StepRow(Row, table=True):
    __tablename__ = "runward_steps"
    # For pruning, which has to know whether anything still uses a text.
    __table_args__ = (
        partial_index("runward_steps_result", "result_sha256", where=text("result_sha256 IS NOT NULL")),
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
    __table_args__ = (Index("runward_sources_content", "content_sha256"),)

    run_id: str = run_id_field()
    source: str = Field(primary_key=True)
    seq: int  # 0 for an earlier turn's source that the run has not used
    tool: str | None = None  # this and the next only where there is no step to tell
    fetched_at: datetime | None = Field(default=None, sa_type=Moment)
    parents: str | None
    title: str | None
    url: str | None
    final_url: str | None
    untrusted: bool
    content_sha256: str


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


class WaitRow(Row, table=True):
    """What a step waits for, until when, and what resolved it."""

    __tablename__ = "runward_waits"
    __table_args__ = (
        UniqueConstraint("run_id", "seq", "reason", name="runward_approvals_step"),
        partial_index("runward_waits_pending", "expires_at", where=IS_PENDING),
        partial_index("runward_waits_subject", "reason", "subject", where=IS_PENDING),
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


texts = table_of(TextRow)
steps = table_of(StepRow)
late_outcomes = table_of(LateOutcomeRow)
sources = table_of(SourceRow)
decisions = table_of(DecisionRow)
citations = table_of(CitationRow)
waits = table_of(WaitRow)
