"""What a page's text holds besides its statements: struck-out text, page numbers, and the list of its links."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Mapping, Sequence

STRIKE = "~~"
# As in Markdown, so that it also holds for a corpus's own files.
STRUCK = re.compile(r"~~(?![\s~])((?:[^~\n]|~(?!~))++)(?<!\s)~~")
_RAISED_CENTS = re.compile(r"([$€£]\d[\d,]{0,12})\^(?=\d\d\b)")
_LINKS_HEADING = "\n\nLinks on this page:\n"


def with_links(text: str, labels_by_url: Mapping[str, str]) -> str:
    lines = [f"- {label}: {url}" if label else f"- {url}" for url, label in labels_by_url.items()]
    return text + _LINKS_HEADING + "\n".join(lines) if lines else text


def split_links(text: str) -> tuple[str, str]:
    """A page's own text, and what `with_links` added to it."""
    own, heading, links = text.rpartition(_LINKS_HEADING)
    return (own, heading + links) if heading else (text, "")


def with_pages(pages: Sequence[str]) -> str:
    """A form feed ends each page, so that no page can pass itself off as another."""
    plain = (text.replace("\f", "\n").strip() for text in pages)
    return "\n\f\n".join(f"[Page {number}]\n{text}" for number, text in enumerate(plain, 1))


def page_at(text: str, position: int) -> int | None:
    """In a text made by `with_pages`."""
    return text.count("\f", 0, position) + 1 if text.startswith("[Page 1]\n") else None


def stated(text: str) -> str:
    """What may support a claim, with $19^99 as $19.99. Struck-out text is blanked, so positions stay the same."""
    text = split_links(text)[0]
    text = _RAISED_CENTS.sub(r"\1.", text) if "^" in text else text
    return STRUCK.sub(lambda struck: " " * len(struck[0]), text) if STRIKE in text else text


def cut(text: str, ends: Iterable[int]) -> list[str]:
    """`text` in pieces. What is struck out stays so in each piece, since one may be shown without the others."""
    struck = [found.span() for found in STRUCK.finditer(text)] if STRIKE in text else []
    pieces, start, opening = [], 0, ""
    for end in ends:
        is_inside = False
        if (before := bisect_left(struck, (end,))) and end < (span := struck[before - 1])[1]:
            is_inside = span[0] + len(STRIKE) < end < span[1] - len(STRIKE)
            end = end if is_inside else span[0] if end <= span[0] + len(STRIKE) else span[1]
        if end > start:
            piece = opening + text[start:end].lstrip() if opening else text[start:end]
            pieces.append(f"{piece.rstrip()}{STRIKE} " if is_inside else piece)
            start, opening = end, STRIKE * is_inside
    return pieces
