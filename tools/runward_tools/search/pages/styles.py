"""The part of CSS that changes what a page says: what is hidden, struck out, raised or set apart."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from importlib.resources import files
from typing import Any

import tinycss2
from cssselect2 import ElementWrapper, Matcher, SelectorError, compile_selector_list
from lxml.html import HtmlElement

Style = dict[str, str]
_Declaration = tuple[bool, str, str]  # whether it is !important, its property and its value

WINDOW_PIXELS = 1280
MAX_CONTENT_CHARS = 100
_PROPERTIES = {
    **{name: name for name in ("display", "visibility", "vertical-align", "white-space", "content", "font-size")},
    **{name: name for name in ("content-visibility", "float", "position")},
    **{f"{name}{side}": name for name in ("margin", "padding") for side in ("", "-left", "-right", "-inline")},
    "text-decoration": "text-decoration",
    "text-decoration-line": "text-decoration",
    "list-style": "list-style",
    "list-style-type": "list-style",
}
_WIDTH = re.compile(r"(min-width:|max-width:|width[<>]=?)(\d+(?:\.\d+)?)(px|r?em)")


class Styles:
    def __init__(self, root: HtmlElement) -> None:
        is_linked = any("stylesheet" in link.get("rel", "").lower() for link in root.iter("link"))
        sheets = root.xpath("//style[not(ancestor::noscript or ancestor::template)]")
        own = [sheet.text or "" for sheet in sheets if _applies(sheet.get("media", ""))]
        self._matchers = _browser(is_linked), _matcher(own)

    def of(self, element: ElementWrapper) -> dict[str | None, Style]:
        """The element's style under None, and those of its `before` and `after`."""
        found = [(pseudo, each) for matcher in self._matchers for *_, pseudo, each in matcher.match(element)]
        if inline := element.etree_element.get("style"):
            found.append((None, _declarations(inline)))
        styles: dict[str | None, Style] = {None: {}, "before": {}, "after": {}}
        for wanted in (False, True):
            for pseudo, declarations in found:
                styles.setdefault(pseudo, {}).update(each[1:] for each in declarations if each[0] == wanted)
        return styles


@cache
def _browser(is_linked: bool) -> Matcher:
    sheet = files(__package__).joinpath("browser.css").read_text(encoding="utf-8")
    return _matcher([sheet.replace("@media linked", "@media all") if is_linked else sheet])


def _matcher(sheets: Iterable[str]) -> Matcher:
    matcher = Matcher()
    for sheet in sheets:
        for rule in _rules(tinycss2.parse_stylesheet(sheet)):
            if declarations := _declarations(rule.content):
                with suppress(SelectorError, SyntaxError, RecursionError):  # a browser skips what it cannot read, too
                    for selector in compile_selector_list(rule.prelude):
                        matcher.add_selector(selector, declarations)
    return matcher


def _rules(nodes: Iterable[Any]) -> Iterator[Any]:
    for node in nodes:
        if node.type == "qualified-rule":
            yield node
        elif node.type == "at-rule" and node.content:
            kind, condition = node.lower_at_keyword, tinycss2.serialize(node.prelude)
            if (
                kind == "layer"
                or (kind == "supports" and "not" not in condition)
                or (kind == "media" and _applies(condition))
            ):
                yield from _rules(tinycss2.parse_rule_list(node.content))


def _applies(media: str) -> bool:
    """Whether a list of media queries holds on a desktop's screen. Only types and widths are understood."""

    def holds(condition: str) -> bool:
        if width := _WIDTH.fullmatch(condition):
            pixels = float(width[2]) * (1 if width[3] == "px" else 16)
            return pixels <= WINDOW_PIXELS if width[1].startswith(("min", "width>")) else pixels >= WINDOW_PIXELS
        return condition in ("", "all", "screen", "onlyscreen", "notprint")

    return any(all(map(holds, query.split("and"))) for query in re.sub(r"[\s()]", "", media.lower()).split(","))


def _declarations(block: Any) -> list[_Declaration]:
    return [
        (node.important, _PROPERTIES[node.lower_name], _value(node))
        for node in tinycss2.parse_blocks_contents(block)
        if node.type == "declaration" and node.lower_name in _PROPERTIES
    ]


def _value(declaration: Any) -> str:
    if declaration.lower_name == "content":
        if any(token.type == "function" for token in declaration.value):  # the text around a counter says nothing alone
            return ""
        return "".join(token.value for token in declaration.value if token.type == "string")[:MAX_CONTENT_CHARS]
    return str(tinycss2.serialize(declaration.value)).strip().lower()
