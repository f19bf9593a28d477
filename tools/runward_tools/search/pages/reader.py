"""Telling what kind of document some bytes are, and getting its text."""

import re
from dataclasses import replace
from functools import partial

from w3lib.encoding import html_to_unicode

from runward_tools.core.files import PDF
from runward_tools.core.isolation import in_own_thread
from runward_tools.search.pages.page import Page, UnreadableError
from runward_tools.search.pages.processes import Parsers

MAX_TITLE_CHARS = 200

_HTML_START = re.compile("<html|<!doctype html", re.IGNORECASE)
_UNLABELLED = ("", "application/octet-stream", "binary/octet-stream")
# Apart, so that no page waits for a PDF; and more for PDFs, since one can take half a minute.
_HTML_PARSERS, _PDF_PARSERS = Parsers("html", 6), Parsers("pdf", 8)


def may_hold_text(media_type: str) -> bool:
    return (
        media_type in (PDF, *_UNLABELLED)
        or media_type.startswith("text/")
        or media_type.endswith(("/json", "+json", "/xml", "+xml"))
    )


async def read_page(data: bytes, media_type: str, charset: str | None = None) -> Page:
    """`media_type` and `charset` are what the server declared."""
    if media_type == PDF or data[:1024].lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"%PDF-"):
        parsed = await _PDF_PARSERS.parse(data)
    else:
        # As browsers do it. trafilatura guesses whatever a page declares, and takes French for Czech.
        _, text = await in_own_thread(partial(html_to_unicode, charset and f"charset={charset}", data), "decoding")
        is_html = "html" in media_type or (media_type in _UNLABELLED and _HTML_START.search(text[:1000]))
        parsed = await _HTML_PARSERS.parse(text) if is_html else Page(text)
    if "\0" in parsed.text[:1000]:
        raise UnreadableError("It is a binary file, not text.")
    return replace(parsed, text=parsed.text.strip(), title=short_title(parsed.title or "") or None)


def short_title(title: str) -> str:
    return " ".join(title.split(maxsplit=MAX_TITLE_CHARS)[:MAX_TITLE_CHARS])[:MAX_TITLE_CHARS]
