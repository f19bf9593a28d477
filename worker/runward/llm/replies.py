"""Turns what a provider sent into a `Reply` that the engine can rely on."""

import json
import re
import secrets
from collections.abc import Iterator

import orjson

from runward.engine.model import Prompt, Reply, ToolCall
from runward.llm.markup import split_markup
from runward.llm.wire import Json, RawCall, RawReply

USABLE_ID = re.compile(r"[!-~]{1,256}")
_DECODER = json.JSONDecoder(strict=False)  # models leave line breaks unescaped


def reply_from(raw: RawReply, prompt: Prompt, author: str, *, at_limit: bool = False) -> Reply:
    """`at_limit` says that the reply used all the output tokens that it was allowed."""
    text, written_calls = split_markup(raw.text)
    may_call = bool(prompt.tools) and not prompt.forbid_tools
    raw_calls = raw.calls or (written_calls if may_call else [])
    finish = raw.finish
    if finish == "stop" and at_limit and raw_calls and _arguments(raw_calls[-1].arguments) is None:
        finish = "length"  # some servers report `tool_calls` whenever the reply holds a call
    began_call = bool(raw_calls) or (may_call and raw.text.rstrip().endswith("<tool_call>"))
    calls = tuple(_valid_calls(raw_calls, prompt)) if raw_calls and finish == "stop" else ()
    echo: Json = {}
    if raw.message_echo:
        echo["message"] = raw.message_echo
    if calls and any(raw.call_echoes):
        echo["calls"] = raw.call_echoes
    echo = {"author": author, **echo} if echo else {}
    return Reply(text, calls, finish, echo, cut_off_call=began_call and finish == "length")


def _valid_calls(raw_calls: list[RawCall], prompt: Prompt) -> Iterator[ToolCall]:
    taken = {call.id for message in prompt.messages if isinstance(message, Reply) for call in message.calls}
    for call_id, name, raw_arguments in raw_calls:
        if call_id in taken or not USABLE_ID.fullmatch(call_id):
            call_id = secrets.token_hex(5)[:9]  # Mistral's chat template takes nine characters only
        taken.add(call_id)
        if (arguments := _arguments(raw_arguments)) is not None:
            yield ToolCall(call_id, name, arguments)
        else:
            broken = raw_arguments if isinstance(raw_arguments, str) else json.dumps(raw_arguments)
            yield ToolCall(call_id, name, {}, broken)


def _arguments(sent: object) -> Json | None:
    """The object that was meant, which may be absent, inline, encoded or encoded twice. None is broken."""
    try:
        for _ in range(2):
            if isinstance(sent, str):
                sent = _DECODER.decode(sent.strip() or "null")
        if sent is None:
            return {}
        # NaN, half a surrogate pair or a 30-digit number could be neither stored nor sent back as it is.
        return sent if isinstance(sent, dict) and orjson.loads(orjson.dumps(sent)) == sent else None
    except (ValueError, RecursionError, orjson.JSONEncodeError):
        return None
