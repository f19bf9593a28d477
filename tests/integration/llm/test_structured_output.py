import asyncio
import json
from dataclasses import replace

import pytest
from jsonschema import validate
from pydantic import BaseModel, Field

from runward.llm import anthropic
from runward.llm.schemas import OPENAI, enforceable, without_added_nulls
from runward.testing.scripted import Raw, ScriptedModel
from support.providers import PROMPT, model_at


class Part(BaseModel):
    name: str = Field(max_length=9)
    count: int = Field(1, ge=1)
    note: str | None = None


class Order(BaseModel):
    parts: list[Part]
    spare: Part | None = None


class Tree(BaseModel):
    size: int = 0
    branches: list["Tree"]


class Forest(BaseModel):
    tree: Tree


def an_object(**properties):
    return {"type": "object", "properties": properties}


ORDER = Order.model_json_schema()


def request(prompt=PROMPT, **settings):
    return json.loads(model_at("http://127.0.0.1:1/v1", **settings).request(replace(prompt, output_schema=ORDER), 100))


def test_openai_gets_optional_fields_as_nullable_and_the_nulls_are_taken_out_again():
    part = {"name": "tent", "count": None, "note": None}
    answer = {"parts": [part], "spare": part}
    validate(answer, strict := enforceable(ORDER, OPENAI))
    assert strict["properties"]["parts"]["items"]["required"] == ["name", "count", "note"]
    cleaned = json.loads(without_added_nulls(json.dumps(answer), ORDER))
    assert cleaned == {"parts": [{"name": "tent", "note": None}], "spare": {"name": "tent", "note": None}}


def test_anthropic_gets_optional_fields_as_they_are_and_bounds_in_words():
    part = enforceable(ORDER, anthropic.SCHEMAS)["properties"]["parts"]["items"]
    assert (part["required"], part["additionalProperties"]) == (["name"], False)
    assert part["properties"]["count"] == {"type": "integer", "description": "minimum: 1"}


def test_only_openai_takes_recursion():
    schema, answer = Forest.model_json_schema(), {"tree": {"size": 1, "branches": [{"size": None, "branches": []}]}}
    validate(answer, enforceable(schema, OPENAI))
    validate(json.loads(without_added_nulls(json.dumps(answer), schema)), schema)
    assert enforceable(schema, anthropic.SCHEMAS) is None


@pytest.mark.parametrize(
    ("schema", "fits"),
    [
        ({"type": "object"}, [False, False]),
        (an_object(a={"type": "string"}) | {"additionalProperties": {"type": "string"}}, [False, False]),
        (an_object(a={"type": "string"}) | {"required": ["b"]}, [False, False]),
        (an_object(a={}), [False, False]),
        (an_object(a={"type": "array"}), [False, False]),
        (an_object(a={"oneOf": [{"type": "string"}]}), [False, False]),
        (an_object(a={"enum": list(range(1001))}), [False, False]),
        ({"type": "array", "items": {"type": "string"}}, [False, True]),
        (an_object(**{f"f{n}": {"type": "string"} for n in range(25)}), [True, False]),
        (an_object(**{f"f{n}": {"type": ["string", "null"]} for n in range(17)}), [True, False]),
    ],
)
def test_a_schema_outside_the_subset_is_left_to_the_prompt(schema, fits):
    assert [enforceable(schema, subset) is not None for subset in (OPENAI, anthropic.SCHEMAS)] == fits


def test_the_schema_goes_with_tools_only_where_they_can_still_be_called():
    assert "response_format" not in request()
    assert "response_format" in request(replace(PROMPT, tools=()))
    assert "response_format" not in request(replace(PROMPT, tools=()), provider="deepseek")
    assert request(provider="openai")["response_format"]["json_schema"]["strict"] is True
    assert request(provider="openai", api="responses")["text"]["format"]["strict"] is True
    config = request(api="anthropic", extra_body={"output_config": {"effort": "low"}})["output_config"]
    assert (config["effort"], config["format"]["type"]) == ("low", "json_schema")


@pytest.mark.parametrize("refusal", [Raw({"detail": "Extra inputs."}, 422), Raw({"error": "Bad grammar."}, 500)])
def test_a_server_that_refuses_the_schema_is_sent_it_once(refusal):
    async def ask_twice(model):
        replies = [await model.complete(replace(PROMPT, tools=(), output_schema=ORDER), 100) for _ in range(2)]
        await model.aclose()
        return [reply.text for reply, _ in replies]

    with ScriptedModel(lambda request: refusal if "response_format" in request else "{}") as server:
        assert asyncio.run(ask_twice(model_at(server.base_url))) == ["{}", "{}"]
    assert ["response_format" in each for each in server.requests] == [True, False, False]


def test_an_enforced_answer_is_still_checked_against_the_original(project):
    answers = [{"parts": [{"name": name, "count": None, "note": None}], "spare": None} for name in ("x" * 10, "tent")]
    model = project.model(*map(json.dumps, answers))
    project.agent(output_schema=ORDER)
    assert project.run().output == {"parts": [{"name": "tent", "note": None}], "spare": None}
    assert ["response_format" in each for each in model.requests] == [True, True]
