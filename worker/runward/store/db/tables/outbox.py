"""The outbox."""

from datetime import datetime

from sqlalchemy import Double, Index, text
from sqlmodel import Field

from runward.store.db.columns import Moment
from runward.store.db.tables.base import IS_PENDING, Row, partial_index, run_id_field, table_of

IS_FAILED = text("status = 'failed'")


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


deliveries = table_of(DeliveryRow)
