"""An answer's body, with caps on its size, decoded size and time."""

import asyncio
import time
import zlib
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import AsyncExitStack, ExitStack
from typing import Any, NoReturn

import httpx

from runward_policies.network.rules import OperatorNetwork, refusal
from runward_policies.verdict import Verdict

_GZIP_OR_ZLIB = zlib.MAX_WBITS | 32
_INFLATABLE = {"gzip", "x-gzip", "deflate"}
_COMPRESSIONS = _INFLATABLE | {"br", "zstd", "compress"}
_PIECE_BYTES = 256 * 1024


class CappedBody(httpx.SyncByteStream, httpx.AsyncByteStream):
    """Decodes a body piece by piece. httpx would inflate a chunk whole, however large it turned out."""

    def __init__(self, settings: OperatorNetwork, refuse: Callable[[Verdict], NoReturn]) -> None:
        self._max_bytes = settings.max_bytes
        self._deadline = time.monotonic() + settings.max_seconds
        self._refuse = refuse
        self._received = self._decoded = 0
        self._compressed = False
        self._inflater = zlib.decompressobj(_GZIP_OR_ZLIB)

    def wrap(self, response: httpx.Response, method: str, held: ExitStack | AsyncExitStack) -> httpx.Response:
        """Become the body of `response`, and take over what is `held` for it until it is closed."""
        if method != "HEAD":
            self._read_headers(response.headers)
        self._raw: Any = response.stream
        self._held: Any = held.pop_all()
        response.stream = self
        return response

    def __iter__(self) -> Iterator[bytes]:
        for chunk in self._raw:
            yield from self._decode(chunk)
        self._check_complete()

    async def __aiter__(self) -> AsyncIterator[bytes]:
        async for chunk in self._raw:
            for piece in self._decode(chunk):
                yield piece
                await asyncio.sleep(0)  # one chunk can inflate to megabytes
        self._check_complete()

    def close(self) -> None:
        self._held.close()

    async def aclose(self) -> None:
        await self._held.aclose()

    def _read_headers(self, headers: httpx.Headers) -> None:
        """Check what the headers announce, and remove those that would make httpx decode again."""
        length = headers.get("content-length", "")
        self._check_size(int(length) if length.isdecimal() else 0)
        named = [name.strip() for name in headers.pop("content-encoding", "").lower().split(",")]
        codings = [name for name in named if name in _COMPRESSIONS]
        if len(codings) > 1 or not _INFLATABLE.issuperset(codings):
            detail = f"The answer is compressed as {', '.join(codings[:3])}; one layer of gzip is accepted."
            self._refuse(refusal("content_encoding", detail))
        if codings:
            self._compressed = True
            headers.pop("content-length", None)

    def _decode(self, chunk: bytes) -> Iterator[bytes]:
        if time.monotonic() > self._deadline:
            raise httpx.ReadTimeout("The answer took longer than network.max_seconds.")
        self._received += len(chunk)
        self._check_size(self._received)
        return self._inflate(chunk) if self._compressed else iter([chunk])

    def _inflate(self, chunk: bytes) -> Iterator[bytes]:
        while chunk:
            if self._inflater.eof:  # a gzip body may hold several members
                self._inflater = zlib.decompressobj(_GZIP_OR_ZLIB)
            try:
                piece = self._inflater.decompress(chunk, _PIECE_BYTES)
            except zlib.error as error:
                raise httpx.ReadError(f"The compressed answer is damaged: {error}") from error
            self._decoded += len(piece)
            self._check_size(self._decoded)
            yield piece
            chunk = self._inflater.unused_data if self._inflater.eof else self._inflater.unconsumed_tail

    def _check_complete(self) -> None:
        if self._compressed and self._received and not self._inflater.eof:
            raise httpx.ReadError("The compressed answer was cut off.")

    def _check_size(self, size: int) -> None:
        if size > self._max_bytes:
            detail = f"The answer is larger than network.max_bytes ({self._max_bytes:,} bytes)."
            self._refuse(refusal("too_large", detail))
