"""Writes or names many rows with one statement.

Sent one by one, a row costs psycopg about a tenth of a millisecond. So PostgreSQL gets them all as one JSON array and
unpacks that itself. SQLite is in this process, and takes them one by one at no such cost.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cache
from typing import Any

from sqlalchemy import (
    JSON,
    ColumnElement,
    Connection,
    Executable,
    Table,
    Text,
    any_,
    bindparam,
    cast,
    column,
    func,
    literal,
    select,
    true,
    update,
)
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.sql.selectable import TableValuedAlias

from runward.store.db.columns import Moment, Money, picodollars
from runward.text import to_json

Rows = list[dict[str, Any]]
_Names = tuple[str, ...]


def insert_missing(connection: Connection, table: Table, rows: Rows) -> None:
    """Insert those of `rows` whose key is not there yet."""
    _execute(connection, table, rows, _insert_missing)


def insert_alike(connection: Connection, table: Table, shared: dict[str, Any], rows: Rows) -> set[str]:
    """`insert_missing` for many rows that differ in a few columns, none of them money. Returns the new rows' ids.

    Binding each row's every column would take longer than storing it, so SQLite too gets one JSON array.
    """
    names = tuple(rows[0])
    own: list[ColumnElement[Any]]
    if connection.dialect.name == "sqlite":
        given = func.json_each(bindparam("rows", type_=Text)).table_valued("value")
        own = [_from_json(given.c.value, table.c[name]) for name in names]
    else:
        given = _unpacked(table, names)
        own = list(given.c)
    same = {name: literal(value, table.c[name].type) for name, value in shared.items() if name not in names}
    query = select(*own, *same.values()).select_from(given).where(true())  # or SQLite takes ON CONFLICT for a join's
    insert = sqlite.insert(table) if connection.dialect.name == "sqlite" else postgresql.insert(table)
    statement = insert.from_select([*names, *same], query).on_conflict_do_nothing().returning(table.c.id)
    return set(connection.scalars(statement, {"rows": to_json(rows)}).all())


def _from_json(row: ColumnElement[Any], target: ColumnElement[Any]) -> ColumnElement[Any]:
    value = func.json_extract(row, f"$.{target.name}")
    if not isinstance(target.type, Moment):
        return value
    # SQLite's times have a space and always six decimals, where JSON has a T, a zone, and no decimals on a full second.
    return func.substr(func.replace(func.replace(value, "T", " "), "+00:00", ".000000"), 1, 26)


def insert_or_replace(connection: Connection, table: Table, rows: Rows) -> None:
    """No two of `rows` may have the same key."""
    _execute(connection, table, rows, _insert_or_replace)


def insert_if_new(connection: Connection, table: Table, row: dict[str, Any]) -> bool:
    """Returns False if its key, or another of its unique columns, is taken."""
    return connection.execute(_insert_if_new(connection.dialect.name, table), row).first() is not None


def update_by_id(connection: Connection, table: Table, rows: Rows) -> None:
    """Set the columns that each of `rows` names, in the row that has its `id`."""
    if connection.dialect.name == "sqlite":  # a parameter in WHERE may not have the name of a column
        rows = [{("row_id" if name == "id" else name): value for name, value in row.items()} for row in rows]
    _execute(connection, table, rows, _update_by_id)


def has_one_of_the_ids(dialect: str, table: Table) -> ColumnElement[bool]:
    """Of the list that is given as the parameter `ids`."""
    if dialect == "sqlite":
        return table.c.id.in_(bindparam("ids", expanding=True))
    return table.c.id == any_(bindparam("ids", type_=postgresql.ARRAY(Text)))


def _execute(
    connection: Connection, table: Table, rows: Iterable[dict[str, Any]], build: Callable[..., Executable]
) -> None:
    alike: dict[_Names, Rows] = defaultdict(list)
    for row in rows:
        alike[tuple(row)].append(row)
    for names, group in alike.items():
        if connection.dialect.name == "sqlite":
            connection.execute(build(table, None), group)
            continue
        for name in _money_columns(table).intersection(names):
            group = [row | {name: picodollars(row[name])} for row in group]
        connection.execute(build(table, _unpacked(table, names)), {"rows": to_json(group)})


# Statements are cached, because building one costs more than running it.


@cache
def _money_columns(table: Table) -> frozenset[str]:
    return frozenset(each.name for each in table.c if isinstance(each.type, Money))


@cache
def _unpacked(table: Table, names: _Names) -> TableValuedAlias:
    records = func.json_to_recordset(cast(bindparam("rows", type_=Text), JSON))
    return records.table_valued(*(column(name, table.c[name].type) for name in names)).render_derived(with_types=True)


def _insert(table: Table, given: TableValuedAlias | None) -> sqlite.Insert | postgresql.Insert:
    if given is None:
        return sqlite.insert(table)
    return postgresql.insert(table).from_select(given.c.keys(), select(given))


@cache
def _insert_missing(table: Table, given: TableValuedAlias | None) -> Executable:
    return _insert(table, given).on_conflict_do_nothing()


@cache
def _insert_or_replace(table: Table, given: TableValuedAlias | None) -> Executable:
    statement = _insert(table, given)
    changed = {each.name: statement.excluded[each.name] for each in table.c if not each.primary_key}
    return statement.on_conflict_do_update(index_elements=list(table.primary_key), set_=changed)


@cache
def _insert_if_new(dialect: str, table: Table) -> Executable:
    statement = sqlite.insert(table) if dialect == "sqlite" else postgresql.insert(table)
    return statement.on_conflict_do_nothing().returning(*table.primary_key)


@cache
def _update_by_id(table: Table, given: TableValuedAlias | None) -> Executable:
    if given is None:
        return update(table).where(table.c.id == bindparam("row_id"))
    changed = {each.name: each for each in given.c if each.name != "id"}
    return update(table).where(table.c.id == given.c.id).values(changed)
