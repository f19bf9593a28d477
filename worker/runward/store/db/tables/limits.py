"""What all workers have used of the caps and rate limits that they share."""

from decimal import Decimal

from sqlalchemy import BigInteger, Double
from sqlmodel import Field

from runward.store.db.columns import Money
from runward.store.db.tables.base import Row, table_of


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
    batches_wait_until: float = Field(default=0, sa_type=Double)  # because an interactive run is waiting


class ReservationRow(Row, table=True):
    """One model call under one limit: the most that it can cost, or what it did cost once it is settled."""

    __tablename__ = "runward_reservations"

    id: str = Field(primary_key=True)
    scope: str = Field(primary_key=True, foreign_key="runward_ledgers.scope", ondelete="CASCADE", index=True)
    run_id: str
    run_attempt: int
    tokens: int = Field(sa_type=BigInteger)
    usd: Decimal = Field(sa_type=Money)
    settled: bool
    expires_at: float | None = Field(sa_type=Double)  # under a rate limit; under a cap it counts for good


ledgers = table_of(LedgerRow)
reservations = table_of(ReservationRow)
