"""The text of a Word file, with the marks that a page's text has for what only its look would tell."""

import re
from collections.abc import Iterator
from io import BytesIO
from itertools import groupby
from typing import Any, NamedTuple
from zipfile import ZipFile

from lxml import etree

from runward_policies.text.markup import STRIKE
from runward_tools.core.hyperlinks import hides_target, related
from runward_tools.search.pages.notation import repeated_cell, table_cell, table_row
from runward_tools.search.pages.numbering import Numbering
from runward_tools.search.pages.scripts import scripted
from runward_tools.search.pages.word_styles import Styles, attribute, is_on, value_of

MAX_SPAN = 63  # Word's own limit for a table's columns
_PARTS = ("header", "document", "footnotes", "endnotes", "footer")
# Tracked deletions, settings, and the second copy that Word keeps of a text box for older programs.
_UNSHOWN = {"del", "moveFrom", "pPr", "rPr", "Fallback"}
_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_SYMBOLS = {
    "Symbol": {"2D": "−", "6D": "μ", "A3": "≤", "B0": "°", "B1": "±", "B3": "≥", "B4": "×", "B9": "≠", "BB": "≈"},
    "Wingdings": {"6F": "[ ]", "A8": "[ ]", "FB": "✗", "FC": "✓", "FD": "[x]", "FE": "[x]"},
}
# What stands before each part of an equation. Without it, a half would read 12.
_EQUATION = {"num": "", "den": "/", "sup": "^", "sub": "_", "rad": "√"}


class _Piece(NamedTuple):
    text: str
    struck: bool = False
    script: str | None = None


def word_text(file: BytesIO) -> str:
    parser = etree.XMLParser(resolve_entities=False, remove_comments=True, remove_pis=True)
    with ZipFile(file) as archive:
        names = sorted(archive.namelist())

        def tree(name: str) -> Any:
            return etree.fromstring(archive.read(name), parser) if name in names else None

        styles = Styles(tree("word/styles.xml"))
        numbering = Numbering(tree("word/numbering.xml"), styles)
        parts = [name for part in _PARTS for name in names if re.fullmatch(rf"word/{part}\d*\.xml", name)]
        texts = [_Part(styles, numbering, related(archive, name)).text(tree(name)).strip() for name in parts]
    return "\n\n".join(filter(None, dict.fromkeys(texts)))


class _Part:
    def __init__(self, styles: Styles, numbering: Numbering, links: dict[str, tuple[str, str]]) -> None:
        self._styles = styles
        self._numbering = numbering
        self._links = links

    def text(self, element: Any, style: str | None = None) -> str:
        """`style` is the paragraph's. Word cuts text into runs anywhere, so those that look alike are joined."""
        looks = groupby((piece for piece in self._within(element, style) if piece.text), lambda piece: piece[1:])
        pieces = [_Piece("".join(piece.text for piece in alike), *look) for look, alike in looks]
        marked: list[str] = []
        for number, (text, struck, script) in enumerate(pieces):
            if script in ("superscript", "subscript"):
                after = pieces[number + 1].text[:4] if number + 1 < len(pieces) else ""
                text = scripted(marked[-1][-24:] if marked else "", text, after, raised=script == "superscript")
            marked.append(re.sub(r"\S(?:.*\S)?", rf"{STRIKE}\g<0>{STRIKE}", text) if struck else text)
        return "".join(marked).replace(2 * STRIKE, "")

    def _within(self, element: Any, style: str | None) -> Iterator[_Piece]:
        for child in element:
            match tag := str(child.tag).rpartition("}")[2]:
                case "r":
                    yield from self._run(child, style)
                case "p":
                    label, text = self._numbering.label(child), self.text(child, value_of(child, "pPr", "pStyle"))
                    yield _Piece(f"{label} {text}\n" if label else f"{text}\n")
                case "tr":
                    yield _Piece(self._row(child))
                case "hyperlink":
                    yield from (shown := list(self._within(child, style)))
                    _, target = self._links.get(attribute(child, "id") or "", ("", ""))
                    if hides_target("".join(piece.text for piece in shown), target):
                        yield _Piece(f" ({target})")
                case "num" | "den" | "sup" | "sub" | "rad":
                    if text := self.text(child, style):
                        yield _Piece(_EQUATION[tag] + (text if text.isalnum() else f"({text})"))
                case _ if tag not in _UNSHOWN:
                    yield _Piece(_character(tag, child))
                    yield from self._within(child, style)

    def _run(self, run: Any, style: str | None) -> Iterator[_Piece]:
        look = self._styles.look(run, style)
        if not is_on(look.get("vanish")):
            struck = is_on(look.get("strike")) or is_on(look.get("dstrike"))
            yield _Piece("".join(piece.text for piece in self._within(run, style)), struck, look.get("vertAlign"))

    def _row(self, row: Any) -> str:
        """A merged cell says its text in each column that it covers, so the cells after it keep theirs."""
        if row.find("{*}trPr/{*}del") is not None:
            return ""
        cells = [""] * min(int(value_of(row, "trPr", "gridBefore") or 0), MAX_SPAN)
        for cell in row.xpath("(* | */*/*)[local-name() = 'tc']"):  # a form's cells are wrapped twice
            text = table_cell(self.text(cell))
            span = min(int(value_of(cell, "tcPr", "gridSpan") or 1), MAX_SPAN)
            cells += [text, *[repeated_cell(text)] * (span - 1)]
        return f"{table_row(cells)}\n"


def _character(tag: str, element: Any) -> str:
    match tag:
        case "t":
            return element.text or ""
        case "sym":  # an unknown one must still keep the figures around it apart
            known = _SYMBOLS.get(attribute(element, "font") or "", {})
            return known.get((attribute(element, "char") or "")[-2:].upper(), "\ufffd")
        case "checkBox":
            is_set = element.find("{*}checked") is not None
            state = (value_of(element, "checked") or "on") if is_set else value_of(element, "default")
            return "[x]" if is_on(state) else "[ ]"
        case "ddList":
            chosen = element.findall("{*}listEntry")[int(value_of(element, "result") or 0) :]
            return attribute(chosen[0], "val") or "" if chosen else ""
    return _CHARACTERS.get(tag, "")
