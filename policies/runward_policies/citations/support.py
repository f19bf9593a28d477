"""Whether sources bear a claim out, as far as comparing text can tell."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property

from runward_policies.citations.evidence import Evidence, Passage, Quote, letters_of
from runward_policies.citations.figures import Figure, Key
from runward_policies.output.masks import BLOCKED, REDACTED
from runward_policies.text.plain import fold
from runward_policies.text.sentences import QUOTATION
from runward_policies.text.urls import URL, comparable
from runward_policies.text.words import content_words, is_unspaced, tokens

_SUPPORTED_SHARE = 0.6  # of a claim's words, found in its quotes
_RESTATED_SHARE = 0.85  # of a claim's words, found in one passage: the claim is that passage retold
_NEIGHBOUR_CHARS = 40
_OMISSION = re.compile(r"\.{3}|…|\[[^\[\]]*\]")
_NAME = re.compile(r"(?<=[\w,] )\*{0,3}[A-Z][^\W\d_]+")
# "No" denies nothing in "No. 5", or at the start of "No, it ships on Monday".
_NEGATION = re.compile(
    r"\b(?:not|(?!\Ano[.,] )no(?!\. ?[a-z]{0,3}\d)|never|cannot|neither|without|false)\b|n['’]t\b|[不没未无]"
)
_NEXT_FIELD = re.compile(r', ?\{?(?="[^"]{1,80}":)')


@dataclass(frozen=True, slots=True)
class Problem:
    rule: str
    description: str


class Statement:
    """A claim, taken apart into what can be looked up."""

    def __init__(self, claim: str) -> None:
        self.links = [comparable(url) for url in URL.findall(claim)]
        prose = URL.sub(" ", claim)
        self.quotations = ["".join(groups) for groups in QUOTATION.findall(prose)]
        self.names = content_words(" ".join(_NAME.findall(fold(prose))))
        self.passage = Passage(prose.replace(REDACTED, " ").replace(BLOCKED, " "))
        self.figures = [figure for figure in self.passage.figures if not _is_figure_of_speech(figure)]
        # A figure is compared by value, so "March" and "million" are not looked up as words too.
        edges = [0, *(edge for figure in self.figures for edge in (figure.start, figure.end)), None]
        self.words = content_words(
            " ".join(self.passage.text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True))
        )
        self.keys: set[Key] = {*self.words, *(key for figure in self.figures for key in figure.readings)}

    def wording(self, figure: Figure) -> str:
        return self.passage.text[figure.start : figure.end]


class Task:
    """The task's input. A claim may repeat what the user said, which no source need confirm."""

    def __init__(self, text: str) -> None:
        self._text = text

    @cached_property
    def keys(self) -> set[Key]:
        return Passage(self._text).keys

    @cached_property
    def letters(self) -> str:
        return letters_of(self._text)


def problems(
    statement: Statement, evidence: Sequence[Evidence], quotes: Sequence[Quote], task: Task
) -> Iterator[Problem]:
    """What the claim states that its sources do not."""
    for figure in statement.figures:
        if _is_misplaced(figure, statement, quotes) or _is_missing(figure, evidence, task):
            yield Problem("citation_figure", f"the source does not give {statement.wording(figure)!r} for this")
    for quotation in statement.quotations:
        if not (
            _is_quoted(quotation, evidence)
            or letters_of(quotation) in task.letters
            or _is_translated(quotation, evidence)
        ):
            yield Problem("citation_quotation", f"the source does not have the quotation {quotation!r}")
    for link in statement.links:
        if not any(link in one.urls for one in evidence):
            yield Problem("citation_url", f"the source does not have the URL {link}")


def is_supported(statement: Statement, evidence: Sequence[Evidence], quotes: Sequence[Quote], task: Task) -> bool:
    """Whether the quotes hold the claim's figures, names and most of its words, and do not deny it."""
    found = {key for quote in quotes for key in quote.keys}
    computed = [one for one in evidence if one.source.computed]
    worded = len(statement.words & found) >= _SUPPORTED_SHARE * len(statement.words)
    return (
        # A calculation has figures, but no words to compare.
        bool((computed and statement.figures) or (found and worded))
        and all(
            not found.isdisjoint(figure.readings)
            or _is_rounded(figure, computed)
            or (figure.kind == "id" and figure.readings[0] in task.keys)
            for figure in statement.figures
        )
        and all(_is_quoted(quotation, evidence) for quotation in statement.quotations)
        and all(any(name in one for one in evidence) for name in statement.names & statement.words)
        and bool(_NEGATION.search(statement.passage.text))
        == any(_denies(quote.best, statement) for quote in quotes if quote.evidence not in computed)
    )


def _is_figure_of_speech(figure: Figure) -> bool:
    """Words such as "one", "first" and 一 are seldom a count."""
    return figure.kind == "spelt" and figure.readings[0] in (0, 1)


def _is_missing(figure: Figure, evidence: Sequence[Evidence], task: Task) -> bool:
    if any(key in one for key in figure.readings for one in evidence):
        return False
    # "The two bands" or "on Monday" can be true of a source that names both bands, or a date.
    if figure.kind == "spelt":
        return False
    if figure.kind == "weekday" and not any(other.kind == "weekday" for one in evidence for other in one.figures):
        return False
    return task.keys.isdisjoint(figure.readings) and not (
        _is_rounded(figure, evidence) or _is_scattered(figure, evidence)
    )


def _is_rounded(figure: Figure, evidence: Sequence[Evidence]) -> bool:
    value, precision = figure.readings[0], figure.precision
    if precision is None or not isinstance(value, Decimal):
        return False
    return any(
        isinstance(exact, Decimal) and abs(exact - value) < min(precision, value / 4)
        for one in evidence
        for other in one.figures
        for exact in other.readings[:1] + other.parts
    )


def _is_scattered(figure: Figure, evidence: Sequence[Evidence]) -> bool:
    """Whether the source may state it in pieces: "5 to 7 million" has 5 million, "3–5 May" has 3 May."""
    numbers = [part for part in figure.parts if isinstance(part, Decimal)]
    if not numbers:
        return False
    if figure.kind != "date":
        loose = {key for one in evidence for other in one.figures if not other.parts for key in other.readings}
        return loose.issuperset(numbers)
    month = next(part for part in figure.parts if isinstance(part, str) and part.startswith("-") and part.endswith("-"))
    return any(
        all(number in one for number in numbers)
        and any(numbers[-1] in passage.keys for passage in one.passages_with(month))
        for one in evidence
    )


def _is_misplaced(figure: Figure, statement: Statement, quotes: Sequence[Quote]) -> bool:
    """Whether the claim retells a passage but swaps this figure in for another."""
    swapped = [quote for quote in quotes if _has_rival(figure, statement, quote)]
    return bool(swapped) and not any(
        _is_stated_elsewhere(figure, statement, quote)
        if quote in swapped
        else not quote.best.keys.isdisjoint(figure.readings)
        for quote in quotes
    )


def _has_rival(figure: Figure, statement: Statement, quote: Quote) -> bool:
    """Whether the retold passage has, between the same two words, a figure that the claim lacks."""
    passage = quote.best
    shared = statement.words & (passage.words | quote.evidence.title.words)
    if len(shared) < _RESTATED_SHARE * len(statement.words) or _is_rounded(figure, [quote.evidence]):
        return False
    slot = _neighbours(statement.passage, figure)
    in_slot = [other for other in passage.figures if _neighbours(passage, other) == slot]
    if any(not {*other.readings, *other.parts}.isdisjoint(figure.readings) for other in in_slot):
        return False
    return any(
        (other.kind == figure.kind or {other.kind, figure.kind} == {"number", "spelt"})
        and statement.passage.keys.isdisjoint(other.readings)
        for other in in_slot
    )


def _is_stated_elsewhere(figure: Figure, statement: Statement, quote: Quote) -> bool:
    """Rows of a table read alike, and the claim may draw on several."""
    shared = statement.words & quote.best.words
    return any(
        passage is not quote.best and shared <= passage.words
        for key in figure.readings
        for passage in quote.evidence.passages_with(key)
    )


def _neighbours(passage: Passage, figure: Figure) -> tuple[list[str], list[str]]:
    before = passage.text[max(figure.start - _NEIGHBOUR_CHARS, 0) : figure.start]
    after = passage.text[figure.end : figure.end + _NEIGHBOUR_CHARS]
    return tokens(before)[-1:], tokens(after)[:1]


def _is_quoted(quotation: str, evidence: Sequence[Evidence]) -> bool:
    pieces = [letters_of(piece) for piece in _OMISSION.split(quotation)]
    return any(all(piece in one.letters for piece in pieces) for one in evidence)


def _is_translated(quotation: str, evidence: Sequence[Evidence]) -> bool:
    """Only a Chinese quotation of a source without Chinese is sure to be: Chinese sources quote English."""
    return is_unspaced(quotation) and not any(is_unspaced(one.letters) for one in evidence)


def _denies(passage: Passage, statement: Statement) -> bool:
    """In JSON, a `false` or a "not" bears only on a claim that speaks of its field."""
    if not _NEGATION.search(passage.text):
        return False
    fields = _NEXT_FIELD.split(passage.text)
    return len(fields) == 1 or any(
        _NEGATION.search(field) and any(word in field for word in statement.words) for field in fields
    )
