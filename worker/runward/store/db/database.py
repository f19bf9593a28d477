"""Connections and transactions, the same on SQLite and PostgreSQL."""

import asyncio
import logging
import os
import re
import sqlite3
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

from sqlalchemy import URL, Connection, Engine, QueuePool, Row, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError, InterfaceError, OperationalError
from sqlalchemy.exc import TimeoutError as PoolTimeoutError

from runward import forks
from runward.errors import PERCENT_ENCODE, SettingsError, UnavailableError
from runward.store import db

P = ParamSpec("P")
T = TypeVar("T")
AnyRow = Row[*tuple[Any, ...]]
CONNECTIONS = 4
SQLITE_LOCK_SECONDS = 30
MAX_RECONNECT_SECONDS = 2
MAX_FORK_WAIT_SECONDS = 5
_TOO_LARGE = "54"  # a class of SQLSTATEs
_OPTIONS_WITH_AT_SIGNS = re.compile(r"[?&](user|password|application_name|options|host|passfile|ssl\w+)=[^&]*")
log = logging.getLogger(__name__)


class Database:
    """Safe to share between threads, and to go on using in both processes after a fork."""

    def __init__(self, url: str) -> None:
        parsed = _parse(url)
        self.name = parsed.set(query={}).render_as_string()
        self.is_sqlite = parsed.get_backend_name() == "sqlite"
        self.engine = _sqlite_engine(parsed) if self.is_sqlite else db.postgresql.make_engine(parsed, CONNECTIONS)
        self._threads = self._new_threads()
        self._connecting = threading.RLock() if self.is_sqlite else nullcontext()
        forks.register(self)

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        try:
            with self._connecting:
                connection = self.engine.connect()
            with connection:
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

    @contextmanager
    def writing_in_bulk(self) -> Iterator[Connection]:
        """One of many transactions in a row, between which the workers must get their turn."""
        with self.writing() as connection:
            began = time.monotonic()
            yield connection
        if self.is_sqlite:  # its lock has no queue, so others get it only if it is left free for a while
            time.sleep(time.monotonic() - began)

    def read(self, query: Callable[Concatenate[Connection, P], T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        with self.reading() as connection:
            return query(connection, *args, **kwargs)

    async def aread(self, query: Callable[Concatenate[Connection, P], T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        return await asyncio.to_thread(lambda: self.read(query, *args, **kwargs))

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

    def _new_threads(self) -> ThreadPoolExecutor:
        # SQLite has one writer at a time, and waiting in a queue is quicker than waiting for its lock.
        return ThreadPoolExecutor(1 if self.is_sqlite else CONNECTIONS, "runward-database")

    @contextmanager
    def forking(self) -> Iterator[None]:
        parent, pool, deadline = os.getpid(), self.engine.pool, time.monotonic() + MAX_FORK_WAIT_SECONDS
        with self._connecting:
            # With a connection open, SQLite would believe in the child that it still holds the parent's file locks.
            if self.is_sqlite and isinstance(pool, QueuePool):
                while pool.checkedout() and time.monotonic() < deadline:
                    time.sleep(0.001)
                self.engine.dispose()
            yield
        if os.getpid() != parent:
            self.engine.dispose(close=False)  # the sockets are the parent's
            self._threads = self._new_threads()


def _parse(url: str) -> URL:
    """The parser's own errors quote the URL. It also ends a password at an @, and takes the rest for the host."""
    from_password_on = url.partition("://")[2].partition(":")[2]
    with suppress(ArgumentError, ValueError):
        if url.startswith("sqlite") or "@" not in _OPTIONS_WITH_AT_SIGNS.sub("", from_password_on.partition("@")[2]):
            return make_url(url)
    raise SettingsError(
        f"RUNWARD_DATABASE_URL is malformed. Write it as postgresql://USER:PASSWORD@HOST:PORT/NAME. {PERCENT_ENCODE}"
    )


def _is_outage(error: DBAPIError) -> bool:
    # Tried for ever, a statement that is too large would hold up every commit behind it.
    if (getattr(error.orig, "sqlstate", None) or "").startswith(_TOO_LARGE):
        return False
    unreadable_file = type(error.orig) is sqlite3.DatabaseError
    return error.connection_invalidated or unreadable_file or isinstance(error, OperationalError | InterfaceError)


def _sqlite_engine(url: URL) -> Engine:
    folder = Path(url.database or "").parent
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise SettingsError(
            f"{folder} cannot be created ({error.strerror}). Make it writable, or set RUNWARD_DATABASE_URL."
        ) from None
    engine = create_engine(url, connect_args={"timeout": SQLITE_LOCK_SECONDS}, hide_parameters=True)
    event.listen(engine, "connect", _set_up_sqlite)
    return engine


def _set_up_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    connection.isolation_level = None  # `writing` begins transactions itself
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA synchronous = FULL")  # a write's intent has to survive a power cut
