"""A file that a task carries or a tool returns, and what kind of file it is."""

import re
import unicodedata
from functools import cache, cached_property
from hashlib import sha256
from io import BytesIO
from mimetypes import MimeTypes
from pathlib import PurePosixPath
from zipfile import ZipFile

from pydantic_core import core_schema

MAX_FILES = 20  # of a task, and of one result
MAX_FILES_BYTES = 32 * 2**20  # all of them together
MAX_UNPACKED_BYTES = 100 * 2**20
MAX_PACKED_PARTS = 10_000
MAX_NAME_BYTES = 200

PDF, HTML, TEXT, ZIP, BINARY = (
    "application/pdf",
    "text/html",
    "text/plain",
    "application/zip",
    "application/octet-stream",
)
EMAIL = "message/rfc822"  # also of a page that a browser saved as one file
WORD = "application/vnd.openxmlformats-officedocument.wordprocessingml.document"
EXCEL = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
IMAGES = {
    "image/png": rb"\x89PNG\r\n\x1a\n",
    "image/jpeg": rb"\xff\xd8\xff",
    "image/gif": rb"GIF8[79]a",
    "image/webp": rb"RIFF....WEBP",
    "image/tiff": rb"II\*\0|MM\0\*",
    "image/bmp": rb"BM....\0\0\0\0",
}
_SIGNATURES = IMAGES | {PDF: rb"(?:\xef\xbb\xbf)?\s{0,1000}%PDF-", ZIP: rb"PK\x03\x04"}
_OFFICE_PARTS = {WORD: re.compile(r"word/document\d*\.xml"), EXCEL: re.compile(r"xl/workbook\.xml")}
# Python's own table lacks these in some versions.
_SUFFIXES = {".docx": WORD, ".xlsx": EXCEL, ".md": "text/markdown", ".webp": "image/webp"}
_HTML_START = re.compile(rb"\W{0,100}(?:<[?!][^>]{0,300}>\s*)*<(?:html|head|body|table)\b", re.IGNORECASE)
_WIDE_TEXT = (b"\xff\xfe", b"\xfe\xff", b"\0\0\xfe\xff")
_CONTROL = re.compile(rb"[\0-\x08\x0e-\x1a]")
_OLD_OFFICE = (rb"{\rtf", b"\xd0\xcf\x11\xe0")
_FIX = "Send a PDF, a Word (.docx) or Excel (.xlsx) file, CSV, HTML, UTF-8 text, or an image such as PNG or JPEG."


class File:
    """A tool's result, or part of one. The run lists it under `files`.

    Args:
        name: Such as `report.csv`. Of a path, only the last part is kept.
        data: Its bytes. Text is encoded as UTF-8.
    """

    def __init__(self, name: str, data: bytes | bytearray | memoryview | str) -> None:
        if not isinstance(name, str) or not isinstance(data, bytes | bytearray | memoryview | str):
            given = f"{type(name).__name__} and {type(data).__name__}"
            raise TypeError(f"File takes a name and bytes, not {given}. Write File(path.name, path.read_bytes()).")
        self.name = plain_name(name)
        self.data = data.encode(errors="replace") if isinstance(data, str) else bytes(data)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, File) and (self.name, self.data) == (other.name, other.data)

    def __hash__(self) -> int:
        return hash((self.name, self.data))

    def __repr__(self) -> str:
        return f"File({self.name!r}, {len(self.data):,} bytes)"

    @classmethod
    def __get_pydantic_core_schema__(cls, *_: object) -> core_schema.CoreSchema:
        """As a field of a model it stays whole. Were it a dataclass, pydantic would turn it into a dict."""
        return core_schema.is_instance_schema(cls)

    @cached_property
    def sha256(self) -> str:
        return sha256(self.data).hexdigest()

    @cached_property
    def media_type(self) -> str:
        """By its content where that tells, and otherwise by its name."""
        if self._signature not in (None, ZIP):
            return self._signature
        return self._named_type or self._signature or format_of(self) or BINARY

    @cached_property
    def _named_type(self) -> str | None:
        suffix = PurePosixPath(self.name).suffix.lower()
        return _SUFFIXES.get(suffix) or _known_types().types_map[True].get(suffix)

    @cached_property
    def _signature(self) -> str | None:
        office = (kind for kind, part in _OFFICE_PARTS.items() if any(map(part.fullmatch, self._parts)))
        return next(office, signature_of(self.data))

    @cached_property
    def _parts(self) -> dict[str, int]:
        """The unpacked size of each, if it is a zip archive."""
        if signature_of(self.data) != ZIP:
            return {}
        try:
            with ZipFile(BytesIO(self.data)) as archive:
                return {part.filename: part.file_size for part in archive.infolist()}
        except Exception:  # a damaged archive can make zipfile raise nearly anything
            return {}


def format_of(file: File) -> str | None:
    """The format in which it is read, whatever its name says. None if there is no reader for it."""
    if file._signature:
        return None if file._signature == ZIP else file._signature
    if _is_binary(file.data[:8192]):
        return None
    return HTML if file._named_type == HTML or _HTML_START.match(file.data) else TEXT


def problem_with(file: File) -> str | None:
    """Why it cannot be read, as far as that shows without parsing it."""
    if not file.data:
        return "It is empty. Send it again with its content."
    if file._named_type in (PDF, WORD, EXCEL, *IMAGES) and file._signature in (None, ZIP):
        return "Its content is not what its name says. It may be damaged or have a password: save it again."
    if format_of(file) is None:
        return f"Files of its kind cannot be read. {_FIX}"
    if len(file._parts) > MAX_PACKED_PARTS or sum(file._parts.values()) > MAX_UNPACKED_BYTES:
        return f"It unpacks to more than {MAX_UNPACKED_BYTES >> 20} MB or {MAX_PACKED_PARTS:,} parts. Split it."
    return None


def signature_of(data: bytes) -> str | None:
    """The media type that the first bytes announce."""
    return next((kind for kind, start in _SIGNATURES.items() if re.match(start, data, re.DOTALL)), None)


def _is_binary(start: bytes) -> bool:
    """An export from a database may hold a stray NUL, and is text all the same."""
    has_many_controls = len(_CONTROL.findall(start)) > 2 + len(start) // 100
    return (has_many_controls and not start.startswith(_WIDE_TEXT)) or start.startswith(_OLD_OFFICE)


def unnamed_file(data: bytes, media_type: str | None, stem: str = "file") -> File:
    media_type = signature_of(data) or media_type or BINARY
    suffix = next((suffix for suffix, kind in _SUFFIXES.items() if kind == media_type), None)
    return File(stem + (suffix or _known_types().guess_extension(media_type) or ""), data)


def plain_name(name: str) -> str:
    """A name that leads to no other folder on any system, and that shows as what it is."""
    last = re.split(r"[/\\]|^[A-Za-z]:", unicodedata.normalize("NFC", name))[-1]
    plain = "".join(filter(str.isprintable, " ".join(last.split()))).rstrip(". ") or "file"
    if len(plain.encode()) <= MAX_NAME_BYTES:
        return plain
    suffix = PurePosixPath(plain).suffix[:10]
    return plain.encode()[: MAX_NAME_BYTES - len(suffix.encode())].decode(errors="ignore") + suffix


@cache
def _known_types() -> MimeTypes:
    """Without the system's tables, so that every worker gives a file the same type."""
    return MimeTypes()
