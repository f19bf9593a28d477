"""Reads a JSONL file of a corpus, from its start or from where the last reading ended."""

import io
import re
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

from pydantic import BaseModel, ConfigDict, ValidationError

from runward_tools.core.encoding import encoding_of
from runward_tools.search.files import NOT_UTF8, CorpusFile, Entry
from runward_tools.search.pages.reader import short_title

TAIL_BYTES = 65_536
_BLOCK_BYTES = 1 << 20


@dataclass(slots=True)
class Bookmark:
    """The end of the last whole line that was read, with checksums of what lies before it."""

    lines: int = 0
    offset: int = 0
    checksum: int = 0
    tail_checksum: int = 0  # of the last TAIL_BYTES, which any earlier insertion or deletion shifts

    def fits(self, path: Path, *, only_tail: bool) -> bool:
        """Whether the file still begins with what was read."""
        try:
            with path.open("rb") as file:
                if only_tail:
                    return _checksum(file, self.offset - TAIL_BYTES, self.offset) == self.tail_checksum
                return _checksum(file, 0, self.offset) == self.checksum
        except OSError:
            return False


class _Line(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True, str_strip_whitespace=True)

    title: str | None = None
    text: str


def read_on(file: CorpusFile, bookmark: Bookmark) -> Iterator[tuple[int, Entry | str]]:
    """The document or the warning of each line after `bookmark`, with the line's number. Moves the bookmark.

    A last line without a line break is read too, but stays after the bookmark: its writer may not have finished.
    """
    number, offset, checksum = bookmark.lines, bookmark.offset, bookmark.checksum
    try:
        with file.path.open("rb") as raw:
            codec = _codec(file.path, raw.read(1))
            raw.seek(offset)
            # A byte that is not UTF-8 then fails its own line's validation and not the whole file.
            with io.TextIOWrapper(raw, codec, "surrogateescape", newline="") as lines:
                for line in lines:
                    written = line.encode(codec, "surrogateescape")
                    number, offset, checksum = number + 1, offset + len(written), zlib.crc32(written, checksum)
                    if line.endswith("\n"):
                        bookmark.lines, bookmark.offset, bookmark.checksum = number, offset, checksum
                    if (text := line.removeprefix("\ufeff")).strip():  # also of files that were joined
                        yield number, _entry(file, number, text)
                bookmark.tail_checksum = _checksum(raw, bookmark.offset - TAIL_BYTES, bookmark.offset)
    except UnicodeError:
        yield number + 1, f"{file.name} was skipped: {NOT_UTF8}"
    except OSError as error:
        yield number + 1, f"{file.name} was skipped: {error.strerror}."


def _codec(path: Path, first_byte: bytes) -> str:
    """One that needs no byte order mark, so that it can start in the middle of the file."""
    encoding = encoding_of(path)
    return "utf-8" if encoding == "utf-8-sig" else f"{encoding}-{'le' if first_byte == bytes([0xFF]) else 'be'}"


def _checksum(file: BinaryIO, start: int, end: int) -> int:
    checksum, left = 0, end - file.seek(max(start, 0))
    while block := file.read(min(left, _BLOCK_BYTES)):
        checksum, left = zlib.crc32(block, checksum), left - len(block)
    return checksum


def _entry(file: CorpusFile, number: int, line: str) -> Entry | str:
    try:
        row = _Line.model_validate_json(line)
    except ValidationError as error:
        return f"{file.name} line {number} was skipped: {_problem(error)}"
    title = short_title(row.title or row.text[:60])
    # Named by title, not by line, so that a link survives edits elsewhere in the file.
    slug = "_".join(re.findall(r"\w+", title)) or "untitled"
    return Entry(f"{file.name}/{slug}", title, row.text or title)


def _problem(error: ValidationError) -> str:
    first = error.errors()[0]
    if first["type"] == "string_unicode":
        return NOT_UTF8
    cause = ": ".join([*map(str, first["loc"]), first["msg"]])
    return f'{cause}. Write one {{"title": "…", "text": "…"}} object a line.'
