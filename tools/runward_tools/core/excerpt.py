"""Cuts a long text down to the passages that matter to a question."""

import math
import re

from runward_policies.text.markup import cut, split_links
from runward_policies.text.words import UNSPACED, UNSPACED_PAIR

GAP = " […] "
PASSAGE_CHARS = 400
MAX_FOCUS_TERMS = 64
_WORD = re.compile(rf"[^\W_{UNSPACED}]{{2,}}")


def size_of(text: str) -> int:
    """UTF-8 bytes: no tokenizer makes more tokens than that."""
    return len(text) if text.isascii() else len(text.encode(errors="replace"))


def passages(text: str, chars: int = PASSAGE_CHARS) -> list[str]:
    """All of `text` in pieces of at most `chars`, which end with a sentence or else a word where they can."""
    least, most = chars // 3, chars - 1
    piece = rf".{{1,{chars}}}\Z|.{{{least},{most}}}(?:[\n。！？]|(?<=[.!?]) )|.{{{least},{most}}}[ ,，]|.{{{chars}}}"
    return cut(text, (match.end() for match in re.finditer(piece, text, re.DOTALL)))


def excerpt(text: str, focus: str, max_bytes: int) -> str:
    """`text` if it fits; else the passages that best match `focus`, and then the first ones, in their order."""
    own, links = split_links(text)
    # URLs are full of a question's words, and would crowd out the page that they are on.
    links = _excerpt(links, focus, max(max_bytes // 4, max_bytes - size_of(own)))
    return _excerpt(own, focus, max_bytes - size_of(links)) + links


def _excerpt(text: str, focus: str, max_bytes: int) -> str:
    if size_of(text) <= max_bytes:
        return text
    # A passage has to fit even when every character takes four bytes.
    pieces = passages(text, max(6, min(PASSAGE_CHARS, max_bytes // 4 - 4)))
    scores = _scores(pieces, focus)
    chosen, room = [], max_bytes - size_of(GAP)
    for index in sorted(range(len(pieces)), key=lambda index: -scores[index]):
        room -= size_of(pieces[index]) + size_of(GAP)
        if room < 0:
            break
        chosen.append(index)
    return _joined(pieces, sorted(chosen))


def _scores(pieces: list[str], focus: str) -> list[float]:
    folded = [piece.casefold() for piece in pieces]
    words = _WORD.findall(focus.casefold())
    stems = [word[:-2] for word in words if len(word) > 5 and word.isalpha()]  # rough, but so in any language
    terms = dict.fromkeys(words + UNSPACED_PAIR.findall(focus) + stems)
    scores = [0.0] * len(pieces)
    for term in list(terms)[:MAX_FOCUS_TERMS]:
        matches = [index for index, piece in enumerate(folded) if term in piece]
        for index in matches:
            scores[index] += math.log(len(pieces) / len(matches)) ** 2  # rare terms decide
    # The opening says what the text is, so only the best match outranks it.
    scores[0] = max(scores[0], max(scores) * 0.99)
    return scores


def _joined(pieces: list[str], chosen: list[int]) -> str:
    parts, expected = [], 0
    for index in chosen:
        parts.append(pieces[index] if index == expected else GAP + pieces[index])
        expected = index + 1
    return "".join(parts) + (GAP if parts and expected < len(pieces) else "")
