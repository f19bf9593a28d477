"""Resolving each cited statement to its source, its raw data and the passage that supports it."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from pydantic import JsonValue

from runward_policies.citations.claims import Claim, claims_in, with_standard_markers
from runward_policies.citations.evidence import MAX_QUOTE_CHARS, Evidence, Passage, Quote
from runward_policies.citations.figures import Figure, keys_of
from runward_policies.citations.lazy import lazy
from runward_policies.citations.numerals import CONVERSIONS, COUNTS
from runward_policies.citations.statement import Statement, Task
from runward_policies.citations.support import Problem, Support
from runward_policies.output.masks import Masker
from runward_policies.output.rules import OutputRules
from runward_policies.source import Source
from runward_policies.text.markup import page_at

# Of a claim that cites several sources, the share that one must hold to count as supporting it.
_CONTRIBUTING_SHARE = 0.2
_CONSTANTS = COUNTS | CONVERSIONS
# Given a figure and its wording: whether the evidence has it only as an echo of what the model made up.
IsLaundered = Callable[[Figure, str, Sequence[Evidence]], bool]


@dataclass(frozen=True, slots=True)
class Citation:
    claim: str
    source: str
    tool: str | None
    raw_source: str | None
    url: str | None
    quote: str | None
    verified: bool | None  # None: the text checks cannot tell
    page: int | None = None
    checked_by: Literal["text", "judge"] = "text"

    def __getitem__(self, name: str) -> Any:
        """A rule may read it like the row that it is everywhere else."""
        return getattr(self, name)


@dataclass(frozen=True, slots=True)
class Checked:
    citation: Citation
    problems: tuple[Problem, ...]
    cites: tuple[str, ...] = ()  # all the sources that its claim cites
    evidence: tuple[Source, ...] = ()  # the raw and computed sources behind this one
    assumes: bool = False  # it rests on a figure that has no source, so it cannot be true


class CitationChecker:
    """Checks answers against the sources of one run, indexing each source once and only if it is cited."""

    def __init__(
        self,
        sources: Mapping[str, Source],
        task_text: str,
        rules: OutputRules,
        instructions: str,
        is_laundered: IsLaundered,
    ) -> None:
        self._is_laundered = is_laundered
        self._sources = sources
        self._task = Task(task_text)
        self._given = (task_text, instructions)
        self._has_judge = bool(rules.judge)
        self._masker = Masker(rules)
        self._lineages: dict[str, list[Source]] = {}
        self._indexed: dict[str, Evidence] = {}

    def check(self, output: JsonValue) -> list[Checked]:
        claims = dict.fromkeys(claims_in(with_standard_markers(output, self._sources)))
        return [checked for claim in claims for checked in self._check(claim)]

    def _check(self, claim: Claim) -> Iterator[Checked]:
        statement, shown = Statement(claim.text), self._masker.text(claim.text)
        behind = {number: self._evidence_behind(number) for number in claim.sources if number in self._sources}
        quoted = {number: _best_quote(statement, evidence) for number, evidence in behind.items()}
        evidence = [one for group in behind.values() for one in group]
        quotes = [quote for quote in quoted.values() if quote]
        quotes += [quote for one in evidence if one.source.computed and (quote := one.quote(statement.keys))]
        support = Support(statement, evidence, quotes, self._task)
        found = tuple(support.problems(lambda: self._background))
        assumed = [figure for one in evidence if one.source.computed for figure in self._assumed_by(one.source)]
        found += tuple(self._unsourced_inputs(statement, assumed, behind))
        supported = not found and not assumed and support.is_supported()
        if supported or self._has_judge:  # an echo matters only to a claim that may end up true
            assumed += [one for one in statement.figures if self._is_laundered(one, statement.wording(one), evidence)]
        supported = supported and not assumed and not self._was_refuted(statement, behind)

        if not supported and any(one.source.images for one in evidence):
            # What the text lacks may be in an image, and a passage that only resembles the claim would mislead.
            found, quoted = (), dict.fromkeys(quoted)

        for number in claim.sources:
            if number not in behind:
                missing = Problem("citation_source", "there is no such source")
                yield Checked(Citation(shown, number, None, None, None, None, False), (missing,))
                continue
            source, quote = self._sources[number], quoted[number]
            contributes = source.computed or (quote and len(quote.keys) >= _CONTRIBUTING_SHARE * len(statement.keys))
            verified = False if found else (True if supported and contributes else None)
            quote = _traced_to_data(quote, behind[number])
            raw = (quote.evidence if quote else behind[number][0]).source if behind[number] else None
            citation = self._citation(shown, source, raw, quote, verified, statement)
            yield Checked(citation, found, claim.sources, tuple(one.source for one in behind[number]), bool(assumed))

    def _was_refuted(self, statement: Statement, cited: Collection[str]) -> bool:
        """A child's sources are checked together here, which could hide that it had mixed two of them up."""
        refuted = (text for number in cited for source in self._lineage(number) for text in source.refuted)
        return any(_repeats(statement, Statement(text)) for text in refuted)

    @lazy
    def _background(self) -> list[str]:
        """Where else a name may come from: "Ann's order" cites the order, and Ann is in the customer's record."""
        raw = [source for source in self._sources.values() if source.is_raw]
        texts = [f"{source.tool} {source.url} {source.title} {source.content}" for source in raw]
        return [text.lower() for text in (*self._given, *texts)]

    def _citation(
        self,
        claim: str,
        source: Source,
        raw: Source | None,
        quote: Quote | None,
        verified: bool | None,
        statement: Statement,
    ) -> Citation:
        if raw is None:
            return Citation(claim, source.number, source.tool, None, None, None, verified)
        excerpt, raw = None, self._sources[raw.number]  # with what is struck out
        if quote:
            excerpt = self._masker.excerpt(raw.content, quote.start, quote.end)
        elif len(raw.content) <= MAX_QUOTE_CHARS and not raw.images:
            excerpt = self._masker.excerpt(raw.content, 0, len(raw.content))
        url = self._masker.text(raw.url) if raw.url else None
        if page := _page(raw, quote, statement):
            url = f"{url}#page={page}"
        return Citation(claim, source.number, source.tool, raw.number, url, excerpt, verified, page)

    def _assumed_by(self, calculation: Source) -> list[Figure]:
        """The inputs of a calculation that neither the task nor the data behind it gives."""
        behind = [one for one in self._evidence_behind(calculation.number) if one.source is not calculation]
        inputs = Passage(calculation.inputs)
        return [
            figure
            for figure in inputs.figures
            if figure.kind in ("number", "date")
            and not any(key in _CONSTANTS or key in self._task.keys for key in figure.readings)
            and (
                not any(key in one for key in figure.readings for one in behind)
                or self._is_laundered(figure, inputs.text[figure.start : figure.end], behind)
            )
        ]

    def _unsourced_inputs(
        self, statement: Statement, assumed: list[Figure], cited: Collection[str]
    ) -> Iterator[Problem]:
        """A figure that the model made up, or a summary garbled, does not become true by passing through code."""
        lineage = [source for number in cited for source in self._lineage(number)] if assumed else []
        raw = [self._index(source) for source in lineage if source.is_raw]
        summaries = [self._index(source) for source in lineage if source.is_worded]
        for figure in assumed:
            stated = any(key in statement.keys or any(key in one for one in summaries) for key in figure.readings)
            if stated and not any(key in one for key in figure.readings for one in raw):
                yield Problem(
                    "citation_figure", f"the calculation starts from {figure.readings[0]}, which no data gives"
                )

    def _evidence_behind(self, number: str) -> list[Evidence]:
        """The raw and computed sources that `number` rests on. A summary in between proves nothing."""
        return [self._index(source) for source in self._lineage(number) if not source.is_worded]

    def _lineage(self, number: str) -> list[Source]:
        if number in self._lineages:
            return self._lineages[number]
        lineage = [number]
        for known in lineage:
            lineage += [
                parent
                for parent in dict.fromkeys(self._sources[known].parents)
                if parent in self._sources and parent not in lineage
            ]
        return self._lineages.setdefault(number, [self._sources[known] for known in lineage])

    def _index(self, source: Source) -> Evidence:
        if source.number not in self._indexed:
            self._indexed[source.number] = Evidence(source)
        return self._indexed[source.number]


def _page(source: Source, quote: Quote | None, statement: Statement) -> int | None:
    """A quote may span two pages, and then it is the one with the claim's figures."""
    if not source.url or not (last := page_at(source.content, len(source.content))):
        return None
    if quote is None:
        return 1 if last == 1 and source.images else None
    figures = keys_of(statement.figures)
    quoted = [quote.best, *(each for each in quote.evidence.passages if quote.start <= each.start < quote.end)]
    return page_at(source.content, max(quoted, key=lambda passage: len(passage.keys & figures)).start)


def _repeats(statement: Statement, earlier: Statement) -> bool:
    """Whether it has all the figures of the earlier claim, and half of what that says."""
    has_figures = all(not statement.keys.isdisjoint(figure.readings) for figure in earlier.figures)
    return has_figures and 2 * len(statement.keys & earlier.keys) >= len(earlier.keys)


def _best_quote(statement: Statement, evidence: list[Evidence]) -> Quote | None:
    """Raw data comes before a calculation made from it."""
    if len(evidence) == 1:
        return evidence[0].quote(statement.keys)
    quotes = [quote for one in evidence if (quote := one.quote(statement.keys))]
    return max(quotes, key=lambda quote: (not quote.evidence.source.parents, len(quote.keys)), default=None)


def _traced_to_data(quote: Quote | None, evidence: list[Evidence]) -> Quote | None:
    """For a calculation, the passage of raw data that its inputs came from."""
    if quote is None or not quote.evidence.source.computed:
        return quote
    given = (Passage(one.source.inputs) for one in evidence if one.source.computed)
    inputs = {key for passage in given for figure in passage.figures for key in figure.readings}
    quotes = [found for one in evidence if not one.source.computed and (found := one.quote(inputs))]
    return max(quotes, key=lambda found: len(found.keys), default=quote)
