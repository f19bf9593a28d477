"""Caps on an answer's size, decoded size and time."""

import time
import zlib

import httpx

from runward_policies.network.rules import refusal
from runward_tools.http.errors import RefusedError

_GZIP_OR_ZLIB = zlib.MAX_WBITS | 32
_INFLATABLE = {"gzip", "x-gzip", "deflate"}
_COMPRESSIONS = _INFLATABLE | {"br", "zstd", "compress"}


class CappedBody:
    """Decodes a body chunk by chunk. httpx would inflate a chunk whole, however large it turned out."""

    def __init__(self, max_bytes: int, deadline: float) -> None:
        self._max_bytes = max_bytes
        self._deadline = deadline
        self._received = self._decoded = 0
        self._compressed = False
        self._inflater = zlib.decompressobj(_GZIP_OR_ZLIB)

    def take_over(self, headers: httpx.Headers) -> None:
        """Check what the headers announce, and remove those that would make httpx decode again."""
        length = headers.get("content-length", "")
        self._check_size(int(length) if length.isdecimal() else 0)
        named = [name.strip() for name in headers.pop("content-encoding", "").lower().split(",")]
        codings = [name for name in named if name in _COMPRESSIONS]
        if len(codings) > 1 or not _INFLATABLE.issuperset(codings):
            detail = f"The answer is compressed as {', '.join(codings[:3])}; one layer of gzip is accepted."
            raise RefusedError(refusal("content_encoding", detail))
        if codings:
            self._compressed = True
            headers.pop("content-length", None)

    def decode(self, chunk: bytes) -> bytes:
        if time.monotonic() > self._deadline:
            raise httpx.ReadTimeout("The answer took longer than network.max_seconds.")
        self._received += len(chunk)
        self._check_size(self._received)
        return self._inflate(chunk) if self._compressed else chunk

    def finish(self) -> None:
        if self._compressed and self._received and not self._inflater.eof:
            raise httpx.ReadError("The compressed answer was cut off.")

    def _inflate(self, chunk: bytes) -> bytes:
        parts = []
        while chunk:
            if self._inflater.eof:  # a gzip body may hold several members
                self._inflater = zlib.decompressobj(_GZIP_OR_ZLIB)
            try:
                parts.append(self._inflater.decompress(chunk, self._max_bytes - self._decoded + 1))
            except zlib.error as error:
                raise httpx.ReadError(f"The compressed answer is damaged: {error}") from error
            self._decoded += len(parts[-1])
            self._check_size(self._decoded)
            chunk = self._inflater.unused_data
        return b"".join(parts)

    def _check_size(self, size: int) -> None:
        if size > self._max_bytes:
            detail = f"The answer is larger than network.max_bytes ({self._max_bytes:,} bytes)."
            raise RefusedError(refusal("too_large", detail))
