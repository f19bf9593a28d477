"""One source, split into passages and indexed, so that the passage behind a claim can be found."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence, Set
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from runward_policies.citations.figures import Figure, Key, figures_in, keys_of, names_a_figure
from runward_policies.source import Source
from runward_policies.text.markup import stated
from runward_policies.text.plain import fold
from runward_policies.text.sentences import sentence_spans
from runward_policies.text.urls import comparable, urls_in
from runward_policies.text.words import content_words, tokens

MAX_PASSAGE_CHARS = 400
MAX_QUOTE_CHARS = 600
_BREAKS = ("\\n", "},", "; ", ", ", "，", ",", " ")  # where to split a long sentence, best first


class Passage:
    """A stretch of text with its words and figures. `keys` holds both, for comparing."""

    def __init__(self, text: str, start: int = 0) -> None:
        self.start, self.end = start, start + len(text)
        self.text = fold(text).lower()

    @cached_property
    def words(self) -> set[str]:
        return content_words(self.text)

    @cached_property
    def figures(self) -> list[Figure]:
        return figures_in(self.text)

    @cached_property
    def keys(self) -> set[Key]:
        return {*self.words, *keys_of(self.figures)}


class Quote(NamedTuple):
    evidence: "Evidence"
    start: int
    end: int
    best: Passage
    keys: Set[Key]  # those of the claim that the quote or the source's title holds


class Evidence:
    """Taking a passage apart is slow, so it is done only to those whose letters show that they may matter."""

    def __init__(self, source: Source) -> None:
        self._whole = source.content
        if (content := stated(source.content)) != source.content:
            source = replace(source, content=content)
        self.source = source
        self.title = Passage(source.title or "")
        self.passages = [Passage(source.content[start:end], start) for start, end in _spans(source.content)]
        self._caseless = [passage.text.casefold() for passage in self.passages]
        self._word_places: dict[str, list[int]] = {}

    def __contains__(self, key: Key) -> bool:
        return key in self.title.keys or any(self.passages_with(key))

    def passages_with(self, key: Key) -> Iterator[Passage]:
        return (self.passages[place] for place in self._may_hold(key) if key in self.passages[place].keys)

    @cached_property
    def figures(self) -> list[Figure]:
        return [figure for passage in self.passages for figure in passage.figures]

    @cached_property
    def letters(self) -> str:
        return letters_of(f"{self.source.title or ''} {self.source.content}")

    @cached_property
    def urls(self) -> set[str]:
        source = self.source
        return urls_in(self._whole) | {comparable(url) for url in (source.url, source.final_url) if url}

    def quote(self, wanted: Set[Key]) -> Quote | None:
        """The passage that holds most of `wanted`, widened to neighbours that add to it."""
        at_most = Counter(place for key in wanted for place in self._may_hold(key))
        most, centre = 0, 0
        for place in sorted(at_most, key=lambda place: (-at_most[place], place)):
            if (at_most[place], -place) < (most, -centre):
                break
            if (held := len(self.passages[place].keys & wanted), -place) > (most, -centre):
                most, centre = held, place
        if not most:
            return None
        best = self.passages[centre]
        start, end, found = best.start, best.end, (best.keys | self.title.keys) & wanted
        for place in sorted(at_most, key=lambda place: (abs(place - centre), place)) if found != wanted else ():
            passage = self.passages[place]
            wider = min(start, passage.start), max(end, passage.end)
            if wider[1] - wider[0] <= MAX_QUOTE_CHARS and (added := (passage.keys & wanted) - found):
                (start, end), found = wider, found | added
        return Quote(self, start, end, best, found)

    def _may_hold(self, key: Key) -> Sequence[int]:
        """The places of all passages that hold the key, and of some that do not."""
        if not isinstance(key, str) or names_a_figure(key):
            return self._figure_places.get(key, ())
        if key not in self._word_places:  # a stem is the start of its word
            self._word_places[key] = [place for place, text in enumerate(self._caseless) if key in text]
        return self._word_places[key]

    @cached_property
    def _figure_places(self) -> dict[Key, list[int]]:
        places = defaultdict(list)
        for place, passage in enumerate(self.passages):
            for key in keys_of(passage.figures):
                places[key].append(place)
        return places


def letters_of(text: str) -> str:
    """What is left to compare of a quotation when case, spacing and punctuation do not count."""
    return "".join(tokens(fold(text)))


def _spans(text: str) -> Iterator[tuple[int, int]]:
    for start, end in sentence_spans(text):
        while start < end:
            cut = end if end - start <= MAX_PASSAGE_CHARS else _break_in(text, start)
            piece = text[start:cut]
            if bare := piece.strip():
                first = start + len(piece) - len(piece.lstrip())
                yield first, first + len(bare)
            start = cut


def _break_in(text: str, start: int) -> int:
    limit = start + MAX_PASSAGE_CHARS
    for mark in _BREAKS:
        at = text.rfind(mark, start + MAX_PASSAGE_CHARS // 2, limit)
        # Between two digits it would split 1,200 or a date.
        while at > 0 and text[at - 1].isdigit() and text[at + len(mark)].isdigit():
            at = text.rfind(mark, start + MAX_PASSAGE_CHARS // 2, at)
        if at > 0:
            return at + len(mark)
    return limit
