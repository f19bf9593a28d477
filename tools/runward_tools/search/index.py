"""A corpus's full-text index: one SQLite file that several processes share. Every call blocks."""

import json
import sqlite3
import time
from contextlib import closing
from dataclasses import astuple
from pathlib import Path

from filelock import FileLock

from runward_policies.text.markup import split_links
from runward_tools.core.excerpt import passages
from runward_tools.search import files, lines
from runward_tools.search.files import CorpusFile, Entry
from runward_tools.search.terms import indexable, language_of, match_expression

FORMAT = 4  # part of the file's name: raise it when the schema or the terms change
PASSAGE_CHARS = 1500
TITLE_WEIGHT = 3
MAX_WARNINGS_PER_FILE = 5
# When a larger JSONL file grows, only the end of its old part is compared at once. The rest is compared after a second
# for each so many bytes, which keeps that to about a hundredth of the time however often lines are appended.
COMPARED_AT_ONCE_BYTES = 2_000_000
COMPARED_BYTES_PER_SECOND = 10_000_000

_SCHEMA = """
PRAGMA journal_mode = WAL;
PRAGMA synchronous = NORMAL;
PRAGMA foreign_keys = ON;
CREATE TABLE IF NOT EXISTS files (
    name TEXT PRIMARY KEY, stamp TEXT, size INTEGER, inode TEXT, bookmark TEXT, compare_at REAL);
CREATE TABLE IF NOT EXISTS warnings (
    file TEXT NOT NULL REFERENCES files ON DELETE CASCADE, line INTEGER, text TEXT NOT NULL, PRIMARY KEY (file, line));
CREATE TABLE IF NOT EXISTS documents (
    name TEXT PRIMARY KEY, file TEXT NOT NULL REFERENCES files ON DELETE CASCADE, line INTEGER NOT NULL,
    title TEXT NOT NULL, shared_name TEXT NOT NULL, number INTEGER NOT NULL, UNIQUE (shared_name, number));
CREATE TABLE IF NOT EXISTS passages (
    id INTEGER PRIMARY KEY,
    document TEXT NOT NULL REFERENCES documents ON DELETE CASCADE,
    text TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS languages (name TEXT PRIMARY KEY);
CREATE INDEX IF NOT EXISTS documents_by_file ON documents (file, line);
CREATE INDEX IF NOT EXISTS passages_by_document ON passages (document);
CREATE VIRTUAL TABLE IF NOT EXISTS terms USING fts5(
    title, text, tokenize = "porter unicode61 remove_diacritics 2 categories 'L* N* Co M*'");
CREATE TRIGGER IF NOT EXISTS forget_terms AFTER DELETE ON passages
    BEGIN DELETE FROM terms WHERE rowid = old.id; END;
"""
_BEST_PASSAGES = f"""
SELECT documents.name, documents.title, passages.text
FROM terms JOIN passages ON passages.id = terms.rowid JOIN documents ON documents.name = passages.document
WHERE terms MATCH ? AND rank MATCH 'bm25({TITLE_WEIGHT}, 1)' ORDER BY rank
"""
_ADD_PASSAGE = "INSERT INTO passages (document, text) VALUES (?, ?)"
_PASSAGES_OF = """
SELECT title, text FROM documents JOIN passages ON document = name WHERE name = ? ORDER BY id
"""


class Index:
    def __init__(self, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        # SQLite's own lock would give up on a build that takes minutes, and cannot guard the switch to WAL.
        self._writing = FileLock(path.with_suffix(".lock"))
        self._db = sqlite3.connect(path, timeout=30, check_same_thread=False)  # one thread at a time
        with self._writing:
            self._db.executescript(_SCHEMA)

    def update(self, found: list[CorpusFile]) -> None:
        """Make the index hold these files, reading only those that changed, and only the new lines of one that grew."""
        wanted = {file.name: file.stamp for file in found}
        if self._stamps() == wanted:
            return
        with self._writing:
            known = self._stamps()  # another process may have done the work meanwhile
            with self._db:
                self._db.executemany("DELETE FROM files WHERE name = ?", [(n,) for n in known.keys() - wanted])
            for file in found:
                if known.get(file.name) != file.stamp:
                    self._read(file)

    def best(self, query: str, limit: int) -> list[Entry]:
        """The best documents, each with only its best passage as its text."""
        languages = [name for (name,) in self._db.execute("SELECT name FROM languages")]
        if not (expression := match_expression(query, languages, self._has_match)):
            return []
        entries: dict[str, Entry] = {}
        with closing(self._db.execute(_BEST_PASSAGES, (expression,))) as rows:
            for name, title, text in rows:
                entries.setdefault(name, Entry(name, title, text))
                if len(entries) == limit:
                    break
        return list(entries.values())

    def document(self, name: str) -> Entry | None:
        rows = self._db.execute(_PASSAGES_OF, (name,)).fetchall()
        return Entry(name, rows[0][0], "".join(text for _, text in rows)) if rows else None

    def is_empty(self) -> bool:
        return self._db.execute("SELECT 1 FROM documents LIMIT 1").fetchone() is None

    def warnings(self) -> list[str]:
        found = []
        counts = self._db.execute("SELECT file, count(*) FROM warnings GROUP BY file ORDER BY file").fetchall()
        for file, count in counts:
            first = "SELECT text FROM warnings WHERE file = ? ORDER BY line LIMIT ?"
            found += [text for (text,) in self._db.execute(first, (file, MAX_WARNINGS_PER_FILE))]
            if (more := count - MAX_WARNINGS_PER_FILE) > 0:
                found.append(f"{file}: {more} more lines were skipped.")
        return found

    def close(self) -> None:
        self._db.close()

    def _has_match(self, expression: str) -> bool:
        return bool(self._db.execute("SELECT 1 FROM terms WHERE terms MATCH ? LIMIT 1", (expression,)).fetchone())

    def _stamps(self) -> dict[str, str | None]:
        """A file that is due to be compared has none."""
        query = "SELECT name, CASE WHEN compare_at <= ? THEN NULL ELSE stamp END FROM files"
        return dict(self._db.execute(query, (time.time(),)))

    def _read(self, file: CorpusFile) -> None:
        """One transaction a file: readers never see half of one, and an interrupted build resumes."""
        bookmark, compare_at = self._still_valid(file)
        with self._db:
            self._db.execute("INSERT OR IGNORE INTO files (name) VALUES (?)", (file.name,))
            for table in ("documents", "warnings"):
                self._db.execute(f"DELETE FROM {table} WHERE file = ? AND line > ?", (file.name, bookmark.lines))
            for line, item in lines.read_on(file, bookmark) if file.has_lines else [(1, files.read(file))]:
                if isinstance(item, Entry):
                    self._add(file, line, item)
                else:
                    self._db.execute("INSERT INTO warnings VALUES (?, ?, ?)", (file.name, line, item))
            self._db.execute(
                "UPDATE files SET stamp = ?, size = ?, inode = ?, bookmark = ?, compare_at = ? WHERE name = ?",
                (file.stamp, file.size, file.inode, json.dumps(astuple(bookmark)), compare_at, file.name),
            )

    def _still_valid(self, file: CorpusFile) -> tuple[lines.Bookmark, float | None]:
        """Up to where the index is right about a file and, if that is partly assumed, when to make sure."""
        query = "SELECT size, inode, bookmark, compare_at FROM files WHERE name = ?"
        if known := self._db.execute(query, (file.name,)).fetchone():
            size, inode, saved, compare_at = known
            bookmark, now = lines.Bookmark(*json.loads(saved)), time.time()
            compare_at = compare_at or now + size / COMPARED_BYTES_PER_SECOND
            only_tail = inode == file.inode and COMPARED_AT_ONCE_BYTES < size < file.size and now < compare_at
            if bookmark.fits(file.path, only_tail=only_tail):
                return bookmark, compare_at if only_tail else None
        return lines.Bookmark(), None

    def _add(self, file: CorpusFile, line: int, entry: Entry) -> None:
        numbering = "SELECT coalesce(max(number), 0) + 1 FROM documents WHERE shared_name = ?"
        (number,) = self._db.execute(numbering, (entry.name,)).fetchone()
        name = entry.name if number == 1 else f"{entry.name}-{number}"
        document = (name, file.name, line, entry.title, entry.name, number)
        self._db.execute("INSERT INTO documents VALUES (?, ?, ?, ?, ?, ?)", document)
        text, links = split_links(entry.text)
        language = language_of(text)
        self._db.execute("INSERT OR IGNORE INTO languages VALUES (?)", (language,))
        title_terms = indexable(entry.title, language)
        for passage in passages(text, PASSAGE_CHARS):
            row = self._db.execute(_ADD_PASSAGE, (name, passage))
            self._db.execute(
                "INSERT INTO terms (rowid, title, text) VALUES (?, ?, ?)",
                (row.lastrowid, title_terms, indexable(passage, language)),
            )
        if links:  # for whoever reads the document, but never a hit
            self._db.execute(_ADD_PASSAGE, (name, links))
