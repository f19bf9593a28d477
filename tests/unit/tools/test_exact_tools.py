import json
from datetime import UTC, date, datetime, timedelta
from decimal import Decimal
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from runward_policies.source import Source
from runward_tools.builtin.arithmetic import calculate
from runward_tools.builtin.dates import add_to_date, check_date, convert_time_zone, get_current_time, time_between
from runward_tools.builtin.formats import convert_format
from runward_tools.core.results import ToolError
from support.tool_calls import call, context

BERLIN = {"timezone": "Europe/Berlin"}


def result(tool, **arguments):
    return json.loads(tool(context(), **tool.validate(arguments).values).text)


def error_code(tool, **arguments):
    with pytest.raises(ToolError) as caught:
        result(tool, **arguments)
    return caught.value.code


@pytest.mark.parametrize(
    ("expression", "value", "rounding"),
    [
        ("0.1 + 0.2", "0.3", "none"),
        ("12345678901234567890.123456789 + 1", "12345678901234567891.123456789", "none"),
        ("round(2.675, 2)", "2.68", "halves away from zero"),
        ("round(-2.5)", "-3", "halves away from zero"),
        ("round(1250, -2)", "1300", "halves away from zero"),
        ("round(-0.001, 2)", "0.00", "halves away from zero"),
        ("2 / 3", "0." + "6" * 49 + "7", "not exact: kept to 50 significant digits"),
        ("1 + 2^3 × （4 ÷ 2）", "17", "none"),
        ("-2 ** 2", "-4", "none"),
        ("100 / 0.1", "1000", "none"),
        ("mean(1, 2, 6) + sum(1, 2) + max(1, 5) + floor(-1.5) + mod(7, 4) + sqrt(16)", "16", "none"),
        ("sum([1, 2]) * ([1 + 1])", "6", "none"),
        ("9.11 > 9.9", False, "none"),
    ],
)
def test_calculate(expression, value, rounding):
    expected = {"expression": expression, "result": value, "rounding": rounding}
    assert result(calculate, expression=expression) == expected


@pytest.mark.parametrize(
    ("code", "expressions"),
    [
        ("undefined_result", ["1/0", "0/0", "sqrt(-1)", "1 / 0 ** -1", "ln(0)", "round(1, 99)"]),
        ("out_of_range", ["9 ** 9 ** 9", "1e99999", "exp(1e9)", "0.1 ** 5000"]),
        ("invalid_expression", ["", "200 * 15% + 3", "1,200 + 1", "$5", "x", "'a' * 3", "(1).real", "1; 2"]),
        ("invalid_expression", ["max()", "round(1, 0.5)", "2²", "1\0", "True", "abs", "-" * 999 + "1"]),
        ("invalid_arguments", ["1+" * 600 + "1"]),
    ],
)
def test_calculate_refuses(code, expressions):
    assert {each: error_code(calculate, expression=each) for each in expressions} == dict.fromkeys(expressions, code)


MONEY = st.decimals(Decimal("-1e9"), Decimal("1e9"), places=4)


@given(MONEY, MONEY, MONEY)
def test_calculate_agrees_with_fractions(a, b, c):
    answer = result(calculate, expression=f"{a} * {b} - {c}")
    assert Fraction(answer["result"]) == Fraction(a) * Fraction(b) - Fraction(c)


def test_parents_are_the_fewest_sources_that_hold_the_figures():
    summary = Source("S4", 4, "summarize_docs", "1200 for 3 at 0.19", parents=("S2",))
    ctx = context("Chapter 3", "3 chairs cost $1,200.00.", '{"vat": 0.19}', summary, "12000 and 0.195")
    assert call(calculate, {"expression": "1200 / 3 * (7 + 0.19)"}, ctx).parents == ("S2", "S3")
    assert call(calculate, {"expression": "41 + 42"}, ctx).parents == ()


@pytest.mark.parametrize(
    ("written", "operand"),
    [("15% off", "0.15"), ("$4.2 billion", "4200000000"), ("1.2万", "12000"), ("a,5,120", "120")],
)
def test_a_number_is_traced_however_it_is_written(written, operand):
    assert call(calculate, {"expression": f"{operand} * 77"}, context(written)).parents == ("S1",)


def test_a_chain_of_calculations_leads_back_to_raw_data():
    first = call(calculate, {"expression": "19.99 * 3"}, context("19.99"))
    ctx = context("19.99", Source("S2", 2, "calculate", first.text, parents=first.parents))
    assert (first.parents, call(calculate, {"expression": "59.97 / 7"}, ctx).parents) == (("S1",), ("S2",))


@pytest.mark.parametrize("written", ["2025-03-05T10:00", "March 5, 2025", "5th Mar 2025", "于2025年3月5日发货"])
def test_a_date_is_traced_however_it_is_written(written):
    ctx = context(written, "In 2025, 3 of 5 agreed.")
    assert call(add_to_date, {"start": "2025-03-05", "days": 1}, ctx).parents == ("S1",)


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ({"start": "2024-01-31", "months": 1}, "2024-02-29"),
        ({"start": "2024-02-29", "years": -1}, "2023-02-28"),
        ({"start": "2025-03-07", "weekdays": 1}, "2025-03-10"),
        ({"start": "2025-03-09", "weekdays": -5}, "2025-03-03"),
        ({"start": "2025-03-29T12:00", "days": 1, **BERLIN}, "2025-03-30T12:00:00+02:00"),
        ({"start": "2025-03-29T12:00", "hours": 24, **BERLIN}, "2025-03-30T13:00:00+02:00"),
        ({"start": "2025-10-26T02:30+01:00", "minutes": 10, **BERLIN}, "2025-10-26T02:40:00+01:00"),
        ({"start": "2025-01-31T01:00+08:00", "months": 1}, "2025-02-28T01:00:00+08:00"),
    ],
)
def test_add_to_date(arguments, expected):
    assert result(add_to_date, **arguments)["result"] == expected


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        ({"start": "03/05/2025"}, "unreadable_date"),
        ({"start": "2025-01-31+08:00"}, "unreadable_date"),
        ({"start": "2025-02-29"}, "invalid_date"),
        ({"start": "2025-03-29T02:30", "days": 1, **BERLIN}, "invalid_date"),
        ({"start": "2025-10-26T02:30", **BERLIN}, "ambiguous_time"),
        ({"start": "2025-01-01", "timezone": "Europe"}, "unknown_time_zone"),
        ({"start": "2025-01-01", "years": 9000}, "out_of_range"),
        ({"start": "2025-01-01", "weekdays": 10**15}, "out_of_range"),
    ],
)
def test_dates_are_never_guessed(arguments, code):
    assert error_code(add_to_date, **arguments) == code


@given(st.dates(date(1990, 1, 1), date(2050, 1, 1)), st.integers(1, 40))
def test_weekdays_agree_with_counting(start, count):
    following = (start + timedelta(n) for n in range(1, 70))
    end = [day for day in following if day.weekday() < 5][count - 1]
    assert result(add_to_date, start=str(start), weekdays=count)["result"] == str(end)
    assert result(time_between, start=str(start), end=str(end))["weekdays"] == count


def test_time_between():
    age = result(time_between, start="2000-03-06", end="2025-03-05")
    assert (age["whole_years"], age["whole_months"], age["days"]) == (24, 299, 9130)
    short_day = result(time_between, start="2025-03-31", end="2025-03-30", **BERLIN)
    assert (short_day["days"], short_day["seconds"]) == (-1, -23 * 3600)


def test_check_date():
    assert result(check_date, date="2024-02-29")["weekday"] == "Thursday"
    assert result(check_date, date="2100-02-29")["valid"] is False
    assert "clocks skip it" in result(check_date, date="2025-03-30T02:30", **BERLIN)["problem"]
    assert error_code(check_date, date="March 5") == "unreadable_date"


def test_convert_time_zone():
    zones = {"from_zone": "America/New_York", "to_zone": "Asia/Kathmandu"}
    assert result(convert_time_zone, time="2025-07-01 20:00", **zones)["result"] == "2025-07-02T05:45:00+05:45"


def test_the_current_time_is_now_and_may_be_asked_again():
    before = datetime.now(UTC).replace(microsecond=0)
    now = datetime.fromisoformat(call(get_current_time, {"timezone": "Asia/Shanghai"})["result"])
    assert before <= now <= datetime.now(UTC)
    assert now.utcoffset() == timedelta(hours=8)
    assert get_current_time.repeatable


def converted(table, source, target):
    return result(convert_format, table=table, from_format=source, to_format=target)["result"]


def test_conversion_keeps_values_as_written():
    table = '[{"item": "a|b", "price": 19.90}, {"item": "茶, 绿", "sizes": [1.10]}]'
    assert converted(table, "json", "csv") == 'item,price,sizes\r\na|b,19.90,\r\n"茶, 绿",,[1.10]\r\n'
    assert converted(table, "json", "markdown").splitlines()[2] == r"| a\|b | 19.90 |  |"
    assert converted("zip\tn\n01067\t1.0\n", "tsv", "json") == '[{"zip":"01067","n":"1.0"}]'


@given(st.lists(st.fixed_dictionaries({"a": st.text(), "b": st.text()}), min_size=1, max_size=4))
def test_text_survives_a_round_trip(records):
    assert json.loads(converted(converted(json.dumps(records), "json", "csv"), "csv", "json")) == records


@pytest.mark.parametrize(
    ("table", "source"),
    [
        ("a,b\n1", "csv"),
        ("a,a\n1,2", "csv"),
        ("", "csv"),
        ('a\n"1', "csv"),
        ("[1]", "json"),
        ("[" * 9999, "json"),
    ],
    ids=["ragged", "twice", "empty", "open quote", "no objects", "deep"],
)
def test_a_broken_table_is_refused(table, source):
    assert error_code(convert_format, table=table, from_format=source, to_format="tsv") == "invalid_table"
