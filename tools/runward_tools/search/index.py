"""A corpus's full-text index: one SQLite file that several processes share. Every call blocks."""

import sqlite3
from contextlib import closing
from pathlib import Path

from filelock import FileLock

from runward_policies.text.markup import split_links
from runward_tools.core.excerpt import passages
from runward_tools.search import files
from runward_tools.search.files import CorpusFile, Entry
from runward_tools.search.terms import indexable, language_of, match_expression

FORMAT = 2  # part of the file's name: raise it when the schema or the terms change
PASSAGE_CHARS = 1500
TITLE_WEIGHT = 3
MAX_WARNINGS_PER_FILE = 5

_SCHEMA = """
PRAGMA journal_mode = WAL;
PRAGMA synchronous = NORMAL;
PRAGMA foreign_keys = ON;
CREATE TABLE IF NOT EXISTS files (name TEXT PRIMARY KEY, stamp TEXT NOT NULL, warnings TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS documents (
    name TEXT PRIMARY KEY, file TEXT NOT NULL REFERENCES files ON DELETE CASCADE, title TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS passages (
    id INTEGER PRIMARY KEY,
    document TEXT NOT NULL REFERENCES documents ON DELETE CASCADE,
    text TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS languages (name TEXT PRIMARY KEY);
CREATE INDEX IF NOT EXISTS documents_by_file ON documents (file);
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
        """Make the index hold these files, reading only those that changed."""
        wanted = {file.name: file.stamp for file in found}
        if self._stamps() == wanted:
            return
        with self._writing:
            known = self._stamps()  # another process may have done the work meanwhile
            with self._db:
                self._db.executemany("DELETE FROM files WHERE name = ?", [(n,) for n in known.keys() - wanted])
            for file in found:
                if known.get(file.name) != file.stamp:
                    self._replace(file)

    def best(self, query: str, limit: int) -> list[Entry]:
        """The best documents, each with only its best passage as its text."""
        expression = match_expression(query, [name for (name,) in self._db.execute("SELECT name FROM languages")])
        if not expression:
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
        rows = self._db.execute("SELECT warnings FROM files ORDER BY name")
        return [line for (lines,) in rows for line in lines.splitlines()]

    def close(self) -> None:
        self._db.close()

    def _stamps(self) -> dict[str, str]:
        return dict(self._db.execute("SELECT name, stamp FROM files"))

    def _replace(self, file: CorpusFile) -> None:
        """One transaction a file: readers never see half of one, and an interrupted build resumes."""
        warnings = []
        with self._db:
            self._db.execute("DELETE FROM files WHERE name = ?", (file.name,))
            self._db.execute("INSERT INTO files VALUES (?, ?, '')", (file.name, file.stamp))
            for item in files.read(file):
                if isinstance(item, Entry):
                    self._add(file, item)
                else:
                    warnings.append(item)
            if (more := len(warnings) - MAX_WARNINGS_PER_FILE) > 0:
                warnings[MAX_WARNINGS_PER_FILE:] = [f"{file.name}: {more} more lines were skipped."]
            self._db.execute("UPDATE files SET warnings = ? WHERE name = ?", ("\n".join(warnings), file.name))

    def _add(self, file: CorpusFile, entry: Entry) -> None:
        self._db.execute("INSERT INTO documents VALUES (?, ?, ?)", (entry.name, file.name, entry.title))
        text, links = split_links(entry.text)
        language = language_of(text)
        self._db.execute("INSERT OR IGNORE INTO languages VALUES (?)", (language,))
        title_terms = indexable(entry.title, language)
        for passage in passages(text, PASSAGE_CHARS):
            row = self._db.execute(_ADD_PASSAGE, (entry.name, passage))
            self._db.execute(
                "INSERT INTO terms (rowid, title, text) VALUES (?, ?, ?)",
                (row.lastrowid, title_terms, indexable(passage, language)),
            )
        if links:  # for whoever reads the document, but never a hit
            self._db.execute(_ADD_PASSAGE, (entry.name, links))
