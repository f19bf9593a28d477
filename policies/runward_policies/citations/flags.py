"""Whether a claim agrees with the fields of a record that are true, false or null."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from runward_policies.citations.evidence import Evidence
from runward_policies.citations.records import Field, has_flag, worth_reading
from runward_policies.citations.statement import NEGATION, Statement
from runward_policies.text.words import content_words, name_parts, stem

Stance = Literal["affirms", "denies", "unclear"]

# In `is_good_for_kids` and `accepts_cards` they name nothing.
_EMPTY_WORDS = content_words("good allowed accepts offers available enabled supports included flag")
_NO_FLAG = re.compile(r"(?i:error|warning|message|reason|number|date)s?$|_(?:at|id)$|[a-z](?:At|Id)$")
_WORD = re.compile(r"[^\W\d_]+")
_PRONOUNS = ("who ", "they ", "you ")
_VERB = (
    r"(?:is|are|was|were|has|have|had|does|do|can|offers?|provides?|accepts?|takes|features|serves|allows|includes"
    r"|boasts|caters|supports|comes|remains)\b"
)
_CLAUSE_BREAK = re.compile(
    r"[;()]|\b(?:but|however|although|though|while|whereas|despite|except|instead(?! of)|because|so|which|making"
    r"|only)\b"
    rf"|(?:,|\band) (?:and )?(?=(?:(?:it|they|there|the \w+) )?(?:also )?(?:{_VERB}|with\b|\w+ing (?:an?|both)\b)|it's)"
)
_HAS_VERB = re.compile(rf"\b{_VERB}")
_DENIAL_AFTER = re.compile(
    r"\b(?:is|are|was|were|has|have|can)(?: \w+ly| also)?(?: ?not|n['’]t| un(?:available|supported)| disabled| off\b"
    r"| prohibited| forbidden| banned| excluded| missing| lacking| absent)"
    r"|^[*\s]*+[:=|-][*\s]*+(?:no|not|false|none)\b|^ (?:is |are )?(?:false|not|unavailable)\b|^-free"
)
_ASSERTION_AFTER = re.compile(r" (?:\w+ )?(?:is|are) (?!not)")
_DENIAL_BEFORE = re.compile(
    rf"{NEGATION.pattern}|\black|\bnor\b|\bnon-?$|\bout of $|\babsen|\b(?:yet to|rather than|instead of|opposed to)\b"
    r"|\b(?:nothing|none|missing|bans?|prohibits|forbids|excludes|fail\w* to)\b"
)
_NEW_SUBJECT = re.compile(rf"(?:,|\band) (?:\w+ ){{1,3}}{_VERB}")
# Such a clause says that something is not known, or not so yet. It asserts nothing about the field.
_NO_ASSERTION = re.compile(
    r"\b(?:information|details?|unknown|unclear|unspecified|specif\w+|mention(?:s|ed)? (?:of|in)|whether|if|once|until"
    r"|when|will|would|may|might|should|could|must|expected|scheduled|wish\w*|null|n/a|needed|necessary|pending"
    r"|add|buy|purchase|extra|need to|request|limited|difficult|hard"
    r"|not (?:\w+ )?(?:provided|listed|known|mention\w*|stated?|indicated?|disclosed|confirmed|recorded|required?))\b"
)


class Mention(NamedTuple):
    name: str
    value: bool | None
    is_denied: bool
    agrees: bool | None  # None: the wording leaves it open


def mentions(statement: Statement, evidence: Sequence[Evidence]) -> Iterator[Mention]:
    """The flags that a claim speaks of. Where several fields have the name, one that agrees is enough."""
    text = statement.passage.text
    named: dict[tuple[int, int], list[tuple[Field, Evidence]]] = defaultdict(list)
    for one in evidence:
        if one.may_have_flags:
            for span, column in _named_columns(statement, one):
                named[span] += [(field, one) for field in _in_named_rows(column, statement)]
    for (start, end), alike in named.items():
        # "Delivery is on Monday" does not say `delivered`. Only the very word can contradict a field.
        exact = [(field, one) for field, one in alike if _is_very_word(text[start:end], field.name)]
        fields = exact or alike
        is_part = any(other != (start, end) and other[0] <= start and end <= other[1] for other in named)
        if is_part or not all(field.is_flag for field, _ in fields):
            continue
        stance = _stance(text, start, end)
        verdicts = {_agrees(field, stance) for field, _ in fields}
        field, one = fields[0]
        agrees = True if True in verdicts else None if None in verdicts else False
        if agrees or not _is_told_in_text(statement, one, text[start:end], field.truth is None):
            yield Mention(field.name, field.truth, stance == "denies", agrees if exact else agrees or None)


def _is_very_word(wording: str, name: str) -> bool:
    letters = "".join(_WORD.findall(wording))
    return _name_words(name)[-1].removesuffix("s") in letters


def _named_columns(statement: Statement, evidence: Evidence) -> list[tuple[tuple[int, int], list[Field]]]:
    """If the claim names a flag, all the fields that it names: `billing_address` takes the word from `address`."""
    record, text = evidence.record, statement.passage.text
    cued = [(key, column) for key, column in record.columns.items() if _cue(key[1]) in text]
    if not any(has_flag(column) for _, column in cued):
        return []
    named = [(span, column) for key, column in cued if (span := _span_naming(statement, evidence, *key))]
    return named if any(has_flag(column) for _, column in named) else []


@lru_cache(maxsize=4096)
def _cue(name: str) -> str:
    """Letters that a claim must have to name the field."""
    return "".join(_name_words(name)[-1:]).removesuffix("s")[:4]


def _span_naming(statement: Statement, evidence: Evidence, parent: str, name: str) -> tuple[int, int] | None:
    words = _name_words(name)
    if len(words) > 1 and words[0] in evidence.record.common_prefixes:
        words = words[1:]
    span = _find(statement, words)
    # Beside `live`, the `no_music` of `music` says nothing against "no live music".
    if span and _is_inverted(name) and words == _name_words(parent):
        return span if statement.passage.text.endswith("no ", 0, span[0]) else None
    if span is None or len(words) > 1 or not parent or not _is_choice(evidence, parent, name):
        return span
    # Alone, the `street` or `lot` of `parking` may be a word like any other.
    is_name = statement.cased[span[0]].isupper() and span[0] > 0
    has_parent = _find(statement, _name_words(parent)[-1:]) is not None
    is_rare = len(words[0]) > 3 and evidence.text.count(words[0]) == 1
    is_verb = statement.passage.text.endswith(_PRONOUNS, 0, span[0])
    return span if not (is_name or is_verb) and (has_parent or is_rare) else None


def _is_choice(evidence: Evidence, parent: str, name: str) -> bool:
    """Whether the field is one of several options of its parent, which all have one word and are true or false."""
    row = evidence.record.columns[parent, name][0].row
    return len(row) > 1 and all(str(key).islower() and isinstance(row[key], bool | None) for key in row)


@lru_cache(maxsize=4096)
def _name_words(name: str) -> tuple[str, ...]:
    words = [word for word in name_parts(name) if len(word) > 1 and stem(word)]
    return tuple([word for word in words if stem(word) not in _EMPTY_WORDS] or words)


def _find(statement: Statement, words: Sequence[str]) -> tuple[int, int] | None:
    """Where the claim has these words close together, or as one: `TakeOut` is "takeout" and "take-out"."""
    if not words:
        return None
    places = statement.places
    if joined := places.get(stem("".join(words)) if len(words) == 1 else "".join(words)):
        return joined
    spans = [span for word in words if (span := places.get(stem(word)))]
    if len(spans) < len(words):
        return None
    start, end = min(spans)[0], max(spans)[1]
    return (start, end) if len(_WORD.findall(statement.passage.text, start, end)) <= len(words) + 2 else None


def _in_named_rows(column: list[Field], statement: Statement) -> list[Field]:
    if len(column) == 1:
        return column
    fields = worth_reading(column, statement.passage.text)
    shared = [len(field.row_label & statement.keys) for field in fields]
    most = max(shared, default=0)
    return [field for field, count in zip(fields, shared, strict=True) if count == most] or column


def _agrees(field: Field, stance: Stance) -> bool | None:
    value = field.truth
    if stance == "unclear":
        return None
    if value is None:
        # Among flags, null means that nobody knows. Elsewhere, as in `"error": null`, it may mean that there is none.
        is_unknown = field.value is None and field.is_among_flags and not _NO_FLAG.search(field.name)
        return None if stance == "denies" and not is_unknown else False
    return (value != _is_inverted(field.name)) == (stance == "affirms")


@lru_cache(maxsize=4096)
def _is_inverted(name: str) -> bool:
    return name_parts(name)[:1] == ["no"]  # `no_smoking`


def _stance(text: str, start: int, end: int) -> Stance:
    breaks = [found.span() for found in _CLAUSE_BREAK.finditer(text)]
    before = text[max((after for _, after in breaks if after <= start), default=0) : start]
    after = text[end : min((at for at, _ in breaks if at >= end), default=len(text))]
    if _NO_ASSERTION.search(f"{before} {after}") or before.endswith(" be "):  # "can be cancelled"
        return "unclear"
    if denial := _DENIAL_BEFORE.search(before + text[start:end] if " " in text[start:end] else before):
        # In "no garage, and street parking is free" the denial ends before the second subject.
        is_subject = _ASSERTION_AFTER.match(after) and re.search(r",|\band\b", before[denial.end() :])
        return "unclear" if is_subject or _NEW_SUBJECT.search(before, denial.end()) else "denies"
    if denial := _DENIAL_AFTER.search(after):
        between = after[: denial.start()]
        if not between.strip() or not _HAS_VERB.search(before + between):
            return "denies"
        # In "it has a terrace, and parking is not free" the denial belongs to the next subject.
        return "affirms" if between.startswith(", and ") else "unclear"
    return "affirms"


def _is_told_in_text(statement: Statement, evidence: Evidence, wording: str, is_null: bool) -> bool:
    """A record's running text, such as a review, may say what its fields leave open or deny."""
    words = content_words(wording)
    for field in evidence.record.fields:
        if isinstance(field.value, str) and wording[:2] in field.value.lower():
            for sentence in field.value.split(". "):
                told = content_words(sentence)
                if words <= told and (is_null or len(told & statement.words - words) >= 2):
                    return True
    return False
