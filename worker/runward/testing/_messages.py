"""The server's side of Anthropic's Messages API, with its signatures and its prompt cache."""

import hashlib
import json
import re
from collections.abc import Iterator, Mapping
from itertools import accumulate
from typing import NamedTuple

from runward.testing._dialects import BYTES_PER_TOKEN, Answer, Dialect, Entry, Json, WireCall, billed_size, pieces

CALL_ID = re.compile(r"[A-Za-z0-9_-]+")
MAX_CACHE_MARKS = 4
LOOKBACK_BLOCKS = 20
MIN_CACHED_TOKENS = 512


class _Block(NamedTuple):
    fields: Json
    message: int | None  # None for a tool, and for the system prompt
    before: str  # a digest of all the blocks before it
    through: str


def _as_blocks(content: str | list[Json]) -> list[Json]:
    return [{"type": "text", "text": content}] if isinstance(content, str) else content


def _unmarked(block: Json) -> str:
    return json.dumps({name: value for name, value in block.items() if name != "cache_control"}, ensure_ascii=False)


class Messages(Dialect):
    def __init__(self, secret: str) -> None:
        self._secret = secret  # no other model can read this one's signatures
        self._cache: set[str] = set()

    def history(self, request: Json) -> list[Entry]:
        history = []
        for message in request["messages"]:
            blocks = _as_blocks(message["content"])
            if message["role"] == "assistant":
                uses = (block for block in blocks if block["type"] == "tool_use")
                calls = [WireCall(use["id"], use["name"], json.dumps(use["input"])) for use in uses]
                history.append(Entry("assistant", blocks, calls))
                continue
            for block in blocks:
                is_result = block["type"] == "tool_result"
                history.append(Entry("tool" if is_result else "user", block, result_of=block.get("tool_use_id")))
        return history

    def tool_names(self, request: Json) -> list[str]:
        return [tool["name"] for tool in request.get("tools", ())]

    def output_limit(self, request: Json) -> int | None:
        return int(request["max_tokens"])

    def faults(self, request: Json, headers: Mapping[str, str]) -> Iterator[str]:
        if "anthropic-version" not in headers:
            yield "anthropic-version: header is required"
        yield from (f"{name}: Field required" for name in ("model", "max_tokens") if not request.get(name))
        refused = {"temperature", "top_p", "top_k", "stream_options", "response_format"} & request.keys()
        yield from (f"{name}: Extra inputs are not permitted" for name in refused)
        if request.get("tool_choice", {"type": "auto"})["type"] not in ("auto", "none"):
            yield "tool_choice: this model takes only auto and none."
        if any(tool["input_schema"].get("type") != "object" for tool in request.get("tools", ())):
            yield "input_schema.type: Input should be 'object'"
        roles = [message["role"] for message in request["messages"]]
        if roles[0] != "user" or set(roles) - {"user", "assistant"}:
            yield "messages: the first role must be user, and the only other is assistant."
        if not all(message["content"] for message in request["messages"]):
            yield "messages: all messages must have non-empty content"
        blocks = self._blocks(request)
        if sum("cache_control" in block.fields for block in blocks) > MAX_CACHE_MARKS:
            yield f"A maximum of {MAX_CACHE_MARKS} blocks with cache_control may be provided."
        for block in blocks:
            yield from self._block_faults(block, request)

    def _block_faults(self, block: _Block, request: Json) -> Iterator[str]:
        fields, kind = block.fields, block.fields.get("type")
        if kind == "text" and not fields["text"].strip():
            yield "text content blocks must contain non-whitespace text"
        if kind == "thinking":
            if block.message is None or request["messages"][block.message]["content"][-1] is fields:
                yield "The final block in an assistant message cannot be `thinking`."
            text_part, _, conversation = fields["signature"].partition(".")
            if text_part != self._digest(fields["thinking"]) or "cache_control" in fields:
                yield "Invalid `signature` in `thinking` block"
            elif conversation != block.before:
                yield "The `thinking` block is bound to a different conversation."
        if kind == "tool_use":
            if not CALL_ID.fullmatch(fields["id"]):
                yield f"tool_use.id: String should match pattern '^{CALL_ID.pattern}$'"
            if not request.get("tools"):
                yield "Requests which include `tool_use` or `tool_result` blocks must define `tools`."
            # The id names the conversation in which thinking came first, and that has not been edited since.
            if fields["id"].endswith(block.before):
                yield "The reasoning of an assistant message with calls was dropped."

    def reply(self, answer: Answer, input_tokens: int, request: Json) -> Json:
        blocks = self._blocks(request)
        content: list[Json] = []
        conversation = blocks[-1].through if answer.reasoning else ""
        if answer.reasoning:
            signature = f"{self._digest(answer.reasoning)}.{conversation}"
            content.append({"type": "thinking", "thinking": answer.reasoning, "signature": signature})
        if answer.text:
            content.append({"type": "text", "text": answer.text})
        for id, name, arguments in answer.calls:
            given = {} if answer.cut_at else json.loads(arguments)
            content.append({"type": "tool_use", "id": id + conversation, "name": name, "input": given})
        read, written = self._use_cache(blocks)
        return {
            "id": "msg_scripted",
            "type": "message",
            "role": "assistant",
            "content": content,
            "stop_reason": "max_tokens" if answer.cut_at else "tool_use" if answer.calls else "end_turn",
            "usage": {
                "input_tokens": input_tokens - read - written,
                "cache_read_input_tokens": read,
                "cache_creation_input_tokens": written,
                "output_tokens": answer.tokens,
            },
        }

    def events(self, reply: Json, request: Json) -> Iterator[Json | str]:
        start = {"content": [], "stop_reason": None, "usage": reply["usage"] | {"output_tokens": 1}}
        yield {"type": "message_start", "message": reply | start}
        yield {"type": "ping"}
        for index, block in enumerate(reply["content"]):
            texts = {name: block[name] for name in ("text", "thinking", "signature") if name in block}
            empty = block | dict.fromkeys(texts, "") | ({"input": {}} if "input" in block else {})
            deltas = [{"type": f"{name}_delta", name: piece} for name in texts for piece in pieces(texts[name])]
            if "input" in block:
                deltas = [{"type": "input_json_delta", "partial_json": it} for it in pieces(json.dumps(block["input"]))]
            yield {"type": "content_block_start", "index": index, "content_block": empty}
            yield from ({"type": "content_block_delta", "index": index, "delta": delta} for delta in deltas)
            yield {"type": "content_block_stop", "index": index}
        totals = {"output_tokens": reply["usage"]["output_tokens"]}
        yield {"type": "message_delta", "delta": {"stop_reason": reply["stop_reason"]}, "usage": totals}
        yield {"type": "message_stop"}

    def _use_cache(self, blocks: list[_Block]) -> tuple[int, int]:
        """The tokens that are read from the cache, and those that are written to it."""
        texts = (_unmarked(block.fields).encode(errors="replace") for block in blocks)
        sizes = accumulate(billed_size(text) * 3 // 4 for text in texts)  # less than the whole request
        tokens = [size // BYTES_PER_TOKEN for size in sizes]
        marks = [at for at, it in enumerate(blocks) if "cache_control" in it.fields and tokens[at] >= MIN_CACHED_TOKENS]
        in_sight = (at for mark in marks for at in range(max(mark - LOOKBACK_BLOCKS, 0), mark + 1))
        read = max((tokens[at] for at in in_sight if blocks[at].through in self._cache), default=0)
        self._cache.update(blocks[at].through for at in marks)
        return read, tokens[marks[-1]] - read if marks else 0

    def _blocks(self, request: Json) -> list[_Block]:
        parts: list[tuple[int | None, list[Json]]] = [(None, request.get("tools", []))]
        parts.append((None, _as_blocks(request.get("system", []))))
        parts += [(at, _as_blocks(message["content"])) for at, message in enumerate(request["messages"])]
        blocks, digest = [], ""
        for message, content in parts:
            for fields in content:
                blocks.append(_Block(fields, message, digest, digest := self._digest(digest + _unmarked(fields))))
        return blocks

    def _digest(self, text: str) -> str:
        return hashlib.sha256(f"{self._secret} {text}".encode(errors="replace")).hexdigest()[:12]
