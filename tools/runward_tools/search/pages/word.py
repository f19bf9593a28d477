"""The text of a Word file, with tracked changes accepted."""

import re
from collections.abc import Iterator
from io import BytesIO
from typing import Any
from zipfile import ZipFile

from lxml import etree

from runward_tools.core.hyperlinks import hides_target, related
from runward_tools.search.pages.notation import repeated_cell, table_cell, table_row
from runward_tools.search.pages.numbering import Numbering
from runward_tools.search.pages.pieces import Piece, marked
from runward_tools.search.pages.word_styles import Styles, attribute, is_on, value_of

MAX_SPAN = 63  # Word's own limit for a table's columns
_PARTS = ("header", "document", "footnotes", "endnotes", "footer")
# Tracked deletions, settings, ruby readings, and the second copy that Word keeps of a text box for older programs.
_UNSHOWN = {"del", "moveFrom", "pPr", "rPr", "rt", "Fallback"}
_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "txbxContent": "\n", "noBreakHyphen": "-"}
_SYMBOLS = {
    "Symbol": {"2D": "−", "6D": "μ", "A3": "≤", "B0": "°", "B1": "±", "B3": "≥", "B4": "×", "B9": "≠", "BB": "≈"},
    "Wingdings": {"6F": "[ ]", "A8": "[ ]", "FB": "✗", "FC": "✓", "FD": "[x]", "FE": "[x]"},
}
# What stands before each part of an equation. Without it, a half would read 12.
_EQUATION = {"num": "", "den": "/", "sup": "^", "sub": "_", "rad": "√"}


def word_text(file: BytesIO) -> str:
    parser = etree.XMLParser(resolve_entities=False, remove_comments=True, remove_pis=True)
    with ZipFile(file) as archive:
        names = sorted(archive.namelist())

        def tree(name: str) -> Any:
            return etree.fromstring(archive.read(name), parser) if name in names else None

        styles = Styles(tree("word/styles.xml"))
        numbering = Numbering(tree("word/numbering.xml"), styles)
        parts = [name for part in _PARTS for name in names if re.fullmatch(rf"word/{part}\d*\.xml", name)]
        notes: dict[str, list[str | None]] = {"footnote": [], "endnote": []}
        texts = [_Part(styles, numbering, related(archive, name), notes).text(tree(name)).strip() for name in parts]
    return "\n\n".join(filter(None, dict.fromkeys(texts)))


class _Part:
    def __init__(
        self,
        styles: Styles,
        numbering: Numbering,
        links: dict[str, tuple[str, str]],
        notes: dict[str, list[str | None]],
    ) -> None:
        """`notes` has the ids of each kind of note, in the order in which the text refers to them."""
        self._styles = styles
        self._numbering = numbering
        self._links = links
        self._notes = notes
        self._last_rows: dict[Any, list[str]] = {}  # of each table

    def text(self, element: Any, style: str | None = None) -> str:
        """`style` is the paragraph's."""
        return marked(self._within(element, style))

    def _within(self, element: Any, style: str | None) -> Iterator[Piece]:
        for child in element:
            match tag := str(child.tag).rpartition("}")[2]:
                case "r":
                    yield from self._run(child, style)
                case "p":
                    yield Piece(self._paragraph(child))
                case "tr":
                    yield Piece(self._row(child))
                case "footnoteReference" | "endnoteReference" | "footnote" | "endnote":
                    yield Piece(self._note_mark(tag, child) + self.text(child))
                case "hyperlink":
                    yield from self._hyperlink(child, style)
                case "num" | "den" | "sup" | "sub" | "rad":
                    if text := self.text(child, style):
                        yield Piece(_EQUATION[tag] + (text if text.isalnum() else f"({text})"))
                case _ if tag not in _UNSHOWN:
                    yield Piece(_character(tag, child))
                    yield from self._within(child, style)

    def _paragraph(self, paragraph: Any) -> str:
        """One whose end was deleted runs into the next, and takes no number."""
        text = self.text(paragraph, value_of(paragraph, "pPr", "pStyle"))
        if any(paragraph.find(f"{{*}}pPr/{{*}}rPr/{{*}}{change}") is not None for change in ("del", "moveFrom")):
            return text
        label = self._numbering.label(paragraph)
        return f"{label} {text}\n" if label else f"{text}\n"

    def _hyperlink(self, link: Any, style: str | None) -> Iterator[Piece]:
        yield from (shown := list(self._within(link, style)))
        _, target = self._links.get(attribute(link, "id") or "", ("", ""))
        if hides_target("".join(piece.text for piece in shown), target):
            yield Piece(f" ({target})")

    def _note_mark(self, tag: str, element: Any) -> str:
        """The same where the text refers to a note, and before the note."""
        kind, own = tag.removesuffix("Reference"), attribute(element, "id")
        if tag != kind:
            self._notes[kind].append(own)
        return f"[{kind} {self._notes[kind].index(own) + 1}]" if own in self._notes[kind] else ""

    def _run(self, run: Any, style: str | None) -> Iterator[Piece]:
        look = self._styles.look(run, style)
        if not is_on(look.get("vanish")):
            struck = is_on(look.get("strike")) or is_on(look.get("dstrike"))
            text = "".join(piece.text for piece in self._within(run, style))
            is_raised = text.isdigit() and re.fullmatch(r"[4-9]|\d\d", look.get("position", ""))  # in half points
            yield Piece(text, struck, "superscript" if is_raised else look.get("vertAlign"))

    def _row(self, row: Any) -> str:
        """A merged cell says its text in each row and column that it covers."""
        if row.find("{*}trPr/{*}del") is not None:
            return ""
        cells = [""] * min(int(value_of(row, "trPr", "gridBefore") or 0), MAX_SPAN)
        table = next(row.iterancestors("{*}tbl"), None)
        for cell in row.xpath("(* | */*/*)[local-name() = 'tc']"):  # a form's cells are wrapped twice
            text = table_cell(self.text(cell))
            if cell.find("{*}tcPr/{*}vMerge") is not None and value_of(cell, "tcPr", "vMerge") != "restart":
                text = repeated_cell("".join(self._last_rows.get(table, [])[len(cells) : len(cells) + 1]))
            span = min(int(value_of(cell, "tcPr", "gridSpan") or 1), MAX_SPAN)
            cells += [text, *[repeated_cell(text)] * (span - 1)]
        self._last_rows[table] = cells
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
