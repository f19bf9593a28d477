"""The Chat Completions API."""

from collections import defaultdict
from collections.abc import AsyncIterator, Iterable, Iterator

from runward.engine.model import Finish, Message, Prompt, Reply, ToolMessage
from runward.llm.history import calls_with_echoes
from runward.llm.images import DETAIL, captioned, data_url
from runward.llm.openai_batches import OpenAiBatches
from runward.llm.schemas import OPENAI
from runward.llm.streams import DONE, BrokenStreamError
from runward.llm.wire import (
    Json,
    NoReplyError,
    RawCall,
    RawReply,
    as_dict,
    as_dicts,
    as_str,
    decode,
    encode,
    function_of,
    non_null,
    refusal_in,
    text_of,
    tool_choice,
)
from runward.settings.providers import Profile
from runward_policies.source import Image

HEADERS: dict[str, str] = {}
PLAIN_CALL_IDS = False
STREAM_FIELDS: Json = {"stream": True, "stream_options": {"include_usage": True}}
SCHEMAS = OPENAI
BATCHES = OpenAiBatches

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
    messages: list[Json] = [{"role": "system", "content": prompt.system}] if prompt.system else []
    messages += _messages(prompt.messages, profile)
    body: Json = {"messages": messages, profile.output_limit_field: max_output_tokens}
    if prompt.tools:
        body["tools"] = [{"type": "function", "function": function_of(tool)} for tool in prompt.tools]
        body |= tool_choice(prompt, profile)
    if prompt.output_schema:
        schema = {"name": "answer", "strict": True, "schema": prompt.output_schema}
        body["response_format"] = {"type": "json_schema", "json_schema": schema}
    return body


def _messages(messages: Iterable[Message], profile: Profile) -> Iterator[Json]:
    """A tool's message is text only, so its images go into a user's message after all the results of its round."""
    pending: list[Json] = []
    for message in messages:
        if isinstance(message, ToolMessage):
            yield {"role": "tool", "tool_call_id": message.call_id, "content": message.text}
            pending += captioned(message, "text", _image)
            continue
        if isinstance(message, Reply):
            yield from [{"role": "user", "content": pending}] if pending else ()
            yield _assistant_message(message, profile)
        else:
            parts = [*pending, {"type": "text", "text": message.text}, *captioned(message, "text", _image)]
            yield {"role": "user", "content": parts if len(parts) > 1 else message.text}
        pending = []
    if pending:
        yield {"role": "user", "content": pending}


def _image(image: Image) -> Json:
    return {"type": "image_url", "image_url": {"url": data_url(image), "detail": DETAIL}}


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


def read(body: Json, sent: bytes) -> RawReply:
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
        usage=as_dict(body.get("usage")),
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


async def gather(events: AsyncIterator[Json]) -> Json:
    message, choice, usage = _Fragments(), dict[str, object](), None
    has_choice = False
    calls: list[_Fragments] = []
    by_index: dict[str, _Fragments] = {}
    details: dict[str, _Fragments] = defaultdict(_Fragments)
    async for event in events:
        if event is DONE and has_choice:
            lists = {
                "tool_calls": [call.joined() | {"function": call.joined()} for call in calls],
                "reasoning_details": [detail.joined() for detail in details.values()],
            }
            return {"choices": [choice | {"message": message.joined() | lists}], "usage": usage}
        part = next(iter(as_dicts(event.get("choices"))), {})
        has_choice = has_choice or bool(part)
        usage = event.get("usage") or part.get("usage") or as_dict(event.get("x_groq")).get("usage") or usage
        choice |= {name: part[name] for name in ("finish_reason", "error") if part.get(name)}
        delta = as_dict(part.get("delta"))
        message.add(delta | {"content": text_of(delta.get("content"))})
        for fragment in as_dicts(delta.get("tool_calls")):
            call = by_index.get(index := str(fragment.get("index")))
            # Gemini gives all its calls the same index, or none.
            if call is None or call.is_whole_before(fragment):
                calls.append(call := _Fragments())
            by_index[index] = call
            call.add(fragment | as_dict(fragment.get("function")))
        for detail in as_dicts(delta.get("reasoning_details")):
            details[str([detail.get(name) for name in ("type", "index", "data")])].add(detail)
    raise BrokenStreamError


class _Fragments:
    """An object that a stream sends in parts. Its texts are joined, and of other fields the last value counts."""

    TEXTS = ("content", "refusal", "reasoning", "reasoning_content", "arguments", "text", "summary")

    def __init__(self) -> None:
        self._fields: Json = {}
        self._texts: dict[str, list[str]] = defaultdict(list)

    def add(self, fragment: Json) -> None:
        for name, value in fragment.items():
            if name in self.TEXTS and isinstance(value, str):
                self._texts[name].append(value)
            elif value not in (None, ""):
                self._fields[name] = value

    def is_whole_before(self, fragment: Json) -> bool:
        """Whether the fragment begins another call than this one."""
        if not as_dict(fragment.get("function")).get("name") or "name" not in self._fields:
            return False
        if fragment.get("id"):
            return bool(fragment["id"] != self._fields.get("id"))
        return (
            bool(fragment["function"].get("arguments")) and decode(as_str(self.joined().get("arguments"))) is not None
        )

    def joined(self) -> Json:
        return {name: "".join(parts) for name, parts in self._texts.items()} | self._fields
