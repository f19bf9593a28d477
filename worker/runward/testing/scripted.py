"""A model that follows a script, behind a real HTTP server that is as strict as a provider."""

import json
import secrets
import threading
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Self, TypeAlias

from runward.testing._dialects import Answer, Chat, Dialect, Json, Responses, WireCall, tokens_in
from runward.testing._http import LoopbackServer, Raw
from runward.testing._messages import Messages
from runward.testing._strictness import fault_in, reasoning_before


@dataclass(frozen=True)
class _Call:
    name: str
    arguments: dict[str, Any]


def call(name: str, /, **arguments: Any) -> _Call:
    """A turn that calls one tool. A list of them calls several at once."""
    return _Call(name, arguments)


_Turn: TypeAlias = "str | _Call | Sequence[_Call] | Raw | Callable[[dict[str, Any]], _Turn]"


class ScriptedModel:
    """Serves Chat Completions, Responses and Anthropic's Messages at `base_url` for the length of a `with` block.

    A turn is an answer, a `call`, a list of calls, an unbilled `Raw` reply, or a function from the request to a turn.
    A request whose history holds n assistant messages gets turn n, and the last turn repeats, so any number
    of runs can follow one script at once. What a function raises is raised again when the block ends.

    Args:
        reasoning: Send reasoning with each reply, and refuse a history that drops or alters it.
        context_tokens: Refuse a longer prompt, as OpenAI does.
    """

    def __init__(self, *turns: _Turn, reasoning: bool = False, context_tokens: int | None = None) -> None:
        if not turns:
            raise ValueError('The script is empty. Give at least one turn, as in ScriptedModel("Hello").')
        self.requests: list[dict[str, Any]] = []
        self.rejected: list[str] = []
        self.billed_tokens = 0
        self._turns = turns
        self._reasoning = reasoning
        self._context_tokens = context_tokens
        # Tells this model's calls from a fallback's, which come back without reasoning.
        self._id_prefix = f"call_{secrets.token_hex(4)}"
        self._dialects: dict[str, Dialect] = {
            "/v1/chat/completions": Chat(),
            "/v1/responses": Responses(),
            "/v1/messages": Messages(self._id_prefix),
        }
        self._billing = threading.Lock()
        self._failures: list[BaseException] = []
        self._server: LoopbackServer | None = None

    @property
    def base_url(self) -> str:
        if self._server is None:
            raise RuntimeError("The model has not been started. Use it as `with ScriptedModel(…) as model:`.")
        return f"http://127.0.0.1:{self._server.port}/v1"

    def __enter__(self) -> Self:
        self._server = LoopbackServer(self._respond)
        return self

    def __exit__(self, *exception: object) -> None:
        assert self._server
        self._server.stop()
        if self._failures:
            raise self._failures[0]

    def _respond(self, path: str, body: bytes, headers: Mapping[str, str]) -> Raw:
        if path not in self._dialects:
            return _error(f"Invalid URL (POST {path})", "unknown_url", status=404)
        try:
            return self._reply(self._dialects[path], body, headers)
        except BaseException as failure:  # pytest.fail raises no Exception
            self._failures.append(failure)
            return _error(f"The script failed: {failure!r}", "script_failed", status=422)

    def _reply(self, dialect: Dialect, body: bytes, headers: Mapping[str, str]) -> Raw:
        try:
            request = json.loads(body)
            self.requests.append(request)
            history = dialect.history(request)
            # Messages has signatures to check its reasoning by.
            reasoning_ids = self._id_prefix if self._reasoning and not isinstance(dialect, Messages) else None
            fault = fault_in(request, dialect.tool_names(request), history, reasoning_ids)
            fault = fault or next(dialect.faults(request, headers), None)
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            fault = f"The request is malformed: {error!r}"
        if fault:
            return self._reject(fault, "invalid_request")
        input_tokens = tokens_in(body)
        if self._context_tokens is not None and input_tokens > self._context_tokens:
            return self._reject(
                f"This model's maximum context length is {self._context_tokens} tokens. "
                f"However, your messages resulted in {input_tokens} tokens.",
                "context_length_exceeded",
            )
        turn = self._turn(sum(entry.role == "assistant" for entry in history), request)
        if isinstance(turn, Raw):
            return turn
        answer = self._answer(turn).within(dialect.output_limit(request))
        with self._billing:
            self.billed_tokens += input_tokens + answer.tokens
        reply = {"model": request.get("model"), **dialect.reply(answer, input_tokens, request)}
        return _stream(dialect.events(reply, request)) if request.get("stream") else Raw(reply)

    def _reject(self, reason: str, code: str) -> Raw:
        self.rejected.append(reason)
        return _error(reason, code, status=400)

    def _turn(self, position: int, request: Json) -> str | Sequence[_Call] | Raw:
        turn = self._turns[min(position, len(self._turns) - 1)]
        if request.get("tool_choice") in ("none", {"type": "none"}):  # a script sees only the tools that it may call
            request = {name: value for name, value in request.items() if name != "tools"}
        while callable(turn):
            turn = turn(request)
        if isinstance(turn, _Call):
            return [turn]
        is_calls = isinstance(turn, Sequence) and all(isinstance(each, _Call) for each in turn)
        if not is_calls and not isinstance(turn, str | Raw):
            raise TypeError(f"{turn!r} is no turn. Give text, such as json.dumps(…), a call(…) or a list of calls.")
        return turn

    def _answer(self, turn: str | Sequence[_Call]) -> Answer:
        text, wanted = (turn, ()) if isinstance(turn, str) else ("", turn)
        calls = [
            WireCall(self._id_prefix + secrets.token_hex(6), each.name, json.dumps(each.arguments)) for each in wanted
        ]
        return Answer(text, calls, reasoning_before(calls) if self._reasoning else None)


def _stream(events: Iterable[Json | str]) -> Raw:
    lines = []
    for event in events:
        lines += [f"event: {event['type']}"] if isinstance(event, dict) and "type" in event else []
        lines += [f"data: {event if isinstance(event, str) else json.dumps(event)}", ""]
    return Raw("\n".join([*lines, ""]), headers={"content-type": "text/event-stream"})


def _error(message: str, code: str, status: int) -> Raw:
    return Raw({"error": {"message": message, "type": "invalid_request_error", "code": code}}, status)
