"""Batches and schedules."""

from datetime import datetime
from decimal import Decimal

from sqlalchemy import BigInteger
from sqlmodel import Field

from runward.store.db.columns import Moment, Money
from runward.store.db.tables.base import Row, table_of


class BatchRow(Row, table=True):
    __tablename__ = "runward_batches"

    tenant: str = Field(primary_key=True)
    name: str = Field(primary_key=True)
    max_tokens: int | None = Field(sa_type=BigInteger)
    max_usd: Decimal | None = Field(sa_type=Money)
    recipe: str | None = None  # a hash of the agent's name and the template, which a resumed batch has to keep
    raised_at: datetime | None = Field(default=None, sa_type=Moment)  # when its budget last went up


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


batches = table_of(BatchRow)
schedules = table_of(ScheduleRow)
ticks = table_of(TickRow)
tick_inputs = table_of(TickInputRow)
