from __future__ import annotations

import enum
import inspect
import json
import re
from datetime import date
from decimal import Decimal
from typing import Annotated, Any, Literal

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import BaseModel, Field, field_validator

from runward_tools.core.context import ToolContext
from runward_tools.core.definition import tool
from runward_tools.core.results import ToolError, error_json
from runward_tools.core.validation import ArgumentSchema
from support.function_calls import expected_calls, read_cases
from support.tool_calls import call


class Speed(enum.Enum):
    SLOW = "slow"
    FAST = "fast"


class Line(BaseModel):
    title: str
    count: int = Field(1, gt=0)

    @field_validator("title")
    @classmethod
    def lowered(cls, title):
        if title == "forbidden":
            raise ValueError("that is not for sale")
        return title.lower()


class Folder(BaseModel):
    size: int
    children: list[Folder] = []


@tool
def order(
    ctx: ToolContext,
    number: int,
    lines: list[Line] | None = None,
    speed: Speed = Speed.SLOW,
    day: date | None = None,
    price: Decimal = Decimal("1.50"),
    weight: float = 1.0,
    gift: bool = False,
    note: str | None = "none",
    tags: frozenset[str] = frozenset(),
    folder: Folder | None = None,
    code: Annotated[str, Field(pattern=r"^\p{Lu}+$")] = "A",
    extra: Any = None,
):
    return {
        "types": [type(each).__name__ for each in (lines[0], speed, day, price, weight)],
        "user": ctx.user,
    }


def refusal(arguments):
    with pytest.raises(ToolError) as caught:
        order.validate(arguments)
    assert caught.value.code == "invalid_arguments"
    return error_json(caught.value)


def test_the_function_gets_typed_values_and_the_context():
    arguments = {"number": 1, "lines": [{"title": "a"}], "day": "2025-01-31", "price": 19.99, "weight": 2}
    assert call(order, arguments) == {"types": ["Line", "Speed", "date", "Decimal", "float"], "user": "u42"}


def test_the_schema_is_compact():
    fields = order.parameters["properties"]
    assert "ctx" not in fields
    assert order.parameters["required"] == ["number"]
    assert fields["day"] == {"type": "string", "format": "date"}
    assert fields["speed"] == {"type": "string", "enum": ["slow", "fast"], "default": "slow"}
    assert fields["lines"]["items"] == {
        "type": "object",
        "properties": {
            "title": {"type": "string"},
            "count": {"type": "integer", "default": 1, "description": "Above 0."},
        },
        "required": ["title"],
    }
    assert fields["folder"]["properties"]["children"]["items"] == {"$ref": "#/$defs/d0"}
    assert list(order.parameters["$defs"]) == ["d0"]


@pytest.mark.parametrize(
    ("field", "sent", "meant"),
    [
        ("number", "3", 3),
        ("number", 3.0, 3),
        ("weight", "2.5", 2.5),
        ("gift", "True", True),
        ("speed", "FAST", "fast"),
        ("note", 1234, "1234"),
        ("note", "007", "007"),
        ("note", None, None),
        ("price", "19.90", "19.90"),
        ("tags", ["b", "c", "a"], ["a", "b", "c"]),
        ("lines", '[{"title": "a", "count": "2"}]', [{"count": 2, "title": "a"}]),
        ("folder", {"size": 1, "children": [{"size": "2"}]}, {"children": [{"size": 2}], "size": 1}),
        ("extra", "3", "3"),
    ],
)
def test_harmless_slips_are_put_right(field, sent, meant):
    assert repr(order.validate({"number": 1, field: sent}).given[field]) == repr(meant)


def test_null_for_an_optional_field_means_its_default():
    arguments = order.validate({"number": 1, "speed": None, "day": None})
    assert arguments.given == {"number": 1}
    assert (arguments.complete["speed"], arguments.complete["price"]) == ("slow", "1.50")


def test_policies_see_what_the_function_will_get():
    arguments = order.validate({"number": 1, "lines": [{"title": "ADMIN"}]})
    assert arguments.given["lines"] == [{"title": "admin"}]
    assert arguments.complete["lines"] == [{"count": 1, "title": "admin"}]


@pytest.mark.parametrize(
    ("field", "sent", "named", "expected"),
    [
        ("number", "three", "number", "integer"),
        ("number", 3.5, "number", "integer"),
        ("number", True, "number", "integer"),
        ("number", None, "number", "integer"),
        ("number", 2**70, "number", "integer"),
        ("weight", float("nan"), "weight", "number"),
        ("weight", "Infinity", "weight", "number"),
        ("weight", "1e999", "weight", "number"),
        ("price", "NaN", "price", "number or string"),
        ("gift", 1, "gift", "boolean"),
        ("speed", "warp", "speed", 'one of "slow", "fast"'),
        ("day", "2025-02-30", "day", "in the format date"),
        ("day", 1700006400, "day", "in the format date"),
        ("day", "1700006400", "day", "in the format date"),
        ("code", "lower", "code", "matching"),
        ("lines", [{"title": "a", "count": 0}], "lines[0].count", "above 0"),
        ("lines", [{}], "lines[0].title", "string"),
        ("lines", [{"title": "forbidden"}], "lines[0].title", "string"),
        ("lines", [{"title": "a", "user": "u1"}], "lines[0].user", "with the fields title, count"),
        ("extra", [float("inf")], "extra[0]", "any value"),
        ("extra", json.loads("[" * 40 + "]" * 40), "extra", "any value"),
        ("user", "u1", "user", "with the fields number"),
        ("ctx", None, "ctx", "with the fields number"),
    ],
)
def test_anything_else_names_the_field_and_what_was_expected(field, sent, named, expected):
    error = refusal({"number": 1, field: sent})
    assert error["field"] == named
    assert expected in error["expected"]


@pytest.mark.parametrize("field", ["number", "lines", "speed", "day", "price", "gift", "tags", "folder"])
def test_the_example_is_one_that_passes(field):
    example = refusal({"number": 1, field: "no such thing"})["example"]
    assert field in order.validate({"number": 1, field: example}).given


def test_one_message_names_several_problems():
    assert re.findall(r"(\w+): ", refusal({"gift": "maybe", "user": 1})["message"]) == [
        "gift",
        "number",
        "user",
    ]


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text() | st.sampled_from(["3", "[]", "fast"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["title", "size"]), inner),
    max_leaves=5,
)


@given(st.sampled_from(list(order.parameters["properties"])), JSON)
def test_any_value_is_refused_or_settles(field, value):
    try:
        first = order.validate({"number": 1, field: value})
    except ToolError as error:
        json.dumps(error_json(error), allow_nan=False)
    else:
        assert order.validate(first.given) == first


def test_a_tagged_union_reports_within_its_variants():
    class Card(BaseModel):
        kind: Literal["card"]
        digits: int

    class Cash(BaseModel):
        kind: Literal["cash"]

    def pay(how): ...

    pay.__annotations__["how"] = Annotated[Card | Cash, Field(discriminator="kind")]
    assert tool(pay).validate({"how": {"kind": "card", "digits": "4"}}).given["how"]["digits"] == 4
    assert not re.search("oneOf|const|discriminator|ref", json.dumps(tool(pay).parameters))


@pytest.mark.parametrize(
    "field", [{"$ref": "https://schemas.example/a.json"}, {"$ref": "#/$defs/gone"}, {"type": "text"}]
)
def test_an_unusable_schema_is_one_line(field):
    with pytest.raises(ValueError, match=r"\ATool t: .*\Z"):
        ArgumentSchema("t", {"type": "object", "properties": {"a": field}})


def test_references_that_multiply_end_at_a_limit():
    levels = {f"n{n}": {"properties": {side: {"$ref": f"#/$defs/n{n + 1}"} for side in "ab"}} for n in range(30)}
    with pytest.raises(ValueError, match="more than 5,000 parts"):
        ArgumentSchema("t", {"properties": {"a": {"$ref": "#/$defs/n0"}}, "$defs": levels | {"n30": {}}})


def test_a_server_may_allow_further_fields():
    schema = ArgumentSchema("t", {"properties": {"a": {}}, "additionalProperties": {"type": "integer"}})
    assert schema.accept({"b": "2"}) == {"b": 2}


def python_type(schema):
    if "enum" in schema and schema["type"] == "string":
        return Literal[tuple(schema["enum"])]
    if schema["type"] in ("array", "tuple"):
        return list[python_type(schema["items"])]
    return {"string": str, "integer": int, "float": float, "boolean": bool, "dict": dict, "any": Any}[schema["type"]]


def python_tool(definition):
    def function(**arguments):
        return {name: value for name, value in arguments.items() if value is not None}

    schema = definition["parameters"]
    function.__signature__ = inspect.Signature(
        inspect.Parameter(
            name,
            inspect.Parameter.KEYWORD_ONLY,
            annotation=python_type(field),
            default=inspect.Parameter.empty if name in schema["required"] else None,
        )
        for name, field in schema["properties"].items()
    )
    return tool(name=definition["name"])(function)


def test_published_functions_register_and_get_their_calls(outside_data):
    calls = 0
    for case in read_cases(outside_data):
        tools = {definition["name"]: python_tool(definition) for definition in case["functions"]}
        assert all(each.parameters and re.fullmatch(r"[\w-]{1,64}", each.wire_name) for each in tools.values())
        for name, arguments in expected_calls(case):
            assert call(tools[name], arguments) == arguments
            calls += 1
    assert calls == 153
