"""An HTML tree as the lines that a person sees, with plain-text marks for what only their look would tell."""

import re
import string
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import chain, count, islice

from cssselect2 import ElementWrapper
from lxml.html import HtmlElement

from runward_policies.text.markup import STRIKE
from runward_tools.search.pages.notation import repeated_cell, roman, table_cell, table_row
from runward_tools.search.pages.scripts import scripted, separator
from runward_tools.search.pages.styles import Style, Styles

MIN_SLIDES = 5
MAX_SPAN = 50  # of a table's cell
MAX_CELLS = 500_000
MAX_CELL_CHARS = 600  # a table with a longer cell of several paragraphs only lays the page out
_BLOCKS = ("block", "flex", "grid", "list-item", "flow-root", "table", "table-row", "-webkit-box")
_CONTROLS = ("input", "select", "progress", "meter")
# What they hold is shown only by a browser that cannot show them.
_EMBEDDED = ("audio", "video", "canvas", "iframe")
_LINK_ATTRIBUTES = {"a": "href", "area": "href", "iframe": "src", "frame": "src"}
_SURROUNDING_ROLES = ("navigation", "contentinfo", "banner", "search")
_COOKIE_NOTICE = re.compile(r"cookie[-_]?(?:banner|bar|consent|notice)", re.IGNORECASE)
_LIST_TYPES = {"a": "lower-alpha", "A": "upper-alpha", "i": "lower-roman", "I": "upper-roman"}
# Controls, soft hyphens, zero-width spaces, and the private characters that icon fonts use.
_UNSEEN = re.compile("[\x00-\x08\x0b\x0e-\x1f\x7f-\x9f\xad\u200b\u2060\ufeff\ue000-\uf8ff]")
# These stand in a line until it is complete.
_STRUCK_FROM, _STRUCK_TO, _RAISED, _LOWERED, _LEVEL = "\x01\x02\x03\x04\x05"
_STRUCK = re.compile(rf"{_STRUCK_FROM}(\s*)(.*?)(\s*){_STRUCK_TO}")
_SCRIPT = re.compile(rf"([{_RAISED}{_LOWERED}])([^{_RAISED}{_LOWERED}{_LEVEL}]*){_LEVEL}")


@dataclass(slots=True, eq=False)
class Line:
    text: str = ""
    surrounds: bool = False  # it is in a menu, a footer or the like
    group: HtmlElement | None = None  # the table or list that it is in
    box: HtmlElement | None = None  # the nearest block around it that has a class or an id
    # Its longest text node, as the length, an element, and "text" or "tail".
    node: tuple[int, HtmlElement, str] | None = None


@dataclass(slots=True)
class Link:
    target: str
    line: Line
    label: str = ""
    alt: str = ""  # of a picture in it


@dataclass(frozen=True, slots=True)
class _Inherited:
    visible: bool = True
    struck: bool = False
    white_space: str = "normal"
    look: object = None  # the font's size, or the element that has room around it; a figure has one look throughout
    surrounds: bool = False
    in_content: bool = False
    in_cell: bool = False
    group: HtmlElement | None = None
    box: HtmlElement | None = None
    link: Link | None = None
    list_style: str = "disc"
    numbers: list[int] = field(default_factory=lambda: [1, 1])  # the next item's, and the step


class Layout:
    def __init__(self, root: HtmlElement, *, noscript: bool = False) -> None:
        self.lines: list[Line] = []
        self.links: list[Link] = []
        self.hidden: list[HtmlElement] = []
        self._styles = Styles(root)
        self._noscript = noscript
        self._line = Line()
        self._parts: list[str] = []
        self._preformatted = False
        self._look: object = None  # of the text that was written last
        self._rows: dict[HtmlElement, list[tuple[HtmlElement, int, int]]] = {}  # each cell, and its range of lines
        self._element(ElementWrapper.from_html_root(root), _Inherited())
        self._break()

    def _element(self, wrapper: ElementWrapper, outer: _Inherited, *, in_flex: bool = False) -> None:
        element, styles = wrapper.etree_element, self._styles.of(wrapper)
        style, display = styles[None], styles[None].get("display", "inline")
        if element.tag in ("html", "body") or (display == "none" and _is_slide(element)):  # a script shows them
            style, display = {}, "block"
        is_hidden = display == "none" or style.get("content-visibility") == "hidden"
        is_hidden |= style.get("font-size") in ("0", "0px") and not len(element)
        if is_hidden or (element.tag == "noscript" and not self._noscript):
            self.hidden.append(element)
            return
        own = self._inherit(element, style, outer)
        is_block = display.startswith(_BLOCKS) or element.tag in ("br", "td", "th")
        script = {"super": _RAISED, "sub": _LOWERED}.get(style.get("vertical-align", ""), "") * (not is_block)
        gap = " " * ((in_flex or _is_box(element, style)) and not script)
        if is_block:
            self._break()
            own = replace(own, box=element) if element.get("class") or element.get("id") else own
        first = len(self.lines)
        self._parts += gap, script
        self._write(_generated(styles["before"]), own)
        self._content(wrapper, own, is_flex=display.endswith(("flex", "grid")))
        self._write(_generated(styles["after"]), own)
        self._parts += _LEVEL * bool(script), gap
        if is_block:
            self._break()
            self._arrange(element, own, first)

    def _inherit(self, element: HtmlElement, style: Style, outer: _Inherited) -> _Inherited:
        tag, role = element.tag, element.get("role")
        own = replace(
            outer,
            visible=style["visibility"] not in ("hidden", "collapse") if "visibility" in style else outer.visible,
            struck=outer.struck or "line-through" in style.get("text-decoration", ""),
            white_space=style.get("white-space", outer.white_space),
            look=element if _is_offset(style) else style.get("font-size", outer.look),
            in_content=outer.in_content or tag in ("main", "article", "blockquote", "figure") or role == "main",
            in_cell=outer.in_cell or tag in ("td", "th"),
            list_style=style.get("list-style", outer.list_style),
            surrounds=outer.surrounds
            or tag == "nav"
            or role in _SURROUNDING_ROLES
            or (tag in ("aside", "footer") and not outer.in_content)
            or (tag != "body" and bool(_COOKIE_NOTICE.search(f"{element.get('id')} {element.get('class')}"))),
        )
        if tag in ("ol", "ul", "menu", "dir", "dl", "table"):
            step = -1 if "reversed" in element.attrib else 1
            start = _integer(element, "start", len(element.findall("li")) if step < 0 else 1)
            default = _LIST_TYPES.get(element.get("type", ""), "decimal") if tag == "ol" else "disc"
            own = replace(own, group=element, numbers=[start, step], list_style=style.get("list-style", default))
        if own.visible and (target := element.get(_LINK_ATTRIBUTES.get(tag, "-"))):
            self.links.append(link := Link(target, self._line))
            own = replace(own, link=link)
        return own

    def _content(self, wrapper: ElementWrapper, own: _Inherited, *, is_flex: bool) -> None:
        element = wrapper.etree_element
        if element.tag in _CONTROLS:
            self._write(_shown_value(element), own)
        elif element.tag == "img":
            if own.link and not own.link.label.strip():
                own.link.alt = element.get("alt", "")
            # In a table, a picture is often the whole answer: a tick, a flag.
            if (alt := element.get("alt", "").strip()) and (own.in_cell or "emoji" in element.get("class", "")):
                self._write(f"[image: {alt}]", own)
        elif element.tag == "bdo" and element.get("dir") == "rtl" and element.text_content().isascii():
            self._write(element.text_content()[::-1], own)
        elif element.tag not in _EMBEDDED:
            self._write_node(element, "text", own)
            # A table's footer is shown last, wherever it is written.
            for child in sorted(wrapper.iter_children(), key=lambda child: child.local_name == "tfoot"):
                self._element(child, own, in_flex=is_flex)
                self._write_node(child.etree_element, "tail", own)

    def _write_node(self, element: HtmlElement, side: str, own: _Inherited) -> None:
        if text := getattr(element, side):
            length = len(text.strip())
            if own.visible and length > (self._line.node[0] if self._line.node else 0):
                self._line.node = length, element, side
            self._write(text, own)

    def _write(self, text: str | None, own: _Inherited) -> None:
        if not text:
            return
        text = _UNSEEN.sub("", text) if own.visible else " "
        if own.white_space not in ("pre", "pre-wrap", "pre-line", "break-spaces"):
            text = re.sub(r"\s+", " ", text)
        if text.strip():
            self._preformatted |= own.white_space == "pre"
            self._line.surrounds, self._line.group, self._line.box = own.surrounds, own.group, own.box
            # The page's own tildes must not pair up with the marks.
            text = text if own.white_space == "pre" else re.sub("~(?=~)", "~\u200c", text)
        if own.look != self._look:
            self._look = own.look
            self._parts.append(separator("".join(self._parts[-12:])[-24:], text))
        if own.link and not own.struck:
            own.link.label += text
            own.link.line = self._line
        if own.struck:
            text = "\n".join(_STRUCK_FROM + each.replace("~", "∼") + _STRUCK_TO for each in text.split("\n"))
        self._parts.append(text)

    def _break(self) -> None:
        if (text := "".join(self._parts)).strip():
            text = _with_marks(text)
            rows = text.split("\n")
            rows = [row.rstrip() for row in rows] if self._preformatted else [" ".join(row.split()) for row in rows]
            if text := "\n".join(rows).strip("\n"):
                self._line.text = text
                self.lines.append(self._line)
                self._line = Line()
        self._parts, self._preformatted = [], False

    def _arrange(self, element: HtmlElement, own: _Inherited, first: int) -> None:
        """Make a list's item or a table of the lines from `first` on."""
        if element.tag == "li":
            number = _integer(element, "value", own.numbers[0])
            own.numbers[0] = number + own.numbers[1]
            marker = _marker(number, _LIST_TYPES.get(element.get("type", ""), own.list_style))
            for position, line in enumerate(self.lines[first:]):
                line.text = f"{'  ' if position else marker}{line.text}"
        elif element.tag in ("td", "th") and (row := next(element.iterancestors("tr"), None)) is not None:
            self._rows.setdefault(row, []).append((element, first, len(self.lines)))
        elif element.tag == "table":
            rows = [self._rows.pop(row) for row in element.iter("tr") if row in self._rows]
            self._tabulate(element, sorted(rows, key=lambda cells: cells[0][1]))

    def _tabulate(self, table: HtmlElement, rows: list[list[tuple[HtmlElement, int, int]]]) -> None:
        cells = [self.lines[start:end] for row in rows for _, start, end in row]
        if (
            table.get("role") in ("presentation", "none")
            or table.find(".//table") is not None
            or len(cells) == len(rows)
            or any(len(cell) > 2 and sum(len(line.text) for line in cell) > MAX_CELL_CHARS for cell in cells)
        ):
            for line in (line for cell in cells for line in cell if line.group is table):
                line.group = None
            return
        spanned: dict[tuple[int, int], str] = {}  # a merged cell says its text in each row and column that it covers
        for number, row in enumerate(rows):
            columns = (column for column in count() if (number, column) not in spanned)
            for (cell, start, end), column in zip(row, columns, strict=False):
                text = table_cell(" ".join(line.text for line in self.lines[start:end]))
                spanned |= dict.fromkeys(_covered(cell, number, column), repeated_cell(text))
                spanned[number, column] = text
                if len(spanned) > MAX_CELLS:
                    raise ValueError(f"a table has more than {MAX_CELLS:,} cells")
            if lines := self.lines[row[0][1] : row[-1][2]]:
                width = next(column for column in count() if (number, column) not in spanned)
                # The lines stay, since links and the choice of the main text refer to them.
                for line in lines:
                    line.text, line.group = "", table
                lines[0].text = table_row(spanned[number, column] for column in range(width))


def _is_box(element: HtmlElement, style: Style) -> bool:
    """Whether it stands apart from the words around it. A floating initial belongs to its word."""
    if style.get("float") in ("left", "right"):
        return len((element.text or "").strip()) != 1
    return style.get("position") in ("absolute", "fixed") or style.get("display", "").startswith(("inline-", "table-"))


def _is_offset(style: Style) -> bool:
    has_room = re.search("[1-9]", style.get("margin", "") + style.get("padding", ""))
    return bool(has_room) or style.get("vertical-align") in ("top", "text-top")


def _generated(style: Style) -> str:
    """The text of a `::before` or an `::after`."""
    return "" if style.get("display") == "none" else style.get("content", "")


def _is_slide(element: HtmlElement) -> bool:
    """Whether it is a part of an article that is shown one part at a time."""
    kind = element.get("class", "").split()[:1]
    if not kind or "hidden" in element.attrib or not element.xpath("(h2 | h3)/following-sibling::p"):
        return False
    near = chain(*(islice(element.itersiblings(preceding=side), 2 * MIN_SLIDES) for side in (True, False)))
    return 1 + sum(each.get("class", "").split()[:1] == kind for each in near) >= MIN_SLIDES


def _covered(cell: HtmlElement, row: int, column: int) -> Iterator[tuple[int, int]]:
    height, width = (min(max(_integer(cell, name, 1), 1), MAX_SPAN) for name in ("rowspan", "colspan"))
    return ((row + down, column + across) for down in range(height) for across in range(width))


def _with_marks(text: str) -> str:
    def script(found: re.Match[str]) -> str:
        around = found.string[max(found.start() - 24, 0) : found.start()], found.string[found.end() : found.end() + 4]
        before, after = (_UNSEEN.sub("", each) for each in around)
        return scripted(before, found[2], after, raised=found[1] == _RAISED)

    changes = 1
    while changes:  # from the inside out
        text, changes = _SCRIPT.subn(script, text)
    text = re.sub(rf"{_STRUCK_TO}([ ^_(]*){_STRUCK_FROM}", r"\1", text)
    text = _STRUCK.sub(lambda found: f"{found[1]}{STRIKE}{found[2]}{STRIKE}{found[3]}" if found[2] else found[0], text)
    return _UNSEEN.sub("", text)


def _integer(element: HtmlElement, name: str, default: int) -> int:
    digits = re.match(r"\s*[+-]?[0-9]{1,9}", element.get(name, ""))
    return int(digits[0]) if digits else default


def _marker(number: int, list_style: str) -> str:
    label = ""
    if "roman" in list_style and 0 < number < 4000:
        label = roman(number)
    elif re.search("alpha|latin", list_style) and number > 0:
        while number:
            number, letter = divmod(number - 1, 26)
            label = string.ascii_lowercase[letter] + label
    elif re.search("decimal|roman|alpha|latin", list_style):
        label = str(number)
    return f"{label.upper() if 'upper' in list_style else label}. " if label else "- "


def _shown_value(control: HtmlElement) -> str:
    kind, value = control.get("type", "").lower(), control.get("value", "")
    if control.tag == "select":
        chosen = control.xpath(".//option[@selected]")
        chosen = (
            chosen if "multiple" in control.attrib else chosen[-1:] or control.xpath(".//option[not(@disabled)]")[:1]
        )
        return ", ".join(option.get("label") or option.text_content() for option in chosen)
    if control.tag != "input":
        return f"{value} of {control.get('max', '1')}" if value else ""
    if kind in ("checkbox", "radio"):
        return "[x]" if "checked" in control.attrib else "[ ]"
    return "" if kind in ("password", "file", "image") else value
