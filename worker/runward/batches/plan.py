"""Reads and checks a whole file before any of it is enqueued."""

import json
import os
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path
from typing import Any

from runward import batches
from runward.batches.records import BrokenCell, InputFile, LinkedCell, Record
from runward.batches.spool import Row, RowTable, Spool, open_spool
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
    """A file's checked tasks."""

    def __init__(self, service: RunService, source: InputFile, agent: str, tenant: str | None, spool: Spool) -> None:
        # What does not depend on the row is validated once.
        task, self.agent = service.validate({"agent": agent, "tenant": tenant or None, "input": "-"})
        self.source = source
        self.spool = spool
        self.tenant = task.tenant or ""
        self.recipe = _digest(
            json.dumps([task.agent, source.template.text, *filter(None, [source.template.file_column])])
        )
        self.headings: dict[str, None] = {}
        self.row_count = 0
        self._shared = task.model_dump(include={"agent", "tenant"}, exclude_none=True)
        self._project = service.project
        self._secrets = service.project.secrets
        self._content = sha256(self.recipe.encode())
        self._gaps = Counter[str]()
        self._first_gap: dict[str, int] = {}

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

    def chunks(self, table: RowTable = "rows") -> Iterator[list[Row]]:
        chunk, chars = list[Row](), 0
        for row in self.spool.rows(table):
            chunk.append(row)
            chars += len(row.task) + len(row.cells)
            if self.source.template.file_column:
                chars += sum(map(self.spool.size_of, row.as_task().files))
            if len(chunk) == CHUNK_ROWS or chars > CHUNK_CHARS:
                yield chunk
                chunk, chars = [], 0
        if chunk:
            yield chunk

    def task_of(self, row: Row) -> Task:
        """With the bytes of its files."""
        task = row.as_task()
        return task.model_copy(update={"files": [self.spool.with_data(file) for file in task.files]})

    def add(self, record: Record) -> None:
        if record.problem:
            raise InvalidTaskError(record.problem)
        used, cells = self._used_cells(record), storable(record.cells, self._secrets)
        fields = self._fields_beside_input(used)
        row = Row(self.row_count, record.line, *self._key_and_task(used, fields), to_json(cells))
        if targets := _with_targets(record, self.source.template.required):
            self.spool.add_unlinked(row)
            row = Row(row.position, row.line, *self._key_and_task(used | targets, fields), row.cells)
        if not self.spool.add(row):
            line = self.spool.line_of(row.key)
            raise InvalidTaskError(f"Its key {row.key!r} is that of line {line} too. Give each row a key of its own.")
        if not cells.keys() <= self.headings.keys():
            self._add_headings(cells)
        self.row_count += 1
        self._content.update(row.cells.encode())

    def _add_headings(self, names: Iterable[str]) -> None:
        new = [name for name in names if name not in self.headings]
        if len(self.headings) + len(new) > MAX_HEADINGS:
            raise InvalidTaskError(f"It takes the file beyond {MAX_HEADINGS:,} columns. Nest its fields under one.")
        self.headings.update(dict.fromkeys(new))

    def _fields_beside_input(self, used: dict[str, Any]) -> dict[str, Any]:
        fields = {}
        for name in NAMING_COLUMNS:
            if name in used and not is_blank(used[name]):
                fields[name] = _whole(used[name])
        if column := self.source.template.file_column:
            fields["files"] = files_at(_paths(used.get(column), self.source.path.parent))
            self._content.update("".join(file.sha256 for file in fields["files"]).encode())
        return fields

    def _key_and_task(self, used: dict[str, Any], fields: dict[str, Any]) -> tuple[str, str]:
        sent = {"input": self.source.template.fill(used), **fields}
        if plain := plain_fields(sent, self._secrets):
            checked = self._shared | plain
        else:
            task = parse_task(self._shared | sent, self._secrets)
            require_vision(self._project, self.agent, task)
            self.spool.add_files(task.files)
            checked = task.model_dump(mode="json", exclude_defaults=True)
        if "key" not in checked:
            checked["key"] = self._key_by_content(to_json(checked, sort_keys=True))
        return checked["key"], to_json(checked, sort_keys=True)

    def _used_cells(self, record: Record) -> dict[str, Any]:
        """By their folded headings."""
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
        digest = _digest(task)
        return f"{digest}-{self.spool.count(digest)}"


@contextmanager
def read_plan(service: RunService, source: InputFile, agent: str, tenant: str | None) -> Iterator[Plan]:
    with open_spool() as spool:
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
    """The cells of these columns that are hyperlinks, each followed by its target."""
    linked = {}
    for heading, cell in record.cells.items():
        if isinstance(cell, LinkedCell) and (name := folded(heading)) in columns:
            linked[name] = f"{cell.strip()} ({cell.target})"
    return linked


def _whole(cell: Any) -> Any:
    """pandas writes the id 42 as 42.0 when its column has a gap."""
    return int(cell) if isinstance(cell, float) and cell.is_integer() else cell


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:20]
