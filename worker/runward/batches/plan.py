"""Reads and checks a whole file before any of it is enqueued."""

import json
import os
import sqlite3
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from contextlib import closing, contextmanager
from hashlib import sha256
from pathlib import Path
from typing import Any, Literal, NamedTuple

from runward import batches
from runward.batches.records import BrokenCell, InputFile, LinkedCell, Record
from runward.batches.template import NAMING_COLUMNS, folded, is_blank
from runward.batches.text_files import csv_records, jsonl_records
from runward.client.service import RunService
from runward.client.validation import require_vision
from runward.contract import Task, parse_task, plain_fields
from runward.errors import InvalidTaskError
from runward.task_files import files_at
from runward.text import storable, to_json

MAX_NAMED_ROWS = 10
MAX_HEADINGS = 10_000
# A chunk is one transaction, and on SQLite the workers wait for each.
CHUNK_ROWS = 2000
CHUNK_CHARS = 2_000_000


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


class BadRows:
    """Counts them all, and names the first few."""

    def __init__(self) -> None:
        self.count = 0
        self._named: list[str] = []

    def add(self, line: int, problem: str) -> None:
        self.count += 1
        if self.count <= MAX_NAMED_ROWS:
            self._named.append(f"Row at line {line}: {problem}")

    def __str__(self) -> str:
        more = self.count - len(self._named)
        return " ".join([*self._named, f"{more:,} more rows are wrong." if more else ""])


class Plan:
    """A file's tasks, kept on disk: memory stays flat, and what is enqueued is what was checked."""

    def __init__(
        self, service: RunService, source: InputFile, agent: str, tenant: str | None, spool: sqlite3.Connection
    ):
        # What does not depend on the row is validated once.
        task, self.agent = service.validate({"agent": agent, "tenant": tenant or None, "input": "-"})
        self.source = source
        self.tenant = task.tenant or ""
        self.recipe = _digest(
            json.dumps([task.agent, source.template.text, *filter(None, [source.template.file_column])])
        )
        self.headings: dict[str, None] = {}
        self.row_count = 0
        self._shared = task.model_dump(include={"agent", "tenant"}, exclude_none=True)
        self._service = service
        self._secrets = service.project.secrets
        self._content = sha256(self.recipe.encode())
        self._gaps = Counter[str]()
        self._first_gap: dict[str, int] = {}
        self._spool = spool
        spool.execute("CREATE TABLE rows (position INTEGER PRIMARY KEY, line, key TEXT UNIQUE, task, cells)")
        spool.execute("CREATE TABLE unlinked (position INTEGER PRIMARY KEY, line, key, task, cells)")
        spool.execute("CREATE TABLE files (sha256 TEXT PRIMARY KEY, content)")
        spool.execute("CREATE TABLE repeats (digest TEXT PRIMARY KEY, times) WITHOUT ROWID")

    @property
    def default_name(self) -> str:
        """From the cells rather than the bytes, so that saving the file again changes nothing."""
        return f"{str(self._shared['agent'])[:150]}-{self._content.hexdigest()[:12]}"

    @property
    def notes(self) -> list[str]:
        """Gaps are allowed, but are also what gives away a row of totals, of units or under a merged cell."""
        gaps = [
            f"{count:,} of the rows, first line {self._first_gap[name]}, had nothing under {name} for the template."
            for name, count in self._gaps.items()
        ]
        copied = [
            f"{heading} is only copied to the output. It does not set the tasks' {name}."
            for heading in self.headings
            if (name := folded(heading)) in Task.model_fields and name not in self.source.template.used
        ]
        return [*self.source.notes, *gaps, *copied]

    def chunks(self, table: Literal["rows", "unlinked"] = "rows") -> Iterator[list[Row]]:
        """`unlinked` has the rows with hyperlinks as the first release enqueued them, without the targets."""
        chunk, chars = list[Row](), 0
        for row in map(Row._make, self._spool.execute(f"SELECT * FROM {table} ORDER BY position")):
            chunk.append(row)
            chars += len(row.task) + len(row.cells) + self._file_bytes(row)
            if len(chunk) == CHUNK_ROWS or chars > CHUNK_CHARS:
                yield chunk
                chunk, chars = [], 0
        if chunk:
            yield chunk

    def task_of(self, row: Row) -> Task:
        """With the bytes of its files."""
        task, query = row.as_task(), "SELECT content FROM files WHERE sha256 = ?"
        files = [
            file.model_copy(update={"data": self._spool.execute(query, [file.sha256]).fetchone()[0]})
            for file in task.files
        ]
        return task.model_copy(update={"files": files}) if files else task

    def add(self, record: Record) -> None:
        if record.problem:
            raise InvalidTaskError(record.problem)
        used, cells = self._used_cells(record), storable(record.cells, self._secrets)
        names = {name: _whole(used[name]) for name in NAMING_COLUMNS if not is_blank(used.get(name))}
        template = self.source.template
        if template.file_column:
            names["files"] = files_at(_paths(used.get(template.file_column), self.source.path.parent))
            self._content.update("".join(file.sha256 for file in names["files"]).encode())
        row = Row(self.row_count, record.line, *self._key_and_task(used, names), to_json(cells))
        if targets := _with_targets(record, template.required):
            self._spool.execute("INSERT INTO unlinked VALUES (?, ?, ?, ?, ?)", row)
            row = Row(row.position, row.line, *self._key_and_task(used | targets, names), row.cells)
        if not self._spool.execute("INSERT OR IGNORE INTO rows VALUES (?, ?, ?, ?, ?)", row).rowcount:
            (line,) = self._spool.execute("SELECT line FROM rows WHERE key = ?", [row.key]).fetchone()
            raise InvalidTaskError(f"Its key {row.key!r} is that of line {line} too. Give each row a key of its own.")
        if len(self.headings) + len(new := [name for name in cells if name not in self.headings]) > MAX_HEADINGS:
            raise InvalidTaskError(f"It takes the file beyond {MAX_HEADINGS:,} columns. Nest its fields under one.")
        self.headings.update(dict.fromkeys(new))
        self.row_count += 1
        self._content.update(row.cells.encode())

    def replace(self, rows: Iterable[Row]) -> None:
        self._spool.executemany("REPLACE INTO rows VALUES (?, ?, ?, ?, ?)", rows)

    def _key_and_task(self, used: dict[str, Any], names: dict[str, Any]) -> tuple[str, str]:
        given = self.source.template.fill(used)
        if own := plain_fields({"input": given, **names}, self._secrets):
            fields = self._shared | own
        else:
            task = parse_task({**self._shared, "input": given, **names}, self._secrets)
            require_vision(self._service.project, self.agent, task)
            contents = [(file.sha256, file.data) for file in task.files]
            self._spool.executemany("INSERT OR IGNORE INTO files VALUES (?, ?)", contents)
            fields = task.model_dump(mode="json", exclude_defaults=True)
        if "key" not in fields:
            fields["key"] = self._key_by_content(to_json(fields, sort_keys=True))
        return fields["key"], to_json(fields, sort_keys=True)

    def _file_bytes(self, row: Row) -> int:
        files = row.as_task().files if self.source.template.file_column else ()
        query = "SELECT length(content) FROM files WHERE sha256 = ?"
        return sum(self._spool.execute(query, [file.sha256]).fetchone()[0] for file in files)

    def _used_cells(self, record: Record) -> dict[str, Any]:
        used: dict[str, Any] = {}
        for heading, cell in record.cells.items():
            if (name := folded(heading)) not in self.source.template.used:
                continue
            if name in used:
                raise InvalidTaskError(f"It has two fields named {name!r}. Rename one.")
            if isinstance(cell, BrokenCell):
                raise InvalidTaskError(
                    f"Its {name} is {cell[:40]}, a formula without a result. Correct it and save it in a spreadsheet."
                )
            used[name] = cell.strip() if isinstance(cell, str) else cell
        for name in self.source.template.required:
            if is_blank(used.get(name)):
                self._gaps[name] += 1
                self._first_gap.setdefault(name, record.line)
        return used

    def _key_by_content(self, task: str) -> str:
        """Stays the same when rows are added or sorted. Equal rows are numbered, as each is a task."""
        counting = "INSERT INTO repeats VALUES (?, 1) ON CONFLICT (digest) DO UPDATE SET times = times + 1 RETURNING *"
        digest, times = self._spool.execute(counting, [_digest(task)]).fetchone()
        return f"{digest}-{times}"


@contextmanager
def read_plan(service: RunService, source: InputFile, agent: str, tenant: str | None) -> Iterator[Plan]:
    with closing(sqlite3.connect("")) as spool:  # a temporary file
        plan, bad = Plan(service, source, agent, tenant, spool), BadRows()
        for record in _records(source):
            try:
                plan.add(record)
            except InvalidTaskError as error:
                bad.add(record.line, str(error))
        if bad.count:
            raise InvalidTaskError(f"Nothing of {source.path} was enqueued. {bad}")
        yield plan


def _records(source: InputFile) -> Iterator[Record]:
    path, suffix = source.path, source.path.suffix.lower()
    try:
        if path.exists() and not path.is_file():
            raise InvalidTaskError(f"{path} is a folder or a pipe. Give a CSV, JSONL or xlsx file.")
        if suffix in (".xls", ".xlsb", ".ods", ".numbers"):
            raise InvalidTaskError(f"{path} is in a format that cannot be read. Save it as xlsx or CSV.")
        if suffix in (".xlsx", ".xlsm"):
            yield from batches.xlsx_records(source)
        else:
            yield from jsonl_records(source) if suffix in (".jsonl", ".ndjson", ".json") else csv_records(source)
    except OSError as error:
        cause = error.strerror or error
        raise InvalidTaskError(f"{path} cannot be read ({cause}). Check the path and its rights.") from None


def _paths(cell: Any, folder: Path) -> Iterator[Path]:
    """A list, or one on each line. A batch file may come from someone who must not read beyond its folder."""
    listed = cell if isinstance(cell, list) else [] if cell is None else str(cell).splitlines()
    for written in filter(None, (str(each).strip() for each in listed)):
        path = folder / storable(written).replace("\\", "/")
        if not Path(os.path.realpath(path)).is_relative_to(folder.resolve()):
            raise InvalidTaskError(f"Its file {written[:200]!r} lies outside the batch file's folder. Copy it there.")
        if not os.path.isfile(path):  # noqa: PTH113, as pathlib raises for a name that is too long
            raise InvalidTaskError(f"There is no file {written[:200]!r}. Give its path from the batch file's folder.")
        yield path


def _with_targets(record: Record, columns: Collection[str]) -> dict[str, str]:
    linked = ((folded(heading), cell) for heading, cell in record.cells.items() if isinstance(cell, LinkedCell))
    return {name: f"{cell.strip()} ({cell.target})" for name, cell in linked if name in columns}


def _whole(cell: Any) -> Any:
    """pandas writes the id 42 as 42.0 when its column has a gap."""
    return int(cell) if isinstance(cell, float) and cell.is_integer() else cell


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:20]
