"""Whether sources bear a claim out, as far as comparing text can tell."""

import json
import re
from collections.abc import Callable, Iterator, Sequence, Set
from dataclasses import dataclass
from itertools import chain, groupby

from runward_policies.citations import flags, names, quantities
from runward_policies.citations.evidence import Evidence, Passage, Quote, letters_of
from runward_policies.citations.figures import Figure, Key
from runward_policies.citations.hours import wrong_days
from runward_policies.citations.labels import may_belong_elsewhere, may_belong_to_an_item, mislabelled
from runward_policies.citations.statement import NEGATION, Statement, Task
from runward_policies.citations.units import Units, units_named
from runward_policies.text.words import content_words, is_unspaced

QUOTED_SHARE = 0.7  # of a claim's words, which its quotes must hold
_CLAUSE_SHARE = 0.5  # of a clause's words, which one passage must hold
_PHRASE_WORDS = 3  # so many words in a row that the quotes lack are something added
# One such word can be all that a claim adds to its source.
_STRONG_WORD = re.compile(
    r"\b(?:first|last|most|only|all|never|always|\w{6,}+(?<=est)|dozens|hundreds|thousands|[mb]illions|before|after"
    r"|because|due)\b"
)
_CURRENCY_SIGN = re.compile("[$€£¥₹₩]")
_OMISSION = re.compile(r"\.{3}|…|\[[^\[\]]*\]")
_FALSE_VALUE = re.compile(r"""(?<=["']): ?(?:false|["']no["'])""")
_NEXT_FIELD = re.compile(r""", ?\{?(?=["'][^"']{1,80}["']:)""")


@dataclass(frozen=True, slots=True)
class Problem:
    rule: str
    description: str


class Support:
    """One claim against the sources that it cites."""

    def __init__(self, statement: Statement, evidence: Sequence[Evidence], quotes: Sequence[Quote], task: Task) -> None:
        self._statement, self._evidence, self._quotes, self._task = statement, evidence, quotes, task
        self._not_given = [
            one for one in statement.figures if not quantities.is_given(one, statement, evidence, quotes)
        ]
        self._mislabelled = mislabelled(statement, evidence, quotes)
        self._flags = list(flags.mentions(statement, evidence))
        self._unknown_names = list(names.unknown_names(statement, evidence))

    def problems(self, background: Callable[[], Sequence[str]]) -> Iterator[Problem]:
        """What the claim states that its sources do not. A name may also come from the run's other texts."""
        statement, evidence = self._statement, self._evidence
        for wording in map(statement.wording, filter(self._is_wrong, statement.figures)):
            yield Problem("citation_figure", f"the source does not give {wording!r} for this, with this unit and sign")
        for quotation in filter(self._is_invented, statement.quotations):
            yield Problem("citation_quotation", f"the source does not have the quotation {quotation!r}")
        for link in statement.links:
            if not any(link in one.urls for one in evidence):
                yield Problem("citation_url", f"the source does not have the URL {link}")
        for flag in self._flags:
            if flag.agrees is False:
                yield Problem("citation_field", f"the source gives {flag.name!r} as {json.dumps(flag.value)}")
        for day in wrong_days(statement, evidence):
            yield Problem("citation_field", f"the source does not give these hours for {day.title()}")
        for name in names.invented(self._unknown_names, statement, evidence, background):
            yield Problem("citation_name", f"the source does not have the name {name!r}")

    def is_supported(self) -> bool:
        """Whether the quotes hold the claim's figures and most of its words, and nothing leaves a doubt."""
        statement, evidence = self._statement, self._evidence
        found = {key for quote in self._quotes for key in quote.keys}
        computed = [one for one in evidence if one.source.computed]
        return (
            not self._mislabelled
            and not self._unknown_names
            and all(flag.agrees for flag in self._flags)
            # A calculation has figures, but no words to compare.
            and bool((computed and statement.figures) or (found and self._is_worded(found)))
            and all(
                (not found.isdisjoint(figure.readings) and figure not in self._not_given)
                or quantities.is_rounded(figure, computed)
                or (figure.kind == "id" and figure.readings[0] in self._task.keys)
                for figure in statement.figures
            )
            and all(_is_quoted(quotation, evidence) for quotation in statement.quotations)
            and self._is_negated_alike()
            and not names.opens_with_another(statement, evidence, self._quotes)
            and not may_belong_elsewhere(statement, self._quotes)
            and not may_belong_to_an_item(statement, evidence)
        )

    def _is_wrong(self, figure: Figure) -> bool:
        statement, evidence, quotes = self._statement, self._evidence, self._quotes
        is_missing = figure in self._not_given and not (
            quantities.is_given(figure, statement, evidence, quotes, surely=False)
            or quantities.may_follow(figure, statement, evidence, self._task)
        )
        return self._mislabelled.get(figure, False) or is_missing or quantities.is_misplaced(figure, statement, quotes)

    def _is_invented(self, quotation: str) -> bool:
        return not (
            _is_quoted(quotation, self._evidence)
            or letters_of(quotation) in self._task.letters
            or _is_translated(quotation, self._evidence)
        )

    def _is_worded(self, found: Set[Key]) -> bool:
        """Models mostly go wrong by adding something: a phrase, a clause or a strong word."""
        statement, evidence = self._statement, self._evidence
        unquoted = statement.words - found
        if unquoted and statement.figures:  # "EUR" and "euros" are the € of a quote
            signs = _CURRENCY_SIGN.findall("".join(one.text for quote in self._quotes for one in quote.passages))
            if currencies := Units().union(*map(units_named, signs)):
                unquoted = {word for word in unquoted if currencies.isdisjoint(units_named(word))}
        for one in evidence:
            if unquoted and one.is_json:
                unquoted -= one.record.heading
        if len(unquoted) > (1 - QUOTED_SHARE) * len(statement.words):
            return False
        strong = content_words(" ".join(_STRONG_WORD.findall(statement.passage.text))) - found
        if not all(any(word in one for one in evidence) for word in strong):
            return False
        if any(statement.words <= quote.best.words for quote in self._quotes):  # then every clause is there too
            return True
        in_order = chain.from_iterable(statement.clauses)
        runs = (len(list(run)) for is_unquoted, run in groupby(in_order, unquoted.__contains__) if is_unquoted)
        return max(runs, default=0) < _PHRASE_WORDS and all(
            self._is_in_one_passage(set(clause)) for clause in statement.clauses if len(clause) >= _PHRASE_WORDS
        )

    def _is_in_one_passage(self, words: set[str]) -> bool:
        def holds(passage: Passage, evidence: Evidence) -> bool:
            heading = evidence.record.heading if evidence.is_json else evidence.title.words
            return len(words & passage.words | words & heading) >= _CLAUSE_SHARE * len(words)

        return any(holds(passage, quote.evidence) for quote in self._quotes for passage in quote.passages) or any(
            holds(quote.best, one) for one in self._evidence if (quote := one.quote(words))
        )

    def _is_negated_alike(self) -> bool:
        denials = len(NEGATION.findall(self._statement.passage.text))
        if denied := sum(flag.is_denied for flag in self._flags):  # each was compared with its own clause
            return denials <= denied
        # Of several sources, one that shares a stray word with the claim has no say.
        most = max((len(quote.keys) for quote in self._quotes), default=0)
        quoted = [one.best for one in self._quotes if len(one.keys) * 2 > most and not one.evidence.source.computed]
        return bool(denials) == any(_denies(passage, self._statement) for passage in quoted)


def _is_quoted(quotation: str, evidence: Sequence[Evidence]) -> bool:
    pieces = [letters_of(piece) for piece in _OMISSION.split(quotation)]
    return any(all(piece in one.letters for piece in pieces) for one in evidence)


def _is_translated(quotation: str, evidence: Sequence[Evidence]) -> bool:
    """Only a Chinese quotation of a source without Chinese is sure to be: Chinese sources quote English."""
    return is_unspaced(quotation) and not any(is_unspaced(one.letters) for one in evidence)


def _denies(passage: Passage, statement: Statement) -> bool:
    """In JSON, a "not" bears only on a claim that speaks of its field. A `false` is left to `flags`."""
    if not NEGATION.search(passage.text):
        return False
    fields = _NEXT_FIELD.split(_FALSE_VALUE.sub(":", passage.text))
    denying = filter(NEGATION.search, fields)
    return any(len(fields) == 1 or not statement.words.isdisjoint(content_words(field)) for field in denying)
