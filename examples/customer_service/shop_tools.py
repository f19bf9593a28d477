"""The shop's tools. Whose orders they see and what a refund comes to is decided here, not by the model."""

import sqlite3
from contextlib import closing
from datetime import UTC, date, datetime, timedelta
from decimal import ROUND_HALF_UP, Decimal
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field

from runward import Deny, ToolContext, rule, tool

DATABASE = Path(__file__).with_name("shop.db")
RETURN_PERIOD = timedelta(days=30)
CENT = Decimal("0.01")

Row = dict[str, Any]


@tool(effect="read")
def list_products(category: Literal["tent", "stove", "lamp"]) -> list[Row]:
    """List products with price, weight and stock. Use when the user asks what to buy; not for orders.

    Args:
        category: The kind of product.
    """
    return [_priced(row) for row in _select("SELECT * FROM products WHERE category = ?", category)]


@tool(effect="read")
def query_order_status(ctx: ToolContext, order_id: str) -> Row:
    """Look up an order and its items. Use when the user asks about an order; not for product advice.

    Args:
        order_id: The order number as the user gave it, such as A1234.
    """
    return _own_order(ctx.user, order_id)


@tool(effect="read")
def calculate_refund(ctx: ToolContext, order_id: str, sku: str, quantity: Annotated[int, Field(ge=1)]) -> Row:
    """Work out a refund, without paying it. Use when the user wants to return an item; not for warranty claims.

    Args:
        order_id: The order number, such as A1234.
        sku: The item's sku as query_order_status gives it.
        quantity: How many of them go back.
    """
    return _refund(ctx.user, order_id, sku, quantity)


@tool(effect="idempotent")
def open_return(
    ctx: ToolContext, order_id: str, sku: str, quantity: Annotated[int, Field(ge=1)], refund_usd: Decimal, reason: str
) -> Row:
    """Register goods that the user will send back. Use when the user asks to return them; not to quote a refund.

    Args:
        order_id: The order number, such as A1234.
        sku: The item's sku as query_order_status gives it.
        quantity: How many of them go back in all.
        refund_usd: The refund as calculate_refund gives it.
        reason: Why they go back, in a few words.
    """
    values = (_own_order(ctx.user, order_id)["order_id"], sku, quantity, int(refund_usd / CENT), reason)
    with closing(sqlite3.connect(DATABASE)) as connection, connection:
        connection.execute("INSERT OR REPLACE INTO returns VALUES (?, ?, ?, ?, ?)", values)
    return {"return": "opened", "refund_usd": refund_usd}


@rule(on="call")
def refund_fits_the_goods(call: Any) -> Deny | None:
    """Origins show that calculate_refund gave the amount, but not that it gave it for these goods."""
    if call.tool != "open_return":
        return None
    asked = call.arguments
    try:
        refund = _refund(call.user, asked["order_id"], asked["sku"], asked["quantity"])
    except LookupError as error:
        return Deny(str(error))
    if not refund["returnable"]:
        return Deny(refund["why"])
    if Decimal(asked["refund_usd"]) != refund["refund_usd"]:
        return Deny("That is not the refund for these goods. Use calculate_refund on them.")
    return None


def _refund(user: str | None, order_id: str, sku: str, quantity: int) -> Row:
    order = _own_order(user, order_id)
    bought = {item["sku"]: item for item in order["items"]}
    if sku not in bought or quantity > bought[sku]["quantity"]:
        held = ", ".join(f"{item['quantity']} of {item['sku']}" for item in order["items"])
        raise LookupError(f"The order holds only {held}.")
    if order["delivered_on"] is None:
        return {"returnable": False, "why": "The order has not been delivered yet."}
    last_day = date.fromisoformat(order["delivered_on"]) + RETURN_PERIOD
    if datetime.now(UTC).date() > last_day:
        return {"returnable": False, "why": f"The return period ended on {last_day}."}
    paid = bought[sku]["price_usd"] * quantity * (100 - order["discount_percent"]) / 100
    return {
        "returnable": True,
        "item": bought[sku]["name"],
        "quantity": quantity,
        "discount_percent": order["discount_percent"],
        "refund_usd": paid.quantize(CENT, ROUND_HALF_UP),
        "return_by": last_day,
    }


def _own_order(user: str | None, order_id: str) -> Row:
    # The user comes from the task, never from the model. Another's order looks just like one that does not exist.
    order_id = order_id.upper()
    orders = _select("SELECT * FROM orders WHERE order_id = ? AND customer = ?", order_id, user)
    if not orders:
        raise LookupError(f"This customer has no order {order_id}.")
    items = _select(
        "SELECT sku, name, quantity, i.price_cents FROM order_items i JOIN products USING (sku) WHERE order_id = ?",
        order_id,
    )
    return {**orders[0], "items": [_priced(item) for item in items]}


def _priced(row: Row) -> Row:
    cents = row.pop("price_cents")
    return {**row, "price_usd": cents * CENT}


def _select(query: str, *values: str | None) -> list[Row]:
    if not DATABASE.exists():
        raise FileNotFoundError("shop.db is missing. Build it from shop.sql, as the README shows.")
    with closing(sqlite3.connect(DATABASE)) as connection:
        connection.row_factory = sqlite3.Row
        return [dict(row) for row in connection.execute(query, values)]
