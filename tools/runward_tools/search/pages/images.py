"""An image, or a PDF's scanned pages, in a form that every provider takes. Runs in a child process."""

import warnings
from contextlib import closing
from hashlib import sha256
from io import BytesIO

import PIL.Image
import pypdfium2
from PIL import ImageOps, ImageSequence
from PIL.ExifTags import Base

from runward_policies.source import Image
from runward_tools.search.pages.page import Page
from runward_tools.search.pages.processes import Parsed, serve

MAX_PIXELS = 64_000_000
MAX_SCANNED_PAGES = 50
MAX_SIDE = 2000  # Claude's limit once a request has more than 20 images
MAX_BYTES = 3_700_000  # 5 MB in base64
SCAN_DPI = 150
MIN_DRAWN_SHAPES = 50  # letters that were turned into outlines, as opposed to a frame or a rule
_SENT_AS_IS = ("PNG", "JPEG", "WEBP", "GIF")


class _TooLarge(Exception):
    pass


def parse(request: tuple[bytes, dict[int, str] | None, int]) -> Parsed:
    """Takes the file, for a PDF the pages that have little text with that text, and the bytes that all may take."""
    data, pdf_pages, most_bytes = request
    try:
        return Page("", images=_scans(data, pdf_pages, most_bytes) if pdf_pages else _frames(data, most_bytes))
    except (PIL.Image.DecompressionBombError, PIL.Image.DecompressionBombWarning):
        return f"It has more than {MAX_PIXELS:,} pixels. Scale it down."
    except _TooLarge:
        return f"It has more than {MAX_SCANNED_PAGES} scanned pages. Split it, or add text to it with OCR."
    except Exception:  # a damaged file can make a decoder raise nearly anything
        return "Its image is damaged. Save it again."


def _frames(data: bytes, most_bytes: int) -> list[Image]:
    """The pages of a TIFF, as a fax has them. Of an animation, only the first frame."""
    with PIL.Image.open(BytesIO(data), formats=(*_SENT_AS_IS, "TIFF", "BMP")) as picture:
        frames = getattr(picture, "n_frames", 1)
        if picture.format == "TIFF" and frames > 1:
            each = _share(most_bytes, frames)
            return [_encoded(frame, each, page) for page, frame in enumerate(ImageSequence.Iterator(picture), 1)]
        picture.load()
        is_plain = frames == 1 and picture.mode != "CMYK" and picture.getexif().get(Base.Orientation, 1) == 1
        fits = max(picture.size) <= MAX_SIDE and len(data) <= _share(most_bytes, 1)
        if picture.format in _SENT_AS_IS and is_plain and fits:
            return [_image(data, picture.format, picture.size, None)]
        return [_encoded(picture, _share(most_bytes, 1), None)]


def _scans(data: bytes, texts: dict[int, str], most_bytes: int) -> list[Image]:
    with closing(pypdfium2.PdfDocument(data)) as document:
        scanned = [
            number for number, text in texts.items() if number <= len(document) and _is_scan(document[number - 1], text)
        ]
        each = _share(most_bytes, len(scanned) or 1)
        return [_encoded(_rendered(document[number - 1]), each, number) for number in scanned]


def _is_scan(page: pypdfium2.PdfPage, text: str) -> bool:
    objects = list(page.get_objects())
    pictures = [each for each in objects if each.type == pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]
    if not text:
        return bool(pictures) or len(objects) >= MIN_DRAWN_SHAPES
    area = sum((right - left) * (top - bottom) for left, bottom, right, top in (each.get_bounds() for each in pictures))
    return bool(area > page.get_width() * page.get_height() / 2)


def _rendered(page: pypdfium2.PdfPage) -> PIL.Image.Image:
    picture: PIL.Image.Image = page.render(scale=min(SCAN_DPI / 72, MAX_SIDE / max(page.get_size()))).to_pil()
    return picture


def _share(most_bytes: int, images: int) -> int:
    if images > MAX_SCANNED_PAGES:
        raise _TooLarge
    return min(MAX_BYTES, most_bytes // images)


def _encoded(picture: PIL.Image.Image, most_bytes: int, page: int | None) -> Image:
    if picture.width * picture.height > MAX_PIXELS:  # Pillow checks only the first frame
        raise PIL.Image.DecompressionBombError
    picture = ImageOps.exif_transpose(picture)
    if picture.mode.startswith("I"):  # converting would clip 16 bits to white
        picture = picture.convert("I").point(lambda value: value / 256)
    picture = picture.convert("RGBA" if picture.has_transparency_data else "RGB")
    side = min(MAX_SIDE, max(picture.size))
    while True:
        picture.thumbnail((side, side))
        flat = PIL.Image.new("RGB", picture.size, "white")
        flat.paste(picture, mask=picture if picture.mode == "RGBA" else None)
        flat.save(output := BytesIO(), "JPEG", quality=88)
        if output.tell() <= most_bytes:
            return _image(output.getvalue(), "JPEG", flat.size, page)
        side = side * 3 // 4


def _image(data: bytes, kind: str, size: tuple[int, int], page: int | None) -> Image:
    return Image(page, f"image/{kind.lower()}", *size, len(data), sha256(data).hexdigest(), data=data)


if __name__ == "__main__":
    PIL.Image.MAX_IMAGE_PIXELS = MAX_PIXELS
    warnings.simplefilter("error", PIL.Image.DecompressionBombWarning)
    serve(parse)
