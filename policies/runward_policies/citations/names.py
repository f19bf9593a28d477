"""The names in a claim that its sources lack, allowing for short forms and for the names of peoples."""

import re
from collections.abc import Callable, Iterator, Sequence

from runward_policies.citations.evidence import Evidence, Quote
from runward_policies.citations.figures import WEEKDAYS
from runward_policies.citations.statement import FILLER, Statement
from runward_policies.citations.units import units_named
from runward_policies.text import scanning
from runward_policies.text.words import content_words, stem, without_accents

_CAPITALISED = r"(?:(?:[A-Z]\.){2,}+|[A-ZÀ-ÖØ-Þ][^\W\d_]++(?!\d))"
_NAME = re.compile(
    r"[A-ZÀ-ÖØ-Þ](?<![\w.].)(?:(?<=[A-Z])\.(?:[A-Z]\.)++|[^\W\d_]++(?!\d))"  # the class in front lets `re` skip ahead
    rf"(?:(?: (?:of |of the |and |for )?|-){_CAPITALISED})*+"
)
_PIECE = re.compile(_CAPITALISED)
_INSIDE_SENTENCE = re.compile(r"[\w,;%)’'] [*_(]{0,3}$|[a-z]-$")
_INNER_CAPITAL = re.compile(r"[A-Z][a-z]++[A-Z]\w*+|[A-Z]{3}")  # FedEx and UPS are names wherever they stand
_OPENING = re.compile(r"([A-Z][a-z]++)((?:['’]s)? [a-z]++ \w++)")
_CAPITAL_WORD = re.compile(r"[A-Z]\w++")
_CODE_AFTER = re.compile(r"[\w'’]*+\** \(([A-Z]{2,5})\)")
_CODE_VALUE = re.compile(r""": ?["'][A-Z]{3}["']""")
_PLACE_BEFORE = re.compile(r"\b(?:[Ff]rom|to|in|at|via) $")
_HEADING = re.compile(r"[^:.,]{1,60}:|\*\*[^*]{1,60}\*\*(?= ?[-–—])")
_GERMAN = re.compile(r"\b(?:der|das|und|ist|eine?[mnr]?|nicht|wurde|wird|sind|mit|für|von|hat|im|den|dem)\b")
_ENGLISH = re.compile(r"\b(?:the|and|of|is|was|with|to)\b")
_COMMON = content_words(
    """
    mr mrs ms dr jr sr st am pm ok id tv internet tvs god president government json csv pdf url
    street avenue road boulevard drive lane highway suite apartment north south east west western eastern
    january february march april may june july august september october november december
    """
) | set(map(stem, WEEKDAYS))
# Names for one place or its people that do not begin alike.
_ALIASES = [
    set(group.split())
    for group in (
        "us usa america american americans states united",
        "uk gb britain british england english kingdom united",
        "france french",
        "netherlands holland dutch nl",
        "spain spanish es",
        "switzerland swiss ch",
        "germany german de",
        "denmark danish dane",
        "poland polish",
        "ireland irish",
        "wales welsh",
        "greece greek",
        "finland finnish",
        "norway norwegian",
        "philippines filipino",
        "republican republicans gop",
    )
]


def unknown_names(statement: Statement, evidence: Sequence[Evidence]) -> Iterator[list[str]]:
    """The words of each name that the sources lack in any form. The first word of a sentence is not known as a name."""
    text = statement.cased
    if text[1:].islower():
        return
    heading = _HEADING.match(text)
    for name in _NAME.finditer(text, heading.end() if heading else 0):
        if name.start() == 0 and name[0].istitle() and name[0].isalpha():
            continue
        if len(name[0]) > 3 and any(name[0].lower() in one.text for one in evidence):
            continue
        pieces = [piece.replace(".", "") for piece in _PIECE.findall(name[0])]
        is_inside = _INSIDE_SENTENCE.search(text, max(name.start() - 5, 0), name.start())
        is_inside = is_inside or _INNER_CAPITAL.fullmatch(pieces[0])
        missing = [piece for piece in pieces[0 if is_inside else 1 :] if not _is_known(piece, evidence)]
        if (
            missing
            and not _may_be_coded(name, evidence)
            and not any(_has_other_form(name[0], pieces, missing, one) for one in evidence)
        ):
            yield missing


def opens_with_another(statement: Statement, evidence: Sequence[Evidence], quotes: Sequence[Quote]) -> bool:
    """Whether the first word, which may be a name, is new, and stands where the quote has a capitalised one."""
    opening = _OPENING.match(statement.cased)
    if not opening or any(stem(opening[1]) in quote.keys for quote in quotes) or _is_known(opening[1], evidence):
        return False
    texts = (one.evidence.source.content[one.start : one.end] for one in quotes)
    names = (name for text in texts if opening[2] in text for name in _CAPITAL_WORD.finditer(text))
    return any(name.string.startswith(opening[2], name.end()) and stem(name[0]) for name in names)


def invented(
    unknown: Sequence[Sequence[str]],
    statement: Statement,
    evidence: Sequence[Evidence],
    background: Callable[[], Sequence[str]],
) -> list[str]:
    """Those of the `unknown_names` that are surely names, and that no other text of the run has either."""
    if not (unknown and evidence and _capitals_mark_names(statement, evidence)):
        return []
    # An American source seldom says that its agency or its town is in the US.
    unknown = [name for name in unknown if name != ["US"]]
    return [" ".join(name) for name in unknown if not all(_stands_in(word, background()) for word in name)]


def _capitals_mark_names(statement: Statement, evidence: Sequence[Evidence]) -> bool:
    """Not so in German or in a title. And a translation changes names, as from München to Munich."""
    words = statement.cased.split()
    is_title = not any(word.islower() and stem(word) for word in words) and not _ENGLISH.search(statement.cased)
    if is_title or _GERMAN.search(statement.cased):
        return False
    shared = sum(any(word in one for one in evidence) for word in statement.words)
    is_english = _ENGLISH.search(statement.passage.text) and all(map(_is_english, evidence))
    return bool(is_english) or shared >= len(statement.words) / 2


def _stands_in(word: str, texts: Sequence[str]) -> bool:
    """Whether a word of these lower-case texts begins so."""
    letters = word.lower()
    for text in texts:
        at = text.find(letters)
        while at > 0 and "a" <= text[at - 1] <= "z":
            at = text.find(letters, at + 1)
        if at >= 0:
            return True
    return False


def _is_english(evidence: Evidence) -> bool:
    start = evidence.text[:2000]
    return len(_ENGLISH.findall(start)) > len(start) / 200 or (evidence.is_json and start.isascii())


def _is_known(piece: str, evidence: Sequence[Evidence]) -> bool:
    key = stem(piece)
    return (
        not key
        or key in _COMMON
        or key in FILLER
        or any(key in one for one in evidence)
        or bool(units_named(piece.lower()))
    )


def _may_be_coded(name: re.Match[str], evidence: Sequence[Evidence]) -> bool:
    """A record has EWR where an answer says "from Newark" or "Newark (EWR)". No rule leads from one to the other."""
    code = _CODE_AFTER.match(name.string, name.end())
    if code and any(code[1] in one.short_forms for one in evidence):
        return True
    is_place = _PLACE_BEFORE.search(name.string, max(name.start() - 6, 0), name.start())
    return bool(is_place) and any(one.is_json and scanning.search(_CODE_VALUE, one.source.content) for one in evidence)


def _has_other_form(name: str, pieces: Sequence[str], missing: Sequence[str], evidence: Evidence) -> bool:
    initials = "".join(piece if piece == "US" else piece[0] for piece in pieces)
    short_forms = evidence.short_forms
    # Of "Head of Household" both HH and HOH.
    every_initial = "".join(word[0] for word in re.findall(r"\w+", name)).upper()
    if any(len(form) > 1 and form.isupper() and (form in initials or form in every_initial) for form in short_forms):
        return True
    return all(_is_variant(piece, evidence) for piece in missing)


def _is_variant(piece: str, evidence: Evidence) -> bool:
    lower = without_accents(piece.lower())
    # Syria and Syrian, FedEx and Fed Ex, or a name inside an address or a handle.
    if len(lower) > 3 and (_stands_in(lower[: max(4, len(lower) - 4)], [evidence.text]) or lower in evidence.letters):
        return True
    aliases = {alias for group in _ALIASES if lower in group for alias in group} - {"united"}
    if any(alias.upper() in evidence.short_forms if len(alias) < 4 else alias in evidence.text for alias in aliases):
        return True
    if piece.removesuffix("s").isupper() and len(piece) <= 6:
        letters, text = piece.removesuffix("s"), evidence.titled_text
        spelt_out = r"[\w.]*+[ -](?:(?:of|the|and|for|on) ){0,2}".join(letters)
        if re.search(rf"\b{spelt_out}", text, re.IGNORECASE if len(letters) > 2 else 0):
            return True
        return any(_shortens(letters, word) for word in re.findall(rf"\b{letters[0]}[a-z]{{3,}}", text))
    return any(_shortens(form, piece) for form in evidence.short_forms)


def _shortens(short: str, name: str) -> bool:
    """CA, Calif and TX keep their name's first letter, and others in order."""
    letters = iter(name.lower())
    if not short.isupper():
        return len(short) > 2 and name.startswith(short)
    return len(short) <= 3 and short[0] == name[0] and all(letter in letters for letter in short.lower())
