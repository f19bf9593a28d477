"""One session with an MCP server, from its start to its death."""

import asyncio
import contextlib
from pathlib import Path
from typing import Any

from mcp import Client, types
from mcp.shared.exceptions import MCPError, SessionNotFoundError

from runward_tools.core.results import OutcomeUnknownError, RemoteToolError, ToolError
from runward_tools.mcp.settings import McpSettings
from runward_tools.mcp.transport import Transport

MAX_PAGES = 100
MAX_ERROR_CHARACTERS = 2_000
CLOSE_SECONDS = 10
# Errors with which a server turns a call away. Any other may have come after the work was done.
REFUSALS = (types.INVALID_PARAMS, types.METHOD_NOT_FOUND)
# How the SDK words a request that never left. The cause cannot tell: a failed resumption has the same one.
NEVER_SENT = ("HTTP request failed: ConnectError", "HTTP request failed: ConnectTimeout")


class SessionExpiredError(Exception):
    """The server turned a call away unread, because it no longer knows our session."""


class Connection:
    """The SDK's client must be left by the task that entered it, so a task of its own holds it open."""

    def __init__(self, name: str, settings: McpSettings, root: Path, secrets: dict[str, str]) -> None:
        self.listed: list[types.Tool] = []
        self._name = name
        self._connect_timeout = settings.connect_timeout
        self._over = asyncio.Event()
        self._expired = False
        self._calls_in_flight = 0
        self._settled = asyncio.Event()  # the start has succeeded or failed
        self._failure = "it was closed while starting"
        self._client: Client | None = None
        self._probe: asyncio.Task[None] | None = None
        self._transport = Transport(name, settings, root, secrets, on_end=self._over.set)
        self._holder = asyncio.create_task(self._hold())

    @property
    def is_over(self) -> bool:
        return self._expired or self._over.is_set()

    @property
    def is_closed(self) -> bool:
        return self._holder.done()

    async def ready(self) -> None:
        await self._settled.wait()
        if self._client is None:
            raise ValueError(
                f"MCP server {self._name} cannot be used: {self._failure}{self._transport.evidence}. "
                f"{self._transport.advice}"
            )

    async def call(self, tool_name: str, arguments: dict[str, Any]) -> object:
        assert self._client is not None, "ready() comes first"
        self._calls_in_flight += 1
        try:
            # The session sends once. The client's own call_tool would send again on some replies.
            result = await self._client.session.call_tool(tool_name, arguments)
        except SessionNotFoundError as error:
            self._expired = True
            raise SessionExpiredError from error
        except asyncio.CancelledError:
            if self._probe is None or self._probe.done():
                self._probe = asyncio.create_task(self._end_if_hung(self._client))
            raise
        except Exception as error:
            raise self._classified(error) from error
        finally:
            self._calls_in_flight -= 1
            # Closing sooner would turn the other calls' clear refusals into unknown outcomes.
            if self._expired and not self._calls_in_flight:
                self._over.set()
        return _returned(result)

    async def aclose(self) -> None:
        self._over.set()
        if self._settled.is_set():
            await asyncio.wait([self._holder], timeout=CLOSE_SECONDS)
        self._holder.cancel()
        await asyncio.wait([self._holder])
        self._settled.set()

    async def _end_if_hung(self, client: Client) -> None:
        """After a call was given up: a slow tool is no reason for a restart, but a server that answers nothing is."""
        with contextlib.suppress(Exception):  # an error is an answer too, and a death is noticed elsewhere
            async with asyncio.timeout(self._connect_timeout) as deadline:
                await client.list_tools()  # the newer protocol has no ping
        if deadline.expired():
            self._over.set()

    def _classified(self, error: Exception) -> ToolError:
        if isinstance(error, MCPError) and error.code in REFUSALS:
            return ToolError("tool_failed", error.message[:MAX_ERROR_CHARACTERS])
        if isinstance(error, MCPError) and error.message in NEVER_SENT:
            return ToolError("mcp_unavailable", f"The call was not sent: MCP server {self._name} cannot be reached.")
        return OutcomeUnknownError(
            "outcome_unknown",
            f"MCP server {self._name} gave no usable answer ({_cause(error)}). The call may have taken effect.",
        )

    async def _hold(self) -> None:
        try:
            async with (
                asyncio.timeout(self._connect_timeout) as deadline,
                # A result that strays from its schema is still the result of a call that happened.
                Client(self._transport.open(), cache=None, validate_tool_results=False) as client,
            ):
                self.listed = await _all_tools(client)
                deadline.reschedule(None)
                self._client = client
                self._settled.set()
                await self._over.wait()
        except TimeoutError:
            self._failure = f"it gave no answer within its connect_timeout of {self._connect_timeout:g} s"
        except Exception as error:
            self._failure = _cause(error)
        finally:
            self._over.set()
            self._settled.set()
            if self._probe:
                self._probe.cancel()


async def _all_tools(client: Client) -> list[types.Tool]:
    tools: list[types.Tool] = []
    cursor = None
    for _ in range(MAX_PAGES):
        page = await client.list_tools(cursor=cursor)
        tools += page.tools
        if not (cursor := page.next_cursor):
            return tools
    raise ValueError(f"its list of tools goes on past {MAX_PAGES} pages")


def _returned(result: types.CallToolResult) -> object:
    text = "\n".join(_as_text(block) for block in result.content)
    if result.is_error:
        raise RemoteToolError("tool_failed", text[:MAX_ERROR_CHARACTERS] or "The server reported a failure.")
    match result.structured_content:
        case {"result": value, **others} if not others:  # how the SDK wraps what is not an object
            return value
        case structured:
            return text if structured is None else structured


def _as_text(block: types.ContentBlock) -> str:
    if block.type == "resource_link":
        return f"{block.name}: {block.uri}"
    holder = block.resource if block.type == "resource" else block
    return getattr(holder, "text", f"[{block.type} left out: only text can be shown]")


def _cause(error: BaseException) -> str:
    while isinstance(error, BaseExceptionGroup):
        error = error.exceptions[0]
    return " ".join(str(error).split())[:200] or type(error).__name__
