"""Search over local files, kept fresh and off the event loop."""

import asyncio
import hashlib
import sqlite3
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property
from pathlib import Path
from typing import TypeVar
from urllib.parse import quote, unquote

from runward_tools.core.excerpt import excerpt
from runward_tools.core.results import Document, Hit, ToolError
from runward_tools.search import CORPUS_SCHEME, SNIPPET_BYTES, files
from runward_tools.search.index import FORMAT, Index

T = TypeVar("T")
# Looking for changed files takes at most a twentieth of the time, so a small corpus is checked at nearly
# every query and a large one every few seconds.
REST_PER_SCAN = 20
MAX_REST_SECONDS = 30
MAX_SCAN_WARNINGS = 10


class CorpusSearch:
    def __init__(self, corpus: Path, state_dir: Path, hits: int) -> None:
        self._corpus = corpus
        self._hits = hits
        digest = hashlib.sha256(bytes(corpus)).hexdigest()[:16]
        self._index_path = state_dir / "search" / f"{digest}-{FORMAT}.db"
        self._next_scan = 0.0
        # One thread owns the connection, and queries queue behind a refresh instead of repeating it.
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="runward-search")

    async def prepare(self) -> list[str]:
        try:
            return await self._in_thread(self._prepare)
        except ToolError as error:
            return [str(error)]

    async def find(self, query: str) -> list[Hit]:
        return await self._in_thread(lambda: self._find(query))

    async def document(self, url: str) -> Document | None:
        # Only a key into the index, never a path.
        name = unquote(url[len(CORPUS_SCHEME) :].partition("#")[0].encode(errors="replace"))
        entry = await self._in_thread(lambda: self._fresh_index().document(name))
        return Document(entry.text, entry.title, _link(name), _link(name)) if entry else None

    async def aclose(self) -> None:
        if "_index" in vars(self):
            await self._in_thread(self._index.close)
        self._thread.shutdown(wait=False)

    async def _in_thread(self, work: Callable[[], T]) -> T:
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, work)
        except (sqlite3.Error, OSError) as error:
            raise ToolError(
                "search_failed",
                f"The search index cannot be used ({error}). The operator must delete "
                f"{self._index_path.parent} and make sure that it can be written again.",
            ) from error

    @cached_property
    def _index(self) -> Index:
        return Index(self._index_path)

    def _prepare(self) -> list[str]:
        warnings = self._refresh()
        if (more := len(warnings) - MAX_SCAN_WARNINGS) > 0:
            warnings[MAX_SCAN_WARNINGS:] = [f"{more} more files were skipped."]
        warnings += self._index.warnings()
        return [*warnings, self._emptiness()] if self._index.is_empty() else warnings

    def _find(self, query: str) -> list[Hit]:
        index = self._fresh_index()
        if index.is_empty():
            raise ToolError("search_failed", self._emptiness())
        return [
            Hit(entry.title, _link(entry.name), excerpt(entry.text, query, SNIPPET_BYTES).strip())
            for entry in index.best(query, self._hits)
        ]

    def _fresh_index(self) -> Index:
        if time.monotonic() >= self._next_scan:
            self._refresh()
        return self._index

    def _refresh(self) -> list[str]:
        started = time.thread_time()
        found, warnings = files.scan(self._corpus)
        rest = min((time.thread_time() - started) * REST_PER_SCAN, MAX_REST_SECONDS)
        self._index.update(found)
        self._next_scan = time.monotonic() + rest
        return warnings

    def _emptiness(self) -> str:
        return f"The corpus {self._corpus} has nothing to read. Add Markdown, text, HTML, PDF or JSONL files."


def _link(name: str) -> str:
    return CORPUS_SCHEME + quote(name)
