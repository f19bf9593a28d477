"""Finding a corpus's files and reading documents out of them."""

import asyncio
import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

from pydantic import BaseModel, ConfigDict, ValidationError

from runward_tools.core.encoding import encoding_of
from runward_tools.search.pages.page import UnreadableError
from runward_tools.search.pages.reader import HTML, PDF, read_page, short_title

MAX_DOCUMENT_BYTES = 50_000_000
_PAGE_TYPES = {".html": HTML, ".htm": HTML, ".pdf": PDF}
_TEXT_SUFFIXES = (".md", ".markdown", ".txt")
_LINES_SUFFIXES = (".jsonl", ".ndjson")
SUFFIXES = (*_TEXT_SUFFIXES, *_PAGE_TYPES, *_LINES_SUFFIXES)
_HEADING = re.compile(r"\A(?:---\n.*?\n---\n)?\s*#+ +([^\n]+)", re.DOTALL)
_AS_SITE = "http://corpus.invalid/"  # relative links are resolved as on the web
_NOT_UTF8 = "It is not UTF-8 text. Save it as UTF-8."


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


class _Line(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True, str_strip_whitespace=True)

    title: str | None = None
    text: str


def scan(corpus: Path) -> tuple[list[CorpusFile], list[str]]:
    """The files to index, and warnings about those that cannot be."""
    files: list[CorpusFile] = []
    warnings: list[str] = []
    folder = corpus if corpus.is_dir() else corpus.parent
    for path in _visible_files(corpus, warnings) if corpus.is_dir() else [corpus]:
        name = os.fsencode(path.relative_to(folder).as_posix()).decode(errors="backslashreplace")
        if problem := _why_not_indexed(path, folder):
            warnings.append(f"{name} was skipped: {problem}")
        elif stamp := _stamp(path):
            files.append(CorpusFile(name, path, stamp))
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


def _stamp(path: Path) -> str | None:
    try:
        status = path.stat()
    except FileNotFoundError:  # deleted since it was listed
        return None
    # The change time also moves when permissions are fixed, or a copy keeps the old modification time.
    return f"{status.st_size}:{status.st_mtime_ns}:{status.st_ctime_ns}"


def read(file: CorpusFile) -> Iterator[Entry | str]:
    """A file's documents, with a warning in place of whatever could not be read."""
    try:
        if file.path.suffix.lower() in _LINES_SUFFIXES:
            yield from _read_lines(file)
        else:
            yield _read_document(file)
    except UnicodeError:
        yield f"{file.name} was skipped: {_NOT_UTF8}"
    except OSError as error:
        yield f"{file.name} was skipped: {error.strerror}."
    except UnreadableError as error:
        yield f"{file.name} was skipped: {error}"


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


def _read_lines(file: CorpusFile) -> Iterator[Entry | str]:
    names: dict[str, int] = {}
    # A byte that is not UTF-8 then fails its own line's validation and not the whole file.
    with file.path.open(encoding=encoding_of(file.path), errors="surrogateescape") as lines:
        for number, line in enumerate(lines, start=1):
            if not line.strip():
                continue
            try:
                row = _Line.model_validate_json(line.removeprefix("\ufeff"))  # of files that were joined
            except ValidationError as error:
                yield f"{file.name} line {number} was skipped: {_line_problem(error)}"
                continue
            title = short_title(row.title or row.text[:60])
            # Named by title, not by line, so that a link survives edits elsewhere in the file.
            slug = "_".join(re.findall(r"\w+", title)) or "untitled"
            names[slug] = names.get(slug, 0) + 1
            name = slug if names[slug] == 1 else f"{slug}-{names[slug]}"
            yield Entry(f"{file.name}/{name}", title, row.text or title)


def _line_problem(error: ValidationError) -> str:
    first = error.errors()[0]
    if first["type"] == "string_unicode":
        return _NOT_UTF8
    cause = ": ".join([*map(str, first["loc"]), first["msg"]])
    return f'{cause}. Write one {{"title": "…", "text": "…"}} object a line.'
