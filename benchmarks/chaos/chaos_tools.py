"""The workers' tools, one of each effect. Each only tells the tool server that it was called."""

import os

from runward import ToolContext, tool


async def _report(ctx: ToolContext, name: str, task: str, reply: str) -> dict:
    call = {"task": task, "reply": reply, "key": ctx.idempotency_key, "worker": os.environ["RUNWARD_MODEL"]}
    response = await ctx.ahttp.post(f"{os.environ['CHAOS_TOOLS_URL']}/{name}", json=call, timeout=120)
    return response.raise_for_status().json()


@tool(effect="read", timeout=120)
async def look_up(ctx: ToolContext, task: str, reply: str) -> dict:
    """Look an order up."""
    return await _report(ctx, "look_up", task, reply)


@tool(effect="idempotent", timeout=120)
async def charge(ctx: ToolContext, task: str, reply: str) -> dict:
    """Charge for an order."""
    return await _report(ctx, "charge", task, reply)


@tool(effect="write", timeout=120)
async def send(ctx: ToolContext, task: str, reply: str) -> dict:
    """Send the receipt."""
    return await _report(ctx, "send", task, reply)
