"""Where sentences end, in English and Chinese, and the citation markers that belong to them."""

import re
from collections.abc import Iterator

from runward_policies.text import scanning

_NUMBER = r"[Ss]\d{1,6}"
MARKER = re.compile(
    rf"[\[【［]\^? ?(?:(?:[Ss]ources?|来源)[:：]? ?)?"
    rf"{_NUMBER}(?: ?[,;，；、–-]? ?{_NUMBER}| ?[,，–-] ?\d{{1,6}}){{0,50}}+(?:†[\w -]{{1,20}})? ?\\?[\]】］]"
    r"(?:\((?:https?|corpus)://[^\s()]*+(?:\([^\s()]*+\)[^\s()]*+)*+\))?"
)
MAX_QUOTATION_CHARS = 600
QUOTATION = re.compile(
    "|".join(
        rf"{opening}([^{closing}\n]{{1,{MAX_QUOTATION_CHARS}}}+){closing}"
        # A straight quote after a letter or digit closes something, or means inches.
        for opening, closing in ((r'(?<![A-Za-z0-9])"(?! )', '"'), ("“", "”"), ("「", "」"), ("『", "』"))
    )
    + rf"|(?<![^\s(])['‘](?=[^\W\d])((?:[^'’\n]|['’](?=\w)){{1,{MAX_QUOTATION_CHARS}}}+)['’]"
)

_CLOSERS = r"""["'”’」』)）*]{0,3}+"""
_TRAILING_MARKERS = rf"(?:[ \t]?{MARKER.pattern})*+"
_END = re.compile(
    r"[.!?。！？\n]"  # one class in front lets `re` skip ahead to it
    rf"(?:(?<=[.!?]){_CLOSERS}{_TRAILING_MARKERS}(?:(?<=[\]】］])|(?=\s|$)(?! [a-z]))"
    rf"|(?<=[。！？]){_CLOSERS}{_TRAILING_MARKERS}|(?<=\n))"
)
_ABBREVIATION = re.compile(
    r"(?:\b(?:[A-Z]|Mrs?|Ms|Dr|Prof|St|Mt|Jr|Sr|Nos?|Vol|Fig|vs?|ca?|approx|e\.g|i\.e"
    r"|Jan|Feb|Mar|Apr|Jun|Jul|Aug|Sept?|Oct|Nov|Dec)|(?:^|\n) *\d\d?)$"
)


def sentence_spans(text: str, *, whole_quotations: bool = False) -> Iterator[tuple[int, int]]:
    """Spans that cover `text`. A marker after a full stop stays with the sentence before it."""
    if whole_quotations:
        text = QUOTATION.sub(_without_inner_stops, text)
    start = 0
    for end in scanning.finditer(_END, text):
        if end[0] == "." and _ABBREVIATION.search(text, max(end.start() - 7, 0), end.start()):
            continue
        yield start, end.end()
        start = end.end()
    if start < len(text):
        yield start, len(text)


def _without_inner_stops(quotation: re.Match[str]) -> str:
    inside, ending = quotation[0][:-2], quotation[0][-2:]
    return re.sub(r"[.!?。！？]", "_", inside) + ending
