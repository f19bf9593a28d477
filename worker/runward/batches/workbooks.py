"""Reads xlsx files, with each cell as the person who saved it saw it, and writes them."""

import re
import warnings
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, closing
from decimal import Decimal
from itertools import chain, islice
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import ParseError
from zipfile import BadZipFile, ZipFile
from zlib import error as InflateError

from openpyxl import Workbook, load_workbook
from openpyxl.cell import WriteOnlyCell

from runward.batches.records import (
    MAX_ROWS_ABOVE,
    BrokenCell,
    InputFile,
    Line,
    LinkedCell,
    Record,
    find_headings,
    grid_records,
)
from runward.errors import InvalidTaskError, RunwardError
from runward.problems import suggest
from runward.text import as_text
from runward_tools.core.cells import shown_value
from runward_tools.core.hyperlinks import hyperlinks, link_of

MAX_UNPACKED_BYTES = 1_000_000_000
MAX_XLSX_ROWS = 1_048_576
MAX_XLSX_CELL_CHARS = 32_767
MAX_XLSX_DIGITS = 15
CUT_MARK = "… [cut: write CSV or JSONL for the whole text]"
# What XML cannot hold, and text that Excel would take for the escape of such a character.
_NEEDS_ESCAPE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4}_)")


def xlsx_records(source: InputFile) -> Iterator[Record]:
    try:
        with ExitStack() as stack:
            stack.enter_context(warnings.catch_warnings(action="ignore"))  # about styles and extensions
            with ZipFile(source.path) as archive:
                if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_BYTES:
                    raise InvalidTaskError(
                        f"{source.path} unpacks to over {MAX_UNPACKED_BYTES:,} bytes. Save it as CSV."
                    )
            books = _Books(source, stack)
            sheet, headings = _choose_sheet(source, books)
            yield from grid_records(source, headings, books.lines(sheet, with_links=True), ragged=True)
    except (BadZipFile, InflateError, ParseError, SyntaxError, LookupError, ValueError, TypeError):
        raise InvalidTaskError(
            f"{source.path} is not a readable xlsx file. Save it again as xlsx or CSV, without a password."
        ) from None


class _Books:
    """openpyxl gives either formulas or their results, so a file that has formulas is opened twice."""

    def __init__(self, source: InputFile, stack: ExitStack) -> None:
        self._source = source
        self._stack = stack
        self.formulas = self._open(data_only=False)
        self._results: Workbook | None = None

    def lines(self, sheet: str, *, with_links: bool = False) -> Iterator[Line]:
        results, links = None, hyperlinks(self._source.path, sheet) if with_links else {}
        for line, row in enumerate(_rows(self.formulas, sheet), 1):
            if results is None and any(cell.data_type == "f" for cell in row):
                self._results = self._results or self._open(data_only=True)
                results = islice(_rows(self._results, sheet), line - 1, None)
            pairs = zip(row, row if results is None else next(results), strict=True)
            yield line, [_linked(_value(*pair), pair[0], links.get((line, n))) for n, pair in enumerate(pairs, 1)]

    def _open(self, *, data_only: bool) -> Workbook:
        book = load_workbook(self._source.path, read_only=True, data_only=data_only, keep_links=False)
        return self._stack.enter_context(closing(book))


def _choose_sheet(source: InputFile, books: _Books) -> tuple[str, Line]:
    sheets = {sheet.title: sheet.sheet_state == "visible" for sheet in books.formulas.worksheets}
    if source.sheet is not None and source.sheet not in sheets:
        raise InvalidTaskError(f"{source.path} has no sheet {source.sheet!r}. {suggest(source.sheet, sheets)}")
    candidates = [source.sheet] if source.sheet else [name for name, is_visible in sheets.items() if is_visible]
    tops = {name: list(islice(books.lines(name), MAX_ROWS_ABOVE + 1)) for name in candidates}
    found = find_headings(source, tops)
    if len(found) > 1:
        raise InvalidTaskError(f"{source.path} has tasks on the sheets {', '.join(found)}. Choose one with --sheet.")
    return found.popitem()


def _rows(book: Workbook, name: str) -> Iterator[tuple[Any, ...]]:
    sheet: Any = book[name]
    sheet.reset_dimensions()  # some programs state a wrong size, which would cut rows off
    yield from sheet.iter_rows()


def _value(cell: Any, result: Any) -> Any:
    value = result.value
    if result.data_type == "e":
        return BrokenCell(value)
    if cell.data_type == "f" and value is None and result.data_type != "str":
        return BrokenCell(getattr(cell.value, "text", cell.value))
    return shown_value(result)


def _linked(value: Any, cell: Any, target: str | None) -> Any:
    if not (target := link_of(value, cell, target)):
        return value
    linked = LinkedCell(value)
    linked.target = target
    return linked


def write_xlsx(path: Path, headings: Sequence[str], rows: Iterable[Sequence[Any]]) -> None:
    def cell(value: Any) -> Any:
        if value is None or isinstance(value, float | Decimal):
            return value
        if isinstance(value, int) and abs(value) < 10**MAX_XLSX_DIGITS:
            return value
        text = WriteOnlyCell(sheet, _xlsx_text(as_text(value)))
        text.data_type = "s"
        return text

    book = Workbook(write_only=True)
    sheet = book.create_sheet("Results")
    sheet.freeze_panes = "A2"
    try:
        for number, row in enumerate(chain([headings], rows), 1):
            if number > MAX_XLSX_ROWS:
                raise RunwardError(f"A sheet holds at most {MAX_XLSX_ROWS:,} rows. Write CSV or JSONL instead.")
            sheet.append([cell(value) for value in row])
    finally:
        book.save(path)  # which also removes openpyxl's own temporary file


def _xlsx_text(text: str) -> str:
    text = _NEEDS_ESCAPE.sub(lambda found: f"_x{ord(found[0]):04X}_", text)
    return text if len(text) <= MAX_XLSX_CELL_CHARS else text[: MAX_XLSX_CELL_CHARS - len(CUT_MARK)] + CUT_MARK
