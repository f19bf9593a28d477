"""A configured MCP server and the tools that it offers."""

import asyncio
import logging
from collections.abc import Mapping
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from runward_tools import core, mcp
from runward_tools.core.arguments import Arguments
from runward_tools.core.context import ToolContext
from runward_tools.core.definition import SchemaTool, Tool
from runward_tools.core.isolation import in_own_thread
from runward_tools.core.results import ToolError, ToolResult
from runward_tools.mcp.settings import McpSettings

if TYPE_CHECKING:
    from mcp import types

logger = logging.getLogger(__name__)


class McpServer:
    """Shared by all the runs on one event loop. It connects when first needed, and again after a death."""

    def __init__(self, name: str, settings: McpSettings, *, root: Path, env: Mapping[str, str]) -> None:
        self.name = name
        self.settings = settings
        self._root = root
        self._env = env
        self._connections: list[mcp.connection.Connection] = []  # the newest is in use; any others are shutting down
        self._tools: list[Tool] | None = None
        self.changes = 0  # how often the server has started, or said that its tools changed
        self._listed_at = -1

    async def tools(self) -> list[Tool]:
        """The same as last time unless `changes` has gone up. So they stay if the server cannot be asked now."""
        if self._tools is None or self._listed_at != self.changes:
            try:
                connection = await self._connected()
                changes, listed = self.changes, await connection.tools()
            except ValueError as error:
                if self._tools is None:
                    raise
                logger.warning("%s Its earlier list of tools stays in use.", error)
                return list(self._tools)
            if self._tools is None:
                self._require_offered([each.name for each in listed])
            if changes > self._listed_at:
                self._listed_at, self._tools = changes, [McpTool(self, each) for each in listed]
        return list(self._tools or ())

    async def call(self, tool_name: str, arguments: dict[str, Any]) -> object:
        for _ in range(2):
            try:
                connection = await self._connected()
            except ValueError as error:
                raise ToolError("mcp_unavailable", f"The call was not sent. {error}") from error
            with suppress(mcp.connection.SessionExpiredError):
                return await connection.call(tool_name, arguments)
        raise ToolError("mcp_unavailable", f"MCP server {self.name} lost our session.")

    async def aclose(self) -> None:
        connections, self._connections = self._connections, []
        await asyncio.gather(*(connection.aclose() for connection in connections))

    def _note_change(self) -> None:
        self.changes += 1

    def _require_offered(self, offered: list[str]) -> None:
        for setting in ("effects", "repeatable"):
            if unknown := sorted({*getattr(self.settings, setting)} - {*offered}):
                raise ValueError(
                    f"mcp.{self.name}.{setting} names {', '.join(unknown)}, which the server does not offer. "
                    f"Choose from: {', '.join(offered)}."
                )

    async def _connected(self) -> "mcp.connection.Connection":
        if not self._connections:
            await self._import_sdk()
        # No await stands between the check and the append, so tasks that arrive together share one start.
        if not self._connections or self._connections[-1].is_over:
            self._connections = [each for each in self._connections if not each.is_closed]
            started = mcp.connection.Connection(
                self.name, self.settings, self._root, self._secrets(), self._note_change
            )
            self._connections.append(started)
        connection = self._connections[-1]
        await connection.ready()
        return connection

    async def _import_sdk(self) -> None:
        try:
            # It takes long enough to stall the other runs on this loop.
            await in_own_thread(lambda: mcp.connection, "MCP import")
        except ImportError as error:
            raise ValueError(
                f"MCP server {self.name} needs the mcp package. Install it: pip install 'runward[mcp]'."
            ) from error

    def _secrets(self) -> dict[str, str]:
        if unset := [name for name in self.settings.key_variables() if not self._env.get(name)]:
            raise ValueError(f"MCP server {self.name} needs {', '.join(unset)}. Set it in the environment or in .env.")
        wanted = self.settings.env | self.settings.headers
        return {key: self._env[variable].strip() for key, variable in wanted.items()}


class McpTool(SchemaTool):
    untrusted = True

    def __init__(self, server: McpServer, listed: "types.Tool") -> None:
        self._server = server
        self._listed = listed
        self.name = f"{server.name}.{listed.name}"
        self.effect = server.settings.effects.get(listed.name, "write")
        self.repeatable = listed.name in server.settings.repeatable
        self.timeout = server.settings.timeout

    @cached_property
    def _schema(self) -> "core.validation.ArgumentSchema":
        # Built on use, so that a broken tool that no agent wants does not take the others with it.
        return core.validation.ArgumentSchema(self.name, self._listed.input_schema)

    @property
    def description(self) -> str:
        return (self._listed.description or "").strip()

    def validate(self, arguments: dict[str, Any]) -> Arguments:
        given = self._schema.accept(arguments)
        return Arguments.of(given, self._schema.with_defaults(given), given)

    async def _call(self, ctx: ToolContext, arguments: Arguments) -> ToolResult:
        return await self._as_result_off_loop(await self._server.call(self._listed.name, dict(arguments.values)))
