"""The Responses API, used without state at the provider: each request holds the whole history."""

from collections.abc import AsyncIterator, Iterator

from runward.engine.model import Finish, Message, Prompt, Reply, ToolMessage
from runward.llm.history import EMPTY_TEXT, calls_with_echoes
from runward.llm.images import DETAIL, captioned, data_url
from runward.llm.openai_batches import OpenAiBatches
from runward.llm.schemas import OPENAI
from runward.llm.streams import BrokenStreamError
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
    tool_choice,
)
from runward.settings.providers import Profile
from runward_policies.source import Image

HEADERS: dict[str, str] = {}
PLAIN_CALL_IDS = False
STREAM_FIELDS: Json = {"stream": True}
SCHEMAS = OPENAI
BATCHES = OpenAiBatches


def request(prompt: Prompt, max_output_tokens: int, profile: Profile) -> Json:
    body: Json = {
        "input": [item for message in prompt.messages for item in _items(message)],
        "max_output_tokens": max_output_tokens,
        "store": False,
    }
    if profile.accepts_reasoning:
        body["include"] = ["reasoning.encrypted_content"]
    if prompt.system:
        body["instructions"] = prompt.system
    if prompt.tools:
        # Strict, the default here, would make every optional argument required.
        body["tools"] = [{"type": "function", **function_of(tool), "strict": False} for tool in prompt.tools]
        body |= tool_choice(prompt, profile)
    if prompt.output_schema:
        body["text"] = {
            "format": {"type": "json_schema", "name": "answer", "strict": True, "schema": prompt.output_schema}
        }
    return body


def _items(message: Message) -> Iterator[Json]:
    if isinstance(message, Reply):
        yield from _reply_items(message)
        return
    images = captioned(message, "input_text", _image)
    content = [{"type": "input_text", "text": message.text}, *images] if images else message.text
    if isinstance(message, ToolMessage):
        yield {"type": "function_call_output", "call_id": message.call_id, "output": content}
    else:
        yield {"role": "user", "content": content}


def _image(image: Image) -> Json:
    return {"type": "input_image", "image_url": data_url(image), "detail": DETAIL}


def _reply_items(reply: Reply) -> Iterator[Json]:
    echo = reply.echo.get("message", {})
    yield from echo.get("reasoning", ())
    if "id" in echo:  # an item with an id must have the form that it came in
        content = [{"type": "output_text", "text": reply.text or EMPTY_TEXT, "annotations": []}]
        message = {"type": "message", "role": "assistant", "status": "completed", "content": content}
        yield message | non_null(echo, "id", "phase")
    elif reply.text:
        yield {"role": "assistant", "content": reply.text} | non_null(echo, "phase")
    for call, echo in calls_with_echoes(reply):
        yield from echo.get("reasoning", ())
        arguments = encode(call.arguments).decode()
        item = {"type": "function_call", "call_id": call.id, "name": call.name, "arguments": arguments}
        yield item | non_null(echo, "id")


def read(body: Json, sent: bytes) -> RawReply:
    if body.get("error") or not isinstance(body.get("output"), list):
        raise NoReplyError(body)
    if body.get("status") in ("queued", "in_progress", "cancelled", "failed"):
        raise NoReplyError(f"the response is {body['status']}")
    output = as_dicts(body["output"])
    messages = [item for item in output if item.get("type") == "message"]
    answers = [item for item in messages if item.get("phase") == "final_answer"] or messages
    refusal = "".join(refusal_in(item.get("content")) for item in messages)
    message_echo, call_echoes = _echoes(output)
    return RawReply(
        text=refusal or "\n\n".join(text_of(item.get("content")) for item in answers),
        calls=[
            RawCall(as_str(item.get("call_id")), as_str(item.get("name")), item.get("arguments"))
            for item in output
            if item.get("type") == "function_call"
        ],
        finish="refusal" if refusal else _finish(body, output),
        usage=as_dict(body.get("usage")),
        message_echo=message_echo,
        call_echoes=call_echoes,
    )


def _finish(body: Json, output: list[Json]) -> Finish:
    if as_dict(body.get("incomplete_details")).get("reason") == "content_filter":
        return "content_filter"
    return "length" if any(part.get("status") == "incomplete" for part in (body, *output)) else "stop"


def _echoes(output: list[Json]) -> tuple[Json, list[Json]]:
    """Reasoning is kept with the item that follows it, because it is refused without that item."""
    message_echo: Json = {}
    call_echoes: list[Json] = []
    reasoning: list[Json] = []
    # An id is only there to tie an item to reasoning, and is refused where that cannot be sent.
    ids = ("id",) if any(map(_is_replayable, output)) else ()
    for item in output:
        if _is_replayable(item):
            reasoning.append(non_null(item, *item))
        elif item.get("type") == "message":
            reasoning = message_echo.get("reasoning", []) + reasoning
            message_echo = non_null({**item, "reasoning": reasoning or None}, "reasoning", "phase", *ids)
            reasoning = []
        elif item.get("type") == "function_call":
            call_echoes.append(non_null({**item, "reasoning": reasoning or None}, "reasoning", *ids))
            reasoning = []
    return message_echo, call_echoes


def _is_replayable(item: Json) -> bool:
    """Reasoning that carries its own content. A bare id would point into a store that is switched off."""
    return item.get("type") == "reasoning" and bool(item.get("encrypted_content") or item.get("content"))


async def gather(events: AsyncIterator[Json]) -> Json:
    items = []
    async for event in events:
        response = as_dict(event.get("response"))
        match event.get("type"):
            case "response.output_item.done":
                items.append(event.get("item"))
            case "response.failed":
                raise BrokenStreamError(response.get("error") or "the response failed")
            case "response.completed" | "response.incomplete" as end:
                # Some servers do not repeat the items in their last event.
                return {"status": end.removeprefix("response."), **response, "output": response.get("output") or items}
    raise BrokenStreamError
