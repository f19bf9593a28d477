"""What a judge may change about the text checks' verdicts. Its word alone never makes a claim true."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from runward_policies.citations.evidence import MAX_QUOTE_CHARS
from runward_policies.citations.resolution import Checked
from runward_policies.citations.support import Problem
from runward_policies.output.masks import mask, mask_excerpt
from runward_policies.output.rules import OutputRules
from runward_policies.source import Source
from runward_policies.text import scanning
from runward_policies.text.markup import page_at
from runward_policies.text.words import content_words

_MIN_QUOTE_WORDS = 2  # "the" stands in any source
_QUOTE_MARKS = "\"'“”‘’"
# How a source may have what the judge wrote. A fence shows `<` as `&lt;`, and JSON escapes a quotation mark.
_SPELLINGS = {"&lt;": "(?:[<＜﹤]|&lt;)"} | dict.fromkeys(_QUOTE_MARKS, rf"\\?[{_QUOTE_MARKS}]")
_UNSUPPORTED = Problem("citation_judge", "a second reader found that the source does not say all of this")


@dataclass(frozen=True, slots=True)
class Case:
    """A claim for the judge, with the raw data behind all the sources that it cites."""

    claim: str
    cites: tuple[str, ...]
    sources: tuple[Source, ...]


@dataclass(frozen=True, slots=True)
class Opinion:
    supported: bool
    quote: str


Opinions = Mapping[tuple[str, tuple[str, ...]], Opinion]  # by a case's `claim` and `cites`


def cases_in(checked: Sequence[Checked]) -> list[Case]:
    """The claims that the text checks left true or null."""
    behind: dict[tuple[str, tuple[str, ...]], dict[str, Source]] = {}
    for one in checked:
        if one.citation.verified is not False and one.evidence:
            sources = behind.setdefault((one.citation.claim, one.cites), {})
            sources.update((source.number, source) for source in one.evidence)
    return [Case(*key, tuple(sources.values())) for key, sources in behind.items()]


def opinions_in(reply: str, cases: Sequence[Case]) -> Opinions:
    """A claim whose verdict is missing, malformed or given twice keeps that of the text checks."""
    given: dict[str, list[Opinion]] = {}
    for entry in _objects_in(reply):
        verdict, quote = str(entry.get("verdict")).lower(), entry.get("quote")
        if verdict in ("supported", "unsupported"):
            opinion = Opinion(verdict == "supported", quote if isinstance(quote, str) else "")
            given.setdefault(str(entry.get("claim")), []).append(opinion)
    found = ((case, given.get(str(number), [])) for number, case in enumerate(cases, 1))
    return {(case.claim, case.cites): opinions[0] for case, opinions in found if len(opinions) == 1}


def judged(checked: Checked, opinions: Opinions, rules: OutputRules) -> Checked:
    citation = checked.citation
    opinion = opinions.get((citation.claim, checked.cites))
    if opinion is None or citation.verified is False:
        return checked
    found = next(((source, span) for source in checked.evidence if (span := _span_of(opinion.quote, source))), None)
    if opinion.supported and (found is None or checked.assumes):
        return checked
    if not opinion.supported and any(source.images for source in checked.evidence):
        return checked  # the judge is sent no images, and what the text lacks may be in one
    citation = replace(citation, verified=opinion.supported, checked_by="judge")
    # The text checks have followed a calculation to its data, and that stays the raw source.
    if found and not found[0].computed:
        source, (start, end) = found
        quote, url = mask_excerpt(source.content, start, end, rules), source.url and mask(source.url, rules)
        if page := page_at(source.content, start) if url else None:
            url = f"{url}#page={page}"
        citation = replace(citation, raw_source=source.number, url=url, quote=quote, page=page)
    return replace(checked, citation=citation, problems=() if opinion.supported else (_UNSUPPORTED,))


def _span_of(quote: str, source: Source) -> tuple[int, int] | None:
    """Where the source has all of the quote, whatever its white space, case and kind of quotation marks."""
    is_whole = quote.strip() == source.content.strip()
    if not is_whole and len(content_words(quote)) + len(re.findall(r"\d+", quote)) < _MIN_QUOTE_WORDS:
        return None
    searches = (_pattern_for(text) for text in (quote, quote.strip(f" .{_QUOTE_MARKS}")) if text.strip())
    found = next(filter(None, (scanning.search(pattern, source.content) for pattern in searches)), None)
    return (found.start(), min(found.end(), found.start() + MAX_QUOTE_CHARS)) if found else None


def _pattern_for(quote: str) -> re.Pattern[str]:
    pieces = re.findall(r"&lt;|\w+|\S", quote.replace('\\"', '"'))
    words = r"(?:\s|\\n)*+".join(_SPELLINGS.get(piece) or re.escape(piece) for piece in pieces)
    # "costs 15" is not in "costs 150".
    return re.compile(rf"(?!(?<=\d)\d){words}(?!(?<=\d)\d)", re.IGNORECASE)


def _objects_in(reply: str) -> Iterator[dict[str, object]]:
    """Each verdict is read on its own, so a reply that was cut off keeps those that are whole."""
    decoder, position = json.JSONDecoder(), 0
    while (position := reply.find("{", position)) >= 0:
        try:
            value, end = decoder.raw_decode(reply, position)
        except (ValueError, RecursionError):
            value, end = {}, position
        if "verdict" in value:
            yield value
        position = end if "verdict" in value else position + 1
