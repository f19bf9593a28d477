"""The text of an Excel file: each visible sheet as a table."""

import re
from collections.abc import Iterator
from functools import cache, partial
from io import BytesIO, StringIO
from typing import Any
from xml.etree.ElementTree import iterparse
from zipfile import ZipFile

from openpyxl import load_workbook
from openpyxl.cell.rich_text import CellRichText
from openpyxl.utils import coordinate_to_tuple
from openpyxl.worksheet.cell_range import CellRange

from runward_tools.core.cells import shown_value, unescaped
from runward_tools.core.hyperlinks import hyperlinks, link_of, sheet_part
from runward_tools.core.plain_json import MAX_CHARACTERS
from runward_tools.search.pages.notation import repeated_cell, table_cell, table_row
from runward_tools.search.pages.pieces import Piece, marked

MAX_CELLS = 1_000_000  # empty ones before a filled one count too
MAX_MERGED_CELLS = 1000  # a larger area is a backdrop
MAX_COLUMN = 16_384  # Excel's own limit
_FORMULA = re.compile(rb"<(?:\w+:)?f[ />]")
_HAS_LAYOUT = re.compile(rb'hidden="[1t]|mergeCell|rPr>')
# In a number format: [$€-407], a currency's sign, or text such as "kg" or \%. After _ or *, a character is padding.
_UNIT = re.compile(r'\[\$([^]-]*)[^]]*]|\[[^]]*]|[_*].|([$€£¥₹₩₽₺₪])|"([^"]*)"|((?:\\[^ ()-])+)')
_SCALED = re.compile(r"[0#],+(?![0#,])")  # shown in thousands or millions, which its unit then says

Cell = tuple[int, int]  # a row and a column, from 1


class TooLargeError(Exception):
    pass


class _Layout:
    """What openpyxl tells only of a workbook that it holds in memory whole."""

    def __init__(self, file: BytesIO, sheet: str) -> None:
        self.hidden_rows: set[int] = set()
        self.hidden_columns: set[int] = set()
        self.merged: dict[Cell, Cell] = {}  # each covered cell, and the one that holds its value
        self.rich_texts: dict[Cell, CellRichText] = {}  # those that are not among the shared strings
        with ZipFile(file) as archive:
            xml = archive.read(sheet_part(archive, sheet))
        for _, element in iterparse(BytesIO(xml)) if _HAS_LAYOUT.search(xml) else ():
            self._note(element)

    def _note(self, element: Any) -> None:
        is_hidden = element.get("hidden") in ("1", "true")
        match element.tag.rpartition("}")[2]:
            case "row":
                if is_hidden:
                    self.hidden_rows.add(int(element.get("r", 0)))
                element.clear()
            case "col" if is_hidden:
                self.hidden_columns.update(range(int(element.get("min")), min(int(element.get("max")), MAX_COLUMN) + 1))
            case "c" if element.get("t") == "inlineStr" and element.get("r") and element.find("{*}is/{*}r") is not None:
                self.rich_texts[coordinate_to_tuple(element.get("r"))] = CellRichText.from_tree(element.find("{*}is"))
            case "mergeCell" if len(self.merged) < MAX_CELLS:
                area = CellRange(element.get("ref"))
                if area.size["rows"] * area.size["columns"] <= MAX_MERGED_CELLS:
                    first, *covered = area.cells
                    self.merged |= dict.fromkeys(covered, first)


def excel_text(file: BytesIO) -> str:
    book = partial(load_workbook, file, read_only=True, keep_links=False)
    results, formulas = book(data_only=True, rich_text=True), book() if _FORMULA.search(file.getvalue()) else None
    output, cells = StringIO(), 0
    for sheet in (sheet for sheet in results.worksheets if sheet.sheet_state == "visible"):
        layout, heading, hides_some = _Layout(file, sheet.title), f"\nSheet: {sheet.title}\n", False
        for line, row in enumerate(_texts(file, sheet, formulas[sheet.title] if formulas else None, layout), 1):
            if (cells := cells + (len(row) or 1)) > MAX_CELLS or output.tell() > MAX_CHARACTERS:
                raise TooLargeError
            shown = [text for column, text in enumerate(row, 1) if column not in layout.hidden_columns]
            shown = [] if line in layout.hidden_rows else shown
            hides_some |= "".join(shown) != "".join(row)
            while shown and not shown[-1]:
                shown.pop()
            if shown:
                output.write(f"{heading}{table_row(shown)}\n")
                heading = ""
        output.write(f"{heading}[Hidden rows or columns are left out.]\n" * hides_some)
    return output.getvalue()


def _texts(file: BytesIO, results: Any, formulas: Any, layout: _Layout) -> Iterator[list[str]]:
    """Each row's texts. A merged cell says its text in each row and column that it covers."""
    links, written = hyperlinks(file, results.title), _rows(formulas) if formulas else iter(())
    merged_texts = dict.fromkeys(layout.merged.values(), "")
    for line, row in enumerate(_rows(results), 1):
        texts: list[str] = []
        for column, pair in enumerate(zip(row, next(written, row), strict=True), 1):
            cell = line, column
            if cell in layout.merged:
                texts.append(merged_texts[layout.merged[cell]])
                continue
            texts.append(_cell(*pair, layout.rich_texts.get(cell), links.get(cell)))
            if cell in merged_texts:
                merged_texts[cell] = repeated_cell(texts[-1])
        yield texts


def _rows(sheet: Any) -> Iterator[tuple[Any, ...]]:
    sheet.reset_dimensions()  # some programs state a wrong size, which would cut rows off
    yield from sheet.iter_rows()


def _cell(result: Any, written: Any, rich_text: CellRichText | None, target: str | None) -> str:
    """A formula whose result was not saved stands for itself."""
    if result.value is None and written.data_type == "f" and result.data_type != "str":
        value = getattr(written.value, "text", written.value)
    elif (value := rich_text or shown_value(result)) is None:
        return ""
    is_struck = bool(result.font.strike)
    if isinstance(value, CellRichText):
        pieces, value = [_piece(part, is_struck) for part in value], str(value)
    else:
        text = _with_units(value, result.number_format) if type(value) in (int, float) else str(value)
        pieces = [Piece(text, is_struck)]
    if target := link_of(value, written, target):
        pieces.append(Piece(f" ({target})", is_struck))
    return table_cell(marked(pieces))


def _piece(part: Any, is_struck: bool) -> Piece:
    """A part of a cell's text has a font of its own, or else the cell's."""
    if isinstance(part, str):
        return Piece(unescaped(part), is_struck)
    return Piece(unescaped(part.text), bool(part.font.strike), part.font.vertAlign)


def _with_units(number: float, number_format: str) -> str:
    before, width, after = _units(number_format)
    return f"{'-' * (number < 0)}{before}{str(abs(number)).zfill(width)}{after}"


@cache
def _units(number_format: str) -> tuple[str, int, str]:
    """What stands before a figure, how many digits it is filled up to, as in INV-0005, and what stands after it."""
    shown_as = number_format.partition(";")[0]
    digits = _UNIT.sub(lambda found: " " * len(found[0]), shown_as)
    if not (figure := re.search("[#0](?:.*[#0])?|General", digits)):
        return "", 0, ""
    before, after = "", ""
    for found in _UNIT.finditer(shown_as):
        unit = "".join(found.groups("")).replace("\\", "").strip()
        if unit and found.end() <= figure.start():
            before += unit + " " * unit.isalpha()
        elif unit and found.start() >= figure.end() and not _SCALED.search(digits):
            after += " " * (unit != "%") + unit
    return before, 0 if figure[0].strip("0") else len(figure[0]), after
