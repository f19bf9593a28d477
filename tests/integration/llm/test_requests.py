"""What is sent is acceptable to a strict provider, whatever happened before."""

import json
from dataclasses import replace

import pytest

from runward.engine.model import Prompt, Reply, ToolCall, ToolMessage, UserMessage
from runward.testing.scripted import Raw, ScriptedModel, call
from runward.testing.standin import SEARCH, reply_to
from support.providers import (
    LOOKUP,
    PROMPT,
    QUESTION,
    ask,
    chat_call,
    chat_reply,
    output_message,
    responses_reply,
)

both_apis = pytest.mark.parametrize("api", ["chat", "responses"])


def after(reply, tools=(LOOKUP,)):
    """The next prompt, with the reply as it comes back from the database."""
    stored = replace(reply, echo=json.loads(json.dumps(reply.echo)))
    results = [ToolMessage(each.id, "found") for each in reply.calls] or [UserMessage("Go on.")]
    return Prompt("Be brief.", [QUESTION, stored, *results], tools)


def sent_for(prompt, **settings):
    with ScriptedModel("Done.") as server:
        ask(server.base_url, prompt, **settings)
    return server.requests[0]


def sent_back(turn, **settings):
    with ScriptedModel(turn, "Done.") as server:
        ask(server.base_url, after(ask(server.base_url, **settings)[0]), **settings)
    return server.requests[1]


@both_apis
def test_reasoning_survives_a_recovery_and_a_last_round_without_tools(api):
    with ScriptedModel([call("lookup", q=1), call("lookup", q=2)], "Done.", reasoning=True) as server:
        first, used_first = ask(server.base_url, api=api)
        last, used_last = ask(server.base_url, replace(after(first, ()), require_tool=True), api=api)
    assert [each.arguments for each in first.calls] == [{"q": 1}, {"q": 2}]
    assert last.text == "Done."
    assert server.billed_tokens == sum(u.input_tokens + u.output_tokens for u in (used_first, used_last))


@both_apis
@pytest.mark.parametrize("turn", ["", "long " * 100, call("lookup", q="long " * 100)])
def test_an_empty_or_cut_off_reply_can_be_sent_back(api, turn):
    with ScriptedModel(turn, "Done.", reasoning=True) as server:
        first, _ = ask(server.base_url, limit=16, api=api)
        assert (first.finish, first.calls) == ("length" if turn else "stop", ())
        assert first.cut_off_call == (not isinstance(turn, str))
        assert ask(server.base_url, after(first), api=api)[0].text == "Done."


@both_apis
def test_a_history_of_bad_calls_is_made_valid(api):
    bad = Reply("", (ToolCall("a", "web.search 搜", {}, '{"q'), ToolCall("b", "", {"q": "\ud83d"})))
    round_ = [bad, ToolMessage("a", ""), ToolMessage("b", "half \ud83d")]
    sent = json.dumps(sent_for(Prompt("", [QUESTION, *round_, *round_]), api=api))
    assert "web_search" in sent
    assert "half ?" in sent


@pytest.mark.parametrize(
    ("first_api", "other"),
    [("chat", {"name": "other"}), ("chat", {"api": "responses"}), ("responses", {"api": "responses"})],
)
def test_a_fallback_gets_none_of_another_models_reasoning(first_api, other):
    with ScriptedModel(call("lookup"), reasoning=True) as server:
        reply, _ = ask(server.base_url, api=first_api)
    assert "Thinking" in json.dumps(reply.echo)
    assert "Thinking" not in json.dumps(sent_for(after(reply), **other))


def test_providers_that_demand_reasoning_get_a_placeholder_for_foreign_calls():
    prompt = after(Reply("", (ToolCall("x" * 50, "lookup", {}),)))
    assert sent_for(prompt, provider="kimi")["messages"][2]["reasoning_content"] == " "
    signed = sent_for(prompt, provider="gemini")["messages"][2]["tool_calls"][0]
    assert signed["extra_content"]["google"]["thought_signature"] == "skip_thought_signature_validator"
    plain = sent_for(prompt, provider="openai")["messages"][2]
    assert set(plain) == {"role", "content", "tool_calls"}
    assert len(plain["tool_calls"][0]["id"]) <= 40


def test_a_thought_signature_goes_back_with_its_own_call():
    calls = [chat_call("a", extra_content={"google": {"thought_signature": "sig"}}), chat_call("b")]
    assert sent_back(chat_reply(tool_calls=calls), provider="gemini")["messages"][2]["tool_calls"] == calls


def test_reasoning_goes_back_once_and_only_where_it_is_accepted():
    details = [{"type": "reasoning.text", "text": "hm", "signature": "sig"}]
    turn = chat_reply(content="42", reasoning="hm", reasoning_details=details)
    assert sent_back(turn)["messages"][2] == {
        "role": "assistant",
        "content": "42",
        "reasoning_details": details,
    }
    assert sent_back(turn, provider="groq")["messages"][2] == {"role": "assistant", "content": "42"}


def test_response_items_go_back_unchanged_and_in_order():
    output = [
        {"type": "reasoning", "id": "rs_1", "summary": [], "encrypted_content": "one"},
        output_message("Looking.", id="msg_1", phase="commentary"),
        {"type": "reasoning", "id": "rs_2", "summary": [], "encrypted_content": "two"},
        {"type": "function_call", "id": "fc_1", "call_id": "c1", "name": "lookup", "arguments": "{}"},
    ]
    request = sent_back(responses_reply(*output), api="responses")
    assert request["input"][1:-1] == output
    assert (request["store"], request["include"]) == (False, ["reasoning.encrypted_content"])


def test_reasoning_that_lives_only_at_the_provider_is_not_referred_to():
    turn = responses_reply({"type": "reasoning", "id": "rs_1", "summary": []}, output_message("42", id="msg_1"))
    assert sent_back(turn, api="responses")["input"][1:-1] == [{"role": "assistant", "content": "42"}]


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ({}, {"max_tokens": 1000, "tool_choice": "required"}),
        ({"provider": "openai"}, {"max_completion_tokens": 1000, "tool_choice": "required"}),
        ({"provider": "deepseek"}, {"max_tokens": 1000}),
        (
            {"provider": "glm", "profile": {"output_limit_field": "max_completion_tokens"}},
            {"max_completion_tokens": 1000},
        ),
        ({"provider": "qwen", "extra_body": {"seed": 7}}, {"max_tokens": 1000, "seed": 7}),
    ],
)
def test_the_profile_shapes_the_request(settings, expected):
    request = sent_for(replace(PROMPT, require_tool=True), **settings)
    assert {name: request[name] for name in request.keys() - {"model", "messages", "tools"}} == expected


@both_apis
@pytest.mark.parametrize(
    ("settings", "kept"),
    [
        ({}, True),
        ({"provider": "openai"}, True),
        ({"provider": "ollama"}, False),
        ({"provider": "glm"}, False),
        ({"profile": {"can_forbid_tools": False}}, False),
    ],
)
def test_forbidden_tools_are_kept_where_the_provider_obeys_tool_choice_none(api, settings, kept):
    with ScriptedModel(lambda request: call("lookup") if "tools" in request else "Done.") as server:
        reply, _ = ask(server.base_url, replace(PROMPT, forbid_tools=True), api=api, **settings)
    assert reply.text == "Done."
    assert ("tools" in server.requests[0], server.requests[0].get("tool_choice")) == (kept, "none" if kept else None)


def test_a_server_that_refuses_tool_choice_none_is_asked_without_tools():
    refusal = Raw({"error": {"message": "tool_choice must be auto"}}, 400)
    with ScriptedModel(lambda request: refusal if "tool_choice" in request else "Done.") as server:
        assert ask(server.base_url, replace(PROMPT, forbid_tools=True))[0].text == "Done."
    assert ["tools" in request for request in server.requests] == [True, False]


def test_the_stand_in_answers_when_tools_are_forbidden():
    prompt = replace(PROMPT, tools=[replace(LOOKUP, name=SEARCH)])
    with ScriptedModel(reply_to) as server:
        assert ask(server.base_url, prompt)[0].calls
        assert ask(server.base_url, replace(prompt, forbid_tools=True))[0].text.startswith("I found nothing")
