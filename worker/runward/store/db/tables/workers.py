"""The live workers, and the messages that wait for one which can read them."""

from sqlalchemy import Double
from sqlmodel import Field

from runward.store.db.tables.base import Row, table_of


class WorkerRow(Row, table=True):
    __tablename__ = "runward_workers"

    id: str = Field(primary_key=True)
    alive_until: float = Field(sa_type=Double)
    secrets: str  # the names of those that it has, by tenant


class DeclinedMessageRow(Row, table=True):
    __tablename__ = "runward_declined_messages"

    id: str = Field(primary_key=True)
    queue: str
    sent: str
    not_before: float = Field(sa_type=Double)
    trace_parent: str | None
    declined_by: str = ""  # as for a run
    declined_at: float = Field(default=0, sa_type=Double)


workers = table_of(WorkerRow)
declined_messages = table_of(DeclinedMessageRow)
