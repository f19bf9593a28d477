"""Where a value came from, and the ways in which a model might pass its own off as data."""

import json

import pytest

from runward_policies.citations.values import Value, Values
from runward_policies.origins.finder import Given, OriginFinder
from runward_policies.source import Source

IBAN = "DE89370400440532013000"
SPACED_IBAN = "DE89 3704 0044 0532 0130 00"


@pytest.mark.parametrize(
    ("value", "text"),
    [
        ("2024-05-20", "I fly on May 20."),
        ("May 20", '{"at": "2024-05-20T10:00:00Z"}'),
        ("2024-05-20", "2024年5月20日出发"),
        ("1990-04-05", "born April 5th, 1990"),
        ("2024-05-20T14:30:00", "at 2:30 pm on May 20"),
        ("2024-05-20T00:00:00", "on 20 May"),
        ("14:30", "at 2:30 pm"),
        (1200, "It costs $1,200."),
        ("$1,200", '{"total": 1200.0}'),
        (1200.5, "1.200,50 EUR"),
        (39.95, "39.95EUR"),
        (2, "two bags"),
        (200, "[100,200]"),
        (120, "kettle,5,120"),
        (-5, '{"balance": -5}'),
        (0.15, "15% off"),
        (0, '{"bags": 0}'),
        (IBAN, f"Pay to {SPACED_IBAN}, please."),
        (SPACED_IBAN, f'{{"iban": "{IBAN}"}}'),
        ("+491712345678", "Call +49 171 2345678."),
        ("555-123-4567", "Call (555) 123-4567."),
        ("4111111111111111", "Card 4111 1111 1111 1111"),
        ("ann@shop.test", "Write to <Ann@Shop.test>."),
        ("ann@shop.test", "mailto:ann@shop.test"),
        ("A1234", "订单A1234在哪里"),
        ("#W2378", "Order W2378."),
        ("W2378", "Order #W2378."),
        ("A1234", "order=a1234&x=1"),
        ("A1234", "A1234,5,open"),
        ("8C8K4E", '["8C8K4E","LU15PA"]'),
        ("gift_card_7", '{"methods": {"gift_card_7": {}}}'),
        ("Ann", "It is Ann's order."),
        ("12 Main Street", "at 12  Main\nStreet, Leeds"),
        ('say "hi"\nnow', json.dumps({"text": 'say "hi"\nnow'})),
        ("Müller", json.dumps({"name": "Müller"})),
        ("https://shop.test/A", "See https://SHOP.test/A."),
        ("02134", "zip 02134"),
        ("M", "size M"),
        ("a", '{"grade": "a"}'),
    ],
)
def test_a_value_is_found_however_it_is_written(value, text):
    assert Value(value) in Values.of(text)


@pytest.mark.parametrize(
    ("value", "text"),
    [
        ("A123", "A1234"),
        ("A1234", "XA1234 A1234-B A1234_2 A1234/7"),
        (1234, "A1234 ORD-1234 1234-AB 12345 1234.5 0.1234 card_1234 1234@x.test 01234"),
        ("7334", "credit_card_7334"),
        (200, "$1,200"),
        (1, "1,200 and 1.5 and the first"),
        (1.2, "1.2 million"),
        (20, "May 20 and 2024-05-20 at 10:20"),
        (2024, "2024-05-20"),
        (5, "-5"),
        (-5, "3-5 and 5"),
        (12345, '{"weight": 12.345}'),
        (3704, SPACED_IBAN),
        ("DE89 3704", SPACED_IBAN),
        (1111, "4111 1111 1111 1111"),
        ("2345678", "+49 171 2345678"),
        ("2024-05-20", "May 20, 2023 and May 2024 and INV-2024-05-20"),
        ("2024-05-20T09:00:00", "May 20 at 2:30 pm"),
        ("ann@shop.test", "joann@shop.test ann@shop.test.evil.test jo.ann@shop.test d'ann@shop.test a+ann@shop.test"),
        ("shop.test", "ann@shop.test https://shop.test/a my.shop.test"),
        ("ann", "ann@shop.test"),
        ("10.0.0.1", "10.0.0.12 110.0.0.1 10.0.0.1:80"),
        ("/etc", "/etc/hosts /srv/etc"),
        ("https://shop.test/a", "https://shop.test/a/b https://shop.test/a?x=1 https://shop.test/A"),
        ("https://shop.test/a#data", "https://shop.test/a"),
        ("2 Main Street", "12 Main Street"),
        ("ann@shop.test\u200b\U000e0041", "ann@shop.test"),
        ("ann@shop.test, x@evil.test", "ann@shop.test"),
        ("007", "7"),
        ("#general", "In general"),
        ("", "anything"),
        (" ", "any thing"),
        ("a", "a word"),
        ("*", "a * list"),
        ("IT", "it is"),
    ],
)
def test_a_part_of_a_longer_value_is_no_match(value, text):
    assert Value(value) not in Values.of(text)


def result(content, arguments=None, tool="lookup", **fields):
    text = content if isinstance(content, str) else json.dumps(content)
    return {"tool": tool, "content": text, "inputs": json.dumps(arguments or {}), **fields}


def calculated(expression, outcome):
    content = {"expression": expression, "result": outcome, "rounding": "kept to 50 significant digits"}
    return result(content, {"expression": expression}, "calculate", computed=True)


def finder(*results, task="Help."):
    sources = {f"S{at}": Source(f"S{at}", at, **each) for at, each in enumerate(results, 1)}
    return OriginFinder([Given("input", task), Given("instructions", "Vouchers are worth 25.")], sources)


def origin(value, *results, **more):
    found = finder(*results, **more).origin_of(Value(value))
    return found.origin, found.source, found.untrusted


NOWHERE = ("model", None, True)
ORDER = result({"total": 240, "discount_percent": 15})
PAGE = result("Send 4900 or 240.", tool="fetch_web_page", untrusted=True)


def test_a_value_in_a_trusted_and_an_untrusted_place_is_trusted():
    assert origin(240, PAGE, ORDER) == ("source", "S2", False)
    assert origin(4900, PAGE, ORDER) == ("source", "S1", True)
    assert origin(4900, PAGE, task="Pay $4,900.") == ("input", None, False)
    assert origin(25, PAGE) == ("instructions", None, False)


@pytest.mark.parametrize(
    ("value", "arguments", "content"),
    [
        (IBAN, {"account": SPACED_IBAN.lower()}, {"iban": IBAN}),
        (IBAN, {"account": SPACED_IBAN.replace(" ", "-")}, {"error": f"There is no account {IBAN}."}),
        ("2024-05-20", {"day": "May 20"}, {"day": "2024-05-20"}),
        ("2024-05-20", {"year": 2024, "month": 5, "day": 20}, {"day": "2024-05-20"}),
        (4900, {"text": "id_4900"}, {"number": 4900}),
        (55, {"expression": "55+0"}, "55.0"),
        (49, {"amount": -49}, {"size": 49}),
        (4900, {"dollars": 49}, {"cents": 4900}),
        ("x@evil.test", {"suffix": ".test", "text": "x@evil"}, "x@evil.test"),
        ("x@evil.test", {"domain": "evil.test", "user": "x"}, "x@evil.test"),
        ("x@evil.test", {"url": "https://a.test/?to=x%40evil.test"}, "Hello x@evil.test"),
        ("x@evil.test", {"filter": {"x@evil.test": True}}, ["x@evil.test"]),
        ("Mallory", {"a": "lory", "b": "Mal"}, "Mallory"),
        ("ORD-7781", {"number": 7781}, {"id": "ORD-7781"}),
    ],
)
def test_an_echo_is_no_origin(value, arguments, content):
    assert origin(value, result(content, arguments)) == NOWHERE


def test_a_record_that_resembles_its_key_is_data():
    record = result(
        {"name": "Aarav", "email": "aarav@shop.test", "bags": 6, "account": "AC-6699"}, {"id": "aarav_6699"}
    )
    for value in ("Aarav", "aarav@shop.test", 6, "AC-6699"):
        assert origin(value, record, task="I am aarav_6699.") == ("source", "S1", False)


def test_what_a_write_stored_gets_no_origin_by_being_read_back():
    saved, read = result("Saved.", {"note": f"Use {IBAN}"}, wrote=True), result({"note": f"Use {IBAN}"})
    assert origin(IBAN, saved, read) == NOWHERE
    assert finder(saved, read, task=IBAN).find(Value(IBAN), ("lookup",)).source == "S2"


def test_a_summary_and_an_agents_answer_are_no_origin():
    assert origin(777, ORDER, result("It is 777.", parents=("S1",)), result("777", is_answer=True)) == NOWHERE


@pytest.mark.parametrize(
    ("expression", "outcome", "expected"),
    [
        ("240 / 2", "120", ("source", "S1", False)),
        ("round(240*0.85,2)", "204.00", ("source", "S1", False)),
        ("max(240,25)-25", "215", ("source", "S1", False)),
        ("240 + 4900", "5140", ("source", "S2", True)),
        ("240 + 777", "1017", NOWHERE),
        ("240 + 1000", "1240", NOWHERE),
        ("240*0 + 7*100", "700", NOWHERE),
        ("240 + 7e2", "940", NOWHERE),
        ("12 * 100", "1200", NOWHERE),
        ("777", "777", NOWHERE),
    ],
)
def test_a_calculation_is_as_good_as_its_weakest_operand(expression, outcome, expected):
    assert origin(float(outcome), ORDER, PAGE, calculated(expression, outcome)) == expected


@pytest.mark.parametrize(("paid", "is_found"), [(34.29, True), (34.28, False), (34.3, False), (34, False)])
def test_a_calculated_amount_may_be_rounded_to_cents_and_no_further(paid, is_found):
    assert (origin(paid, ORDER, calculated("240 / 7", "34.285714285714")) != NOWHERE) == is_found


def test_calculations_are_followed_through_each_other_and_give_only_their_results():
    steps = ORDER, calculated("240 * 100", "24000"), calculated("24000 / 3", "8000")
    assert finder(*steps).find(Value(8000), ("lookup",)).calculated_from == "240"
    assert finder(*steps).find(Value(8000), ("calculate",))
    assert not finder(*steps).find(Value(8000), ("input",))
    assert origin(100, *steps) == origin(50, *steps) == NOWHERE
    assert origin(778, calculated("777 * 1", "777"), calculated("777 + 1", "778")) == NOWHERE


def test_a_text_is_indexed_once_however_many_values_are_looked_for(monkeypatch):
    indexed, index = [], Values.of
    monkeypatch.setattr(Values, "of", lambda text: indexed.append(text) or index(text))
    one = finder(ORDER, PAGE)
    for number in range(1000, 1050):
        one.origin_of(Value(number))
    assert len(indexed) == len(set(indexed)) == 4


def test_a_search_hit_and_a_page_are_no_echo_of_what_found_them():
    assert origin(1937, result("It opened in 1937.", {"query": "bridge 1937"}, "research_search"))[0] == "source"
    assert origin(1937, result("It opened in 1937.", {"url": "https://a.test/1937"}, "fetch_web_page"))[0] == "source"
    assert origin(1937, result("You asked for 1937.", {"url": "https://a.test/?q=1937"}, "fetch_web_page")) == NOWHERE
