"""Retention and erasure, in transactions short enough for workers to go on."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import partial

from sqlalchemy import Connection, Table

from runward.errors import ConflictError, InvalidArgumentError, UnavailableError
from runward.store import retention
from runward.store.db import tables
from runward.store.db.columns import now
from runward.store.db.database import Database
from runward.store.limits.ledgers import delete_idle_ledgers
from runward.store.queue import signals

RUNS_PER_TRANSACTION = 100
TEXTS_PER_TRANSACTION = 500
FILES_PER_TRANSACTION = 50


@dataclass(frozen=True, slots=True)
class Selection:
    """With `before` it is retention, which spares whatever is still needed. Without, it is erasure."""

    before: datetime | None = None
    tenant: str | None = None  # empty for the runs that have none
    user: str | None = None

    def conditions(self, connection: Connection) -> list[retention.Condition]:
        aged = [retention.expired(connection, self.before)] if self.before else []
        return [*aged, *retention.owned(self.tenant, self.user)]


def count(database: Database, selection: Selection) -> tuple[int, int]:
    """How many runs would go, and how many of them are unfinished."""
    if not (selection.before or selection.tenant or selection.user):  # an unset shell variable must erase nothing
        raise InvalidArgumentError("Say what to delete: --older-than 90d, --user NAME or --tenant NAME.")
    if selection.user == "":  # no run has that user, and an erasure that took nothing would pass for done
        raise InvalidArgumentError("--user is empty. Give the user's name, or leave the option out.")
    if selection.before and selection.before > now():  # a slip in the year would take every run
        raise InvalidArgumentError("--older-than names a time in the future. Give an age such as 90d, or a past date.")
    with database.reading() as connection:
        if selection.user and selection.tenant is None and len(retention.tenants_of(connection, selection.user)) > 1:
            raise ConflictError(
                f"Several tenants have a user {selection.user!r}. Say which with --tenant, or --tenant '' for none."
            )
        return retention.count_runs(connection, selection.conditions(connection))


def prune(database: Database, selection: Selection) -> tuple[int, int]:
    """How many runs and texts went. What an interrupted prune left behind goes too."""
    count(database, selection)
    conditions = database.read(selection.conditions)
    next_runs = partial(retention.next_runs, conditions=conditions, most=RUNS_PER_TRANSACTION)
    runs = _delete_in_pages(database, next_runs, retention.delete_runs)
    texts = _delete_unused(database, tables.texts, TEXTS_PER_TRANSACTION)
    _delete_unused(database, tables.files, FILES_PER_TRANSACTION)
    if versions := database.read(retention.unused_versions):
        with database.writing_in_bulk() as connection:
            retention.delete_versions(connection, versions)
    database.write(delete_idle_ledgers)
    database.write(signals.delete_expired)
    if selection.tenant is not None and not (selection.before or selection.user):
        database.write(signals.delete_kept, selection.tenant)
    if database.is_sqlite and selection.before is None and not database.read(retention.scrub_sqlite):
        raise UnavailableError(
            "The runs are deleted, but an open query keeps their text in SQLite's log. End it, and prune again."
        )
    return runs, texts


def _delete_unused(database: Database, table: Table, most: int) -> int:
    """All that are unused, and not only those of the deleted runs: a step that was rewritten leaves a text behind."""
    next_page = partial(retention.unused_contents, table=table, most=most)
    return _delete_in_pages(database, next_page, partial(retention.delete_contents, table=table))


def _delete_in_pages(
    database: Database,
    next_page: Callable[[Connection, str], tuple[Sequence[str], str | None]],
    delete: Callable[[Connection, Sequence[str]], int],
) -> int:
    deleted = 0
    after: str | None = ""
    while after is not None:
        keys, after = database.read(next_page, after)
        if keys:
            with database.writing_in_bulk() as connection:
                deleted += delete(connection, keys)
    return deleted
