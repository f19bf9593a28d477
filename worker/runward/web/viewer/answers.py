"""An answer as HTML in which only the citations are links. Its own links, images and HTML stay text."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup

from runward.contract import Citation, Run
from runward.text import pretty
from runward.web.viewer.formats import link
from runward_policies.citations.claims import claims_in
from runward_policies.text.sentences import MARKER

MAX_ANSWER_CHARS = 30_000
CHECKS = {True: "verified", False: "unsupported", None: "unchecked"}
_MARKDOWN = MarkdownIt("zero", {"breaks": True}).enable(
    ["backticks", "blockquote", "emphasis", "escape", "fence", "heading", "hr", "list", "newline", "table"]
)
_TEXT_TOKENS = {"text": "{}", "code_inline": "<code>{}</code>", "fence": "<pre>{}</pre>"}


def answer_html(run: Run, sources: Collection[str]) -> Markup:
    text = pretty(run.output)[:MAX_ANSWER_CHARS]
    tokens = _MARKDOWN.parse(text) if isinstance(run.output, str) else [Token("fence", "", 0, content=text)]
    texts = [token for token in _each(tokens) if token.type in _TEXT_TOKENS]
    links = _Links(run, sources, [token.content for token in texts])
    for token in _each(tokens):
        token.attrs.pop("style", None)  # a column's alignment, which the page's policy would refuse
    for token in texts:
        token.content = Markup(_TEXT_TOKENS[token.type]).format(Markup().join(links.within(token.content)))
        token.type = "html_inline"
    return Markup(_MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {}))


def claim_html(claim: str) -> Markup:
    """A claim is a piece of the answer, so it has the answer's emphasis."""
    return Markup(_MARKDOWN.renderInline(claim))


def source_link(run_id: str, source: str, citation: int | None) -> str:
    return link(f"/runs/{run_id}/sources/{source}", citation=citation)


class _Links:
    """Pairs the nth marker of a source with its nth citation. Where they do not pair up, it leads to them all."""

    def __init__(self, run: Run, sources: Collection[str], texts: Sequence[str]) -> None:
        self._run_id, self._sources = run.id, sources
        cited = defaultdict(list)
        for number, citation in enumerate(run.citations, 1):
            cited[citation.source].append((number, citation))
        marked = Counter(source for text in texts for marker in MARKER.findall(text) for source in _named_by(marker))
        self._paired: dict[str, Iterator[tuple[int, Citation]]] = {
            source: iter(cited[source]) for source in marked if marked[source] == len(cited[source])
        }

    def within(self, text: str) -> Iterator[str]:
        position = 0
        for marker in MARKER.finditer(text):
            yield text[position : marker.start()]
            yield from map(self._link, _named_by(marker[0]))
            position = marker.end()
        yield text[position:]

    def _link(self, source: str) -> Markup:
        if source not in self._sources:
            return Markup('<span class="cite unsupported" title="There is no such source">{}</span>').format(source)
        number, citation = next(self._paired[source]) if source in self._paired else (None, None)
        check = CHECKS[citation.verified] if citation else "cited"
        return Markup('<a class="cite {0}" href="{1}#passage" title="{0}" data-panel>{2}</a>').format(
            check, source_link(self._run_id, source, number), source
        )


def _named_by(marker: str) -> list[str]:
    return [source for claim in claims_in(marker) for source in claim.sources]


def _each(tokens: Sequence[Token]) -> Iterator[Token]:
    for token in tokens:
        yield token
        yield from token.children or ()
