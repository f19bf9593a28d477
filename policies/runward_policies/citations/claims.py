"""Splitting an answer into the statements that it cites sources for."""

import re
from collections.abc import Container, Iterator, Mapping
from dataclasses import dataclass

from pydantic import JsonValue

from runward_policies.citations.small_talk import states_a_fact
from runward_policies.output.structured import strings_in
from runward_policies.text.sentences import LOOSE_MARKER, MARKER, PLACE, sentence_spans
from runward_policies.text.words import content_words

_MAX_RANGE = 50  # of [S1-S9]; a longer one stands for its two ends
_MARKERS = re.compile(rf"(\*\*)?{MARKER.pattern}(?:(?:[ ,;，、和与]|and){{0,4}}{MARKER.pattern})*+(?(1)\*\*)")
_NUMBER_OR_RANGE = re.compile(r"(\d+)(?: ?[–-] ?[Ss]?(\d+))?")
_NOT_NUMBERS = re.compile(rf"\(.*|{PLACE.pattern}")
_CODE = re.compile(r"```.*?```|`[^`\n]*+`", re.DOTALL)
_CODE_OR_LOOSE_MARKER = re.compile(f"{_CODE.pattern}|{LOOSE_MARKER.pattern}", re.DOTALL)
# Any other string of a JSON answer is a value, such as a status or a name.
_SENTENCE = re.compile(r"(?: [a-z]\S*+.*?){3}| [a-z]++[.!]\s*+$|。")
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


def with_standard_markers(output: JsonValue, sources: Container[str]) -> JsonValue:
    """`[1]` and `(S1)` as `[S1]`, where that source exists and the answer has no marker of the standard form."""
    if any(map(MARKER.search, strings_in(output))):
        return output

    def standard(found: re.Match[str]) -> str:
        numbers = found[1] or found[2]
        marker = f"[S{numbers.lstrip('Ss')}]" if numbers else ""
        return marker if marker and all(number in sources for number in _numbers(marker)) else found[0]

    def rewritten(value: JsonValue) -> JsonValue:
        if isinstance(value, dict):
            return {key: rewritten(item) for key, item in value.items()}
        if isinstance(value, list):
            return [rewritten(item) for item in value]
        return _CODE_OR_LOOSE_MARKER.sub(standard, value) if isinstance(value, str) else value

    return rewritten(output)


def uncited_in(output: JsonValue) -> list[str]:
    """The statements of fact that no marker covers."""
    cited = {claim.text for claim in claims_in(output)}
    texts = (_CODE.sub(lambda code: "" if "\n" in code[0] else code[0], text) for text in strings_in(output))
    loose = [claim.text for text in texts for claim in _statements(text, "") if not claim.sources]
    if not isinstance(output, str):
        vouched = "\n".join(cited)  # a marker alone in a field covers the fields beside it
        loose = [text for text in loose if _SENTENCE.search(text) and _trimmed(text) not in vouched]
    facts = (_trimmed(text) for text in loose if states_a_fact(text))
    return [text for text in dict.fromkeys(facts) if text not in cited]


def claims_in(output: JsonValue, surroundings: str = "") -> Iterator[Claim]:
    """The cited statements of a text, or of every string in a JSON value."""
    if isinstance(output, str) and MARKER.search(output):
        yield from (claim for claim in _statements(output, surroundings) if claim.sources)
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
    text = str(with_standard_markers(text, numbers))
    return _MARKERS.sub(
        lambda found: "".join(f"[{numbers[old]}]" for old in _numbers(found[0]) if old in numbers), text
    )


def _statements(text: str, previous: str) -> Iterator[Claim]:
    """One without sources has no marker of its own, though a later marker may point back to it."""
    before = [previous]  # what a marker with no words of its own points back to: a sentence, or a list
    open_list = False  # `before` is a list without markers
    announced: tuple[str, ...] = ()  # for the list that follows "The order holds [S1]:"
    cited: set[str] = set()
    in_bibliography = False
    for sentence, listed, is_heading in _sentences(text):
        first = MARKER.search(sentence)
        claims, rest = _claims_in_sentence(sentence, first.start()) if first else ([], sentence)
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
        if rest and not (listed and announced and not claims):
            yield Claim(f"{rest.rstrip()}:" if is_heading else rest, ())
        if not listed:
            announced = claims[-1].sources if claims and words.rstrip(" *\n").endswith((":", "：")) else ()
        elif announced and not claims:
            yield Claim(_trimmed(words), announced)
        if not (open_list and listed and not claims):
            before = []
        before.append(words)
        open_list = listed and not claims


def _sentences(text: str) -> Iterator[tuple[str, bool, bool]]:
    """Each sentence without its bullet or number, whether it is in a list or a table, and whether it is a heading."""
    listed = False
    for start, end in sentence_spans(text, whole_quotations=True):
        starts_line = start == 0 or text[start - 1] == "\n"
        if starts_line and _TABLE_HEADER.match(text, start) and not MARKER.search(text, start, end):
            continue
        if mark := _HEADING_OR_QUOTE.match(text, start, end):
            start = mark.end()
        item = _LIST_ITEM.match(text, start, end)
        listed = bool(item) if starts_line else listed
        yield text[item.end() if item else start : end], listed, bool(mark and "#" in mark[0])


def _claims_in_sentence(sentence: str, first_marker: int) -> tuple[list[Claim], str]:
    """Each run of markers closes a claim, unless it only introduces one ("According to [S1], …").

    Also returns the clause after the last marker, which no claim covers.
    """
    runs, claims = list(_MARKERS.finditer(sentence, max(first_marker - len("**"), 0))), []
    text, sources, position = "", list[str](), 0
    for run in runs:
        text += sentence[position : run.start()].rstrip(" (（\\")
        sources += _numbers(run[0])
        position = run.end()
        if run is not runs[-1] and not _only_introduces(text):
            claims.append(Claim(_trimmed(text), tuple(dict.fromkeys(sources))))
            text, sources = "", []
    rest = sentence[position:].lstrip(")）")
    if not rest.startswith(_CLAUSE_BREAK) or _only_introduces(text):
        text, rest = text + rest, ""
    return [*claims, Claim(_trimmed(text), tuple(dict.fromkeys(sources)))], rest


def _only_introduces(text: str) -> bool:
    return bool(_LEAD_IN.match(text)) or not (content_words(text) or any(map(str.isdigit, text)))


def _says_nothing(text: str) -> bool:
    return _SOURCE_LABEL.fullmatch(text) is not None


def _trimmed(text: str) -> str:
    return text.strip(_EDGES)


def _numbers(markers: str) -> Iterator[str]:
    for marker in MARKER.findall(markers):
        if (
            marker[1] == "S" and marker[2] != "0" and marker[2:-1].isascii() and marker[2:-1].isdigit()
        ):  # the usual [S1]
            yield marker[1:-1]
            continue
        for first, last in _NUMBER_OR_RANGE.findall(_NOT_NUMBERS.sub("", marker)):
            low, high = int(first), int(last or first)
            yield from (f"S{n}" for n in (range(low, high + 1) if 0 <= high - low <= _MAX_RANGE else (low, high)))
