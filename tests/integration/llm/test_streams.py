import asyncio
import json

import pytest

from runward.engine.model import ModelError
from runward.llm import anthropic, chat, responses
from runward.llm.streams import read_stream
from runward.testing.scripted import Raw, ScriptedModel, call
from support.providers import answering, ask, chat_reply, complete_once, error_from

APIS = {"chat": chat, "responses": responses, "anthropic": anthropic}


def stream(*events):
    return "".join(f"data: {event if isinstance(event, str) else json.dumps(event)}\n\n" for event in events)


def delta(**fields):
    return {"choices": [{"delta": fields}]}


def read(api, text, chunk_size=4096):
    async def chunks():
        data = text.encode()
        for at in range(0, len(data), chunk_size):
            yield data[at : at + chunk_size]

    async def go():
        with answering(Raw(await read_stream(chunks(), APIS[api].gather)), api=api) as (model, _):
            return await complete_once(model, limit=100_000)

    return asyncio.run(go())


def expected(api, events):
    """The text, the calls' names, all their arguments as one text, and the tokens in and out."""
    if api == "responses":
        output, usage = events[-1]["response"]["output"], events[-1]["response"]["usage"]
        text = "".join(part["text"] for item in output if item["type"] == "message" for part in item["content"])
        calls = [item for item in output if item["type"] == "function_call"]
    elif api == "chat":
        deltas = [choice["delta"] for event in events for choice in event["choices"]]
        text = "".join(each.get("content") or "" for each in deltas)
        calls = [fragment["function"] for each in deltas for fragment in each.get("tool_calls") or ()]
        usage = [event["usage"] for event in events if event.get("usage")][-1]
    else:
        text = "".join(event.get("delta", {}).get("text", "") for event in events)
        uses = {it["index"]: it for it in events if it.get("content_block", {}).get("type") == "tool_use"}
        calls = [use["content_block"] for use in uses.values()]
        calls += [
            {"arguments": it["delta"]["partial_json"]} for it in events if "delta" in it and it.get("index") in uses
        ]
        usage = events[-2]["usage"]
    tokens = [
        usage.get("input_tokens") or usage["prompt_tokens"],
        usage.get("output_tokens") or usage["completion_tokens"],
    ]
    names, arguments = [it["name"] for it in calls if it.get("name")], "".join(it.get("arguments", "") for it in calls)
    return "".join(text.split()), names, [json.loads(arguments)] if names else [], tokens


def test_every_recorded_stream_is_read_rightly_or_classified(outside_data):
    errors = []
    for record in map(json.loads, (outside_data / "streamed_replies.jsonl").read_bytes().splitlines()):
        api, body = record["api"].replace("messages", "anthropic"), record["body"]
        try:
            reply, usage = read(api, body)
        except ModelError as error:
            errors.append((record["host"], error.kind, error.maybe_billed))
            continue
        events = [json.loads(line[5:]) for line in body.split("\n") if line.startswith("data: {")]
        names, arguments = [each.name for each in reply.calls], [each.arguments for each in reply.calls]
        tokens = [usage.input_tokens, usage.output_tokens]
        assert ("".join(reply.text.split()), names, arguments, tokens) == expected(api, events), record["id"]
        assert read(api, body.replace("\n", "\r\n"), chunk_size=37) == (reply, usage)
        with pytest.raises(ModelError, match="broke off"):
            read(api, body[: body.rindex("data:") + 9])
    assert errors == [("openrouter.ai", "final", True), ("api.groq.com", "passing", True)]


@pytest.mark.parametrize("api", APIS)
def test_a_stream_gives_what_the_plain_reply_gives(api):
    with ScriptedModel([call("lookup", text="größer\u2028als " * 5), call("lookup")], reasoning=True) as server:
        (plain, _), (streamed, usage) = (ask(server.base_url, api=api, stream=stream) for stream in (False, True))
    assert [each.arguments for each in streamed.calls] == [each.arguments for each in plain.calls]
    assert "Thinking before" in json.dumps(streamed.echo) and not usage.estimated
    assert [request.get("stream") for request in server.requests] == [None, True]


def test_characters_and_line_ends_may_be_split_anywhere():
    text = "\ufeff: hello\r\n\r\n" + 'data: {"choices": [{"delta":\r\ndata: {"content": "ö\u2028語"}}]}\r\rdata:[DONE]'
    assert read("chat", text, chunk_size=1)[0].text == "ö\u2028語"


def test_a_surrogate_pair_may_be_split_between_events():
    halves = [{"choices": [{"delta": {"content": half}}]} for half in ("\ud83d", "\ude00")]
    text = "".join(f"data: {json.dumps(event)}\n\n" for event in halves) + "data: [DONE]"
    assert read("chat", text)[0].text == "😀"


@pytest.mark.parametrize("ids", [("a", "b"), ("", "")])
def test_calls_that_share_an_index_stay_apart(ids):
    calls = [
        {"index": 0, "id": id, "function": {"name": "lookup", "arguments": f'{{"n": {n}}}'}} for n, id in enumerate(ids)
    ]
    reply, _ = read("chat", stream(*(delta(tool_calls=[each]) for each in calls), "[DONE]"))
    assert [each.arguments for each in reply.calls] == [{"n": 0}, {"n": 1}]


@pytest.mark.parametrize(
    ("api", "events", "kind"),
    [
        ("chat", [delta(content="Half")], "passing"),
        ("chat", [delta(content="Half"), '{"choices": [{"del', delta(content="."), "[DONE]"], "passing"),
        ("chat", [delta(content="Half"), {"error": {"code": 429, "message": "Slow down."}}, "[DONE]"], "throttled"),
        ("chat", ["[DONE]"], "passing"),
        ("responses", [{"type": "response.failed", "response": {"error": {"code": "server_error"}}}], "passing"),
        ("responses", [{"type": "response.created"}, {"type": "error", "code": "rate_limit_exceeded"}], "throttled"),
        ("anthropic", [{"type": "message_start"}, {"type": "error", "error": {"type": "overloaded_error"}}], "passing"),
        (
            "anthropic",
            [{"type": "message_start"}, {"type": "error", "error": {"type": "rate_limit_error"}}],
            "throttled",
        ),
    ],
)
def test_a_stream_that_breaks_is_a_failed_call_that_may_be_billed(api, events, kind):
    with ScriptedModel(Raw(stream(*events))) as server:
        error = error_from(server.base_url, api=api, stream=True)
    assert (error.kind, error.maybe_billed) == (kind, True)
    assert "base_url" not in str(error)


def test_a_server_that_ignores_stream_is_still_read():
    with ScriptedModel(chat_reply(content="Whole.")) as server:
        assert ask(server.base_url, stream=True)[0].text == "Whole."
