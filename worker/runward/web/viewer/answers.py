"""An answer as HTML in which only the citations are links. Its own links, images and HTML stay text."""

import json
import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence

from markdown_it.token import Token
from markupsafe import Markup

from runward.contract import Citation, Run
from runward.text import pretty
from runward.web.viewer.formats import link
from runward.web.viewer.markdown import MARKDOWN
from runward_policies.citations.claims import claims_in, with_standard_markers
from runward_policies.text.sentences import MARKER

MAX_ANSWER_CHARS = 30_000
CHECKS = {True: "verified", False: "unsupported", None: "unchecked"}
_WORST_FIRST = (False, None, True)
_NUMBERED = re.compile(r"\[(S\d+)\]")
_TEXT_TOKENS = {"text": "{}", "code_inline": "<code>{}</code>", "fence": "<pre>{}</pre>"}


def answer_html(run: Run, sources: Collection[str]) -> Markup:
    links = _Links(run, sources, pretty(with_standard_markers(run.output, sources)))
    text = links.text[:MAX_ANSWER_CHARS]
    tokens = MARKDOWN.parse(text) if isinstance(run.output, str) else [Token("fence", "", 0, content=text)]
    for token in _each(tokens):
        if token.type in _TEXT_TOKENS:
            token.content = Markup(_TEXT_TOKENS[token.type]).format(Markup().join(links.within(token.content)))
            token.type = "html_inline"
    return Markup(MARKDOWN.renderer.render(tokens, MARKDOWN.options, {}))


def claim_html(claim: str) -> Markup:
    """A claim is a piece of the answer, so it has the answer's emphasis."""
    return Markup(MARKDOWN.renderInline(claim))


def source_link(run_id: str, source: str, citation: int | None) -> str:
    return link(f"/runs/{run_id}/sources/{source}", citation=citation)


class _Links:
    """Leads each marker to the citation of its own claim.

    Counting them would not do: a marker may have several claims or none, and a repeated claim is stored once. So in
    `text` each marker has a number of its own, and that text is split into claims as the answer was.
    """

    def __init__(self, run: Run, sources: Collection[str], answer: str) -> None:
        self._run_id, self._sources = run.id, sources
        self._source_of: dict[str, str] = {}
        self.text = MARKER.sub(self._numbered, answer)
        self._claims: dict[str, set[str]] = defaultdict(set)
        for claim in claims_in(self.text if isinstance(run.output, str) else json.loads(self.text)):
            for marker in claim.sources:
                self._claims[marker].add(claim.text)
        self._cited: dict[str, list[tuple[int, Citation]]] = defaultdict(list)
        for number, citation in enumerate(run.citations, 1):
            self._cited[citation.source].append((number, citation))

    def within(self, text: str) -> Iterator[str]:
        before, *rest = _NUMBERED.split(text)
        yield before
        for marker, after in zip(rest[::2], rest[1::2], strict=True):
            yield self._link(marker, after) if marker in self._source_of else f"[{marker}]"
            yield after

    def _numbered(self, found: re.Match[str]) -> str:
        markers = {f"S{number}": source for number, source in enumerate(_named_by(found[0]), len(self._source_of) + 1)}
        self._source_of |= markers
        return "".join(f"[{marker}]" for marker in markers)

    def _link(self, marker: str, after: str) -> Markup:
        if (source := self._source_of[marker]) not in self._sources:
            return Markup('<span class="cite unsupported" title="There is no such source">{}</span>').format(source)
        cited = self._cited[source]
        # A line of the source list has no claim. It stands for all that cite the address which it gives.
        own = [each for each in cited if each[1].claim in self._claims[marker]]
        own = own or [each for each in cited if each[1].url in after.split()] or cited
        number, citation = min(own, key=lambda each: _WORST_FIRST.index(each[1].verified), default=(None, None))
        return Markup('<a class="cite {0}" href="{1}#passage" title="{0}" data-panel>{2}</a>').format(
            CHECKS[citation.verified if citation else None], source_link(self._run_id, source, number), source
        )


def _named_by(marker: str) -> list[str]:
    return [source for claim in claims_in(marker) for source in claim.sources]


def _each(tokens: Sequence[Token]) -> Iterator[Token]:
    for token in tokens:
        yield token
        yield from token.children or ()
