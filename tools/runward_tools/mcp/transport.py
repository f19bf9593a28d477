"""Reaching an MCP server: a child process, or streamable HTTP."""

import asyncio
import logging
import os
import sys
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any, Self

import httpx2
from mcp.client.stdio import StdioServerParameters, stdio_client
from mcp.client.streamable_http import streamable_http_client

from runward_tools.core.isolation import in_own_thread
from runward_tools.mcp.settings import McpSettings

logger = logging.getLogger(__name__)

MAX_EVENT_BYTES = 32 * 1024 * 1024
MAX_LOG_LINE = 4_000


class Transport:
    def __init__(
        self,
        name: str,
        settings: McpSettings,
        root: Path,
        secrets: dict[str, str],
        on_end: Callable[[], None],
    ) -> None:
        self.evidence = ""  # the last sign of what went wrong, for error messages
        self._name = name
        self._settings = settings
        self._root = root
        self._secrets = secrets
        self._on_end = on_end

    @property
    def advice(self) -> str:
        if self._settings.url:
            return f"Check that it is running, and url and headers under mcp.{self._name} in runward.yaml."
        return f"Check that mcp.{self._name}.command in runward.yaml runs in the project folder."

    @asynccontextmanager
    async def open(self) -> AsyncIterator[Any]:
        settings = self._settings
        streams = self._child(*settings.command) if settings.command else self._http(str(settings.url))
        async with streams as (incoming, outgoing):
            yield incoming, _Watched(outgoing, self._on_end)

    @asynccontextmanager
    async def _child(self, program: str, *arguments: str) -> AsyncIterator[Any]:
        child = StdioServerParameters(
            # The `python` on PATH is often not the one that has the project's packages.
            command=sys.executable if program == "python" else program,
            args=list(arguments),
            env=self._secrets,  # the SDK adds PATH, HOME and the like, and nothing else of ours
            cwd=self._root,
        )
        reading_end, writing_end = os.pipe()
        logged = in_own_thread(lambda: self._log_stderr(reading_end), f"{self._name} stderr")
        try:
            with os.fdopen(writing_end, "w") as stderr:
                async with stdio_client(child, errlog=stderr) as streams:
                    yield streams
        finally:
            await asyncio.wait([logged], timeout=1)  # a grandchild may hold the pipe open

    def _log_stderr(self, descriptor: int) -> None:
        with os.fdopen(descriptor, encoding="utf-8", errors="replace") as lines:
            while line := lines.readline(MAX_LOG_LINE):
                if text := line.strip():
                    logger.debug("MCP server %s: %s", self._name, text)
                    self.evidence = f" (it last wrote: {text[:200]})"

    @asynccontextmanager
    async def _http(self, url: str) -> AsyncIterator[Any]:
        async def note_status(response: httpx2.Response) -> None:
            self.evidence = f" (HTTP {response.status_code})" if response.is_error else ""

        async with (
            httpx2.AsyncClient(
                headers=self._secrets,
                # Each call has its own deadline.
                timeout=httpx2.Timeout(None, connect=self._settings.connect_timeout),
                event_hooks={"response": [note_status]},
                trust_env=False,
            ) as client,
            # One failed request must not cut off the other calls in flight.
            streamable_http_client(
                url, http_client=client, max_sse_event_size=MAX_EVENT_BYTES, keep_open_on_network_error=True
            ) as streams,
        ):
            yield streams


class _Watched:
    """The SDK closes the outgoing stream when the server's side ends: the only sign of a death while idle."""

    def __init__(self, stream: Any, on_end: Callable[[], None]) -> None:
        self.send = stream.send
        self._stream = stream
        self._on_end = on_end

    async def aclose(self) -> None:
        self._on_end()
        await self._stream.aclose()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.aclose()
