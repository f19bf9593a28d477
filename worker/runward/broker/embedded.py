"""Reads the embedded broker, with SQL on kombu's tables. Nothing else depends on the inside of another library.

Celery's `send_task` writes those tables. kombu's own reader hides a message for good before it hands it over, so a
worker that died before storing the task would lose it. pyproject.toml pins kombu's version for this module.
"""

import sqlite3
import time
from contextlib import suppress
from pathlib import Path

from filelock import FileLock, Timeout

from runward.broker.messages import Message

POLL_SECONDS = 0.1
_NEXT = """
    SELECT m.id, CAST(m.payload AS BLOB) FROM kombu_message m JOIN kombu_queue q ON q.id = m.queue_id
    WHERE q.name = ? AND m.visible ORDER BY m.id LIMIT 1
"""


class EmbeddedInbox:
    """The lock, which ends with its process, keeps other workers off the message."""

    def __init__(self, file: Path, queue: str) -> None:
        self._connection = sqlite3.connect(file, isolation_level=None)
        self._lock = FileLock(f"{file}.{queue}.lock")
        self._queue = queue
        self._id = None

    def peek(self) -> Message | None:
        with suppress(Timeout):
            if not self._lock.is_locked:
                self._lock.acquire(timeout=0)
            if rows := self._connection.execute(_NEXT, [self._queue]).fetchall():
                self._id, payload = rows[0]
                return Message(payload, enveloped=True)
            self._lock.release()
        time.sleep(POLL_SECONDS)
        return None

    def acknowledge(self) -> None:
        self._connection.execute("DELETE FROM kombu_message WHERE id = ?", [self._id])

    def close(self) -> None:
        self._lock.release()
        self._connection.close()
