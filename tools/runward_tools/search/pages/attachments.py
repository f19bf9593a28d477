"""The text and the images of a file that a task carries or a tool returns."""

from dataclasses import dataclass
from functools import partial

from runward_policies.source import Image
from runward_policies.text.markup import with_pages
from runward_tools.core.encoding import marked_encoding
from runward_tools.core.files import EMAIL, HTML, IMAGES, PDF, TEXT, File, format_of, problem_with
from runward_tools.core.isolation import in_own_thread
from runward_tools.core.plain_json import MAX_CHARACTERS
from runward_tools.search.pages.page import UnreadableError
from runward_tools.search.pages.processes import Parsers
from runward_tools.search.pages.reader import read_page

SCAN_CHARS = 50  # a scanner may stamp so many onto a page
_OFFICE_PARSERS, _IMAGE_PARSERS, _HTML_PARSERS = Parsers("office", 4), Parsers("images", 4), Parsers("whole_html", 4)


@dataclass(frozen=True, slots=True)
class Content:
    text: str
    images: tuple[Image, ...] = ()


async def read_file(file: File, image_bytes: int) -> Content:
    """Its images take `image_bytes` at most. Raises `UnreadableError` with the cause and the fix."""
    if problem := await in_own_thread(partial(problem_with, file), "file"):
        raise UnreadableError(problem)
    kind = format_of(file)
    if kind == PDF:
        content = await _read_pdf(file, image_bytes)
    elif kind in IMAGES:
        content = Content("", await _images(file, None, image_bytes))
    elif kind == HTML or (kind == TEXT and file.media_type == EMAIL):
        content = Content((await _HTML_PARSERS.parse((HTML if kind == HTML else EMAIL, file.data))).text)
    elif kind == TEXT:
        content = Content(await in_own_thread(partial(_decoded, file.data), "decoding"))
    else:
        content = Content((await _OFFICE_PARSERS.parse((kind, file.data))).text)
    if len(content.text) > MAX_CHARACTERS:
        raise UnreadableError(f"It holds more than {MAX_CHARACTERS:,} characters. Split it.")
    if not content.images and not content.text.strip():
        raise UnreadableError("It holds no text. If it holds pictures, send those, or save it as a PDF.")
    return content


async def _read_pdf(file: File, image_bytes: int) -> Content:
    if (pages := (await read_page(file.data, PDF)).pages) is None:
        raise UnreadableError("It has too many pages to be read whole. Split it.")
    sparse = {number: text.strip() for number, text in enumerate(pages, 1) if len("".join(text.split())) < SCAN_CHARS}
    images = await _images(file, sparse, image_bytes) if sparse else ()
    return Content(with_pages(pages) if images or any(map(str.strip, pages)) else "", images)


async def _images(file: File, pdf_pages: dict[int, str] | None, most_bytes: int) -> tuple[Image, ...]:
    parsed = await _IMAGE_PARSERS.parse((file.data, pdf_pages, most_bytes))
    return tuple(parsed.images)


def _decoded(data: bytes) -> str:
    """A guess at a legacy encoding could turn £ into Ł, so there is none."""
    try:
        text = data.decode(marked_encoding(data))
    except UnicodeError:
        raise UnreadableError("It is not UTF-8 text. Save it as UTF-8, or in Excel as CSV UTF-8 or xlsx.") from None
    return text.replace("\r\n", "\n").replace("\r", "\n")
