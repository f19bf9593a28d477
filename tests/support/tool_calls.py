"""Calling one tool the way the engine does, without an engine."""

import asyncio
from types import SimpleNamespace

from runward_policies.source import Source
from runward_tools.core.context import ToolContext


def context(*sources: Source | str) -> ToolContext:
    numbered = {
        f"S{n}": Source(f"S{n}", n, "lookup", each) if isinstance(each, str) else each
        for n, each in enumerate(sources, start=1)
    }
    return ToolContext(
        tenant="acme",
        user="u42",
        run_id="r1",
        context={},
        idempotency_key="k1",
        _secrets={},
        _guard=None,
        _run=SimpleNamespace(source=numbered.get),
        _search=None,
    )


async def acall(tool, arguments=None, ctx=None):
    return await tool.start(ctx or context(), tool.validate(arguments or {}))


def call(tool, arguments=None, ctx=None):
    return asyncio.run(acall(tool, arguments, ctx))
