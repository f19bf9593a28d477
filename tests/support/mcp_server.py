"""MCP servers built on the official SDK. The arguments choose one; see the end of the file."""

import asyncio
import json
import os
import socket
import sys
import threading
from pathlib import Path

import uvicorn
from mcp import types
from mcp.server import MCPServer, Server
from mcp.server.mcpserver import Context, Image
from mcp.server.mcpserver.exceptions import ToolError
from mcp.server.stdio import stdio_server

shop = MCPServer("shop", log_level="CRITICAL")


@shop.tool(annotations=types.ToolAnnotations(read_only_hint=True))
def add(a: int, b: int = 10) -> int:
    """Add two numbers."""
    return a + b


@shop.tool()
def whoami(ctx: Context) -> dict[str, object]:
    request = ctx.request_context.request
    return {"pid": os.getpid(), "env": dict(os.environ), "headers": dict(request.headers) if request else {}}


@shop.tool()
def refuse() -> str:
    raise ToolError("out of stock")


@shop.tool()
def picture():
    return ["A cat.", Image(data=b"png", format="png")]


@shop.tool()
async def hang() -> str:
    Path("hang").touch()
    await asyncio.Event().wait()


@shop.tool()
async def freeze() -> str:
    Path("freeze").touch()
    threading.Event().wait()


@shop.tool()
def charge_and_die() -> str:
    with Path("charges").open("a") as charges:
        charges.write("charged\n")
    os._exit(1)


@shop.tool()
def stock() -> types.CallToolResult:
    texts = [types.TextContent(text=text) for text in ('{"left": 3}', "As of Monday.")]
    return types.CallToolResult(content=texts, structured_content={"left": 3})


@shop.tool()
def sizes() -> list[str]:
    return ["S", "M"]


@shop.tool()
def notes():
    texts = {"file:///a.md": "Open.", "file:///b.md": "Closed."}
    return [types.EmbeddedResource(resource=types.TextResourceContents(uri=uri, text=texts[uri])) for uri in texts]


@shop.tool()
async def grow(ctx: Context) -> str:
    shop.add_tool(lambda: "new", name="newcomer")
    await ctx.notify_tools_changed()  # for clients that listen
    await ctx.session.send_tool_list_changed()  # for those of the older protocol
    return "grown"


async def serve_catalogue(functions):
    """Offers published function definitions unchanged, seven a page, and echoes each call."""

    async def list_tools(ctx, params):
        start = int(params.cursor or 0) if params else 0
        tools = [
            types.Tool(name=each["name"], input_schema={**each["parameters"], "type": "object"})
            for each in functions[start : start + 7]
        ]
        return types.ListToolsResult(tools=tools, next_cursor=str(start + 7) if functions[start + 7 :] else None)

    async def call_tool(ctx, params):
        echo = {"name": params.name, "arguments": params.arguments}
        return types.CallToolResult(content=[], structured_content=echo)

    server = Server("catalogue", on_list_tools=list_tools, on_call_tool=call_tool)
    async with stdio_server() as streams:
        await server.run(*streams, server.create_initialization_options())


def with_sessions(app):
    """Turns discovery away, as servers from before it do, so that the client opens a session."""

    async def older(scope, receive, send):
        if (b"mcp-method", b"server/discover") not in scope.get("headers", ()):
            return await app(scope, receive, send)
        await send({"type": "http.response.start", "status": 400})
        return await send({"type": "http.response.body"})

    return older


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["shop"]:
            shop.run()
        case ["catalogue", path]:
            asyncio.run(serve_catalogue(json.loads(Path(path).read_text())))
        case ["http", era]:
            app = shop.streamable_http_app()
            config = uvicorn.Config(with_sessions(app) if era == "sessions" else app, log_level="critical")
            uvicorn.Server(config).run([socket.socket(fileno=sys.stdin.fileno())])
