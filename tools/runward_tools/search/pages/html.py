"""The main text of an HTML page. Runs in a child process.

The text is what `Layout` sees. trafilatura only says which lines are the main ones: its own text drops dates,
captions and the numbers of lists, and runs superscripts into their numbers.
"""

import re
import sys
from collections import Counter
from collections.abc import Callable
from operator import attrgetter

import trafilatura
from lxml.html import HtmlElement, HTMLParser, document_fromstring
from selectolax.lexbor import LexborHTMLParser

from runward_tools.search.pages.layout import Layout, Line, Link
from runward_tools.search.pages.page import FEW_CHARS, Page
from runward_tools.search.pages.processes import Parsed, serve

MAX_ELEMENTS = 100_000
MIN_LEFT_OUT_CHARS = 200  # less is not worth the risk that it holds the answer
_PRICE = re.compile(r"[$€£¥₹] ?\d|\d ?(?:[€元円]|EUR|USD|CHF)")
# Rare Chinese characters, one for each line. A line whose tag is in trafilatura's text was kept.
_FIRST_TAG, _TAGS = 0x20000, 42_000
# trafilatura would drop these with all that they hold.
_MISJUDGED = {"time": "span", "output": "span", "noscript": "div", "marquee": "div", "blink": "span", "menu": "ul"}
_NUMBERED = re.compile(r"(?:^|/|\b(?:id|p|page)=)[0-9]+(?:\.\w+|/)?$")
_NOSCRIPT = re.compile(r"<(/?)noscript(?=[\s/>])", re.IGNORECASE)
_VOID = re.compile(r"<(embed|source|track|wbr)\b[^<>]*>")  # lxml waits for their end tags
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_PLACEHOLDER = re.compile(
    r"\W*(?:loading|please wait)\W*$|.{0,100}(?:enable javascript|javascript is (?:required|disabled)).{0,100}$",
    re.IGNORECASE | re.DOTALL,
)


def parse(html: str, *, whole: bool = False) -> Parsed:
    try:
        root = _tree(html)
        if sum(1 for _ in root.iter()) > MAX_ELEMENTS:
            return f"It has more than {MAX_ELEMENTS:,} HTML elements."
        return Page("\n".join(line.text for line in Layout(root).lines if line.text)) if whole else _page(root)
    except Exception as error:
        return f"The HTML could not be read ({error})."


def _tree(html: str) -> HtmlElement:
    """Lexbor closes tags where a browser does. By lxml's rules, one unclosed tag can hide or strike out the rest."""
    # As a template, a <noscript> keeps its content, which Lexbor would move from the head into the body.
    html = _NOSCRIPT.sub(lambda tag: "</template" if tag[1] else "<template noscript ", html)
    repaired = _NOT_XML.sub("", LexborHTMLParser(html).html or "")
    parser = HTMLParser(remove_comments=True, remove_pis=True, huge_tree=True, encoding="utf-8")
    root = document_fromstring(_VOID.sub(r"\g<0></\1>", repaired).encode(errors="replace"), parser)
    if any(error.level_name == "FATAL" for error in parser.error_log):
        raise ValueError("its elements are nested too deeply")
    for template in root.iterfind(".//template[@noscript]"):
        template.tag = "noscript"
    return root


def _page(root: HtmlElement) -> Parsed:
    title, base = root.xpath("string(//title[not(ancestor::svg)])"), root.xpath("string(//base/@href)")
    layout = Layout(root)
    if is_blank := _is_blank(layout):
        # Some sites that are drawn by scripts also carry their whole text for readers that run none.
        unscripted = Layout(root, noscript=True)
        if _size(unscripted.lines) >= _size(layout.lines) + FEW_CHARS:
            layout, is_blank = unscripted, False
    metas = root.xpath("//meta" if is_blank else "//meta[not(ancestor::noscript)]")
    refresh = next((meta.get("content", "") for meta in metas if meta.get("http-equiv", "").lower() == "refresh"), "")
    kept = [] if is_blank else _main_lines(root, layout)
    text = _without_lines(root, layout) if is_blank else "\n".join(line.text for line in kept if line.text)
    main = set(kept)
    links = [(link.target, link.label.strip() or link.alt) for link in layout.links if link.line in main]
    links += [(link.target, _menu_label(link)) for link in layout.links if link.line not in main]
    return Page(text, str(title), links, str(base), refresh)


def _menu_label(link: Link) -> str:
    """Labels from outside the main text are boilerplate. A short one is kept where the address is only a number."""
    return link.label if _NUMBERED.search(link.target) and len(link.label.split()) <= 2 else ""


def _without_lines(root: HtmlElement, layout: Layout) -> str:
    """The text of a page that shows none of its own, unless its scripts are run."""
    if layout.links and root.xpath("//frame | //iframe[not(ancestor::noscript)]"):
        return "[This page only frames others.]"
    data = document_fromstring("<html><head></head></html>")  # what it tells search engines
    data.extend(root.xpath("//script[@type='application/ld+json']"))
    article = trafilatura.baseline(data)[1]
    return article if len(article) >= FEW_CHARS else ""


def _is_blank(layout: Layout) -> bool:
    return not layout.lines or bool(_PLACEHOLDER.match(" ".join(line.text for line in layout.lines)))


def _size(lines: list[Line]) -> int:
    return sum(len(line.text) for line in lines)


def _main_lines(root: HtmlElement, layout: Layout) -> list[Line]:
    inner = [line for line in layout.lines if not line.surrounds] or layout.lines
    if _size(inner) < FEW_CHARS and _size(layout.lines) < 4 * FEW_CHARS:
        return inner
    kept = {line for line in _extracted(root, layout) if not line.surrounds or len(line.text) > 100} or set(inner)
    # What stands among the main text belongs to it, and a table or a list with rows missing would mislead.
    boxes, groups = _mostly_kept(inner, kept, attrgetter("box")), _mostly_kept(inner, kept, attrgetter("group"))
    kept |= {line for line in inner if line.box in boxes or (line.group is not None and line.group in groups)}
    # A shop shows its price apart from the description, which trafilatura takes for the whole article.
    prices = [line for line in inner if line not in kept and _PRICE.search(line.text)]
    kept.update(prices if _size(prices) < FEW_CHARS else ())
    left_out = [line for line in inner if line not in kept]
    kept.update(left_out if _size(left_out) < MIN_LEFT_OUT_CHARS else ())
    return [line for line in layout.lines if line in kept]


def _mostly_kept(lines: list[Line], kept: set[Line], part_of: Callable[[Line], object]) -> set[object]:
    balance = Counter[object]()
    for line in lines:
        balance[part_of(line)] += len(line.text) if line in kept else -len(line.text)
    return set(+balance)


def _extracted(root: HtmlElement, layout: Layout) -> list[Line]:
    """The lines that trafilatura keeps. Changes the tree."""
    tags = [chr(_FIRST_TAG + number % _TAGS) for number in range(len(layout.lines))]
    for line, tag in zip(layout.lines, tags, strict=True):
        if line.node:
            _, element, side = line.node
            setattr(element, side, re.sub(r"(?=\S)", tag, getattr(element, side), count=1))
    for element in layout.hidden:
        element.drop_tree()
    for element in root.iter(*_MISJUDGED):
        element.tag = _MISJUDGED[element.tag]
    extracted = set(trafilatura.extract(root, include_comments=False) or "")
    return [line for line, tag in zip(layout.lines, tags, strict=True) if tag in extracted]


if __name__ == "__main__":
    sys.setrecursionlimit(10_000)  # unclosed tags nest deeply
    serve(parse)
