"""Anthropic's Messages API."""

import hashlib
from collections import defaultdict
from collections.abc import AsyncIterator, Iterable, Iterator
from itertools import groupby

from runward.engine.model import Finish, Message, Prompt, Reply, ToolMessage, UserMessage
from runward.llm.anthropic_batches import AnthropicBatches
from runward.llm.history import EMPTY_TEXT
from runward.llm.images import captioned, in_base64
from runward.llm.streams import BrokenStreamError
from runward.llm.wire import Json, NoReplyError, RawCall, RawReply, Subset, as_dict, as_dicts, as_str, count, decode
from runward.settings.providers import Profile
from runward.text import to_json
from runward_policies.source import Image

HEADERS = {"anthropic-version": "2026-10-21"}
PLAIN_CALL_IDS = True
STREAM_FIELDS: Json = {"stream": True}
SCHEMAS = Subset(max_optional=24, max_unions=16)
BATCHES = AnthropicBatches

EARLY_ENDS: dict[str, Finish] = {
    "max_tokens": "length",
    "model_context_window_exceeded": "length",
    "refusal": "refusal",
    "schema_enforcement_failed": "schema_failed",
    "pause_turn": "paused",
}
CACHE_MARK = {"cache_control": {"type": "ephemeral"}}
GO_ON = {"type": "text", "text": "Go on."}


class _Conversation:
    """A digest of all that a reply follows.

    Thinking is signed for the system prompt, the tools and the messages before it, and is refused once any of them
    has changed. So a reply keeps this digest, and its thinking is sent back only while the digest is the same.
    """

    def __init__(self, body: Json) -> None:
        self._hash = hashlib.sha256()
        self.add("system", body.get("system", ()))
        self.add("tools", body.get("tools", ()))

    def add(self, role: str, blocks: Iterable[Json]) -> None:
        for block in blocks:
            text = to_json([role, block | CACHE_MARK], sort_keys=True)  # marks are not signed, so all get one
            self._hash.update(text.encode(errors="replace"))

    @property
    def digest(self) -> str:
        return self._hash.hexdigest()[:16]


def request(prompt: Prompt, max_output_tokens: int, profile: Profile) -> Json:
    body: Json = {"max_tokens": max_output_tokens}
    if prompt.system.strip():
        body["system"] = [{"type": "text", "text": prompt.system, **CACHE_MARK}]
    if prompt.tools:
        body["tools"] = [
            {"name": tool.name, "description": tool.description, "input_schema": {"type": "object", **tool.parameters}}
            for tool in prompt.tools
        ]
        if prompt.forbid_tools:  # newer models refuse `any`, so a required call is left to the engine's own check
            body["tool_choice"] = {"type": "none"}
    if prompt.output_schema:
        body["output_config"] = {"format": {"type": "json_schema", "schema": prompt.output_schema}}
    body["messages"] = [
        {"role": role, "content": [block for _, blocks in group for block in blocks]}
        for role, group in groupby(_turns(prompt.messages, _Conversation(body)), key=lambda turn: turn[0])
    ]
    # A lone question without tools seldom has a next round to read what a write costs extra for.
    if prompt.tools or len(body["messages"]) > 1:
        # A mark looks back only 20 blocks, so the place where the last request ended gets one too.
        for message in [message for message in body["messages"] if message["role"] == "user"][-2:]:
            message["content"][-1] = message["content"][-1] | CACHE_MARK
    return body


def _turns(messages: Iterable[Message], conversation: _Conversation) -> Iterator[tuple[str, list[Json]]]:
    needs_user = False
    for message in messages:
        if isinstance(message, Reply):
            echo = message.echo.get("message", {})
            kept = echo["blocks"] if echo.get("follows") == conversation.digest else []
            role, blocks, needs_user = "assistant", _reply_blocks(message, kept), not kept
        else:
            role, blocks, needs_user = "user", _user_blocks(message), False
        conversation.add(role, blocks)
        yield role, blocks
    if needs_user:  # only a paused reply that is sent back whole may come last
        yield "user", [GO_ON]


def _user_blocks(message: UserMessage | ToolMessage) -> list[Json]:
    text = message.text if message.text.strip() else EMPTY_TEXT
    blocks = [{"type": "text", "text": text}, *captioned(message, "text", _image)]
    if isinstance(message, ToolMessage):
        return [{"type": "tool_result", "tool_use_id": message.call_id, "content": blocks if message.images else text}]
    return blocks


def _image(image: Image) -> Json:
    return {"type": "image", "source": {"type": "base64", "media_type": image.media_type, "data": in_base64(image)}}


def _reply_blocks(reply: Reply, kept: list[Json]) -> list[Json]:
    """`kept` has the blocks as they came, with a bare `tool_use` in the place of each call."""
    calls: Iterator[Json] = (
        {"type": "tool_use", "id": call.id, "name": call.name, "input": call.arguments} for call in reply.calls
    )
    blocks = [sent for block in kept if (sent := next(calls, None) if block["type"] == "tool_use" else block)]
    if reply.text and all(block["type"].endswith("thinking") for block in blocks):
        blocks.append({"type": "text", "text": reply.text})
    return [*blocks, *calls]


def read(body: Json, sent: bytes) -> RawReply:
    if body.get("error") or not isinstance(body.get("content"), list):
        raise NoReplyError(body)
    blocks = [block for block in as_dicts(body["content"]) if as_str(block.get("type"))]
    finish = EARLY_ENDS.get(as_str(body.get("stop_reason")), "stop")
    # Citations cut a paragraph into several blocks.
    paragraphs = (
        "".join(as_str(block.get("text")) for block in group)
        for is_text, group in groupby(blocks, key=lambda block: block["type"] == "text")
        if is_text
    )
    is_plain = all(block["type"] in ("text", "tool_use") for block in blocks)
    return RawReply(
        text="\n\n".join(paragraphs),
        calls=[
            RawCall(as_str(block.get("id")), as_str(block.get("name")), block.get("input"))
            for block in blocks
            if block["type"] == "tool_use"
        ],
        finish=finish,
        usage=_usage(as_dict(body.get("usage"))),
        message_echo=_echo(blocks, sent) if finish == "paused" or (finish == "stop" and not is_plain) else {},
    )


def _usage(reported: Json) -> Json:
    """In the form of OpenAI's, whose input includes what was read from the cache or written to it."""
    cached, written = count(reported, "cache_read_input_tokens"), count(reported, "cache_creation_input_tokens")
    return {
        "input_tokens": count(reported, "input_tokens") + cached + written,
        "input_tokens_details": {"cached_tokens": cached, "cache_write_tokens": written},
        "output_tokens": count(reported, "output_tokens"),
        "output_tokens_details": {"reasoning_tokens": count(reported, "output_tokens_details.thinking_tokens")},
    }


def _echo(blocks: list[Json], sent: bytes) -> Json:
    body = as_dict(decode(sent.decode()))
    conversation = _Conversation(body)
    for message in body.get("messages", ()):
        conversation.add(message["role"], message["content"])
    kept = [
        {"type": "tool_use"} if block["type"] == "tool_use" else block
        for block in blocks
        if block["type"] != "text" or as_str(block.get("text")).strip()
    ]
    return {"follows": conversation.digest, "blocks": kept}


async def gather(events: AsyncIterator[Json]) -> Json:
    message: Json = {}
    usage: Json = {}
    blocks: dict[str, Json] = {}
    pieces: dict[tuple[str, str], list[str]] = defaultdict(list)
    async for event in events:
        index, delta = str(event.get("index")), as_dict(event.get("delta"))
        match event.get("type"):
            case "message_start" | "message_delta":
                message |= as_dict(event.get("message")) | delta
                totals = as_dict(event.get("usage") or message.get("usage"))
                usage |= {name: total for name, total in totals.items() if total}
            case "content_block_start":
                blocks[index] = as_dict(event.get("content_block"))
            case "content_block_delta":
                for name in delta.keys() & {"text", "thinking", "signature", "partial_json"}:
                    pieces[index, name].append(as_str(delta[name]))
            case "message_stop":
                return message | {"content": _joined(blocks, pieces), "usage": usage}
    raise BrokenStreamError


def _joined(blocks: dict[str, Json], pieces: dict[tuple[str, str], list[str]]) -> list[Json]:
    for (index, name), parts in pieces.items():
        if index not in blocks:
            raise BrokenStreamError
        block, text = blocks[index], "".join(parts)
        if name != "partial_json":
            block[name] = as_str(block.get(name)) + text
        elif text:  # the arguments of our own tools stay text, so that broken ones can be told from none
            block["input"] = text if block.get("type") == "tool_use" else decode(text)
    return list(blocks.values())
