"""Words for comparing two texts, in languages with and without spaces."""

import re
import string
import unicodedata
from functools import lru_cache

from Stemmer import Stemmer

from runward_policies.text import scanning

UNSPACED = r"\u3040-\u30ff\u3400-\u9fff"
_TOKEN = re.compile(rf"[{UNSPACED}]|[^\W_{UNSPACED}]+")
_SPACED_WORD = re.compile(rf"[^\W\d_{UNSPACED}]{{2,}}")
# Chinese has no spaces, so every two neighbouring characters count as a word.
UNSPACED_PAIR = re.compile(rf"(?=([{UNSPACED}]{{2}}))")
_UNSPACED_CHARACTER = re.compile(f"[{UNSPACED}]")
_CHINESE_PARTICLES = re.compile("[的了是在和与及于为将已也都]")
_CAMEL_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})")
_ACCENTED = re.compile(r"[\xc0-\u024f\u1e00-\u1eff]")
_STEM_CHARS = 6
_FUNCTION_WORDS = frozenset(
    """
    an the and or but of in on at to for from by with as into about than then also while is are was were be been
    being has have had do does did will would can it its he his him she her they their them we our you your
    this that these those there which who whom whose where when according yes no so
    """.split()  # noqa: SIM905
)
# ASCII is split by blanking all other characters, which is several times quicker than a pattern.
_KEEP_LETTERS = bytes(code if chr(code).isalpha() else ord(" ") for code in range(256))
_KEEP_LETTERS_AND_DIGITS = bytes(code if chr(code).isalnum() else ord(" ") for code in range(256))
_NO_CONTENT = _FUNCTION_WORDS | set(string.ascii_letters)


def tokens(text: str) -> list[str]:
    """Lower-case words in order. A Chinese or Japanese character counts as one."""
    if len(text) <= scanning.WINDOW:
        if text.isascii():
            return text.lower().encode().translate(_KEEP_LETTERS_AND_DIGITS).decode().split()
        return _TOKEN.findall(text.casefold())
    return [token[0] for token in scanning.finditer(_TOKEN, text.casefold())]


def content_words(text: str) -> set[str]:
    """Stems of the words that carry meaning, and pairs of Chinese or Japanese characters."""
    if text.isascii():
        words = set(map(stem, set(text.encode().translate(_KEEP_LETTERS).decode().split()) - _NO_CONTENT))
    else:
        words = set(map(stem, _SPACED_WORD.findall(text)))
        if is_unspaced(text):
            words.update(UNSPACED_PAIR.findall(_CHINESE_PARTICLES.sub(" ", text)))
    words.discard("")
    return words


def is_unspaced(text: str) -> bool:
    """Whether `text` has Chinese or Japanese in it."""
    return _UNSPACED_CHARACTER.search(text) is not None


def name_parts(name: str) -> list[str]:
    """The lower-case words of a field's name, such as `isGiftCard` or `gift_card`."""
    return tokens(_CAMEL_HUMP.sub(" ", name))


@lru_cache(maxsize=32768)
def stem(word: str) -> str:
    """What the forms of a word share. A word such as "the" has none."""
    word = word.casefold()
    if word in _FUNCTION_WORDS:
        return ""
    if not word.isascii():
        word = without_accents(word).encode(errors="ignore").decode()  # the stemmer refuses half of an escaped emoji
    # A stemmer must not be shared between threads. The cut also joins the forms of words that are not English.
    return str(Stemmer("english", 0).stemWord(word))[:_STEM_CHARS]


def start_of(stemmed: str) -> str:
    """The letters that the words with this stem begin with: the stem of "happy" is "happi"."""
    return stemmed[:-1] if len(stemmed) > 2 and stemmed.endswith(("e", "i", "bl")) else stemmed


def without_accents(text: str) -> str:
    return text if text.isascii() else _ACCENTED.sub(lambda letter: unicodedata.normalize("NFD", letter[0])[0], text)
