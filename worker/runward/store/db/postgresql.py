"""Connections to PostgreSQL that notice a silent network and work behind a transaction pooler such as PgBouncer.

TCP's own timeouts miss a proxy that acknowledges packets and forwards nothing. A fixed deadline would end a long
migration or export. So after a silence, a second connection asks the server whether the statement is still running.
"""

import re
import time
from collections.abc import Callable
from functools import partial
from typing import Any, Literal, TypeVar

import psycopg
from psycopg.abc import PQGen
from sqlalchemy import URL, Engine, create_engine, event
from sqlalchemy.engine import ExceptionContext
from sqlalchemy.exc import InvalidatePoolError

T = TypeVar("T")
CONNECT_SECONDS = 5
SILENCE_SECONDS = 5.0
# How long a statement is waited for while the server has no connection free to ask on.
CROWDED_SECONDS = 60.0
# A worker that is paused inside a transaction must not keep its locks from the others.
IDLE_TRANSACTION_SECONDS = 10
# SQLSTATEs. The server has become a standby, or has ended a session that was idle in a transaction.
_RECONNECT_AFTER = ("25006", "25P03")
# Nothing is set for the session: behind a pooler, each transaction may get another one.
_BEGIN = f"""
    SELECT pg_backend_pid(), extract(epoch FROM now())::text,
        set_config('idle_in_transaction_session_timeout', '{IDLE_TRANSACTION_SECONDS}s', true)
"""
_SAME_START = "extract(epoch FROM xact_start)::text = %s"
_STATE = f"""
    SELECT CASE wait_event_type WHEN 'Client' THEN 'stuck' ELSE 'working' END FROM pg_stat_activity
    WHERE pid = %s AND ({_SAME_START} OR state = 'disabled')
"""
_TERMINATE = f"SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE pid = %s AND {_SAME_START}"
_NO_ROOM = re.compile("too many|connection slots|no more connections|no answer within")  # the last: a pooler's queue


def make_engine(url: URL, pool_size: int) -> Engine:
    defaults = {"connect_timeout": str(CONNECT_SECONDS), "keepalives_idle": "20"}
    url = url.set(drivername="postgresql+psycopg", query={**defaults, **url.query})
    engine = create_engine(url, pool_size=pool_size, max_overflow=8, hide_parameters=True)
    event.listen(engine, "do_connect", lambda _dialect, _record, _arguments, options: _Connection.open(options))
    event.listen(engine, "checkout", lambda connection, *_: connection.begin())
    event.listen(engine, "handle_error", _drop_useless_connections)
    return engine


class _Connection(psycopg.Connection[Any]):
    _open_another: Callable[[], "_Connection"]
    _transaction: tuple[int, str] | None = None  # its server process and its start
    _is_new = True

    @classmethod
    def open(cls, options: dict[str, Any]) -> "_Connection":
        try:
            connection = cls.connect(**options, prepare_threshold=None)
        except psycopg.ProgrammingError as error:  # an option in the URL that libpq does not know
            raise psycopg.OperationalError(str(error)) from None
        connection._open_another = partial(cls.open, options | {"autocommit": True})
        return connection

    def begin(self) -> None:
        """Start a transaction, which also tests a connection that has been lying in the pool."""
        is_new, self._is_new, self._transaction = self._is_new, False, None
        try:
            [(pid, started, _)] = self.execute(_BEGIN, prepare=False)
        except psycopg.Error as error:
            if is_new:
                raise
            raise InvalidatePoolError from error  # the others are as old, so the pool replaces them all
        self._transaction = pid, started
        # A pooler makes up the process id that it tells its clients, and cannot keep their prepared statements.
        self.prepare_threshold = 5 if pid == self.info.backend_pid else None

    def wait(self, gen: PQGen[T], *arguments: Any, **options: Any) -> T:
        """psycopg waits for the socket nowhere else, once it is connected."""
        return super().wait(self._until_silent(gen), *arguments, **options)

    def _until_silent(self, operation: PQGen[T]) -> PQGen[T]:
        """Passes on what `operation` waits for. psycopg answers ten times a second, also if nothing is ready."""
        try:
            wanted, heard_at = next(operation), time.monotonic()
            while True:
                ask_at = time.monotonic() + SILENCE_SECONDS
                while not (ready := (yield wanted)) and time.monotonic() < ask_at:
                    pass
                state = None if ready else self._ask(_STATE)
                if ready or (ready := (yield wanted)):  # the answer may have come while we asked
                    wanted, heard_at = operation.send(ready), time.monotonic()
                elif state == "working":
                    heard_at = time.monotonic()
                elif state != "crowded" or time.monotonic() - heard_at > CROWDED_SECONDS:
                    if state == "stuck":
                        self._ask(_TERMINATE)  # or its locks would hold up the next try
                    self.close()
                    raise psycopg.OperationalError(f"no answer within {SILENCE_SECONDS:g} seconds")
        except StopIteration as done:
            result: T = done.value
            return result

    def _ask(self, query: str) -> Literal["working", "stuck", "crowded"] | None:
        """Ask about this connection's transaction. None if it is gone or the server cannot be reached."""
        if self._transaction is None:
            return None
        try:
            with self._open_another() as other:
                row = other.execute(query, self._transaction).fetchone()
        except psycopg.Error as error:
            return "crowded" if _NO_ROOM.search(str(error)) else None
        return row[0] if row else None


def _drop_useless_connections(context: ExceptionContext) -> None:
    if getattr(context.original_exception, "sqlstate", None) in _RECONNECT_AFTER:
        context.is_disconnect = True
