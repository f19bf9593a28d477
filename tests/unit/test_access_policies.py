from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from runward_policies.calls.access import Limit, ToolRules, first_breach, visible_part
from runward_policies.calls.approval import check_approval
from runward_policies.calls.budget import Allowance, Price, Reservation, reserve
from runward_policies.calls.facts import CallFacts


@pytest.mark.parametrize(
    ("limit", "value", "passes"),
    [
        ({"max": 50}, "50.00", True),
        ({"max": 50}, [10, 51], False),
        ({"max": 50}, None, False),
        ({"max": 50}, "NaN", False),
        ({"min": 0}, {"amount": 1}, False),
        ({"one_of": ["eu", "us"]}, "EU", False),
        ({"pattern": r"A\d+"}, "A12", True),
        ({"pattern": r"A\d+"}, "A12\n", False),
        ({"max_length": 3}, "four", False),
        ({"email_domain": "shop.test"}, ["a@shop.test", "b.c+d@Shop.Test"], True),
        ({"email_domain": "shop.test"}, None, True),
        ({"email_domain": "shop.test"}, "a%evil.test@shop.test", False),
        ({"email_domain": "shop.test"}, "a@sub.shop.test", False),
    ],
)
def test_argument_limits_fail_closed(limit, value, passes):
    arguments = {"lines": [{"value": value}]}
    assert (first_breach(arguments, {"lines.value": Limit(**limit)}) is None) is passes


def test_only_named_fields_are_visible_at_any_depth():
    result = [{"id": 1, "owner": {"name": "n", "card": "c"}, "lines": [{"sku": "s", "cost": 3}], "note": "x"}]
    assert visible_part(result, ["id", "owner.name", "lines.sku", "note.text"]) == [
        {"id": 1, "owner": {"name": "n"}, "lines": [{"sku": "s"}], "note": None}
    ]


@pytest.mark.parametrize(
    ("mode", "rules", "writes", "tainted", "rule"),
    [
        ("all", {"approve": "never"}, False, False, "approve_all"),
        ("writes", {}, True, False, "write"),
        ("writes", {}, False, True, None),
        ("writes", {"approve": "never"}, True, False, None),
        ("writes", {"approve": "never"}, True, True, "tainted_write"),
        ("tainted", {}, True, False, None),
        ("tainted", {}, True, True, "tainted_write"),
        ("none", {}, True, True, None),
        ("none", {"approve": "always"}, False, False, "tool_always"),
        ("none", {"approve_unless": {"amount": {"max": 5}}}, True, False, "tool_threshold"),
    ],
)
def test_who_needs_approval(mode, rules, writes, tainted, rule):
    verdict = check_approval(
        CallFacts(
            tool="t",
            arguments={"amount": 9},
            approve=mode,
            rules=ToolRules(**rules),
            writes=writes,
            tainted_by=["S1"] * tainted,
        )
    )
    assert (verdict and verdict.rule) == rule


money = st.decimals(0, 100, places=4)


@given(st.integers(0, 20_000), money, st.integers(1, 10_000), st.integers(1, 10_000), money, money)
def test_a_reservation_fits_under_every_cap(tokens, cents, prompt, wanted, input_price, output_price):
    price, usd = Price(input=input_price, output=output_price), cents / 100
    reserved = reserve([Allowance("a", tokens=tokens), Allowance("b", usd=usd)], prompt, wanted, price)
    if isinstance(reserved, Reservation):
        assert prompt + reserved.output_tokens <= tokens and reserved.usd <= usd
        assert (reserved.output_tokens < wanted) == (reserved.lowered_by is not None)
    else:
        least = min(wanted, 16)
        assert prompt + least > tokens or price.cost(prompt, least) > usd


def test_cached_tokens_have_their_own_price():
    assert Price(input=2, output=10, cached_input="0.5").cost(1000, 100, cached_tokens=800) == Decimal("0.0018")
