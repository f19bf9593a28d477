"""Text as a reader sees it: at normal width, without invisible characters, with JSON escapes spelt out."""

import re
import unicodedata
from bisect import bisect_right
from functools import lru_cache

from runward_policies.text import scanning

_INVISIBLE = (
    r"\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\xad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f"
    r"\u200b-\u200f\u202a-\u202e\u2060-\u206f\u3164\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufffb"
    r"\U0001bca0-\U0001bca3\U0001d173-\U0001d17a\U000e0000-\U000e0fff"
)
# Spaces, ligatures, and wide, circled or mathematical letters. Not all of NFKC, which would
# turn `Acme™` into the longer word `AcmeTM` and `5²` into 52.
_VARIANTS = (
    r"\xa0\u2000-\u200a\u202f\u205f\u2102\u210a-\u2113\u2115\u2119-\u211d\u2124\u2128\u212a-\u2139"
    r"\u24b6-\u24e9\u2f00-\u2fd5\u3000\uf900-\ufb06\uff01-\uffee\U0001d400-\U0001d7ff\U0001f130-\U0001f149"
)
_HYPHENS = r"\u2010\u2011\u2212"
_ACCENTS = r"\u0300-\u036f\u3099\u309a\uff9e\uff9f"

_ANY_IRREGULAR = re.compile(rf"[\\{_INVISIBLE}{_VARIANTS}{_HYPHENS}{_ACCENTS}]")
_IRREGULAR = re.compile(rf"\\(?:u[0-9a-fA-F]{{4}}|[nrt\\])|.[{_ACCENTS}]{{1,4}}|[{_INVISIBLE}{_VARIANTS}{_HYPHENS}]")
_INVISIBLE_CHARACTER = re.compile(f"[{_INVISIBLE}]")
_HYPHEN = re.compile(f"[{_HYPHENS}]")
_PLAIN_ASCII = bytes(code for code in range(128) if not _ANY_IRREGULAR.match(chr(code)))
_ESCAPES = {r"\n": "\n", r"\r": "\r", r"\t": "\t", "\\\\": "\\"}


def is_regular(text: str) -> bool:
    """Whether `fold` surely leaves it as it is."""
    # Dropping plain ASCII first is ten times quicker than searching through it.
    rest = text.encode("utf-8", "surrogatepass").translate(None, _PLAIN_ASCII)
    return not (rest and scanning.search(_ANY_IRREGULAR, rest.decode("utf-8", "surrogatepass")))


def fold(text: str) -> str:
    if is_regular(text):
        return text
    pieces: list[str] = []
    end = 0
    for piece in scanning.finditer(_IRREGULAR, text):
        pieces += text[end : piece.start()], _regular(piece[0])
        end = piece.end()
    return "".join(pieces) + text[end:]


class Origins:
    """Leads from a span of `fold(text)` back to the span of `text` that it came from."""

    def __init__(self, text: str) -> None:
        # Where each piece that changed length starts and ends, in the folded text and in the original.
        self._pieces = [(0, 0, 0, 0)]
        shift = 0
        for piece in scanning.finditer(_IRREGULAR, text):
            start, end = piece.span()
            length = len(_regular(piece[0]))
            if length != end - start:
                self._pieces.append((start + shift, start + shift + length, start, end))
                shift += length - (end - start)

    def span(self, start: int, end: int) -> tuple[int, int]:
        return self._character(start)[0], self._character(end - 1)[1]

    def _character(self, position: int) -> tuple[int, int]:
        index = bisect_right(self._pieces, position, key=lambda piece: piece[0]) - 1
        _, folded_end, start, end = self._pieces[index]
        if position < folded_end:
            return start, end
        origin = end + position - folded_end
        return origin, origin + 1


@lru_cache(maxsize=8192)
def _regular(piece: str) -> str:
    if piece in _ESCAPES:
        return _ESCAPES[piece]
    if piece.startswith(r"\u"):
        piece = chr(int(piece[2:], 16))
        if not _IRREGULAR.match(piece):
            return piece
    return _HYPHEN.sub("-", unicodedata.normalize("NFKC", _INVISIBLE_CHARACTER.sub("", piece)))
