"""Keeps a file's checked rows in a temporary database: memory stays flat, and what is enqueued is what was checked."""

import json
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from typing import Literal, NamedTuple

from runward.contract import Task
from runward.errors import RunwardError
from runward.task_files import TaskFile

# `unlinked` has the rows with hyperlinks as the first release enqueued them, without the links' targets.
RowTable = Literal["rows", "unlinked"]
_SCHEMA = """
    CREATE TABLE rows (position INTEGER PRIMARY KEY, line, key TEXT UNIQUE, task, cells);
    CREATE TABLE unlinked (position INTEGER PRIMARY KEY, line, key, task, cells);
    CREATE TABLE files (sha256 TEXT PRIMARY KEY, content);
    CREATE TABLE repeats (digest TEXT PRIMARY KEY, times) WITHOUT ROWID;
"""


class SpoolError(RunwardError):
    """The temporary file cannot be written, as when its disk is full."""


class Row(NamedTuple):
    position: int
    line: int
    key: str
    task: str  # JSON, as a run stores it
    cells: str  # JSON

    def as_task(self) -> Task:
        return Task.model_validate(json.loads(self.task))

    def has_task(self, stored: str) -> bool:
        return stored == self.task or Task.model_validate_json(stored) == self.as_task()


class Spool:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database
        database.executescript(_SCHEMA)

    def add(self, row: Row) -> bool:
        """Returns False if another row has its key."""
        return self._database.execute("INSERT OR IGNORE INTO rows VALUES (?, ?, ?, ?, ?)", row).rowcount == 1

    def add_unlinked(self, row: Row) -> None:
        self._database.execute("INSERT INTO unlinked VALUES (?, ?, ?, ?, ?)", row)

    def replace(self, rows: Iterable[Row]) -> None:
        self._database.executemany("REPLACE INTO rows VALUES (?, ?, ?, ?, ?)", rows)

    def rows(self, table: RowTable) -> Iterator[Row]:
        return map(Row._make, self._database.execute(f"SELECT * FROM {table} ORDER BY position"))

    def line_of(self, key: str) -> int:
        return int(self._database.execute("SELECT line FROM rows WHERE key = ?", [key]).fetchone()[0])

    def count(self, digest: str) -> int:
        """How many times it has been counted, with this time."""
        # Most are new, and one upsert with RETURNING would take several times as long for those.
        if self._database.execute("INSERT OR IGNORE INTO repeats VALUES (?, 1)", [digest]).rowcount:
            return 1
        again = "UPDATE repeats SET times = times + 1 WHERE digest = ? RETURNING times"
        return int(self._database.execute(again, [digest]).fetchone()[0])

    def add_files(self, files: Iterable[TaskFile]) -> None:
        contents = [(file.sha256, file.data) for file in files]
        self._database.executemany("INSERT OR IGNORE INTO files VALUES (?, ?)", contents)

    def with_data(self, file: TaskFile) -> TaskFile:
        (data,) = self._database.execute("SELECT content FROM files WHERE sha256 = ?", [file.sha256]).fetchone()
        return file.model_copy(update={"data": data})

    def size_of(self, file: TaskFile) -> int:
        query = "SELECT length(content) FROM files WHERE sha256 = ?"
        return int(self._database.execute(query, [file.sha256]).fetchone()[0])


@contextmanager
def open_spool() -> Iterator[Spool]:
    try:
        with closing(sqlite3.connect("")) as database:  # without a name, it is a temporary file
            yield Spool(database)
    except sqlite3.OperationalError as error:
        raise SpoolError(
            f"The rows cannot be kept in a temporary file ({error}). Set TMPDIR to a writable folder that has room."
        ) from None
