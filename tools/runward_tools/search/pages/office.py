"""The text of a Word or Excel file. Runs in a child process."""

import re
from collections.abc import Iterator
from functools import partial
from io import BytesIO, StringIO
from typing import Any
from zipfile import ZipFile

from lxml import etree
from openpyxl import load_workbook

from runward_tools.core.cells import shown_value
from runward_tools.core.files import WORD
from runward_tools.core.plain_json import MAX_CHARACTERS
from runward_tools.search.pages.numbering import Numbering
from runward_tools.search.pages.page import Page
from runward_tools.search.pages.processes import Parsed, serve

MAX_CELLS = 1_000_000  # empty ones before a filled one count too
_WORD_PARTS = ("header", "document", "footnotes", "endnotes", "footer")
_DEFINITIONS = ("word/numbering.xml", "word/styles.xml")
# Tracked deletions, settings, and the second copy that Word keeps of a text box for older programs.
_UNSHOWN = {"del", "moveFrom", "pPr", "rPr", "Fallback"}
_CHARACTERS = {"tab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_FORMULA = re.compile(rb"<(?:\w+:)?f[ />]")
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
        trees = {
            name: etree.fromstring(archive.read(name), parser) for name in [*parts, *set(_DEFINITIONS) & set(names)]
        }
    numbering = Numbering(*map(trees.get, _DEFINITIONS))
    texts = [_shown(trees[name], numbering).strip() for name in parts]
    return "\n\n".join(filter(None, dict.fromkeys(texts)))


def _shown(element: Any, numbering: Numbering) -> str:
    tag = str(element.tag).rpartition("}")[2]
    if tag == "t" or tag in _CHARACTERS:
        return _CHARACTERS.get(tag) or element.text or ""
    if tag in _UNSHOWN or (tag == "r" and _is_on(element, "vanish")):
        return ""
    label = numbering.label(element) if tag == "p" else ""
    text = "".join(_shown(child, numbering) for child in element)
    match tag:
        case "r" if _is_on(element, "strike") and text.strip():
            return text.replace(text.strip(), f"~~{text.strip()}~~")
        case "r" if _is_on(element, "vertAlign", "superscript") and text.isdigit():
            return f"^{text}"  # or 10² would read 102
        case "p":
            return f"{label} {text}\n" if label else f"{text}\n"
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
    """Each visible sheet as a table. A formula whose result was not saved stands for itself."""
    book = partial(load_workbook, file, read_only=True, keep_links=False)
    results, formulas = book(data_only=True), book() if _FORMULA.search(file.getvalue()) else None
    output, cells = StringIO(), 0
    for sheet in results.worksheets:
        heading, written = f"\nSheet: {sheet.title}\n", _rows(formulas[sheet.title]) if formulas else iter(())
        for row in _rows(sheet):
            if (cells := cells + (len(row) or 1)) > MAX_CELLS or output.tell() > MAX_CHARACTERS:
                raise _TooLarge
            values = [_cell(*pair) for pair in zip(row, next(written, row), strict=True)]
            # Not CSV, in which 240 and 120 would read as one figure.
            if line := " | ".join("" if each is None else " ".join(str(each).split()) for each in values).rstrip(" |"):
                output.write(f"{heading}| {line} |\n")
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
