"""The workers' tools, one of each effect, which only tell the tool server that they were called, and two that wait."""

import os

from runward import ToolContext, Wait, tool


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


@tool(effect="read")
def hear_from_carrier(case: str) -> Wait:
    """Wait for the carrier."""
    return Wait(signal=f"carrier:{case}")


@tool(effect="read")
def pause() -> Wait:
    """Wait a moment."""
    return Wait(seconds=0.5)
