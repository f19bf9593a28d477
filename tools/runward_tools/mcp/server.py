"""A configured MCP server and the tools that it offers."""

import asyncio
import importlib
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from runward_tools.core.arguments import Arguments, ArgumentSchema
from runward_tools.core.context import ToolContext
from runward_tools.core.definition import Tool
from runward_tools.core.results import RemoteToolError, ToolError, ToolResult
from runward_tools.mcp.settings import McpSettings

if TYPE_CHECKING:
    from mcp import types

    from runward_tools.mcp.connection import Connection

MAX_ERROR_CHARACTERS = 2_000


class SessionExpiredError(ToolError):
    """The server turned a call away unread, because it no longer knows our session."""


class McpServer:
    """Shared by all the runs on one event loop. It connects when first needed, and again after a death."""

    def __init__(self, name: str, settings: McpSettings, *, root: Path, env: Mapping[str, str]) -> None:
        self.name = name
        self.settings = settings
        self._root = root
        self._env = env
        self._connections: list[Connection] = []  # the newest is in use; any others are shutting down
        self._tools: list[Tool] | None = None

    async def tools(self) -> list[Tool]:
        if self._tools is None:
            listed = (await self._connected()).listed
            if unknown := sorted(self.settings.effects.keys() - {each.name for each in listed}):
                raise ValueError(
                    f"mcp.{self.name}.effects names {', '.join(unknown)}, which the server does not offer. "
                    f"Choose from: {', '.join(each.name for each in listed)}."
                )
            self._tools = self._tools or [McpTool(self, each) for each in listed]
        return list(self._tools)

    async def call(self, tool_name: str, arguments: dict[str, Any]) -> "types.CallToolResult":
        try:
            return await self._send(tool_name, arguments)
        except SessionExpiredError:
            return await self._send(tool_name, arguments)

    async def aclose(self) -> None:
        connections, self._connections = self._connections, []
        await asyncio.gather(*(connection.aclose() for connection in connections))

    async def _send(self, tool_name: str, arguments: dict[str, Any]) -> "types.CallToolResult":
        try:
            connection = await self._connected()
        except ValueError as error:
            raise ToolError("mcp_unavailable", f"The call was not sent. {error}") from error
        return await connection.call(tool_name, arguments)

    async def _connected(self) -> "Connection":
        if not self._connections:
            await self._import_sdk()
        from runward_tools.mcp.connection import Connection

        # No await stands between the check and the append, so tasks that arrive together share one start.
        if not self._connections or self._connections[-1].is_over:
            self._connections = [each for each in self._connections if not each.is_closed]
            self._connections.append(Connection(self.name, self.settings, self._root, self._secrets()))
        connection = self._connections[-1]
        await connection.ready()
        return connection

    async def _import_sdk(self) -> None:
        try:
            # It takes long enough to stall the other runs on this loop.
            await asyncio.to_thread(importlib.import_module, "mcp")
        except ImportError as error:
            raise ValueError(
                f"MCP server {self.name} needs the mcp package. Install it: pip install 'runward[mcp]'."
            ) from error

    def _secrets(self) -> dict[str, str]:
        if unset := [name for name in self.settings.key_variables() if not self._env.get(name)]:
            raise ValueError(f"MCP server {self.name} needs {', '.join(unset)}. Set it in the environment or in .env.")
        wanted = self.settings.env | self.settings.headers
        return {key: self._env[variable].strip() for key, variable in wanted.items()}


class McpTool(Tool):
    untrusted = True

    def __init__(self, server: McpServer, listed: "types.Tool") -> None:
        self._server = server
        self._listed = listed
        self.name = f"{server.name}.{listed.name}"
        self.effect = server.settings.effects.get(listed.name, "write")
        self.timeout = server.settings.timeout

    @cached_property
    def _schema(self) -> ArgumentSchema:
        # Built on use, so that a broken tool that no agent wants does not take the others with it.
        return ArgumentSchema(self.name, self._listed.input_schema)

    @property
    def description(self) -> str:
        return (self._listed.description or "").strip()

    @property
    def parameters(self) -> dict[str, Any]:
        return self._schema.shown

    def validate(self, arguments: dict[str, Any]) -> Arguments:
        given = self._schema.accept(arguments)
        return Arguments.of(given, self._schema.with_defaults(given), given)

    async def _call(self, ctx: ToolContext, arguments: Arguments) -> ToolResult:
        result = await self._server.call(self._listed.name, dict(arguments.values))
        text = "\n".join(_as_text(block) for block in result.content)
        if result.is_error:
            raise RemoteToolError("tool_failed", text[:MAX_ERROR_CHARACTERS] or "The server reported a failure.")
        match result.structured_content:
            case None:
                return self._as_result(text)
            case {"result": value, **others} if not others:  # how the SDK wraps what is not an object
                return self._as_result(value)
            case structured:
                return self._as_result(structured)


def _as_text(block: "types.ContentBlock") -> str:
    if block.type == "resource_link":
        return f"{block.name}: {block.uri}"
    holder = block.resource if block.type == "resource" else block
    return getattr(holder, "text", f"[{block.type} left out: only text can be shown]")
