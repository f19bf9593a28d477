"""The Chat Completions API."""

from runward.engine.model import Finish, Message, Prompt, Reply, ToolMessage
from runward.llm.history import calls_with_echoes
from runward.llm.wire import (
    Json,
    NoReplyError,
    RawCall,
    RawReply,
    as_dict,
    as_dicts,
    as_str,
    encode,
    function_of,
    non_null,
    refusal_in,
    text_of,
)
from runward.settings.providers import Profile

PATH = "/chat/completions"

EARLY_ENDS: dict[str, Finish] = {
    "length": "length",
    "max_tokens": "length",
    "model_length": "length",
    "model_context_window_exceeded": "length",
    "content_filter": "content_filter",
    "sensitive": "content_filter",
    "safety": "content_filter",
    "recitation": "content_filter",
    "prohibited_content": "content_filter",
    "refusal": "refusal",
}
# The provider gave up halfway, and the same request may well work next time.
ABORTED = {
    "error",
    "abort",
    "aborted",
    "network_error",
    "insufficient_system_resource",
    "function_call_filter",
    "malformed_function_call",
}
# Gemini's own value for a call that it did not make.
NO_SIGNATURE = {"google": {"thought_signature": "skip_thought_signature_validator"}}


def request(prompt: Prompt, max_output_tokens: int, profile: Profile) -> Json:
    messages = [{"role": "system", "content": prompt.system}] if prompt.system else []
    messages += [_message(message, profile) for message in prompt.messages]
    body: Json = {"messages": messages, profile.output_limit_field: max_output_tokens}
    if prompt.tools:
        body["tools"] = [{"type": "function", "function": function_of(tool)} for tool in prompt.tools]
    return body


def _message(message: Message, profile: Profile) -> Json:
    if isinstance(message, Reply):
        return _assistant_message(message, profile)
    if isinstance(message, ToolMessage):
        return {"role": "tool", "tool_call_id": message.call_id, "content": message.text}
    return {"role": "user", "content": message.text}


def _assistant_message(reply: Reply, profile: Profile) -> Json:
    message: Json = {"role": "assistant", "content": reply.text or None}
    if profile.accepts_reasoning:
        message.update(reply.echo.get("message", ()))
    if profile.demands_reasoning:
        message.setdefault("reasoning_content", " ")  # Kimi takes "" for missing
    if reply.calls:
        message["tool_calls"] = [
            {
                "id": call.id,
                "type": "function",
                "function": {"name": call.name, "arguments": encode(call.arguments).decode()},
                **echo,
            }
            for call, echo in calls_with_echoes(reply)
        ]
        if profile.demands_signature:
            message["tool_calls"][0].setdefault("extra_content", NO_SIGNATURE)
    return message


def read(body: Json) -> RawReply:
    choice = next(iter(as_dicts(body.get("choices"))), {})
    # Gemini adds detail, as in "content_filter: PROHIBITED_CONTENT".
    reason = as_str(choice.get("finish_reason")).lower().partition(":")[0]
    if choice.get("error") or reason in ABORTED:
        raise NoReplyError(choice.get("error") or f"the reply broke off with {reason}")
    message = as_dict(choice.get("message"))
    if not message and reason not in EARLY_ENDS:
        raise NoReplyError(body)
    refusal = as_str(message.get("refusal")) or refusal_in(message.get("content"))
    calls = as_dicts(message.get("tool_calls"))
    return RawReply(
        text=refusal or text_of(message.get("content")),
        calls=[_call(call) for call in calls],
        finish="refusal" if refusal else EARLY_ENDS.get(reason, "stop"),
        message_echo=_reasoning(message),
        call_echoes=[non_null(call, "extra_content") for call in calls],
    )


def _call(call: Json) -> RawCall:
    function = as_dict(call.get("function"))
    return RawCall(as_str(call.get("id")), as_str(function.get("name")), function.get("arguments"))


def _reasoning(message: Json) -> Json:
    echo = non_null(message, "reasoning_content", "extra_content")
    if message.get("reasoning_details"):
        return echo | non_null(message, "reasoning_details")
    # `reasoning` only repeats the text of those two where they are given.
    return echo if echo.get("reasoning_content") else echo | non_null(message, "reasoning")
