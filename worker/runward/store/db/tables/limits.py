"""Caps and model limits that all workers share."""

from decimal import Decimal

from sqlalchemy import BigInteger, Double
from sqlmodel import Field

from runward.store.db.columns import Money
from runward.store.db.tables.base import Row, table_of


class LedgerRow(Row, table=True):
    """What has been spent or reserved under one shared cap. Its row lock orders everyone who draws on it."""

    __tablename__ = "runward_ledgers"

    scope: str = Field(primary_key=True)
    tokens: int = Field(default=0, sa_type=BigInteger)
    usd: Decimal = Field(default=Decimal(0), sa_type=Money)


class ReservationRow(Row, table=True):
    """The part of a ledger that a call in flight may yet give back."""

    __tablename__ = "runward_reservations"

    run_id: str = Field(primary_key=True)
    seq: int = Field(primary_key=True)
    scope: str = Field(primary_key=True)
    tokens: int = Field(sa_type=BigInteger)
    usd: Decimal = Field(sa_type=Money)


class ModelGateRow(Row, table=True):
    """One for each model that has limits. Its row lock orders the workers that hand out turns."""

    __tablename__ = "runward_model_gates"

    model: str = Field(primary_key=True)
    wanted_until: float = Field(default=0, sa_type=Double)  # an interactive run is waiting


class ModelTurnRow(Row, table=True):
    """A request to a model that has limits, kept while it is open or counts towards the last minute."""

    __tablename__ = "runward_model_turns"

    id: str = Field(primary_key=True)
    model: str
    run_id: str
    run_attempt: int
    tokens: int = Field(sa_type=BigInteger)
    taken_at: float = Field(sa_type=Double)
    is_open: bool


ledgers = table_of(LedgerRow)
reservations = table_of(ReservationRow)
model_gates = table_of(ModelGateRow)
model_turns = table_of(ModelTurnRow)
