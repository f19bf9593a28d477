"""The tools of the project under test, which gets a copy of this file."""

from pathlib import Path

from runward import ToolContext, tool


def _record(ctx, effect):
    with Path(__file__).with_name("effects.log").open("a") as log:
        log.write(f"{ctx.run_id} {effect}\n")


@tool(effect="read", timeout=30)
def find_order(order_id: str) -> dict:
    """Look up one order. Use when the user asks where an order is; not for product advice.

    Args:
        order_id: The order number.
    """
    return {"order_id": order_id, "status": "It ships on Monday", "margin": 17}


@tool
def refund(ctx: ToolContext, amount: int) -> dict:
    """Refund the order. Use when the user asks for money back; not for exchanges.

    Args:
        amount: In dollars.
    """
    _record(ctx, "refund")
    return {"refunded": amount}


@tool(effect="write")
def pay_supplier(ctx: ToolContext) -> dict:
    """Pay the supplier. Use when asked to pay; not for refunds."""
    _record(ctx, "pay")
    raise TimeoutError
