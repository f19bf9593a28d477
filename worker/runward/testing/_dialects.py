"""The server's side of OpenAI's two APIs. It shares no code with the adapters, which it is there to check."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

Json = dict[str, Any]
BYTES_PER_TOKEN = 4
IMAGE_TOKENS = 250  # however large it is
_IMAGE = re.compile(rb'"data:image/[^"]*"|"image/\w+", ?"data": ?"[^"]*"')


def billed_size(data: bytes) -> int:
    return len(_IMAGE.sub(b"." * IMAGE_TOKENS * BYTES_PER_TOKEN, data))


def tokens_in(data: bytes) -> int:
    return -(-billed_size(data) // BYTES_PER_TOKEN)


def pieces(text: str) -> list[str]:
    """As a stream sends it."""
    return [text[at : at + 2 * BYTES_PER_TOKEN] for at in range(0, len(text), 2 * BYTES_PER_TOKEN)]


class WireCall(NamedTuple):
    id: str
    name: str
    arguments: str


@dataclass
class Entry:
    """One message of a request's history."""

    role: str
    content: Any = None
    calls: list[WireCall] = field(default_factory=list)
    reasoning: str | None = None
    result_of: str | None = None


@dataclass(frozen=True)
class Answer:
    text: str
    calls: list[WireCall]
    reasoning: str | None
    cut_at: int | None = None

    @property
    def tokens(self) -> int:
        written = self.text + "".join(call.name + call.arguments for call in self.calls)
        return self.cut_at or max(1, tokens_in(written.encode(errors="replace")))

    def within(self, limit: int | None) -> "Answer":
        """This answer as far as the output limit lets it get."""
        if limit is None or self.tokens <= limit:
            return self
        room = limit * BYTES_PER_TOKEN
        text = self.text.encode(errors="replace")[:room].decode(errors="ignore")
        calls = [call._replace(arguments=call.arguments[:room]) for call in self.calls[:1]]
        return replace(self, text=text, calls=calls, cut_at=limit)


class Dialect(ABC):
    @abstractmethod
    def history(self, request: Json) -> list[Entry]: ...

    @abstractmethod
    def tool_names(self, request: Json) -> list[str]: ...

    @abstractmethod
    def output_limit(self, request: Json) -> int | None: ...

    @abstractmethod
    def reply(self, answer: Answer, input_tokens: int, request: Json) -> Json: ...

    @abstractmethod
    def events(self, reply: Json, request: Json) -> Iterator[Json | str]:
        """The reply as a stream."""

    def faults(self, request: Json, headers: Mapping[str, str]) -> Iterator[str]:
        """Besides those that every API refuses."""
        return iter(())


class Chat(Dialect):
    def history(self, request: Json) -> list[Entry]:
        return [
            Entry(
                message["role"],
                message.get("content"),
                [WireCall(call["id"], **call["function"]) for call in message.get("tool_calls", ())],
                message.get("reasoning_content"),
                message.get("tool_call_id"),
            )
            for message in request["messages"]
        ]

    def tool_names(self, request: Json) -> list[str]:
        return [tool["function"]["name"] for tool in request.get("tools", ())]

    def output_limit(self, request: Json) -> int | None:
        return request.get("max_completion_tokens") or request.get("max_tokens")

    def reply(self, answer: Answer, input_tokens: int, request: Json) -> Json:
        message: Json = {"role": "assistant", "content": None if answer.calls else answer.text}
        if answer.calls:
            message["tool_calls"] = [
                {"id": id, "type": "function", "function": {"name": name, "arguments": arguments}}
                for id, name, arguments in answer.calls
            ]
        if answer.reasoning:
            message["reasoning_content"] = answer.reasoning
        finish = "length" if answer.cut_at else "tool_calls" if answer.calls else "stop"
        return {
            "id": "chatcmpl-scripted",
            "object": "chat.completion",
            "choices": [{"index": 0, "message": message, "finish_reason": finish}],
            "usage": {
                "prompt_tokens": input_tokens,
                "completion_tokens": answer.tokens,
                "total_tokens": input_tokens + answer.tokens,
            },
        }

    def events(self, reply: Json, request: Json) -> Iterator[Json | str]:
        [choice] = reply["choices"]
        message = choice["message"]
        deltas: list[Json] = [{"role": "assistant"}]
        deltas += [{name: it} for name in ("reasoning_content", "content") for it in pieces(message.get(name) or "")]
        for index, call in enumerate(message.get("tool_calls", ())):
            fragments = [{"function": {"arguments": piece}} for piece in pieces(call["function"]["arguments"])]
            start = call | {"function": call["function"] | {"arguments": ""}}
            deltas += [{"tool_calls": [{"index": index, **fragment}]} for fragment in (start, *fragments)]
        yield from ({"choices": [{"index": 0, "delta": delta, "finish_reason": None}]} for delta in deltas)
        yield {"choices": [{"index": 0, "delta": {}, "finish_reason": choice["finish_reason"]}]}
        if (request.get("stream_options") or {}).get("include_usage"):
            yield {"choices": [], "usage": reply["usage"]}
        yield "[DONE]"


class Responses(Dialect):
    def history(self, request: Json) -> list[Entry]:
        if isinstance(request["input"], str):
            return [Entry("user", request["input"])]
        history: list[Entry] = []
        for item in request["input"]:
            if item.get("type") == "function_call_output":
                history.append(Entry("tool", item["output"], result_of=item["call_id"]))
            elif item.get("role", "assistant") != "assistant":
                history.append(Entry(item["role"], item["content"]))
            else:  # a run of reasoning, message and call items is one reply
                if not history or history[-1].role != "assistant":
                    history.append(Entry("assistant"))
                self._add_to_reply(history[-1], item)
        return history

    def _add_to_reply(self, reply: Entry, item: Json) -> None:
        if item.get("type") == "reasoning":
            reply.reasoning = item.get("encrypted_content")
        elif item.get("type") == "function_call":
            reply.calls.append(WireCall(item["call_id"], item["name"], item["arguments"]))
        else:
            reply.content = item["content"]

    def tool_names(self, request: Json) -> list[str]:
        return [tool["name"] for tool in request.get("tools", ())]

    def output_limit(self, request: Json) -> int | None:
        return request.get("max_output_tokens")

    def reply(self, answer: Answer, input_tokens: int, request: Json) -> Json:
        output: list[Json] = []
        if answer.reasoning:
            output.append({"type": "reasoning", "id": "rs_1", "summary": [], "encrypted_content": answer.reasoning})
        if not answer.calls:
            content = [{"type": "output_text", "text": answer.text, "annotations": []}]
            output.append({"type": "message", "id": "msg_1", "role": "assistant", "content": content})
        output += [
            {"type": "function_call", "id": f"fc_{id}", "call_id": id, "name": name, "arguments": arguments}
            for id, name, arguments in answer.calls
        ]
        return {
            "id": "resp_scripted",
            "object": "response",
            "status": "incomplete" if answer.cut_at else "completed",
            "incomplete_details": {"reason": "max_output_tokens"} if answer.cut_at else None,
            "output": output,
            "usage": {
                "input_tokens": input_tokens,
                "output_tokens": answer.tokens,
                "total_tokens": input_tokens + answer.tokens,
            },
        }

    def events(self, reply: Json, request: Json) -> Iterator[Json | str]:
        yield {"type": "response.created", "response": reply | {"status": "in_progress", "output": [], "usage": None}}
        for index, item in enumerate(reply["output"]):
            yield {"type": "response.output_item.done", "output_index": index, "item": item}
        yield {"type": f"response.{reply['status']}", "response": reply}
