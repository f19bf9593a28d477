"""Where sentences end, in English and Chinese, and the citation markers that belong to them."""

import re
from collections.abc import Iterator

from runward_policies.text import scanning

_NUMBER = r"[Ss]\d{1,6}"
_LABEL = r"(?:(?:[Ss]ources?|[Ss]ee|来源)[:：]? ?)?"
# Where in the source to look: the "p. 2" of [S1, p. 2].
PLACE = re.compile(
    r"†[\w -]{1,20}|[,;:，]? ?(?:(?i:pp?|pg|pages?|para(?:graph)?s?|sec(?:tion)?s?|ch(?:apter)?|lines?|rows?|table"
    r"|fig(?:ure)?|slide)\.? ?|§ ?|第)\d[\d.]{0,8}+(?: ?[,–-] ?\d{1,6}){0,5}+[页段行章节]?"
)
_MORE = rf"(?: ?[,;，；、–-]? ?{_NUMBER}| ?[,，–-] ?\d{{1,6}}|{PLACE.pattern}){{0,50}}+"
_LINK = r"(?:\((?:https?|corpus)://[^\s()]*+(?:\([^\s()]*+\)[^\s()]*+)*+\))?"
MARKER = re.compile(rf"[\[【［]\^? ?{_LABEL}{_NUMBER}{_MORE} ?\\?[\]】］]{_LINK}")
# [1] and (S1) may be markers too, or a page's footnote and a model's name.
LOOSE_MARKER = re.compile(
    rf"[\[【［]\^?{_LABEL}(\d{{1,3}}{_MORE})\\?[\]】］]{_LINK}|[(（]{_LABEL}({_NUMBER}{_MORE})[)）]"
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

_SHORT_WORDS = (
    "Mr Mrs Ms Dr Prof St Mt Jr Sr No Nos Vol Fig v vs c ca approx e.g i.e p pp "
    "Jan Feb Mar Apr Jun Jul Aug Sep Sept Oct Nov Dec"
)
_SHORT_PLACES = "pg para sec ch fig"
_ABBREVIATION = re.compile(
    rf"(?:\b(?:[A-Z]|{'|'.join(map(re.escape, _SHORT_WORDS.split()))})|[,;:] (?:{'|'.join(_SHORT_PLACES.split())})"
    r"|(?:^|\n) *\d\d?)$"
)
_SHORT_ENDINGS = "|".join(re.findall(r"[a-z]{2}\b", f"{_SHORT_WORDS} {_SHORT_PLACES}"))
_CLOSERS = r"""["'”’」』)）*]{0,3}+"""
_TRAILING_MARKERS = rf"(?:[ \t]?(?:{MARKER.pattern}|{LOOSE_MARKER.pattern}))*+"
_END = re.compile(
    r"[.!?。！？\n]"  # one class in front lets `re` skip ahead to it
    rf"(?:(?<=[a-z]{{2}}\.)(?<!(?:{_SHORT_ENDINGS})\.)(?= [A-Z])(?P<plain>)"  # the usual end needs no second look
    rf"|(?<=[.!?]){_CLOSERS}{_TRAILING_MARKERS}(?:(?<=[\]】］])|(?=\s|$)(?! [a-z]))"
    rf"|(?<=[。！？]){_CLOSERS}{_TRAILING_MARKERS}|(?<=\n))"
)
QUOTE_MARK = re.compile("[\"'“‘「『]")


def sentence_spans(text: str, *, whole_quotations: bool = False) -> Iterator[tuple[int, int]]:
    """Spans that cover `text`. A marker after a full stop stays with the sentence before it."""
    if whole_quotations and QUOTE_MARK.search(text):
        text = QUOTATION.sub(_without_inner_stops, text)
    start = 0
    for end in scanning.finditer(_END, text):
        stop, after = end.span()
        if end.lastgroup == "plain" or end[0] != "." or not _ABBREVIATION.search(text, max(stop - 7, 0), stop):
            yield start, after
            start = after
    if start < len(text):
        yield start, len(text)


def _without_inner_stops(quotation: re.Match[str]) -> str:
    inside, ending = quotation[0][:-2], quotation[0][-2:]
    return re.sub(r"[.!?。！？]", "_", inside) + ending
