"""Words for comparing two texts, in languages with and without spaces."""

import re
from functools import lru_cache

from runward_policies.text import scanning

UNSPACED = r"\u3040-\u30ff\u3400-\u9fff"
_TOKEN = re.compile(rf"[{UNSPACED}]|[^\W_{UNSPACED}]+")
_SPACED_WORD = re.compile(rf"[^\W\d_{UNSPACED}]{{2,}}")
# Chinese has no spaces, so every two neighbouring characters count as a word.
UNSPACED_PAIR = re.compile(rf"(?=([{UNSPACED}]{{2}}))")
_UNSPACED_CHARACTER = re.compile(f"[{UNSPACED}]")
_CHINESE_PARTICLES = re.compile("[的了是在和与及于为将已也都]")
_SUFFIX = re.compile(r"(?<=...)(?:ing|ed|es|s|e|ly)$")
_STEM_CHARS = 6
_FUNCTION_WORD = re.compile(
    "an|the|and|or|but|of|in|on|at|to|for|from|by|with|as|into|about|than|then|also|while|is|are|was|were|be|been"
    "|being|has|have|had|do|does|did|will|would|can|it|its|he|his|him|she|her|they|their|them|we|our|you|your"
    "|this|that|these|those|there|which|who|whom|whose|where|when|according|yes|no|so"
)


def tokens(text: str) -> list[str]:
    """Lower-case words in order. A Chinese or Japanese character counts as one."""
    return [token[0] for token in scanning.finditer(_TOKEN, text.casefold())]


def content_words(text: str) -> set[str]:
    """Stems of the words that carry meaning, and pairs of Chinese or Japanese characters."""
    words = set(map(_stem, _SPACED_WORD.findall(text))) - {""}
    if not text.isascii():
        words.update(UNSPACED_PAIR.findall(_CHINESE_PARTICLES.sub(" ", text)))
    return words


def is_unspaced(text: str) -> bool:
    """Whether `text` has Chinese or Japanese in it."""
    return _UNSPACED_CHARACTER.search(text) is not None


@lru_cache(maxsize=16384)
def _stem(word: str) -> str:
    word = word.casefold()
    if _FUNCTION_WORD.fullmatch(word):
        return ""
    stem = _SUFFIX.sub("", word)
    if stem[-1] == stem[-2]:  # shipped, ships
        stem = stem[:-1]
    return stem[:_STEM_CHARS]
