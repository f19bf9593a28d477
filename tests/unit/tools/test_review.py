import inspect
from datetime import date
from typing import Annotated, Literal

import pytest
from pydantic import BaseModel, Field

from runward_tools.core.context import ToolContext
from runward_tools.core.definition import tool
from runward_tools.core.lint import review_tools

GOOD = "Look up one order. Use when the user asks where an order is; not for product advice."
REQUIRED = inspect.Parameter.empty


def made(name="query_order", doc=GOOD, field="order_id", kind=str, about="The number.", default=REQUIRED):
    def function(**_): ...

    function.__doc__ = f"{doc}\n\nArgs:\n    {field}: {about}" if about else doc
    parameter = inspect.Parameter(field, inspect.Parameter.KEYWORD_ONLY, annotation=kind, default=default)
    function.__signature__ = inspect.Signature([parameter])
    return tool(name=name)(function)


def rules(*tools):
    return [finding.rule for finding in review_tools(tools)]


def test_the_documented_example_passes():
    @tool(effect="read", timeout=10)
    def query_order_status(ctx: ToolContext, order_id: str) -> dict:
        """Look up one order. Use when the user asks where an order is; not for product advice.

        Args:
            order_id: The order number as the user gave it, such as A1234.
        """

    assert rules(query_order_status) == []


def test_the_built_in_tools_pass_together():
    from runward_tools.builtin.catalog import BUILTIN_TOOLS

    assert review_tools(list(BUILTIN_TOOLS.values())) == []
    assert {each.effect for each in BUILTIN_TOOLS.values()} == {"read"}


class Address(BaseModel):
    street: str


@pytest.mark.parametrize(
    ("rule", "faulty", "sound"),
    [
        ("vague_name", {"name": "getData2"}, {"name": "getOrder"}),
        ("no_description", {"doc": "", "about": "", "kind": Annotated[str, Field(description="It.")]}, {}),
        (
            "no_when_to_use",
            {"doc": "Orders. Do not use for advice."},
            {"doc": "Use it for orders, not for advice."},
        ),
        (
            "no_when_to_use",
            {"doc": "查询订单。不适用于商品咨询。"},
            {"doc": "当用户询问订单时使用；不要用于商品咨询。"},
        ),
        (
            "no_when_not",
            {"doc": "Use when asked."},
            {"doc": "Use when asked. For stock, use get_stock instead."},
        ),
        ("no_when_not", {"doc": "用于查询订单。"}, {"doc": "用于查询订单，不用于商品咨询。"}),
        ("untyped_parameter", {"kind": REQUIRED}, {"kind": int}),
        ("undescribed_parameter", {"about": ""}, {}),
        ("undescribed_parameter", {"kind": list[Address]}, {"kind": list[str]}),
        ("date_without_format", {"field": "start_date"}, {"field": "start_date", "kind": date}),
        ("date_without_format", {"field": "created_at"}, {"field": "candidate"}),
        ("date_without_format", {"about": "发货日期"}, {"about": "发货日期，格式 YYYY-MM-DD"}),
        (
            "choices_without_enum",
            {"about": "One of a, b."},
            {"about": "One of a, b.", "kind": Literal["a", "b"]},
        ),
        (
            "choices_without_enum",
            {"about": "Level: high, medium or low."},
            {"about": "Such as 'Rome' or 'Oslo'."},
        ),
        ("choices_without_enum", {"about": "可选值：高、中、低"}, {"about": "One of the user's orders."}),
        ("optional_invites_guessing", {"default": None}, {"default": None, "about": "Omit unless given."}),
        (
            "optional_invites_guessing",
            {"default": None, "about": "城市"},
            {"default": "北京", "about": "城市"},
        ),
        ("invalid_definition", {"kind": "Missing"}, {}),
    ],
)
def test_each_fault_is_found_and_its_sound_twin_passes(rule, faulty, sound):
    assert rules(made(**faulty)) == [rule]
    assert rules(made(**sound)) == []


def test_prose_results_and_stale_docstrings():
    @tool
    def query_order() -> "str":
        """Use when asked; not for advice.

        Args:
            number: Renamed long ago.
        """

    assert rules(query_order) == ["prose_result", "stale_parameter"]


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [
        ("get_order", "fetch_orders", ["lookalike_names"]),
        ("get_order", "getOrderInfo_v2", ["lookalike_names"]),
        ("shop.refund", "shop__refund", ["lookalike_names"]),
        ("get_order", "set_order", []),
        ("usd_to_eur", "eur_to_usd", []),
    ],
)
def test_lookalike_names(first, second, expected):
    assert rules(made(first), made(second, doc=f"{GOOD} Really.")) == expected


def test_a_copied_description():
    assert rules(made("get_order"), made("cancel_order")) == ["same_description"]


def test_too_many_tools():
    tools = [made(f"ship_{letter * 3}", doc=f"{GOOD} {letter}") for letter in "abcdefghijklmnopqrtuw"]
    assert rules(*tools[:20]) == []
    assert [(each.tool, each.rule) for each in review_tools(tools)] == [(None, "too_many_tools")]
