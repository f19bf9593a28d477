"""How the stand-in picks the sentences that it quotes."""

import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from runward_policies.text.sentences import MARKER, sentence_spans
from runward_policies.text.words import content_words
from runward_tools.core.excerpt import GAP, passages

MAX_ANSWER_CHARS = 500
MAX_QUOTES = 3
# In a question with more keywords than this, one shared word is chance.
SHORT_QUESTION = 3
_ASKING = re.compile(
    r"\b(?:how(?: long| much| many)?|what|why|my|me|please|tell)\b|请问|什么|多少|多久|多长|如何|怎么|可以|[哪吗呢我]",
    re.I,
)
_WRAPPED_LINE = re.compile(r"(?<=[\w,;])\n(?=[a-z\d])")


class Page(NamedTuple):
    source: str
    title: str
    url: str
    text: str


class _Quote(NamedTuple):
    line: str
    own: frozenset[str]  # the question's keywords in the sentence
    about: frozenset[str]  # those, and the ones in its page's title


def keywords(question: str) -> set[str]:
    return content_words(_ASKING.sub(" ", question)) | _numbers(question)


def best_quotes(question: str, pages: Sequence[Page]) -> str:
    """One cited sentence a line, each covering as much as it can of what the ones before it left open."""
    wanted = keywords(question)
    quotes = [quote for page in pages for quote in _quotes(page, wanted)]
    frequency = Counter(word for quote in quotes for word in quote.own)
    weights = {word: math.log(1 + len(quotes) / max(frequency[word], 1)) for word in wanted}
    quotes = [quote for quote in quotes if quote.own and len(quote.about) > (len(wanted) > SHORT_QUESTION)]

    def worth(quote: _Quote) -> tuple[float, int]:
        return math.fsum(weights[word] for word in quote.about & wanted), len(quote.own)

    lines: list[str] = []
    for _ in range(MAX_QUOTES):
        room = MAX_ANSWER_CHARS - sum(len(line) + 1 for line in lines)
        fitting = [quote for quote in quotes if len(quote.line) <= room and quote.about & wanted]
        if not fitting:
            break
        best = max(fitting, key=worth)
        lines.append(best.line)
        wanted -= best.about
    return "\n".join(lines)


def _quotes(page: Page, wanted: set[str]) -> Iterator[_Quote]:
    in_title = content_words(page.title) & wanted
    text = _WRAPPED_LINE.sub(" ", page.text.replace("&lt;", "<")).replace(GAP, "\n")
    for start, end in sentence_spans(text):
        for sentence in map(str.strip, passages(text[start:end])):
            # A heading states nothing, and a marker in the page would be read as a citation of ours.
            if sentence and sentence != page.title and not sentence.startswith("#") and not MARKER.search(sentence):
                own = frozenset((content_words(sentence) | _numbers(sentence)) & wanted)
                yield _Quote(f"{sentence} [{page.source}]", own, own | in_title)


def _numbers(text: str) -> set[str]:
    return set(re.findall(r"\d+", text))
