"""One session with an MCP server, from its start to its death."""

import asyncio
import base64
import contextlib
import json
import logging
from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from mcp import Client, types
from mcp.client.subscriptions import ListenNotSupportedError, SubscriptionLost
from mcp.shared.exceptions import MCPError, SessionNotFoundError

from runward_tools.core.files import File, unnamed_file
from runward_tools.core.results import OutcomeUnknownError, RemoteToolError, ToolError
from runward_tools.mcp.settings import McpSettings
from runward_tools.mcp.transport import Transport

logger = logging.getLogger(__name__)

MAX_PAGES = 100
MAX_ERROR_CHARACTERS = 2_000
CLOSE_SECONDS = 10
LISTEN_AGAIN_SECONDS = 5
# Errors with which a server turns a call away. Any other may have come after the work was done.
REFUSALS = (types.INVALID_PARAMS, types.METHOD_NOT_FOUND)
# How the SDK words a request that never left. The cause cannot tell: a failed resumption has the same one.
NEVER_SENT = ("HTTP request failed: ConnectError", "HTTP request failed: ConnectTimeout")


class SessionExpiredError(Exception):
    """The server turned a call away unread, because it no longer knows our session."""


class Connection:
    """The SDK's client must be left by the task that entered it, so a task of its own holds it open."""

    def __init__(
        self, name: str, settings: McpSettings, root: Path, secrets: dict[str, str], on_change: Callable[[], None]
    ) -> None:
        self._first_list: list[types.Tool] | None = None  # None once it may be out of date
        self._has_changed = False
        self._on_change = on_change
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

    async def tools(self) -> list[types.Tool]:
        assert self._client is not None, "ready() comes first"
        try:
            async with asyncio.timeout(self._connect_timeout):
                return self._first_list or await _all_tools(self._client)
        except Exception as error:
            raise ValueError(f"MCP server {self._name} did not list its tools ({_cause(error)}).") from error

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
            said = f"{error.message} {json.dumps(error.data, ensure_ascii=False)}" if error.data else error.message
            return ToolError("tool_failed", said[:MAX_ERROR_CHARACTERS])
        if isinstance(error, MCPError) and error.message in NEVER_SENT:
            return ToolError("mcp_unavailable", f"The call was not sent: MCP server {self._name} cannot be reached.")
        return OutcomeUnknownError(
            "outcome_unknown",
            f"MCP server {self._name} gave no usable answer ({_cause(error)}). The call may have taken effect.",
        )

    def _changed(self) -> None:
        self._first_list, self._has_changed = None, True
        self._on_change()

    async def _on_message(self, message: object) -> None:
        if isinstance(message, types.ToolListChangedNotification):
            self._changed()

    async def _listen(self, client: Client) -> None:
        """Under the newer protocol, a server tells of changes only if it is asked to."""
        while (offered := client.server_capabilities.tools) and offered.list_changed:
            try:
                async with client.listen(tools_list_changed=True) as events:
                    self._changed()  # nothing is told of the time before
                    with contextlib.suppress(SubscriptionLost):
                        async for _ in events:
                            self._changed()
                    self._changed()  # nor of the time after
            except ListenNotSupportedError:
                return
            except Exception as error:
                logger.debug("MCP server %s does not tell of changes: %s", self._name, _cause(error))
            await asyncio.sleep(LISTEN_AGAIN_SECONDS)

    async def _hold(self) -> None:
        try:
            async with (
                asyncio.timeout(self._connect_timeout) as deadline,
                # A result that strays from its schema is still the result of a call that happened.
                Client(
                    self._transport.open(), cache=None, validate_tool_results=False, message_handler=self._on_message
                ) as client,
            ):
                listed = await _all_tools(client)
                self._first_list = None if self._has_changed else listed
                self._on_change()
                deadline.reschedule(None)
                self._client = client
                self._settled.set()
                listening = asyncio.create_task(self._listen(client))
                try:
                    await self._over.wait()
                finally:
                    listening.cancel()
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
    structured = value = result.structured_content
    if isinstance(structured, dict) and list(structured) == ["result"]:  # how the SDK wraps what is not an object
        value = structured["result"]
    has_several = sum(block.type == "resource" for block in result.content) > 1
    found = [_as_file(block) or _as_text(block, with_uri=has_several) for block in result.content]
    texts, files = [each for each in found if isinstance(each, str)], [each for each in found if isinstance(each, File)]
    if structured is not None:
        # Servers repeat their data as text, for older clients: whole, or a list item by item.
        items = value if isinstance(value, list) and len(value) == len(texts) else [value] * len(texts)
        texts = [text for text, item in zip(texts, items, strict=True) if not _spells(text, structured, value, item)]
    text = "\n".join(texts)
    if result.is_error:
        said = text if structured is None else f"{text} {json.dumps(value, ensure_ascii=False)}".strip()
        raise RemoteToolError("tool_failed", said[:MAX_ERROR_CHARACTERS] or "The server reported a failure.")
    beside = {name: part for name, part in (("text", text), ("files", files)) if part}
    if structured is None:
        return beside if files else text
    if not beside:
        return value
    # Beside the data's own fields, so that `policy.tools.NAME.fields` finds them where they always are.
    fields = value if isinstance(value, dict) else {"result": value}
    return fields | {
        next(free for n in count() if (free := "_" * n + name) not in fields): beside[name] for name in beside
    }


def _spells(text: str, *values: object) -> bool:
    with contextlib.suppress(ValueError, RecursionError):
        return text in values or json.loads(text) in values
    return False


def _as_file(block: types.ContentBlock) -> File | None:
    holder: Any = block.resource if block.type == "resource" else block
    if (encoded := getattr(holder, "data", None) or getattr(holder, "blob", None)) is None:
        return None
    try:
        file = unnamed_file(base64.b64decode(encoded), holder.mime_type, block.type)
    except ValueError:
        return None
    named = File(unquote(str(getattr(holder, "uri", ""))), file.data)
    return named if "." in named.name else file


def _as_text(block: types.ContentBlock, *, with_uri: bool) -> str:
    if block.type == "resource_link":
        return f"{block.name}: {block.uri}" + (f" ({block.description})" if block.description else "")
    holder = block.resource if block.type == "resource" else block
    text = getattr(holder, "text", f"[{block.type} left out: it cannot be read]")
    return f"{block.resource.uri}:\n{text}" if with_uri and block.type == "resource" else text


def _cause(error: BaseException) -> str:
    while isinstance(error, BaseExceptionGroup):
        error = error.exceptions[0]
    return " ".join(str(error).split())[:200] or type(error).__name__
