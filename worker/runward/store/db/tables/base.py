"""What all tables are declared with."""

from typing import Any

from sqlalchemy import Index, MetaData, Table, text
from sqlmodel import Field, SQLModel

# A partial index is used only by a query that spells its condition out, so queries share such conditions.
IS_PENDING = text("status = 'pending'")


def partial_index(name: str, *columns: str, where: Any, unique: bool = False) -> Index:
    return Index(name, *columns, unique=unique, sqlite_where=where, postgresql_where=where)


def run_id_field(*, primary_key: bool = True) -> Any:
    return Field(foreign_key="runward_runs.id", ondelete="CASCADE", primary_key=primary_key)


class Row(SQLModel):
    # Users' own tools may declare SQLModel tables in this process too.
    metadata = MetaData()


def table_of(row: type[Row]) -> Table:
    return Row.metadata.tables[str(row.__tablename__)]
