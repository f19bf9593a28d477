"""A claim, taken apart into what can be looked up, and the text that a claim may repeat without a source."""

import re
from itertools import pairwise

from runward_policies.citations.evidence import Passage, letters_of
from runward_policies.citations.figures import Figure, Key
from runward_policies.citations.lazy import lazy
from runward_policies.output.masks import BLOCKED, REDACTED
from runward_policies.text.plain import fold
from runward_policies.text.sentences import QUOTATION, QUOTE_MARK
from runward_policies.text.urls import URL, comparable
from runward_policies.text.words import content_words, stem

# "No" denies nothing in "No. 5", or at the start of "No, it ships on Monday".
NEGATION = re.compile(
    r"[ncwf不没未无]"  # one class in front lets `re` skip ahead to it
    r"(?:(?<=\bn)(?:ot(?! only)|(?!(?<=\An)o[.,] )o(?!\. ?[a-z]{0,3}\d)|ever|either)\b|(?<=n)['’]t\b"
    r"|(?:(?<=\bc)annot|(?<=\bw)ithout|(?<=\bf)alse)\b|(?<![a-z]))"
)
# Words that join, report or point to the source. They add no fact, so a source need not have them.
FILLER = content_words(
    """
    additionally addition however furthermore moreover overall therefore thus meanwhile finally although though
    despite because since due both either each other another such some several various many any all more most very
    well just still even only too how what why if whether up out over after before during through between including
    include like may might could should not don doesn didn isn aren wasn ll ve re here currently
    say said state mention note report describe discuss explain suggest indicate highlight express add according
    article passage text source information data provide given based summary answer question follow
    unfortunately alternatively specifically approximately roughly around structured overview
    offer feature locate situated known available
    """
)
# "Passage 2" and "here are 3 steps" number the answer's own material, and "out of 5" names a scale.
_NO_FACT = re.compile(
    r"\b(?:[Pp]assage|[Ss]ource|[Ss]tep|[Oo]ption|[Mm]ethod)s? #?\d\d?(?:(?:,? and |, | & |-)\d\b)*+(?![.,]?\d)"
    r"|(?:(?<=ere are )|(?<=following ))\d\d?(?= (?:\w+ )?(?:steps|ways|tips|methods|options|reasons|examples)\b)"
    r"| out of (?:a possible )?(?:5|five)(?:\.0)?(?= stars?| rating| based|[ ,.)]*+$|[,)] )|/5(?= stars?| rating)"
    r"|(?<=\.\d)/5(?!\.?\d)"
)
_DIGIT = re.compile(r"\d")
_CLAUSE_BREAK = re.compile(r"[,;] | (?:and|but|while) ")
_WORD = re.compile(r"[^\W\d_]+")


class Statement:
    def __init__(self, claim: str) -> None:
        self.links = [comparable(url) for url in URL.findall(claim)] if "://" in claim else []
        prose = URL.sub(" ", claim) if self.links else claim
        self.quotations = ["".join(groups) for groups in QUOTATION.findall(prose)] if QUOTE_MARK.search(prose) else []
        prose = prose.replace(REDACTED, " ").replace(BLOCKED, " ")
        self._prose = _NO_FACT.sub(" ", prose) if _DIGIT.search(prose) else prose
        self.passage = Passage(self._prose)
        self.figures = [figure for figure in self.passage.figures if not _is_figure_of_speech(figure)]
        # A figure is compared by value, so "March" and "million" are not looked up as words too.
        text, between, position, readings = self.passage.text, [], 0, list[Key]()
        for figure in self.figures:
            between.append(text[position : figure.start])
            readings += figure.readings
            position = figure.end
        words = content_words(" ".join([*between, text[position:]]))
        self.words = words - FILLER or words
        self.keys: set[Key] = {*self.words, *readings}

    def wording(self, figure: Figure) -> str:
        return self.passage.text[figure.start : figure.end]

    @lazy
    def clauses(self) -> list[list[str]]:
        """Its `words` in order, clause by clause."""
        clauses = _CLAUSE_BREAK.split(self.passage.text)
        return [list(filter(self.words.__contains__, map(stem, _WORD.findall(clause)))) for clause in clauses]

    @lazy
    def cased(self) -> str:
        """`passage.text` with its capitals, where those can be laid over it."""
        cased = fold(self._prose)
        return cased if len(cased) == len(self.passage.text) else self.passage.text

    @lazy
    def places(self) -> dict[str, tuple[int, int]]:
        """Where each word first stands, by its stem and as it is. Two words with a hyphen also count as one."""
        words = list(_WORD.finditer(self.passage.text))
        places = {}
        for word in reversed(words):
            places[stem(word[0])] = places[word[0]] = word.span()
        for one, other in pairwise(words) if "-" in self.passage.text else ():
            if self.passage.text[one.end() : other.start()] == "-":
                places[stem(one[0] + other[0])] = places[one[0] + other[0]] = (one.start(), other.end())
        return places


class Task:
    """The task's input. A claim may repeat what the user said, which no source need confirm."""

    def __init__(self, text: str) -> None:
        self._text = text

    @lazy
    def keys(self) -> set[Key]:
        return Passage(self._text).keys

    @lazy
    def letters(self) -> str:
        return letters_of(self._text)


def _is_figure_of_speech(figure: Figure) -> bool:
    """Words such as "one", "first" and 一 are seldom a count."""
    return figure.kind == "spelt" and figure.readings[0] in (0, 1)
