"""Runs on the Messages API, against a server that checks signatures and keeps a prompt cache."""

import asyncio
import itertools
import json
from dataclasses import replace
from decimal import Decimal

import pytest

from runward import tool
from runward.engine.model import ModelError, Reply, ToolCall, ToolMessage, UserMessage
from runward.llm.prices import price_of
from runward.settings.environment import model_from, parse_environment
from runward.settings.models import ModelSettings
from runward.testing.scripted import Raw, ScriptedModel, call
from support.providers import PROMPT, QUESTION, answering, ask, complete_once

THINKS = {"reasoning": True}


@tool(effect="read")
def page(number: int, size: int = 10) -> str:
    """Read a page."""
    return f"Page {number}. " + "Rivers run to the sea. " * size


@tool(effect="write")
def send(text: str) -> str:
    """Send a message."""
    return "Sent."


def thinking_in(request):
    return [block for message in request["messages"] for block in message["content"] if block["type"] == "thinking"]


def message(*content, stop_reason="end_turn", **usage):
    return Raw(
        {"content": content, "stop_reason": stop_reason, "usage": {"input_tokens": 9, "output_tokens": 3} | usage}
    )


def text(words):
    return {"type": "text", "text": words}


def error(status, type, message, **more):
    return Raw({"type": "error", "error": {"type": type, "message": message, **more}}, status)


def in_turn(*turns):
    """A script that goes by the number of requests, whatever their history."""
    remaining = iter(turns)
    return lambda request: next(remaining)


def read(raw):
    with answering(raw, api="anthropic") as (model, _):
        return asyncio.run(complete_once(model))


def test_every_recorded_reply_is_read_rightly_or_classified(outside_data):
    records = list(map(json.loads, (outside_data / "anthropic_replies.jsonl").read_bytes().splitlines()))
    assert len(records) == 60
    for record in records:
        body = record["body"]
        if record["status"] != 200:
            with pytest.raises(ModelError, match={400: "refused the request", 404: "is not known"}[record["status"]]):
                read(Raw(body, record["status"]))
            continue
        reply, usage = read(Raw(body))
        blocks, counts = body["content"], body["usage"]
        assert reply.text.split() == " ".join(block.get("text", "") for block in blocks).split()
        uses = [ToolCall(it["id"], it["name"], it["input"]) for it in blocks if it["type"] == "tool_use"]
        assert (list(reply.calls), reply.finish) == (uses, "stop")
        cache = counts["cache_read_input_tokens"], counts["cache_creation_input_tokens"]
        assert (usage.cached_tokens, usage.cache_write_tokens, usage.estimated) == (*cache, False)
        assert (usage.input_tokens, usage.output_tokens) == (
            counts["input_tokens"] + sum(cache),
            counts["output_tokens"],
        )
        results = [ToolMessage(use.id, "done") for use in uses] or [UserMessage("Go on.")]
        with answering(None, api="anthropic") as (model, _):
            sent = json.loads(model.request(replace(PROMPT, messages=[QUESTION, reply, *results]), 100))
        if any("thinking" in block["type"] for block in blocks):
            assert sent["messages"][1]["content"] == blocks


@pytest.mark.parametrize("stream", [False, True])
def test_thinking_survives_a_recovery_a_sent_back_answer_and_the_last_round(project, stream):
    turns = (
        [call("page", number=1), call("page", number=2)],
        call("send", text="Hi"),
        "Far too long.",
        call("page", number=3),
    )
    model = project.model(*turns, "Done.", server=THINKS, api="anthropic", stream=stream)
    project.agent(page, send, tool_choice="required", policy={"budget": {"rounds": 5}, "output": {"max_chars": 9}})
    waiting = project.run()
    project.client().approve(waiting.approvals[0].id)
    run = project.resume(waiting.id)

    assert (run.reason, run.output, model.rejected) == ("budget_rounds", "Done.", [])
    assert [len(thinking_in(request)) for request in model.requests] == [0, 1, 2, 3, 4]
    assert [request.get("tool_choice") for request in model.requests] == [None] * 4 + [{"type": "none"}]


def test_thinking_from_before_a_trim_or_a_new_tool_is_left_out(project):
    sizes = [10, 10, 2000, *[250] * 9]
    turns = [call("page", number=number, size=size) for number, size in enumerate(sizes)]
    model = project.model(in_turn(*turns, "Done."), server=THINKS, api="anthropic", context_tokens=12_000)
    project.agent(page, policy={"budget": {"rounds": 20}})

    assert (project.run().status, model.rejected) == ("succeeded", [])
    kept = [len(thinking_in(request)) for request in model.requests]
    assert [len(request["tools"]) for request in model.requests[:4]] == [1, 1, 1, 2] and kept[:5] == [0, 1, 2, 0, 1]
    assert kept.count(0) > 2 and all(now in (0, before + 1) for before, now in itertools.pairwise(kept))


@pytest.mark.parametrize("apis", list(itertools.permutations(["chat", "responses", "anthropic"], 2)), ids="-".join)
def test_a_fallback_on_another_api_goes_on_from_the_history(project, apis):
    broke = error(402, "billing_error", "No credit.")
    turns = call("page", number=1), call("page", number=2), "Done."
    first = project.model(turns[0], broke, server=THINKS, api=apis[0], fallbacks=["spare"])
    spare = project.model(*turns, key="spare", server=THINKS, api=apis[1])
    project.agent(page)

    assert (project.run().output, first.rejected, spare.rejected) == ("Done.", [], [])
    assert "Thinking" not in json.dumps(spare.requests[0]) and "Thinking" in json.dumps(spare.requests[1])


def test_foreign_ids_and_blank_texts_are_made_acceptable():
    reply = Reply(" ", (ToolCall("functions.lookup:0", "lookup", {}),))
    history = [UserMessage(" "), reply, ToolMessage("functions.lookup:0", "\n"), UserMessage("Hurry."), Reply("")]
    with ScriptedModel("Done.") as server:
        assert ask(server.base_url, replace(PROMPT, messages=history), api="anthropic")[0].text == "Done."


def test_a_refused_signature_costs_one_more_request_and_no_more(project):
    def think(number):
        thinking = {"type": "redacted_thinking", "data": f"data {number}"}
        return message(thinking, {"type": "tool_use", "id": f"c{number}", "name": "page", "input": {"number": number}})

    refusal = error(400, "invalid_request_error", "This block is bound to a different conversation.")
    model = project.model(in_turn(think(1), refusal, think(2), "Done."), api="anthropic")
    project.agent(page)

    assert project.run().output == "Done."
    sent = [[f"data {number}" in json.dumps(request) for number in (1, 2)] for request in model.requests[1:]]
    assert sent == [[True, False], [False, False], [False, True]]


def test_each_round_reads_the_one_before_from_the_cache_even_after_many_calls(project):
    many = [call("page", number=number) for number in range(15)]
    project.model(many, call("page", number=99), "Done.", api="anthropic")
    project.agent(page, instructions="Help. " * 600)
    cached = [step["cached_tokens"] for step in project.run("Please help. " * 100).steps if step["kind"] == "model"]
    assert cached[0] == 0 and 1000 < cached[1] < cached[2]


@pytest.mark.parametrize(("price", "per_write"), [({"cache_write": 6}, 6), ({}, 5)])
def test_cache_reads_and_writes_have_their_prices_and_are_reserved_for(project, price, per_write):
    reserved = []

    def turn(request):
        reserved.extend(project.sql("SELECT input_tokens, output_tokens, usd FROM step_facts"))
        return message(text("Done."), cache_read_input_tokens=100, cache_creation_input_tokens=200)

    project.model(turn, api="anthropic", price={"input": 4, "cached_input": 0.4, "output": 20} | price)
    project.agent()
    run = project.run()

    assert run.usage.input_tokens == 309
    assert float(run.usage.usd) == pytest.approx((9 * 4 + 100 * 0.4 + 200 * per_write + 3 * 20) / 1e6)
    [(most_input, most_output, usd)] = reserved
    assert usd == pytest.approx((most_input * per_write + most_output * 20) / 1e6)


@pytest.mark.parametrize(
    ("stop_reason", "reason"),
    [
        ("max_tokens", "output_truncated"),
        ("model_context_window_exceeded", "output_truncated"),
        ("refusal", "model_refused"),
        ("schema_enforcement_failed", "model_error"),
    ],
)
def test_a_reply_that_ended_early_never_succeeds_and_runs_no_call(project, stop_reason, reason):
    use = {"type": "tool_use", "id": "c", "name": "page", "input": {"number": 1}}
    project.model(message(text("Here"), use, stop_reason=stop_reason), api="anthropic")
    project.agent(page)
    run = project.run()
    assert (run.reason, run.usage.tool_calls) == (reason, 0)


def test_a_paused_turn_is_sent_back_to_go_on(project):
    paused = [text("Searching."), {"type": "server_tool_use", "id": "s", "name": "web_search", "input": {}}]
    model = project.model(message(*paused, stop_reason="pause_turn"), "Done.", api="anthropic")
    project.agent(page)
    assert project.run().output == "Done."
    assert model.requests[1]["messages"][-1] == {"role": "assistant", "content": paused}


@pytest.mark.parametrize(
    ("raw", "kind", "cause"),
    [
        (error(529, "overloaded_error", "Overloaded"), "passing", "provider's side"),
        (error(429, "rate_limit_error", "Slow down."), "throttled", "rate limit"),
        (
            error(429, "rate_limit_error", "No.", details={"error_code": "enforced_spend_limit_reached"}),
            "final",
            "spending",
        ),
        (error(400, "invalid_request_error", "Your credit balance is too low."), "final", "no credit"),
        (error(400, "invalid_request_error", "You have reached your specified API usage limits."), "final", "spending"),
        (error(400, "invalid_request_error", "prompt is too long: 9 tokens > 8 maximum"), "context_length", "too long"),
        (error(401, "authentication_error", "invalid x-api-key"), "final", "refused the key"),
    ],
)
def test_errors_have_their_true_cause(raw, kind, cause):
    with pytest.raises(ModelError, match=cause) as raised:
        read(raw)
    assert (raised.value.kind, raised.value.maybe_billed) == (kind, False)


def test_a_claude_model_from_variables_is_asked_at_anthropic_unless_a_url_is_set():
    variables = {"RUNWARD_MODEL": "claude-sonnet-5-5", "OPENAI_API_KEY": "key"}
    model = model_from(parse_environment(variables), variables)
    assert (model.api, model.base_url) == ("anthropic", "https://api.anthropic.com/v1")
    assert (model.api_key_env, price_of(model, 1000).cache_write) == ("ANTHROPIC_API_KEY", Decimal("2.5"))
    variables["OPENAI_BASE_URL"] = "http://127.0.0.1:1/v1"
    model = model_from(parse_environment(variables), variables)
    assert (model.api, model.api_key_env) == ("chat", "OPENAI_API_KEY")


def test_a_long_reply_is_streamed_unless_the_settings_say_otherwise():
    def streams(name="claude-sonnet-5-5", api="anthropic", **settings):
        return ModelSettings(name=name, api=api, **settings).stream

    assert streams() and streams("m", max_output_tokens=21_334)
    assert not any([streams(stream=False), streams(max_output_tokens=21_333), streams(api="chat")])


def test_a_conversation_without_tools_reads_its_earlier_turns_from_the_cache(project):
    project.model("Noted.", api="anthropic")
    project.agent()
    runs = [project.run(f"Part {part}. " * 400, conversation="c") for part in range(3)]
    assert [run.steps[0]["cached_tokens"] > 0 for run in runs] == [False, False, True]


def test_extra_body_may_not_move_the_cache_marks():
    with pytest.raises(ValueError, match="remove cache_control"):
        ModelSettings(name="m", api="anthropic", extra_body={"cache_control": {"ttl": "1h"}})
