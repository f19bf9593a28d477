"""API keys."""

from datetime import datetime

from sqlalchemy import UniqueConstraint
from sqlmodel import Field

from runward.store.db.columns import Moment
from runward.store.db.tables.base import Row, table_of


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


api_keys = table_of(ApiKeyRow)
