"""Whatever a provider sends becomes a valid reply and a usage."""

import asyncio
import json
from dataclasses import replace

import pytest

from runward.engine.model import Prompt, Reply, ToolCall, ToolMessage, Usage
from runward.testing.scripted import Raw, ScriptedModel
from support.providers import (
    LOOKUP,
    PROMPT,
    QUESTION,
    answering,
    ask,
    chat_call,
    chat_reply,
    output_message,
    responses_reply,
)

AT_LIMIT = {"prompt_tokens": 9, "completion_tokens": 1000}


def read(turn, prompt=PROMPT, limit=1000, **settings):
    with answering(turn, **settings) as (model, _):
        return asyncio.run(model.complete(prompt, limit))


def test_empty_missing_and_repeated_ids_are_replaced_and_good_ones_kept():
    earlier = [QUESTION, Reply("", (ToolCall("old", "lookup", {}),)), ToolMessage("old", "found")]
    sent = ["functions.lookup:0", "functions.lookup:0", "", None, "old", " "]
    turn = chat_reply(tool_calls=[chat_call(id) for id in sent])
    ids = [call.id for call in read(turn, prompt=Prompt("", earlier, [LOOKUP]))[0].calls]
    assert ids[0] == "functions.lookup:0"
    assert len(set(ids) - {"old"}) == len(sent)
    assert all(id.isalnum() for id in ids[1:])


def test_arguments_work_in_any_usual_wrapping():
    sent = ["", None, "null", " ", {"q": 1}, '{"q": 1}', json.dumps('{"q": 1}'), '{"q": "a\nb"}']
    reply, _ = read(chat_reply(tool_calls=[chat_call(arguments=each) for each in sent]))
    assert [call.arguments for call in reply.calls] == [{}] * 4 + [{"q": 1}] * 3 + [{"q": "a\nb"}]
    assert {call.broken_arguments for call in reply.calls} == {None}


def test_broken_arguments_are_kept_as_text():
    sent = ['{"q": ', "[1]", "7", '{"q": NaN}', '{"q": 1e999}', '{"q": "\\ud83d"}', "[" * 100_000]
    reply, _ = read(chat_reply(tool_calls=[chat_call(arguments=each) for each in sent]))
    assert [(call.arguments, call.broken_arguments) for call in reply.calls] == [({}, each) for each in sent]


@pytest.mark.parametrize(
    ("reason", "finish", "calls"),
    [
        ("stop", "stop", 1),
        (None, "stop", 1),
        ("length", "length", 0),
        ("content_filter", "content_filter", 0),
        ("content_filter: PROHIBITED_CONTENT", "content_filter", 0),
        ("sensitive", "content_filter", 0),
    ],
)
def test_only_a_finished_reply_has_calls(reason, finish, calls):
    reply, _ = read(chat_reply(reason, tool_calls=[chat_call()]))
    assert (reply.finish, len(reply.calls)) == (finish, calls)


@pytest.mark.parametrize(("reason", "finish"), [("max_output_tokens", "length"), ("content_filter",) * 2])
def test_an_incomplete_response_has_no_calls(reason, finish):
    item = {"type": "function_call", "call_id": "c1", "name": "lookup", "arguments": "{}"}
    turn = responses_reply(item, status="incomplete", incomplete_details={"reason": reason})
    assert read(turn, api="responses")[0] == Reply("", (), finish, cut_off_call=finish == "length")


@pytest.mark.parametrize(
    ("api", "turn"),
    [
        ("chat", chat_reply(refusal="No.")),
        ("chat", chat_reply(content=[{"type": "refusal", "refusal": "No."}])),
        (
            "responses",
            responses_reply({"type": "message", "content": [{"type": "refusal", "refusal": "No."}]}),
        ),
    ],
)
def test_a_refusal_is_marked(api, turn):
    assert read(turn, api=api)[0] == Reply("No.", (), "refusal")


def test_commentary_is_no_part_of_the_answer():
    turn = responses_reply(output_message("Hm.", phase="commentary"), output_message("42", phase="final_answer"))
    assert read(turn, api="responses")[0].text == "42"


def test_parts_are_joined_without_thinking():
    parts = [{"type": "text", "text": "4"}, {"type": "thinking", "text": "hm"}, {"type": "text", "text": "2"}]
    assert read(chat_reply(content=parts))[0].text == "42"


def test_a_call_in_markup_runs_only_where_tools_were_offered_and_the_reply_is_whole():
    content = 'Looking. <tool_call>{"name": "lookup", "arguments": {"q": 1}}</tool_call>'
    reply, _ = read(chat_reply(content=content))
    assert (reply.text, [(c.name, c.arguments) for c in reply.calls]) == ("Looking.", [("lookup", {"q": 1})])
    assert read(chat_reply(content=content), prompt=Prompt("", [QUESTION]))[0] == Reply("Looking.")
    assert read(chat_reply(content=content), prompt=replace(PROMPT, forbid_tools=True))[0] == Reply("Looking.")
    assert read(chat_reply("length", content=content))[0] == Reply("Looking.", (), "length", cut_off_call=True)


@pytest.mark.parametrize(
    ("turn", "in_a_call"),
    [
        (chat_reply("length", tool_calls=[chat_call(arguments='{"q')]), True),
        (chat_reply("length", content='<tool_call>{"name": "look'), True),
        (chat_reply("length", content="Looking. <tool_call>\n"), True),
        (chat_reply("tool_calls", AT_LIMIT, tool_calls=[chat_call(), chat_call(arguments='{"q')]), True),
        (chat_reply("length", content="Half an ans"), False),
        (chat_reply("length", content='<think>Maybe <tool_call>{"name": "look'), False),
    ],
)
def test_a_cut_off_call_is_told_from_a_cut_off_answer(turn, in_a_call):
    reply, _ = read(turn)
    assert (reply.finish, reply.calls, reply.cut_off_call) == ("length", (), in_a_call)


def test_a_whole_call_that_ends_at_the_output_limit_runs():
    assert read(chat_reply("tool_calls", AT_LIMIT, tool_calls=[chat_call()]))[0].calls


def test_a_call_given_both_ways_runs_once():
    turn = chat_reply(content='<tool_call>{"name": "lookup"}</tool_call>', tool_calls=[chat_call()])
    assert read(turn)[0] == Reply("", (ToolCall("c1", "lookup", {}),))


def test_bytes_that_are_not_utf8_do_not_cost_the_reply():
    with ScriptedModel(Raw(b'{"choices": [{"message": {"content": "ok \xe4\xb8"}}]}')) as server:
        assert ask(server.base_url)[0].text == "ok \ufffd"


@pytest.mark.parametrize(
    ("extra", "expected"),
    [
        ({}, Usage(100, 0, 10, 0)),
        ({"total_tokens": 150}, Usage(100, 0, 50, 40)),
        ({"total_tokens": 3}, Usage(100, 0, 10, 0)),
        ({"completion_tokens_details": {"reasoning_tokens": 4}}, Usage(100, 0, 10, 4)),
        ({"prompt_tokens_details": {"cached_tokens": 64}}, Usage(100, 64, 10, 0)),
        ({"prompt_cache_hit_tokens": 64, "prompt_tokens_details": None}, Usage(100, 64, 10, 0)),
        ({"cached_tokens": 900}, Usage(100, 100, 10, 0)),
    ],
)
def test_reported_usage(extra, expected):
    usage = {"prompt_tokens": 100, "completion_tokens": 10, **extra}
    assert read(chat_reply(content="42", usage=usage))[1] == expected


@pytest.mark.parametrize("reported", [None, {"prompt_tokens": 0, "completion_tokens": 0}, {"prompt_tokens": -5}])
def test_missing_usage_is_estimated_with_reasoning_counted(reported):
    turn = chat_reply(content="x" * 400, reasoning_content="y" * 400, usage=reported)
    _, usage = read(turn, prompt=Prompt("z" * 4000, [QUESTION]))
    assert usage.estimated
    assert 1000 <= usage.input_tokens < 1100
    assert 200 <= usage.output_tokens < 220


@pytest.mark.parametrize("turn", [chat_reply(content="x" * 4000), chat_reply("length", content="")])
def test_an_estimate_reaches_but_never_passes_the_output_limit(turn):
    assert read(turn, limit=50)[1].output_tokens == 50
