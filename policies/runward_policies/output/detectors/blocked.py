"""Detectors for an agent's own blocked words and patterns."""

import re
from functools import lru_cache

from runward_policies.output.detectors import Detector
from runward_policies.text.plain import fold

# Scripts that put spaces between words: Latin, Greek and Cyrillic.
_SPACED_LETTER = r"[A-Za-z\xc0-\xd6\xd8-\xf6\xf8-\u024f\u0370-\u052f\u1e00-\u1eff]"

_EMPHASIS = r"[*_`~]{0,3}"  # which a reader of rendered Markdown does not see


@lru_cache(maxsize=256)
def blocked(words: tuple[str, ...], patterns: tuple[str, ...]) -> tuple[Detector, ...]:
    detectors = [Detector("block_patterns", re.compile(pattern, re.IGNORECASE), windowed=False) for pattern in patterns]
    if words:
        spellings = {spelling.strip() for word in words for spelling in (fold(word), fold(word).casefold())}
        longest_first = sorted(spellings, key=lambda word: (-len(word), word))
        detectors.append(Detector("block", re.compile("|".join(map(_whole_word, longest_first)), re.IGNORECASE)))
    return tuple(detectors)


def _whole_word(word: str) -> str:
    body = _EMPHASIS.join(r"\s++" if character == " " else re.escape(character) for character in " ".join(word.split()))
    before, after = _continuation(word[0]), _continuation(word[-1])
    return (f"(?<!{before})" if before else "") + body + (f"(?!{after})" if after else "")


def _continuation(edge: str) -> str | None:
    """What would make a word that ends in `edge` part of a longer one."""
    if edge.isdigit():
        return r"\d"
    return _SPACED_LETTER if re.match(_SPACED_LETTER, edge) else None
