"""Finding a corpus's files and reading documents out of them."""

import asyncio
import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

from runward_tools.core.encoding import encoding_of
from runward_tools.core.files import HTML, PDF
from runward_tools.search.pages.page import UnreadableError
from runward_tools.search.pages.reader import read_page, short_title

MAX_DOCUMENT_BYTES = 50_000_000
_PAGE_TYPES = {".html": HTML, ".htm": HTML, ".pdf": PDF}
_TEXT_SUFFIXES = (".md", ".markdown", ".txt")
_LINES_SUFFIXES = (".jsonl", ".ndjson")
SUFFIXES = (*_TEXT_SUFFIXES, *_PAGE_TYPES, *_LINES_SUFFIXES)
_HEADING = re.compile(r"\A(?:---\n.*?\n---\n)?\s*#+ +([^\n]+)", re.DOTALL)
_AS_SITE = "http://corpus.invalid/"  # relative links are resolved as on the web
NOT_UTF8 = "It is not UTF-8 text. Save it as UTF-8."


@dataclass(frozen=True, slots=True)
class Entry:
    """One document. Its `name` follows corpus:// in its link."""

    name: str
    title: str
    text: str


@dataclass(frozen=True, slots=True)
class CorpusFile:
    name: str  # relative to the corpus
    path: Path
    stamp: str  # changes when the content does
    size: int
    inode: str

    @property
    def has_lines(self) -> bool:
        return self.path.suffix.lower() in _LINES_SUFFIXES


def scan(corpus: Path) -> tuple[list[CorpusFile], list[str]]:
    """The files to index, and warnings about those that cannot be."""
    files: list[CorpusFile] = []
    warnings: list[str] = []
    folder = corpus if corpus.is_dir() else corpus.parent
    for path in _visible_files(corpus, warnings) if corpus.is_dir() else [corpus]:
        name = os.fsencode(path.relative_to(folder).as_posix()).decode(errors="backslashreplace")
        if problem := _why_not_indexed(path, folder):
            warnings.append(f"{name} was skipped: {problem}")
        elif file := _stamped(name, path):
            files.append(file)
    return files, warnings


def _visible_files(folder: Path, warnings: list[str]) -> Iterator[Path]:
    def warn(error: OSError) -> None:
        warnings.append(f"{error.filename} was skipped: {error.strerror}.")

    for parent, folders, names in os.walk(folder, onerror=warn):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        yield from (Path(parent, name) for name in sorted(names) if not name.startswith("."))


def _why_not_indexed(path: Path, folder: Path) -> str | None:
    if path.suffix.lower() not in SUFFIXES:
        return f"Only {', '.join(SUFFIXES)} files are read."
    try:
        if not path.is_file():
            return "It is not a regular file, or its link is broken."
        if path.is_symlink() and not path.resolve().is_relative_to(folder):
            return "It links to a file outside the corpus. Copy that file in."
    except OSError as error:
        return f"{error.strerror}."
    return None


def _stamped(name: str, path: Path) -> CorpusFile | None:
    try:
        status = path.stat()
    except FileNotFoundError:  # deleted since it was listed
        return None
    # The change time also moves when permissions are fixed, or a copy keeps the old modification time.
    stamp = f"{status.st_size}:{status.st_mtime_ns}:{status.st_ctime_ns}"
    return CorpusFile(name, path, stamp, status.st_size, str(status.st_ino))


def read(file: CorpusFile) -> Entry | str:
    """A file that is one document, or a warning if it cannot be read."""
    try:
        return _read_document(file)
    except UnicodeError:
        return f"{file.name} was skipped: {NOT_UTF8}"
    except OSError as error:
        return f"{file.name} was skipped: {error.strerror}."
    except UnreadableError as error:
        return f"{file.name} was skipped: {error}"


def _read_document(file: CorpusFile) -> Entry:
    if file.path.stat().st_size > MAX_DOCUMENT_BYTES:
        raise UnreadableError(f"It is larger than {MAX_DOCUMENT_BYTES:,} bytes. Split it.")
    stem = Path(file.name).stem
    if media_type := _PAGE_TYPES.get(file.path.suffix.lower()):
        page = asyncio.run(read_page(file.path.read_bytes(), media_type))
        text = page.text_with_links(_AS_SITE + quote(file.name)).replace(_AS_SITE, "corpus://")
        return Entry(file.name, page.title or stem, text)
    text = file.path.read_text(encoding_of(file.path)).strip()
    if not text:
        raise UnreadableError("It is empty.")
    if "\0" in text:
        raise UnreadableError("It holds NUL bytes, as binary files and unmarked UTF-16 do. Save it as UTF-8 text.")
    heading = _HEADING.match(text)
    return Entry(file.name, short_title(heading[1]) if heading else stem, text)
