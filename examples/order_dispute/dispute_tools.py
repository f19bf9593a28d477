"""The shop's tools. Claims and refunds go into ledger.db, which stands in for the carrier and the bank."""

import sqlite3
from contextlib import closing
from pathlib import Path
from typing import Any

from runward import ToolContext, ToolError, Wait, tool

LEDGER = Path(__file__).with_name("ledger.db")
CARRIER_SECONDS = 7 * 86_400
ORDERS: dict[str, dict[str, Any]] = {
    "A1001": {"customer": "u42", "item": "Ridge Duo tent", "paid_usd": 400, "tracking": "PX-48213"},
}


@tool(effect="read")
def find_payment(ctx: ToolContext, order_id: str) -> dict[str, Any]:
    """Look up what was paid for an order. Use when an amount is needed; not for parcels.

    Args:
        order_id: The order number, such as A1234.
    """
    order = _own_order(ctx, order_id)
    return {"order_id": order_id, "customer": order["customer"], "item": order["item"], "paid_usd": order["paid_usd"]}


@tool(effect="read")
def find_parcel(ctx: ToolContext, order_id: str) -> dict[str, Any]:
    """Track the parcel of an order. Use when asked where a delivery is; not for payments.

    Args:
        order_id: The order number, such as A1234.
    """
    return {"order_id": order_id, "tracking": _own_order(ctx, order_id)["tracking"], "status": "delivered"}


@tool(effect="idempotent")
def claim_with_carrier(ctx: ToolContext, order_id: str) -> dict[str, Any]:
    """Open a claim with the carrier. Use when a parcel is lost or damaged; not for returns.

    Args:
        order_id: The order number, such as A1234.
    """
    _own_order(ctx, order_id)
    _record(ctx, "claim", order_id, None)
    return {"order_id": order_id, "claim": "open"}


@tool(effect="read")
def await_verdict(ctx: ToolContext, order_id: str) -> Wait:
    """Wait for the carrier's verdict. Use when a claim is open; not for tracking a parcel.

    Args:
        order_id: The order number, such as A1234.
    """
    return Wait(signal=f"carrier:{_own_order(ctx, order_id)['tracking']}", seconds=CARRIER_SECONDS)


@tool(effect="idempotent")
def refund(ctx: ToolContext, order_id: str, amount: float) -> dict[str, Any]:
    """Pay money back. Use when the carrier has accepted a claim; not for open claims.

    Args:
        order_id: The order number, such as A1234.
        amount: In US dollars.
    """
    if amount > (paid := _own_order(ctx, order_id)["paid_usd"]):
        raise ToolError("too_much", f"The customer paid only {paid} USD.")
    _record(ctx, "refund", order_id, amount)
    return {"order_id": order_id, "refunded_usd": amount}


def _own_order(ctx: ToolContext, order_id: str) -> dict[str, Any]:
    # A child run has its parent's user, so the specialists too see only this customer's orders.
    order = ORDERS.get(order_id.upper())
    if order is None or order["customer"] != ctx.user:
        raise ToolError("unknown_order", f"This customer has no order {order_id}.")
    return order


def _record(ctx: ToolContext, kind: str, order_id: str, amount: float | None) -> None:
    """A call that is sent again after a crash has the same key, and so adds no second row."""
    with closing(sqlite3.connect(LEDGER)) as ledger, ledger:
        ledger.execute("CREATE TABLE IF NOT EXISTS entries (key PRIMARY KEY, kind, order_id, amount)")
        row = (ctx.idempotency_key, kind, order_id, amount)
        ledger.execute("INSERT OR IGNORE INTO entries VALUES (?, ?, ?, ?)", row)
