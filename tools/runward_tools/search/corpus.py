"""Search over local files, kept fresh and off the event loop."""

import asyncio
import hashlib
import sqlite3
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TypeVar
from urllib.parse import quote, unquote

from runward_tools.core.excerpt import excerpt
from runward_tools.core.results import Document, Hit, ToolError
from runward_tools.core.slots import Slots
from runward_tools.search import files
from runward_tools.search.index import FORMAT, Index
from runward_tools.search.settings import SNIPPET_BYTES

T = TypeVar("T")

CORPUS_SCHEME = "corpus://"
THREADS = 4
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
        self._skipped: list[str] = []
        self._refreshing = threading.Lock()  # queries wait for a refresh instead of repeating it
        self._idle: list[Index] = []
        self._slots = Slots(THREADS)
        self._threads = ThreadPoolExecutor(THREADS, thread_name_prefix="runward-search")

    async def prepare(self) -> list[str]:
        try:
            return await self._with_index(self._prepare)
        except ToolError as error:
            return [str(error)]

    async def find(self, query: str) -> list[Hit]:
        return await self._with_index(lambda index: self._find(index, query))

    async def document(self, url: str) -> Document | None:
        # Only a key into the index, never a path.
        name = unquote(url[len(CORPUS_SCHEME) :].partition("#")[0].encode(errors="replace"))
        entry = await self._with_index(lambda index: index.document(name))
        return Document(entry.text, entry.title, _link(name), _link(name)) if entry else None

    async def aclose(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        while self._idle:
            self._idle.pop().close()

    async def _with_index(self, work: Callable[[Index], T]) -> T:
        """Do `work` in a thread, on a connection of its own to the refreshed index."""

        def connected() -> T:
            try:
                index = self._idle.pop()
            except IndexError:
                index = Index(self._index_path)
            try:
                self._refresh_if_due(index)
                return work(index)
            finally:
                self._idle.append(index)

        try:
            async with self._slots.take():
                return await asyncio.get_running_loop().run_in_executor(self._threads, connected)
        except (sqlite3.Error, OSError) as error:
            raise ToolError(
                "search_failed",
                f"The search index cannot be used ({error}). The operator must delete "
                f"{self._index_path.parent} and make sure that it can be written again.",
            ) from error

    def _prepare(self, index: Index) -> list[str]:
        warnings = self._skipped[:MAX_SCAN_WARNINGS]
        if (more := len(self._skipped) - MAX_SCAN_WARNINGS) > 0:
            warnings.append(f"{more} more files were skipped.")
        warnings += index.warnings()
        return [*warnings, self._emptiness()] if index.is_empty() else warnings

    def _find(self, index: Index, query: str) -> list[Hit]:
        if index.is_empty():
            raise ToolError("search_failed", self._emptiness())
        return [
            Hit(entry.title, _link(entry.name), excerpt(entry.text, query, SNIPPET_BYTES).strip())
            for entry in index.best(query, self._hits)
        ]

    def _refresh_if_due(self, index: Index) -> None:
        with self._refreshing:
            if time.monotonic() < self._next_scan:
                return
            started = time.thread_time()
            found, self._skipped = files.scan(self._corpus)
            rest = min((time.thread_time() - started) * REST_PER_SCAN, MAX_REST_SECONDS)
            index.update(found)
            self._next_scan = time.monotonic() + rest

    def _emptiness(self) -> str:
        return f"The corpus {self._corpus} has nothing to read. Add Markdown, text, HTML, PDF or JSONL files."


def _link(name: str) -> str:
    return CORPUS_SCHEME + quote(name)
