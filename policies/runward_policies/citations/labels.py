"""Whether a claim gives a figure to the wrong thing: the tax's 7 to shipping, or one row's price to another."""

import re
from collections.abc import Iterator, Sequence, Set
from itertools import pairwise, product

from runward_policies.citations.evidence import Evidence, Passage, Quote
from runward_policies.citations.figures import Figure, Key
from runward_policies.citations.records import Field, Record, ins_and_outs, worth_reading
from runward_policies.citations.statement import FILLER, Statement
from runward_policies.citations.units import units_at
from runward_policies.text.words import content_words

_LABELLED = ("number", "date", "time")
_MAX_HOLDERS = 20  # a figure in more fields than this belongs to none in particular
_BREAKS = (
    re.compile(r"[,;] |[，；、\n]|</tr>|\b(?:and|but|while|whereas)\b"),
    re.compile(r"\b(?:plus|with|or|than|vs)\b|\("),
)
# "The total with shipping" is not what `shipping` holds.
_QUALIFIED = re.compile(r"\b(?:with|without|including|excluding|plus|after|before|than|per|each|not)\b|[含除比]")
_AMOUNT_WORDS = content_words(
    "cost fee charge amount price value come total stand pay paid dollar euro pound usd eur am pm"
)


def mislabelled(statement: Statement, evidence: Sequence[Evidence], quotes: Sequence[Quote]) -> dict[Figure, bool]:
    """The figures whose words fit another figure of the source better, and whether that is beyond doubt."""
    if not any(one.kind in _LABELLED for one in statement.figures) or "respectively" in statement.passage.text:
        return {}
    doubtful: dict[Figure, bool] = {}
    records = [one.record for one in evidence if one.is_structured and not one.source.computed]
    for figure, clause in _clauses(statement.passage) if records or len(statement.figures) > 1 else ():
        in_or_out = _in_or_out(figure, clause) if records else set()
        # Other times come in ranges, and "open from 9 to 5" names only the first.
        if figure.kind not in _LABELLED or (figure.kind == "time" and not in_or_out):
            continue
        wording = statement.wording(figure)
        holders = [(record, field) for record in records for field in record.holding(figure, wording)]
        if not holders and not _other_figures(figure, statement):
            continue
        words = clause.keys - {*figure.readings, *figure.parts} - FILLER | in_or_out
        if not holders:
            if _is_swapped_in_text(figure, words, statement, quotes):
                doubtful[figure] = False
        elif (rival := _better_field(figure, words, clause, holders)) and not any(
            record.holding(figure, wording, in_text=True) for record in records
        ):
            others = words - rival.label - rival.row_label - _AMOUNT_WORDS
            spare_words = 1 if _is_in_line(rival, holders[0][1]) else 0
            doubtful[figure] = len(others) <= spare_words and not _QUALIFIED.search(clause.text)
    # Two doubts are a swap.
    return {figure: is_sure or len(doubtful) > 1 for figure, is_sure in doubtful.items()}


def may_belong_elsewhere(statement: Statement, quotes: Sequence[Quote]) -> bool:
    """Whether the quotes have some of a figure's words only at another amount in that unit: one state's wage."""
    # A calculation has no words for its result, so they would all seem to belong to its inputs.
    passages = [one for quote in quotes if not quote.evidence.source.computed for one in quote.passages]
    if not statement.figures or sum(len(passage.figures) for passage in passages) < 2:
        return False
    measured = {one: units for one in statement.figures if (units := units_at(statement.passage.text, one))}
    rivals = {
        (passage, other): units_at(passage.text, other)
        for passage in (passages if measured else ())
        for other in passage.figures
        if not any(map(other.same_value, statement.figures))
    }
    measured = {figure: units for figure, units in measured.items() if units in rivals.values()}
    for figure, clause in _clauses(statement.passage) if measured else ():
        if figure not in measured:
            continue
        own, rival = set[str](), set[str]()
        for passage in passages:
            for other, words in _clauses(passage):
                if other.same_value(figure):
                    own |= words.words
                elif rivals.get((passage, other)) == measured[figure]:
                    rival |= words.words
        if own and clause.words & statement.words & rival - own:
            return True
    return False


def may_belong_to_an_item(statement: Statement, evidence: Sequence[Evidence]) -> bool:
    """Whether a claim that names no item has an item's number, where the record has its own: one review's stars."""
    records = [one.record for one in evidence if one.is_json]
    for figure, record in product(statement.figures, records):
        holders = record.holding(figure, statement.wording(figure)) if figure.kind == "number" else []
        if not holders or not all(field.parent for field in holders) or len(holders) > _MAX_HOLDERS:
            continue
        named = {key for field in holders for key in (field.label | field.row_label) & statement.words}
        if named and any(not field.parent and named <= field.label for field in record.numeric):
            return True
    return False


def _in_or_out(figure: Figure, clause: Passage) -> set[str]:
    """The "check in" or "check out" of a clause, if it can only belong to this figure."""
    found = ins_and_outs(clause.text)
    return found if len(found) == 1 and sum(one.kind == figure.kind for one in clause.figures) == 1 else set()


def _clauses(passage: Passage) -> Iterator[tuple[Figure, Passage]]:
    """Each figure with the words that belong to it."""
    text, start, held = passage.text, 0, passage.figures[:1]
    for figure, following in pairwise(passage.figures):
        cuts = next(filter(None, (list(mark.finditer(text, figure.end, following.start)) for mark in _BREAKS)), None)
        if cuts:
            clause = Passage(text[start : cuts[-1].start()])
            yield from ((one, clause) for one in held)
            start, held = cuts[-1].end(), []
        held.append(following)
    clause = Passage(text[start:]) if start else passage
    yield from ((one, clause) for one in held)


def _better_field(
    figure: Figure, words: Set[Key], clause: Passage, holders: Sequence[tuple[Record, Field]]
) -> Field | None:
    """A field in line with the figure's own, or one of the record itself, that the words name better."""
    if not words or len(holders) > _MAX_HOLDERS:
        return None

    def fit(field: Field) -> set[tuple[str, Key]]:
        return {("name", key) for key in field.label & words} | {("row", key) for key in field.row_label & words}

    record, holder = holders[0]
    if words <= holder.label:
        return None
    fits = [fit(field) for _, field in holders]
    named = {key for _, field in holders for key in field.label & words}
    rivals = [field for field in record.numeric if not field.parent or _is_in_line(field, holder)]
    for rival in worth_reading(rivals, clause.text):
        is_better = rival is not holder and named <= rival.label and all(map(fit(rival).__gt__, fits))
        if is_better and [one.kind for one in rival.figures] == [figure.kind]:
            return rival
    return None


def _is_in_line(one: Field, other: Field) -> bool:
    return one.row is other.row or one.name == other.name


def _other_figures(figure: Figure, statement: Statement) -> list[Figure]:
    return [one for one in statement.figures if one.kind == figure.kind and not one.same_value(figure)]


def _is_swapped_in_text(figure: Figure, words: Set[Key], statement: Statement, quotes: Sequence[Quote]) -> bool:
    """Whether the quotes have these words at another of the claim's figures, rather than at this one."""
    others = _other_figures(figure, statement)
    if not (others and words):
        return False
    clauses = [pair for quote in quotes for passage in quote.passages for pair in _clauses(passage)]
    fits = [clause.words & words for one, clause in clauses if one.same_value(figure)]
    return bool(fits) and any(
        all(clause.words & words > fit for fit in fits) for one, clause in clauses if any(map(one.same_value, others))
    )
