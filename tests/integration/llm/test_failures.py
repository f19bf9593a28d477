"""Each failure is classified, names its fix and keeps the key to itself."""

import asyncio
import time
from email.utils import formatdate

import pytest

from runward.engine.model import ModelError
from runward.testing.scripted import Raw, ScriptedModel
from support.providers import PROMPT, answering, ask, chat_reply, error_from, responses_reply

KEYED = {"api_key_env": "MY_KEY", "env": {"MY_KEY": "sk-very-secret"}}
OVER_A_MINUTE = "Request too large for model `m` on tokens per minute (TPM): Limit 6000, Requested 9000"
NEEDS_STREAM = "parameter.enable_thinking must be set to false for non-streaming calls"


def failure(status, message, **fields):
    return Raw({"error": {"message": message, **fields}}, status)


def error_for(turn, **settings):
    with answering(turn, **settings) as (model, requests), pytest.raises(ModelError) as raised:
        asyncio.run(model.complete(PROMPT, 1000))
    assert len(requests) == 1
    return raised.value


@pytest.mark.parametrize(
    ("turn", "kind", "words"),
    [
        (failure(401, "Nope"), "final", "Check the key in MY_KEY"),
        (Raw([{"error": {"code": 400, "message": "API key not valid."}}], 400), "final", "refused the key"),
        (failure(403, "Region not supported"), "final", "denied access"),
        (failure(404, 'model "m" not found, try pulling it first'), "final", "Check `name`"),
        (failure(400, "Model Not Exist"), "final", "Check `name`"),
        (Raw("404 page not found", 404), "final", "ends in /v1"),
        (Raw("", 307, {"Location": "/v2/chat"}), "final", "/v2/chat"),
        (failure(402, "Pay up"), "final", "no credit"),
        (failure(429, "Quota", code="insufficient_quota"), "final", "no credit"),
        (failure(429, "余额不足", code="1113"), "final", "no credit"),
        (failure(429, "Quota", type="exceeded_current_quota_error"), "final", "no credit"),
        (failure(429, "Slow down"), "throttled", "`limits`"),
        (failure(400, "Too long", code="context_length_exceeded"), "context_length", "context_tokens"),
        (failure(400, "No room", type="exceed_context_size_error"), "context_length", "too long"),
        (failure(400, "Range of input length should be [1, 30720]"), "context_length", "30720"),
        (failure(400, "Your request exceeded model token limit: 8192"), "context_length", "8192"),
        (failure(400, "Content Exists Risk"), "moderation", "refused the content"),
        (failure(400, "Inappropriate", code="data_inspection_failed"), "moderation", "refused the content"),
        (failure(403, "m requires moderation. Your input was flagged"), "moderation", "refused the content"),
        (failure(400, "To use function tools, use /v1/responses"), "final", "api: responses"),
        (failure(400, "Use 'max_completion_tokens' instead."), "final", "{output_limit_field: max_comp"),
        (failure(500, "tools param requires --jinja flag"), "final", "takes no tools"),
        (Raw({"object": "error", "message": "Bad seed"}, 400), "final", "Bad seed"),
        (failure(503, "Loading model"), "passing", "Loading model"),
        (Raw("<html>content filter gateway</html>", 502), "passing", "HTTP 502"),
        (failure(529, "Overloaded", type="overloaded_error"), "passing", "HTTP 529"),
        (failure(400, "Your credit balance is too low"), "final", "no credit"),
        (failure(429, "Cap", code="organization_spend_limit_exceeded"), "final", "no credit"),
        (failure(402, "Wait", code=402, metadata={"reason": "in_flight_budget_exhausted"}), "throttled", "in flight"),
        (failure(413, OVER_A_MINUTE, code="rate_limit_exceeded"), "context_length", "tokens a minute"),
        (failure(413, "Limit 6000", code="rate_limit_exceeded"), "context_length", "account's limit"),
        (failure(429, OVER_A_MINUTE, code="rate_limit_exceeded"), "context_length", "Limit 6000"),
        (failure(413, "Request Entity Too Large"), "context_length", "context_tokens"),
        (failure(400, "Your prompt was flagged as potentially violating"), "moderation", "refused the content"),
        (failure(400, "Filtered", code="content_filter"), "moderation", "refused the content"),
        (failure(400, "Error", metadata={"raw": '{"code": "content_filter"}'}), "moderation", "refused the content"),
        (failure(400, "Invalid schema for function 'a': 'If the message was flagged'"), "final", "tool's schema"),
        (failure(400, "Function tools with reasoning_effort are not supported"), "final", "api: responses"),
        (failure(400, NEEDS_STREAM), "final", "extra_body: {enable_thinking: false}"),
        (failure(200, "Too fast", code=429), "throttled", "`limits`"),
        (failure(200, "Wrong", code=400), "final", "refused the request"),
    ],
)
def test_a_request_that_was_turned_down_is_not_billed(turn, kind, words):
    error = error_for(turn, **KEYED)
    assert (error.kind, error.maybe_billed) == (kind, False)
    assert words in str(error)


@pytest.mark.parametrize(
    ("turn", "kind"),
    [
        (Raw("<html>Sign in</html>"), "passing"),
        (Raw("\n \n"), "passing"),
        (Raw({"choices": None}), "passing"),
        (Raw({"choices": [{"message": None}]}), "passing"),
        (Raw("[" * 100_000), "passing"),
        (failure(200, "Upstream broke", code=502), "passing"),
        (Raw({"choices": [{"message": {"content": "Ha"}, "error": {"code": 429}}]}), "throttled"),
        (chat_reply("insufficient_system_resource", content="Half an ans"), "passing"),
        (failure(400, "Failed to call a function", code="tool_use_failed"), "passing"),
        (Raw("Gateway Timeout", 504), "passing"),
    ],
)
def test_work_that_may_have_been_done_is_maybe_billed(turn, kind):
    error = error_for(turn)
    assert (error.kind, error.maybe_billed) == (kind, True)


@pytest.mark.parametrize(
    "tool", ["list_flagged", "flagged", "content_filter", "get_content_policy", "context_size", "get_credit_balance"]
)
def test_a_quoted_tool_name_decides_nothing(tool):
    error = error_for(failure(400, f"Tool '{tool}' is given twice"))
    assert error.kind == "final" and "refused the request" in str(error)


@pytest.mark.parametrize(
    ("turn", "is_up"),
    [
        (failure(400, "Failed to call a function", code="tool_use_failed"), True),
        (failure(500, "error parsing tool call"), True),
        (chat_reply("malformed_function_call"), True),
        (failure(500, "Oops"), False),
    ],
)
def test_an_unreadable_call_is_no_sign_of_an_outage(turn, is_up):
    error = error_for(turn)
    assert (error.kind, error.model_is_up) == ("passing", is_up)


def test_a_400_for_the_output_limit_is_a_cut_off_reply_that_is_charged():
    turn = failure(400, "Could not finish the message because max_tokens or model output limit was reached.")
    with ScriptedModel(turn) as server:
        reply, usage = ask(server.base_url, limit=700)
    assert (reply.text, reply.finish, usage.output_tokens, usage.estimated) == ("", "length", 700, True)
    assert usage.input_tokens > 0


@pytest.mark.parametrize(
    ("turn", "seconds"),
    [
        (Raw([{"error": {"code": 429, "details": [{}, {"retryDelay": "37s"}]}}], 429), 37),
        (failure(429, '{"error": {"details": [{"retryDelay": "0.5s"}]}}'), 0.5),
        (failure(429, "Wait", details=[{"retryDelay": "soon"}]), None),
        (failure(402, "Wait", metadata={"reason": "in_flight_budget_exhausted", "headers": {"Retry-After": "9"}}), 9),
    ],
)
def test_a_wait_in_the_body_counts_as_retry_after(turn, seconds):
    assert error_for(turn).retry_after == seconds


def test_neither_a_server_error_nor_a_redirect_sends_a_second_request():
    for turn in (failure(503, "Busy"), Raw("", 307, {"Location": "/v1/chat/completions"})):
        with ScriptedModel(turn) as server:
            assert f"HTTP {turn.status}" in str(error_from(server.base_url))
        assert len(server.requests) == 1


def test_a_failed_response_is_classified_by_its_error():
    turn = responses_reply(status="failed", error={"code": "rate_limit_exceeded", "message": "Wait"})
    assert error_for(turn, api="responses").kind == "throttled"


def test_insufficient_quota_is_a_throttle_at_qwen():
    assert error_for(failure(429, "Quota", code="insufficient_quota"), provider="qwen").kind == "throttled"


@pytest.mark.parametrize(
    ("headers", "seconds"),
    [
        ({"Retry-After": "7"}, 7),
        ({"Retry-After": "1", "Retry-After-Ms": "250"}, 0.25),
        ({"Retry-After": "Wed, 21 Oct 2015 07:28:00 GMT"}, 0),
        ({"Retry-After": "nan"}, None),
        ({}, None),
    ],
)
def test_retry_after(headers, seconds):
    assert error_for(Raw("", 429, headers)).retry_after == seconds


def test_retry_after_as_a_date_to_come():
    tomorrow = formatdate(time.time() + 86_400, usegmt=True)
    assert error_for(Raw("", 429, {"Retry-After": tomorrow})).retry_after == pytest.approx(86_400, rel=0.1)


def test_a_message_is_one_bounded_line_without_the_key():
    message = str(error_for(failure(401, "Bad\n\0\ud83d" + " sk-very-secret" * 1000), **KEYED))
    assert "sk-" not in message
    assert message.isprintable()
    assert len(message) < 500


def test_a_base_url_without_v1_is_pointed_out():
    with ScriptedModel("Hello") as server:
        assert "ends in /v1" in str(error_from(server.base_url.removesuffix("/v1")))
