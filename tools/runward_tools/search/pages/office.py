"""The text of a Word or Excel file. Runs in a child process."""

import re
from collections.abc import Iterator
from functools import cache, partial
from io import BytesIO, StringIO
from typing import Any
from zipfile import ZipFile

from openpyxl import load_workbook

from runward_policies.text.markup import STRIKE
from runward_tools.core.cells import shown_value
from runward_tools.core.files import WORD
from runward_tools.core.hyperlinks import hyperlinks, link_of
from runward_tools.core.plain_json import MAX_CHARACTERS
from runward_tools.search.pages.notation import table_cell, table_row
from runward_tools.search.pages.page import Page
from runward_tools.search.pages.processes import Parsed, serve
from runward_tools.search.pages.word import word_text

MAX_CELLS = 1_000_000  # empty ones before a filled one count too
_FORMULA = re.compile(rb"<(?:\w+:)?f[ />]")
# In a number format: [$€-407], or a sign or a quoted code such as "CHF". After _ or *, a character is only padding.
_CURRENCY = re.compile(r'\[\$([^]-]*)[^]]*]|[_*].|([$€£¥₹₩₽₺₪])|" ?([A-Z]{3}|R\$|kr|zł|元|円) ?"')


class _TooLarge(Exception):
    pass


def parse(request: tuple[str, bytes]) -> Parsed:
    media_type, data = request
    try:
        return Page((word_text if media_type == WORD else _excel)(_unpacked(data)).strip())
    except _TooLarge:
        return f"It holds more than {MAX_CELLS:,} cells or {MAX_CHARACTERS:,} characters. Split it."
    except Exception:  # a damaged file can make its reader raise nearly anything
        return "It is damaged. Save it again as docx or xlsx."


def _unpacked(data: bytes) -> BytesIO:
    """No part is read beyond its stated size, which is the size that was checked."""
    with ZipFile(BytesIO(data)) as packed, ZipFile(plain := BytesIO(), "w") as stored:
        for name in dict.fromkeys(packed.namelist()):
            with packed.open(name) as part:
                stored.writestr(name, part.read(packed.getinfo(name).file_size))
    return plain


def _excel(file: BytesIO) -> str:
    """Each visible sheet as a table. A formula whose result was not saved stands for itself."""
    book = partial(load_workbook, file, read_only=True, keep_links=False)
    results, formulas = book(data_only=True), book() if _FORMULA.search(file.getvalue()) else None
    output, cells = StringIO(), 0
    for sheet in results.worksheets:
        heading, written = f"\nSheet: {sheet.title}\n", _rows(formulas[sheet.title]) if formulas else iter(())
        links = hyperlinks(file, sheet.title)
        for line, row in enumerate(_rows(sheet), 1):
            if (cells := cells + (len(row) or 1)) > MAX_CELLS or output.tell() > MAX_CHARACTERS:
                raise _TooLarge
            pairs = enumerate(zip(row, next(written, row), strict=True), 1)
            texts = [_cell(*pair, links.get((line, column))) for column, pair in pairs]
            while texts and not texts[-1]:
                texts.pop()
            if texts:
                output.write(f"{heading}{table_row(texts)}\n")
                heading = ""
    return output.getvalue()


def _rows(sheet: Any) -> Iterator[tuple[Any, ...]]:
    if sheet.sheet_state == "visible":
        sheet.reset_dimensions()  # some programs state a wrong size, which would cut rows off
        yield from sheet.iter_rows()


def _cell(result: Any, written: Any, target: str | None) -> str:
    if result.value is None and written.data_type == "f" and result.data_type != "str":
        value = getattr(written.value, "text", written.value)
    elif (value := shown_value(result)) is None:
        return ""
    text = str(value).strip()
    if type(value) in (int, float):
        text = text.join(_currency(result.number_format))
    elif target := link_of(value, written, target):
        text = f"{text} ({target})"
    text = table_cell(text)
    return f"{STRIKE}{text}{STRIKE}" if text and result.font.strike else text


@cache
def _currency(number_format: str) -> tuple[str, str]:
    """What stands before and after a figure."""
    shown_as = number_format.partition(";")[0]
    for found in _CURRENCY.finditer(shown_as):
        if sign := "".join(found.groups("")).strip():
            leads = not re.search("[#0]", re.sub(r"\[[^]]*]", "", shown_as[: found.start()]))
            return (sign + " " * sign.isalpha(), "") if leads else ("", f" {sign}")
    return "", ""


if __name__ == "__main__":
    serve(parse)
