"""Connections and transactions, the same on SQLite and PostgreSQL."""

import asyncio
import logging
import sqlite3
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection, Row, create_engine, event, make_url
from sqlalchemy.engine import ExceptionContext
from sqlalchemy.exc import ArgumentError, DBAPIError, InterfaceError, OperationalError
from sqlalchemy.exc import TimeoutError as PoolTimeoutError

from runward.errors import SettingsError, UnavailableError

P = ParamSpec("P")
T = TypeVar("T")
AnyRow = Row[*tuple[Any, ...]]
CONNECTIONS = 4
CONNECT_SECONDS = 5
# A worker that is paused inside a transaction must not keep its locks from the others.
IDLE_TRANSACTION_SECONDS = 10
SQLITE_LOCK_SECONDS = 30
MAX_RECONNECT_SECONDS = 2
# SQLSTATEs. The server has become a standby, or has ended a session that was idle in a transaction.
_RECONNECT_AFTER = ("25006", "25P03")
_TOO_LARGE = "54"
log = logging.getLogger(__name__)


class Database:
    def __init__(self, url: str) -> None:
        try:
            parsed = make_url(url)
        except (ArgumentError, ValueError):
            raise SettingsError(
                "RUNWARD_DATABASE_URL is malformed. Write it as postgresql://USER:PASSWORD@HOST:PORT/NAME."
            ) from None
        self.name = parsed.set(query={}).render_as_string()
        self.is_sqlite = parsed.get_backend_name() == "sqlite"
        if self.is_sqlite:
            _make_folder(Path(parsed.database or "").parent)
            self.engine = create_engine(parsed, connect_args={"timeout": SQLITE_LOCK_SECONDS}, hide_parameters=True)
        else:
            defaults = {
                "connect_timeout": str(CONNECT_SECONDS),
                "keepalives_idle": "20",
                "tcp_user_timeout": "30000",
            }
            parsed = parsed.set(drivername="postgresql+psycopg", query={**defaults, **parsed.query})
            # Without the ping, the first use after a restart of the server would fail although it is back.
            self.engine = create_engine(
                parsed, pool_size=CONNECTIONS, max_overflow=8, pool_pre_ping=True, hide_parameters=True
            )
            event.listen(self.engine, "handle_error", _drop_useless_connections)
        event.listen(self.engine, "connect", _set_up_sqlite if self.is_sqlite else _set_up_postgresql)
        # SQLite has one writer at a time, and waiting in a queue is quicker than waiting for its lock.
        self._threads = ThreadPoolExecutor(1 if self.is_sqlite else CONNECTIONS, "runward-database")

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        try:
            with self.engine.connect() as connection:
                yield connection
        except (DBAPIError, PoolTimeoutError) as error:
            if isinstance(error, DBAPIError) and not _is_outage(error):
                raise
            cause = str(getattr(error, "orig", error)).strip().splitlines()[0].rstrip(".")
            raise UnavailableError(
                f"The database {self.name} cannot be used: {cause}. "
                "Start or create it, or correct RUNWARD_DATABASE_URL."
            ) from error

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        with self.reading() as connection, connection.begin():
            if self.is_sqlite:  # stands in for row locks: what this transaction reads stays true until it ends
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    def read(self, query: Callable[Concatenate[Connection, P], T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        with self.reading() as connection:
            return query(connection, *args, **kwargs)

    def write(self, work: Callable[Concatenate[Connection, P], T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        with self.writing() as connection:
            return work(connection, *args, **kwargs)

    async def persist(self, work: Callable[[Connection], T]) -> T:
        """One transaction, off the event loop, tried until the database is back.

        A commit can succeed although its answer is lost, so `work` has to be safe to do twice.
        """
        wait = 0.05
        while True:
            try:
                return await asyncio.get_running_loop().run_in_executor(self._threads, self.write, work)
            except UnavailableError as error:
                log.warning("%s Trying again.", error)
                await asyncio.sleep(wait)
                wait = min(wait * 2, MAX_RECONNECT_SECONDS)

    def close(self) -> None:
        self._threads.shutdown()
        self.engine.dispose()


def _drop_useless_connections(context: ExceptionContext) -> None:
    if _sqlstate(context.original_exception) in _RECONNECT_AFTER:
        context.is_disconnect = True


def _sqlstate(error: BaseException | None) -> str:
    return getattr(error, "sqlstate", None) or ""


def _is_outage(error: DBAPIError) -> bool:
    if _sqlstate(error.orig).startswith(_TOO_LARGE):  # tried for ever, it would hold up every commit behind it
        return False
    unreadable_file = type(error.orig) is sqlite3.DatabaseError
    return error.connection_invalidated or unreadable_file or isinstance(error, OperationalError | InterfaceError)


def _make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise SettingsError(
            f"{folder} cannot be created ({error.strerror}). Make it writable, or set RUNWARD_DATABASE_URL."
        ) from None


def _set_up_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    connection.isolation_level = None  # `writing` begins transactions itself
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA synchronous = FULL")  # a write's intent has to survive a power cut


def _set_up_postgresql(connection: Any, _record: object) -> None:
    connection.execute(f"SET idle_in_transaction_session_timeout = '{IDLE_TRANSACTION_SECONDS}s'")
    connection.commit()
