"""The readable text of a web page, a PDF or a plain file. Slow: call it off the event loop."""

import logging
import time
import warnings
from dataclasses import dataclass
from io import BytesIO

from w3lib.encoding import html_to_unicode

from runward_tools.core.results import ToolError

MAX_HTML_ELEMENTS = 100_000
MAX_PDF_PAGES = 1000
MAX_PDF_SECONDS = 30
MAX_TITLE_CHARS = 200
HTML, PDF = "text/html", "application/pdf"
_UNLABELLED = ("", "application/octet-stream", "binary/octet-stream")

# Both log each flaw of a stranger's file. What matters comes back as an error.
for _library in ("pypdf", "trafilatura"):
    logging.getLogger(_library).setLevel(logging.CRITICAL)
# Importing trafilatura warns about its downloader, which is never used.
warnings.filterwarnings("ignore", message="SOCKS support in urllib3")


@dataclass(frozen=True, slots=True)
class Page:
    text: str
    title: str | None = None


class UnreadableError(ToolError):
    def __init__(self, message: str) -> None:
        super().__init__("unreadable", message)


def may_hold_text(media_type: str) -> bool:
    return (
        media_type in (PDF, *_UNLABELLED)
        or media_type.startswith("text/")
        or media_type.endswith(("/json", "+json", "/xml", "+xml"))
    )


def read_page(data: bytes, media_type: str, charset: str | None = None) -> Page:
    """`media_type` and `charset` are what the server declared."""
    if media_type == PDF or data.startswith(b"%PDF-"):
        page = _read_pdf(data)
    else:
        # As browsers do it. trafilatura guesses whatever a page declares, and takes French for Czech.
        _, text = html_to_unicode(charset and f"charset={charset}", data)
        is_html = "html" in media_type or (media_type in _UNLABELLED and "<html" in text[:1000].lower())
        page = _read_html(text) if is_html else Page(text)
    if "\0" in page.text[:1000]:
        raise UnreadableError("It is a binary file, not text.")
    if not page.text.strip():
        raise UnreadableError("It holds no text: it may be empty, scanned or drawn by JavaScript.")
    return Page(page.text.strip(), short_title(page.title or "") or None)


def short_title(title: str) -> str:
    return " ".join(title.split())[:MAX_TITLE_CHARS]


def _read_html(html: str) -> Page:
    import trafilatura

    # Without a doctype, trafilatura takes a bare fragment for something other than HTML.
    tree = trafilatura.load_html(f"<!doctype html>\n{html}")
    if tree is None:
        return Page("")
    if sum(1 for _ in tree.iter()) > MAX_HTML_ELEMENTS:
        raise UnreadableError(f"It has more than {MAX_HTML_ELEMENTS:,} HTML elements.")
    title = tree.findtext(".//title")
    try:
        return Page(trafilatura.extract(tree, include_comments=False) or "", title)
    except Exception as error:  # one odd page must not stop a corpus from being indexed
        raise UnreadableError(f"The HTML could not be read ({error}).") from error


def _read_pdf(data: bytes) -> Page:
    import pypdf

    deadline = time.monotonic() + MAX_PDF_SECONDS
    texts: list[str] = []
    try:
        reader = pypdf.PdfReader(BytesIO(data))
        for page in reader.pages:
            if len(texts) == MAX_PDF_PAGES or time.monotonic() > deadline:
                texts.append(f"[Only the first {len(texts)} of {len(reader.pages)} pages were read.]")
                break
            texts.append(page.extract_text())
        title = reader.metadata.title if reader.metadata else None
    except pypdf.errors.FileNotDecryptedError:
        raise UnreadableError("The PDF needs a password.") from None
    except Exception as error:  # a damaged file can make pypdf raise nearly anything
        raise UnreadableError(f"The PDF could not be read ({error}).") from error
    return Page(_storable("\n\n".join(texts)), _storable(title) if isinstance(title, str) else None)


def _storable(text: str) -> str:
    """A font with a broken character map yields NULs and lone surrogates."""
    return text.replace("\0", "").encode(errors="replace").decode()
