"""The tools of the project in open_runs.py, which gets a copy of this file."""

import json
import threading
from pathlib import Path

from runward import ToolContext, tool

HERE = Path(__file__).parent


def _record(ctx, effect):
    """Returns whether the dump is being written, which is when some calls do not end well."""
    with (HERE / "effects.jsonl").open("a") as log:
        log.write(json.dumps({"run_id": ctx.run_id, "effect": effect, "key": ctx.idempotency_key}) + "\n")
    return (HERE / "writing-the-dump").exists()


@tool(effect="read")
def find_order(ctx: ToolContext, order_id: str) -> dict:
    """Look up an order."""
    _record(ctx, f"find {order_id}")
    return {"order_id": order_id, "status": "It ships on Monday"}


@tool
def refund(ctx: ToolContext, amount: int) -> dict:
    """Refund an order."""
    _record(ctx, f"refund {amount}")
    return {"refunded": amount}


@tool
def notify(ctx: ToolContext) -> dict:
    """Tell the customer."""
    _record(ctx, "notify")
    return {"notified": True}


@tool
def pay(ctx: ToolContext) -> dict:
    """Pay the supplier."""
    if _record(ctx, "pay"):
        raise TimeoutError
    return {"paid": True}


@tool(timeout=300)
def ship(ctx: ToolContext) -> dict:
    """Ship an order."""
    if _record(ctx, "ship"):
        threading.Event().wait()
    return {"shipped": True}


@tool(effect="idempotent", timeout=300)
def reserve(ctx: ToolContext) -> dict:
    """Reserve stock."""
    if _record(ctx, "reserve"):
        threading.Event().wait()
    return {"reserved": True}
