"""The views as typed tables. SQLite's views forget their types, so a column's name says what it holds.

Nothing here reads a table, so a role that sees only the views can export.
"""

from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from datetime import datetime
from typing import Any

from sqlalchemy import (
    BigInteger,
    Boolean,
    Connection,
    Double,
    TableClause,
    Text,
    column,
    select,
    table,
    text,
)
from sqlalchemy.exc import ProgrammingError
from sqlalchemy.types import TypeEngine

from runward.errors import SettingsError
from runward.store.db.columns import Moment
from runward.store.db.database import AnyRow, Database
from runward.store.db.schema import open_database
from runward.store.queries.lookups import RunFilter

Columns = dict[str, type]
ROWS_PER_FETCH = 200
_SQL_TYPES: dict[type, TypeEngine[Any]] = {
    str: Text(),
    int: BigInteger(),
    float: Double(),
    bool: Boolean(),
    datetime: Moment(),
}
_TYPES_BY_LAST_WORD: dict[str, type] = {
    **dict.fromkeys(("seq", "round", "rounds", "attempt", "attempts", "number", "page", "calls", "tokens", "ms"), int),
    **dict.fromkeys(("usd", "price", "seconds"), float),
    **dict.fromkeys(("estimated", "inherited", "untrusted", "verified", "rehearsal"), bool),
    "at": datetime,
}
_OWN_TYPES: dict[tuple[str, str], type] = {("score_facts", "value"): float}
_RUNS = table(
    "run_facts",
    *map(column, ("run_id", "status", "agent", "agent_version", "tenant", "user_id", "conversation", "batch")),
    column("created_at", Moment),
)
_ORDER = ("run_id", "number", "seq", "created_at", "policy", "rule", "event_id", "webhook")


@contextmanager
def reading_views(url: str) -> Iterator[Connection]:
    """Views only gain columns, so a server's schema may be of any version."""
    with closing(open_database(url) if url.startswith("sqlite") else Database(url)) as database:
        try:
            with database.reading() as connection:
                yield connection
        except ProgrammingError as error:
            cause = str(error.orig).splitlines()[0]
            raise SettingsError(
                f"{database.name} cannot be read: {cause}. Run `runward migrate`, or grant this role the views."
            ) from None


def columns_of(connection: Connection, view: str) -> Columns:
    names = connection.execute(select(text("*")).select_from(table(view)).limit(0)).keys()
    return {
        name: _OWN_TYPES.get((view, name)) or _TYPES_BY_LAST_WORD.get(name.rpartition("_")[2], str) for name in names
    }


def typed_view(view: str, columns: Columns) -> TableClause:
    return table(view, *(column(name, _SQL_TYPES[kind]) for name, kind in columns.items()))


@contextmanager
def streaming(
    connection: Connection, view: str, columns: Columns, wanted: RunFilter, equal: Sequence[tuple[str, Any]]
) -> Iterator[Iterator[AnyRow]]:
    """The view's rows for the wanted runs, the oldest run first, fetched a few at a time."""
    facts = typed_view(view, columns)
    query = select(facts).where(*(facts.c[name] == value for name, value in equal))
    if conditions := list(wanted.conditions(_RUNS)):
        query = query.where(facts.c.run_id.in_(select(_RUNS.c.run_id).where(*conditions)))
    order = ("run_id", "seq", "number") if view == "argument_facts" else _ORDER
    query = query.order_by(*(facts.c[name] for name in order if name in columns))
    if view == "source_facts":  # S9 before S10
        query = query.order_by(text("length(source), source"))
    with connection.execute(query, execution_options={"yield_per": ROWS_PER_FETCH}) as rows:
        yield iter(rows)
