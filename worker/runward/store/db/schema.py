"""Keeps the database's schema and this release in step."""

from pathlib import Path

from filelock import FileLock
from sqlalchemy import Connection, inspect, text
from sqlalchemy.exc import ProgrammingError

from runward.errors import SettingsError
from runward.store import db
from runward.store.db.database import Database

MIGRATIONS = Path(__file__).parents[1] / "migrations"
VERSION_TABLE = "runward_version"
# Revisions are numbered, so the newest is known without importing Alembic, which is slow.
NEWEST = max(path.name[:4] for path in (MIGRATIONS / "versions").glob("[0-9]*.py"))


def open_database(url: str) -> Database:
    """A database with this release's schema. SQLite migrates itself; a shared server is its operator's to change."""
    database = Database(url)
    try:
        with database.reading() as connection:
            version = _version(connection, database)
        if version != NEWEST and database.is_sqlite:
            migrate(database)
        elif version != NEWEST:
            found = f"has the older schema {version}" if version else "has no Runward tables"
            raise SettingsError(f"The database {database.name} {found}. Run `runward migrate`.")
    except BaseException:
        database.close()
        raise
    return database


def migrate(database: Database) -> str | None:
    """Bring the schema up to date, and return the version that it had. Safe to run from several processes."""
    if database.is_sqlite:
        # Changing the journal mode fails at once, rather than waits, while another process does the same.
        with FileLock(f"{database.engine.url.database}.lock"), database.reading() as connection:
            connection.exec_driver_sql("PRAGMA journal_mode = WAL")
    try:
        with database.writing() as connection:
            if not database.is_sqlite:
                connection.execute(text("SELECT pg_advisory_xact_lock(hashtext('runward_migrate'))"))
            version = _version(connection, database)
            if version != NEWEST:
                db.upgrade.to_newest(connection, MIGRATIONS)
            return version
    except ProgrammingError as error:
        cause = str(error.orig).splitlines()[0]
        raise SettingsError(
            f"{database.name} cannot be migrated: {cause}. Connect as a role that may create tables and views."
        ) from None


def _version(connection: Connection, database: Database) -> str | None:
    if not inspect(connection).has_table(VERSION_TABLE):
        return None
    try:
        version: str | None = connection.scalar(text(f"SELECT version_num FROM {VERSION_TABLE}"))
    except ProgrammingError as error:
        raise SettingsError(
            f"{database.name} cannot be used: {str(error.orig).splitlines()[0]}. A role that sees only the views "
            "can only `runward export`; for the rest, connect as the role that owns the tables."
        ) from None
    if version and version > NEWEST:
        raise SettingsError(
            f"The database {database.name} has schema {version}, and this Runward knows only up to {NEWEST}. "
            "Upgrade Runward."
        )
    return version
