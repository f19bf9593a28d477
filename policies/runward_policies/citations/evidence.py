"""One source, split into passages and indexed, so that the passage behind a claim can be found."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence, Set
from dataclasses import replace
from functools import lru_cache
from heapq import heappop, heappush
from itertools import accumulate, chain
from operator import attrgetter
from typing import NamedTuple

from runward_policies.citations.cells import has_cells, with_tabs_between_cells
from runward_policies.citations.figures import (
    NUMBER_IN_WORDS,
    Figure,
    Key,
    digits_in,
    figures_in,
    keys_of,
    may_be_a_fraction,
    may_be_spelt,
    names_a_figure,
    normalized,
    squeezed,
)
from runward_policies.citations.lazy import lazy
from runward_policies.citations.records import SPELT_FLAGS, Record, looks_like_json, spelt_out
from runward_policies.citations.units import Units, units_at
from runward_policies.source import Source
from runward_policies.text import scanning
from runward_policies.text.markup import stated
from runward_policies.text.plain import fold, is_regular
from runward_policies.text.sentences import sentence_spans
from runward_policies.text.urls import comparable, urls_in
from runward_policies.text.words import content_words, start_of, tokens, without_accents

MAX_PASSAGE_CHARS = 400
MAX_QUOTE_CHARS = 600
_FEW_PASSAGES = 100  # reading all their figures is quicker than choosing among them
_BREAKS = ("\\n", "},", "; ", ", ", "，", ",", " ")  # where to split a long sentence, best first
_CAMEL_CASE_NAME = re.compile(r"""["']([A-Za-z][a-z]*+[A-Z]\w{0,60}+)["']:""")
_WORDS, _KEYS = attrgetter("words"), attrgetter("keys")
_SHORT_FORM = re.compile(r"[A-Z](?<!\w.)(?:\.(?:[A-Z]\.?)++|[A-Z]{1,4}\b|[a-z]{2,4}\b)")


def _camel_case_names(text: str) -> Collection[str]:
    return set(_CAMEL_CASE_NAME.findall(text)) if ":" in text and ('":' in text or "':" in text) else ()


class Passage:
    """A stretch of text with its words and figures. `keys` holds both, for comparing."""

    def __init__(self, text: str, start: int = 0) -> None:
        self.start, self.end = start, start + len(text)
        self.text = normalized(text)
        self.wording = " ".join([self.text, *map(spelt_out, _camel_case_names(text))])

    @lazy
    def words(self) -> set[str]:
        return content_words(self.wording)

    @lazy
    def figures(self) -> list[Figure]:
        return figures_in(self.text)

    @lazy
    def figure_keys(self) -> set[Key]:
        return keys_of(self.figures)

    @lazy
    def keys(self) -> set[Key]:
        return self.figure_keys | self.words


_NO_TITLE = Passage("")


class Quote(NamedTuple):
    evidence: "Evidence"
    start: int
    end: int
    passages: Sequence[Passage]  # those that add to it, the best first
    keys: Set[Key]  # those of the claim that the quote or the source's title holds

    @property
    def best(self) -> Passage:
        return self.passages[0]


class Evidence:
    """Taking a passage apart is slow, so it is done only to those whose letters show that they may matter."""

    def __init__(self, source: Source) -> None:
        self._whole = source.content
        if (content := stated(source.content)) != source.content:
            source = replace(source, content=content)
        self.source = source
        self.title = Passage(source.title) if source.title else _NO_TITLE
        self._content = with_tabs_between_cells(content)
        self._spans = _spans(self._content)
        self._passages: dict[int, Passage] = {}
        self.is_json = looks_like_json(content)
        self.is_structured = self.is_json or has_cells(content)
        self.text, self._ends = self._searchable()  # for looking up letters
        self._places: dict[Key, Sequence[int]] = {}

    def _searchable(self) -> tuple[str, list[int]]:
        """The passages' wording without case or accents, and where each passage ends in that."""
        content = self._content
        if len(content) <= scanning.WINDOW and is_regular(content) and not _camel_case_names(content):
            text = without_accents(normalized(content).casefold())
            if len(text) == len(content):  # every character has kept its place, so no passage need be made
                return text, [end for _, end in self._spans]
        texts = [without_accents(f"{passage.wording}\n".casefold()) for passage in self.passages]
        return "".join(texts), list(accumulate(map(len, texts)))

    def _passage(self, place: int) -> Passage:
        if place not in self._passages:
            start, end = self._spans[place]
            text = self._content[start:end].lstrip()
            self._passages[place] = Passage(text.rstrip(), end - len(text))
        return self._passages[place]

    @lazy
    def passages(self) -> list[Passage]:
        return list(map(self._passage, range(len(self._spans))))

    def __contains__(self, key: Key) -> bool:
        if key in self.title.keys:
            return True
        places = self._may_hold(key)
        if not places or _start_of_word(key) is None:
            return bool(places)
        return any(key in self._passage(place).words for place in places)

    def passages_with(self, key: Key) -> Iterator[Passage]:
        passages = map(self._passage, self._may_hold(key))
        return (passage for passage in passages if key in passage.words) if _start_of_word(key) else passages

    @property
    def titled_text(self) -> str:
        return f"{self.source.title or ''} {self.source.content}"

    @lazy
    def record(self) -> Record:
        return Record(self.source.content if self.is_structured else "")

    @lazy
    def may_have_flags(self) -> bool:
        return self.is_structured and any(word in self.text for word in SPELT_FLAGS)

    @lazy
    def short_forms(self) -> set[str]:
        """Capitalised words that may stand for longer ones: CA, U.S. and Calif."""
        return {form[0].replace(".", "") for form in scanning.finditer(_SHORT_FORM, self.titled_text)}

    @lazy
    def figures(self) -> list[Figure]:
        return [figure for passage in self.passages for figure in passage.figures]

    @lazy
    def measures(self) -> list[tuple[Figure, Units]]:
        """The amounts that have a unit."""
        found = [(one, units_at(passage.text, one)) for passage in self.passages for one in passage.figures]
        for field in (field for field in self.record.fields if not field.is_text):
            found += [(one, self.record.units_of(field, one)) for one in field.figures if one.kind == "number"]
        return [(figure, units) for figure, units in found if units]

    @lazy
    def letters(self) -> str:
        return letters_of(self.titled_text)

    @lazy
    def urls(self) -> set[str]:
        source = self.source
        return urls_in(self._whole) | {comparable(url) for url in (source.url, source.final_url) if url}

    def quote(self, wanted: Set[Key]) -> Quote | None:
        """The passage that holds most of `wanted`, widened to neighbours that add to it."""
        keys_in = _WORDS if all(map(_start_of_word, wanted)) else _KEYS  # figures are slow to read
        is_short = len(self._content) <= MAX_QUOTE_CHARS  # reading it all is quicker than choosing
        if is_short:
            held = [len(keys_in(passage) & wanted) for passage in self.passages]
            centre = held.index(max(held)) if any(held) else None
        else:
            centre = self._best_place(wanted, keys_in)
        if centre is None:
            return None
        best = self._passage(centre)
        start, end, found, used = best.start, best.end, keys_in(best) & wanted | self.title.keys & wanted, [best]
        # Only a passage that may hold one of the missing keys can add to it.
        places = range(len(held)) if is_short else chain.from_iterable(map(self._may_hold, wanted - found))
        near = {place for place in places if 0 < abs(place - centre) <= MAX_QUOTE_CHARS}
        for _, place in sorted([(abs(place - centre), place) for place in near]):
            passage = self._passage(place)
            wider = min(start, passage.start), max(end, passage.end)
            if wider[1] - wider[0] <= MAX_QUOTE_CHARS and (added := (keys_in(passage) & wanted) - found):
                (start, end), found = wider, found | added
                used.append(passage)
        return Quote(self, start, end, used, found)

    def _best_place(self, wanted: Set[Key], keys_in: Callable[[Passage], Set[Key]]) -> int | None:
        """Of the first passage that holds most keys. The rarest are looked up until the others could not do better."""
        keys = sorted(wanted, key=_commonness)
        letters = [_start_of_word(key) or "" for key in keys]
        seen: set[int] = set()
        ranking: list[tuple[int, int, bool]] = []  # minus the keys that it may hold, its place, whether that is sure
        for done, key in enumerate(keys, 1):
            for place in self._may_hold(key):
                if place not in seen:  # so it holds none of the earlier keys
                    seen.add(place)
                    text = self.text[self._ends[place - 1] if place else 0 : self._ends[place]]
                    heappush(ranking, (-1 - sum(map(text.__contains__, letters[done:])), place, False))
            while ranking and -ranking[0][0] > len(keys) - done:
                _, place, is_sure = heappop(ranking)
                if is_sure:
                    return place
                heappush(ranking, (-len(keys_in(self._passage(place)) & wanted), place, True))
        return None

    def _may_hold(self, key: Key) -> Sequence[int]:
        """The places of all passages that hold the key. For a word, also of some that do not."""
        if key in self._places:
            return self._places[key]
        if (letters := _start_of_word(key)) is None:
            return self._places.setdefault(key, self._with_figure(key))
        places = self._places[key] = []
        position, text, ends = 0, self.text, self._ends
        while (position := text.find(letters, position)) >= 0:
            places.append(place := bisect_right(ends, position))
            position = ends[place]
        return places

    def _with_figure(self, key: Key) -> Sequence[int]:
        if len(self._spans) <= _FEW_PASSAGES or not (digits := digits_in(key)):
            return self._figure_places.get(key, ())
        places = {place for place, text in enumerate(self._squeezed) if digits in text}
        places.update(self._fraction_places if may_be_a_fraction(key) else ())
        places.update(self._wordy_places if may_be_spelt(key) else ())
        return [place for place in sorted(places) if key in self.passages[place].figure_keys]

    @lazy
    def _squeezed(self) -> list[str]:
        return [squeezed(passage.text) for passage in self.passages]

    @lazy
    def _wordy_places(self) -> list[int]:
        """Those that may have a number in words."""
        return [place for place, passage in enumerate(self.passages) if NUMBER_IN_WORDS.search(f" {passage.text}")]

    @lazy
    def _fraction_places(self) -> list[int]:
        return [place for place, passage in enumerate(self.passages) if "/" in passage.text]

    @lazy
    def _figure_places(self) -> dict[Key, list[int]]:
        places = defaultdict(list)
        for place, passage in enumerate(self.passages):
            for key in passage.figure_keys if passage.figures else ():
                places[key].append(place)
        return places


def letters_of(text: str) -> str:
    """What is left to compare of a quotation when case, spacing and punctuation do not count."""
    text, step = fold(text), scanning.WINDOW
    return "".join(["".join(tokens(text[at : at + step])) for at in range(0, len(text), step)])


@lru_cache(maxsize=16384)
def _start_of_word(key: Key) -> str | None:
    """None for a figure."""
    return start_of(key) if isinstance(key, str) and not names_a_figure(key) else None


@lru_cache(maxsize=16384)
def _commonness(key: Key) -> float:
    """A guess, for sorting: a figure is rarer than a word, and a long word rarer than a short one."""
    return 1 / len(letters) if (letters := _start_of_word(key)) else 0


def _spans(text: str) -> list[tuple[int, int]]:
    """Of the sentences that are not blank, with the long ones in pieces."""
    spans = []
    for start, end in sentence_spans(text):
        while end - start > MAX_PASSAGE_CHARS:
            cut = _break_in(text, start)
            spans.append((start, cut))
            start = cut
        spans.append((start, end))
    return [span for span in spans if text[span[0] : span[1]].strip()]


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
