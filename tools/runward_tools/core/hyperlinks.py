"""Where a sheet's cells link to. openpyxl tells that only of a workbook that it holds in memory whole."""

import posixpath
import re
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import iterparse
from zipfile import ZipFile

from openpyxl.utils import range_boundaries

MAX_CELLS_PER_LINK = 10_000
_HYPERLINK = re.compile(r'=\s*HYPERLINK\(\s*"(?!#)((?:[^"]|"")+)"\s*[,)]', re.IGNORECASE)


def hyperlinks(file: Path | BytesIO, sheet: str) -> dict[tuple[int, int], str]:
    """The targets outside the workbook, by row and column from 1."""
    with ZipFile(file) as archive:
        part = sheet_part(archive, sheet)
        targets = {key: target for key, (kind, target) in related(archive, part).items() if kind == "hyperlink"}
        found: dict[tuple[int, int], str] = {}
        for link in _elements(archive, part, "hyperlink") if targets else ():
            left, top, right, bottom = (edge or 1 for edge in range_boundaries(link["ref"]))
            if link.get("id") in targets and (right - left + 1) * (bottom - top + 1) <= MAX_CELLS_PER_LINK:
                target = "#".join(filter(None, (targets[link["id"]], link.get("location"))))
                found |= {(row, column): target for row in range(top, bottom + 1) for column in range(left, right + 1)}
        return found


def sheet_part(archive: ZipFile, sheet: str) -> str:
    """The name of a sheet's XML in the archive."""
    book = dict(related(archive, "").values()).get("officeDocument", "xl/workbook.xml")
    ids = {each["name"]: each.get("id", "") for each in _elements(archive, book, "sheet")}
    return related(archive, book)[ids[sheet]][1]


def link_of(value: Any, cell: Any, target: str | None) -> str | None:
    """Where a cell that shows `value` leads, unless it shows just that. `cell` has its formula, if any."""
    if cell.data_type == "f" and (formula := _HYPERLINK.match(str(cell.value))):
        target = formula[1].replace('""', '"')
    return target if target and type(value) is str and hides_target(value, target) else None


def hides_target(label: str, target: str) -> bool:
    """Whether a link shows a text other than where it leads."""
    return bool(target) and label.strip(" /") not in ("", target.removeprefix("mailto:").strip("/"))


def related(archive: ZipFile, part: str) -> dict[str, tuple[str, str]]:
    """The kind and the target of each of a part's relationships, by id."""
    folder, name = posixpath.split(part)
    listing = posixpath.join(folder, "_rels", f"{name}.rels")
    found = {}
    for each in _elements(archive, listing, "Relationship") if listing in archive.namelist() else ():
        inside = posixpath.normpath(posixpath.join(folder, each["Target"])).lstrip("/")
        target = each["Target"] if each.get("TargetMode") == "External" else inside
        found[each["Id"]] = posixpath.basename(each["Type"]), target
    return found


def _elements(archive: ZipFile, part: str, tag: str) -> Iterator[dict[str, str]]:
    """The attributes of each such element, without their namespaces."""
    with archive.open(part) as file:
        for _, element in iterparse(file):
            if element.tag.rpartition("}")[2] == tag:
                yield {name.rpartition("}")[2]: value for name, value in element.attrib.items()}
            element.clear()
