"""Any JSON in any field of a reply gives a reply that can be stored and sent back, or a model error."""

import json

from hypothesis import given
from hypothesis import strategies as st

from runward.engine.model import Prompt
from runward.llm import anthropic, chat, responses
from runward.llm.failures import Failures
from runward.llm.history import sendable
from runward.llm.replies import reply_from
from runward.llm.transport import Response
from runward.llm.usage import usage_of
from runward.llm.wire import NoReplyError, as_dict, encode
from runward.settings.models import ModelSettings
from runward.settings.providers import Profile
from support.providers import PROMPT, chat_call, chat_reply, output_message

USAGE = {"prompt_tokens": 9, "total_tokens": 12, "prompt_tokens_details": {"cached_tokens": 1}}
CHAT = chat_reply(
    usage=USAGE,
    content=[{"type": "text", "text": "a"}],
    refusal=None,
    tool_calls=[chat_call()],
    reasoning="r",
).body
RESPONSE = {
    "status": "completed",
    "error": None,
    "incomplete_details": {"reason": None},
    "usage": USAGE,
    "output": [
        {"type": "reasoning", "id": "rs", "encrypted_content": "e"},
        output_message("a", id="msg", phase="final_answer"),
        {"type": "function_call", "id": "fc", "call_id": "c", "name": "lookup", "arguments": "{}"},
    ],
}
MESSAGE = {
    "content": [
        {"type": "thinking", "thinking": "t", "signature": "s"},
        {"type": "text", "text": "a"},
        {"type": "tool_use", "id": "c", "name": "lookup", "input": {}},
    ],
    "stop_reason": "tool_use",
    "usage": {"input_tokens": 3, "cache_read_input_tokens": 4, "cache_creation_input_tokens": 5, "output_tokens": 6},
}
ERROR = {"error": {"message": "m", "code": 400, "type": "t", "metadata": {"raw": "r"}}}
FAILURES = Failures(ModelSettings(name="m", base_url="http://127.0.0.1/v1"), Profile(), [])
ODD = st.sampled_from([None, True, -1, 1e300, 10**30, "", "x", "\ud83d", [], [None], [[]], [{}], {}, {"a": []}])


def with_one_value_replaced(value, odd):
    """Every copy of `value` in which one value, at any depth, is `odd`."""
    yield odd
    if isinstance(value, dict):
        for key in value:
            yield from ({**value, key: each} for each in with_one_value_replaced(value[key], odd))
    elif isinstance(value, list):
        for at, item in enumerate(value):
            yield from ([*value[:at], each, *value[at + 1 :]] for each in with_one_value_replaced(item, odd))


@given(st.sampled_from([(chat, CHAT), (responses, RESPONSE), (anthropic, MESSAGE), (chat, ERROR)]), ODD)
def test_no_shape_escapes_as_another_exception(case, odd):
    api, sound = case
    for body in with_one_value_replaced(sound, odd):
        try:
            raw = api.read(as_dict(body), b"{}")
        except NoReplyError as missing:
            assert str(FAILURES.error_response(Response(200, {}, json.dumps(body)), missing.error)).isprintable()
            continue
        reply = reply_from(raw, PROMPT, "me")
        usage = usage_of(raw, 40, 100)
        assert all(call.id and isinstance(call.name, str) for call in reply.calls)
        assert 0 <= usage.cached_tokens <= usage.input_tokens < 100
        assert 0 <= usage.reasoning_tokens <= usage.output_tokens <= 100
        assert json.loads(encode(api.request(Prompt("", sendable([reply], "me", None)), 100, Profile())))
