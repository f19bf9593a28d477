"""The text of a Word or Excel file. Runs in a child process."""

import csv
import re
from collections.abc import Iterator
from io import BytesIO, StringIO
from typing import Any
from zipfile import ZipFile

from lxml import etree
from openpyxl import load_workbook

from runward_tools.core.cells import shown_value
from runward_tools.core.files import WORD
from runward_tools.core.plain_json import MAX_CHARACTERS
from runward_tools.search.pages.page import Page
from runward_tools.search.pages.processes import Parsed, serve

MAX_CELLS = 2_000_000  # empty ones before a filled one count too
_WORD_PARTS = ("header", "document", "footnotes", "endnotes", "footer")
# Tracked deletions, settings, and the second copy that Word keeps of a text box for older programs.
_UNSHOWN = {"del", "moveFrom", "pPr", "rPr", "Fallback"}
_CHARACTERS = {"tab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_OFF = ("0", "false", "off")


class _TooLarge(Exception):
    pass


def parse(request: tuple[str, bytes]) -> Parsed:
    media_type, data = request
    try:
        return Page((_word if media_type == WORD else _excel)(_unpacked(data)).strip())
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


def _word(file: BytesIO) -> str:
    parser = etree.XMLParser(resolve_entities=False, remove_comments=True, remove_pis=True)
    with ZipFile(file) as archive:
        names = sorted(archive.namelist())
        parts = [name for part in _WORD_PARTS for name in names if re.fullmatch(rf"word/{part}\d*\.xml", name)]
        texts = [_shown(etree.fromstring(archive.read(name), parser)).strip() for name in parts]
    return "\n\n".join(filter(None, dict.fromkeys(texts)))


def _shown(element: Any) -> str:
    tag = str(element.tag).rpartition("}")[2]
    if tag == "t" or tag in _CHARACTERS:
        return _CHARACTERS.get(tag) or element.text or ""
    if tag in _UNSHOWN or (tag == "r" and _is_on(element, "vanish")):
        return ""
    text = "".join(map(_shown, element))
    match tag:
        case "r" if _is_on(element, "strike") and text.strip():
            return text.replace(text.strip(), f"~~{text.strip()}~~")
        case "r" if _is_on(element, "vertAlign", "superscript") and text.isdigit():
            return f"^{text}"  # or 10² would read 102
        case "p":
            return f"{text}\n"
        case "tc":
            return f" {' '.join(text.split())} |"
        case "tr":
            return f"|{text}\n"
    return text


def _is_on(run: Any, setting: str, wanted: str | None = None) -> bool:
    if (found := run.find(f"{{*}}rPr/{{*}}{setting}")) is None:
        return False
    value = next(iter(found.attrib.values()), "on")
    return bool(value == wanted if wanted else value not in _OFF)


def _excel(file: BytesIO) -> str:
    """Each visible sheet as CSV. A formula whose result was not saved stands for itself."""
    results, formulas = (
        load_workbook(file, read_only=True, data_only=each, keep_links=False) for each in (True, False)
    )
    output, cells = StringIO(), 0
    writer = csv.writer(output, lineterminator="\n")
    for sheet in results.worksheets:
        heading = f"\nSheet: {sheet.title}\n"
        for row, written in zip(_rows(sheet), _rows(formulas[sheet.title]), strict=True):
            if (cells := cells + (len(row) or 1)) > MAX_CELLS or output.tell() > MAX_CHARACTERS:
                raise _TooLarge
            values = [_cell(*pair) for pair in zip(row, written, strict=True)]
            while values and values[-1] in (None, ""):
                values.pop()
            if values:
                output.write(heading)
                writer.writerow(values)
                heading = ""
    return output.getvalue()


def _rows(sheet: Any) -> Iterator[tuple[Any, ...]]:
    if sheet.sheet_state == "visible":
        sheet.reset_dimensions()  # some programs state a wrong size, which would cut rows off
        yield from sheet.iter_rows()


def _cell(result: Any, written: Any) -> Any:
    if result.value is None and written.data_type == "f" and result.data_type != "str":
        return getattr(written.value, "text", written.value)
    return shown_value(result)


if __name__ == "__main__":
    serve(parse)
