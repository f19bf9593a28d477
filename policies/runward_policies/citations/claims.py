"""Splitting an answer into the statements that it cites sources for."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from pydantic import JsonValue

from runward_policies.text.sentences import MARKER, sentence_spans
from runward_policies.text.words import content_words

_MAX_RANGE = 50  # of [S1-S9]; a longer one stands for its two ends
_MARKERS = re.compile(rf"(\*\*)?{MARKER.pattern}(?:(?:[ ,;，、和与]|and){{0,4}}{MARKER.pattern})*+(?(1)\*\*)")
_NUMBER_OR_RANGE = re.compile(r"(\d+)(?: ?[–-] ?[Ss]?(\d+))?")
_AFTER_NUMBERS = re.compile(r"[(†].*")
_HEADING_OR_QUOTE = re.compile(r"\s*+(?:>|#{1,6})\s+")
_ITEM_NUMBER = (
    r"\d\d?[.)](?=[\s*])|[(（]\d\d?[)）]|\d\d?[、）]|[一二三四五六七八九十]、"
    r"|(?:Step \d\d?|第[\d一二三四五六七八九十]步)(?:\*\*)?[:：]"
)
_ROW_START = r"\|(?: *\d\d? *\|)?"  # with the row's number
_LIST_ITEM = re.compile(rf"\s*+(?:[-*+•]\s+|{_ROW_START}|(?:\*\*)?(?:{_ITEM_NUMBER})(?:\*\*)?)")
_TABLE_HEADER = re.compile(r"\|[^\n]*+\n\|[ :]*+-[-:| ]*+$", re.MULTILINE)
_LEAD_IN = re.compile(r"\W*+(?:according to|as |per |based on|根据|据|依据)", re.IGNORECASE)
_SOURCE_LABEL = re.compile(r"\W*+(sources?|references?|see|资料来源|参考资料|来源|参考)?\W*+", re.IGNORECASE)
_CLAUSE_BREAK = (",", ";", "，", "；")
_EDGES = " \t\r\n.,;:。，；：、|"


@dataclass(frozen=True, slots=True)
class Claim:
    text: str
    sources: tuple[str, ...]


def claims_in(output: JsonValue, surroundings: str = "") -> Iterator[Claim]:
    """The cited statements of a text, or of every string in a JSON value."""
    if isinstance(output, str):
        yield from _claims_in_text(output, surroundings)
    elif isinstance(output, list):
        for item in output:
            yield from claims_in(item, surroundings)
    elif isinstance(output, dict):
        fields = fields_beside(output)
        for value in output.values():
            yield from claims_in(value, fields)


def fields_beside(record: Mapping[str, JsonValue]) -> str:
    """In {"price": 5, "source": "[S1]"} the marker vouches for the fields beside it."""
    return "; ".join(
        f"{key}: {value}"
        for key, value in record.items()
        if isinstance(value, str | int | float) and not MARKER.search(str(value))
    )


def renumber(text: str, numbers: Mapping[str, str]) -> str:
    """`text` with its markers under new numbers, and without those that have none."""
    return _MARKERS.sub(
        lambda found: "".join(f"[{numbers[old]}]" for old in _numbers(found[0]) if old in numbers), text
    )


def _claims_in_text(text: str, previous: str) -> Iterator[Claim]:
    if not MARKER.search(text):
        return
    before = [previous]  # what a marker with no words of its own points back to: a sentence, or a list
    open_list = False  # `before` is a list without markers
    announced: tuple[str, ...] = ()  # for the list that follows "The order holds [S1]:"
    cited: set[str] = set()
    in_bibliography = False
    for sentence, listed in _sentences(text):
        claims = list(_claims_in_sentence(sentence)) if MARKER.search(sentence) else []
        if in_bibliography and MARKER.match(sentence.lstrip(" *")) and cited.issuperset(claims[0].sources):
            continue
        for claim in claims:
            cited.update(claim.sources)
            for statement in before if _says_nothing(claim.text) else [claim.text]:
                yield Claim(_trimmed(statement), claim.sources)
        words = MARKER.sub("", sentence)
        if label := _SOURCE_LABEL.fullmatch(words):
            in_bibliography |= bool(label[1])
            continue
        if not listed:
            announced = claims[-1].sources if claims and words.rstrip(" *\n").endswith((":", "：")) else ()
        elif announced and not claims:
            yield Claim(_trimmed(words), announced)
        if not (open_list and listed and not claims):
            before = []
        before.append(words)
        open_list = listed and not claims


def _sentences(text: str) -> Iterator[tuple[str, bool]]:
    """Each sentence without its bullet or number, and whether it stands in a list or a table."""
    listed = False
    for start, end in sentence_spans(text, whole_quotations=True):
        starts_line = start == 0 or text[start - 1] == "\n"
        if starts_line and _TABLE_HEADER.match(text, start) and not MARKER.search(text, start, end):
            continue
        if mark := _HEADING_OR_QUOTE.match(text, start, end):
            start = mark.end()
        item = _LIST_ITEM.match(text, start, end)
        listed = bool(item) if starts_line else listed
        yield text[item.end() if item else start : end], listed


def _claims_in_sentence(sentence: str) -> Iterator[Claim]:
    """Each run of markers closes a claim, unless it only introduces one ("According to [S1], …")."""
    runs = list(_MARKERS.finditer(sentence))
    text, sources, position = "", list[str](), 0
    for run in runs:
        text += sentence[position : run.start()].rstrip(" (（\\")
        sources += _numbers(run[0])
        position = run.end()
        if run is not runs[-1] and not _only_introduces(text):
            yield Claim(_trimmed(text), tuple(dict.fromkeys(sources)))
            text, sources = "", []
    rest = sentence[position:].lstrip(")）")
    if _only_introduces(text) or not rest.startswith(_CLAUSE_BREAK):
        text += rest
    yield Claim(_trimmed(text), tuple(dict.fromkeys(sources)))


def _only_introduces(text: str) -> bool:
    return bool(_LEAD_IN.match(text)) or not (content_words(text) or any(map(str.isdigit, text)))


def _says_nothing(text: str) -> bool:
    return _SOURCE_LABEL.fullmatch(text) is not None


def _trimmed(text: str) -> str:
    return text.strip(_EDGES)


def _numbers(markers: str) -> Iterator[str]:
    for marker in MARKER.findall(markers):
        for first, last in _NUMBER_OR_RANGE.findall(_AFTER_NUMBERS.sub("", marker)):
            low, high = int(first), int(last or first)
            yield from (f"S{n}" for n in (range(low, high + 1) if 0 <= high - low <= _MAX_RANGE else (low, high)))
