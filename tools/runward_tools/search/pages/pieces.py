"""Formatted text in Word and Excel files, with the marks that a page's text has for what only its look would tell."""

import re
from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from runward_policies.text.markup import STRIKE
from runward_tools.search.pages.scripts import scripted


class Piece(NamedTuple):
    text: str
    struck: bool = False
    script: str | None = None


def marked(given: Iterable[Piece]) -> str:
    """Word cuts text into runs anywhere, so those that look alike are joined first."""
    looks = groupby((piece for piece in given if piece.text), lambda piece: piece[1:])
    pieces = [Piece("".join(piece.text for piece in alike), *look) for look, alike in looks]
    texts: list[str] = []
    for number, (text, struck, script) in enumerate(pieces):
        if script in ("superscript", "subscript"):
            after = pieces[number + 1].text[:4] if number + 1 < len(pieces) else ""
            text = scripted(texts[-1][-24:] if texts else "", text, after, raised=script == "superscript")
        texts.append(re.sub(r"\S(?:.*\S)?", rf"{STRIKE}\g<0>{STRIKE}", text) if struck else text)
    return "".join(texts).replace(2 * STRIKE, "")
