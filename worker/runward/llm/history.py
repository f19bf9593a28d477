"""Makes a history acceptable to one model, whichever models wrote it."""

import hashlib
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, repeat

from runward.engine.model import Message, Reply, ToolCall, ToolMessage
from runward.llm.wire import Json

TOOL_NAME = re.compile(r"[A-Za-z0-9_-]{1,64}")
CALL_ID = re.compile(r"[A-Za-z0-9_-]+")
# Providers refuse an empty message, and dropping it would put two user messages in a row.
EMPTY_TEXT = "(empty)"


def sendable(
    messages: Sequence[Message], author: str, max_id_chars: int | None, plain_ids: bool = False
) -> list[Message]:
    """No empty message, no call that a provider would refuse, and no reasoning but the model `author`'s own."""
    # Before a restart, the provider had refused the reasoning.
    restarts = (
        at for at, each in enumerate(messages) if isinstance(each, Reply) and each.echo.get("restart") == author
    )
    restart = max(restarts, default=0)
    sent: list[Message] = []
    sent_ids: dict[str, str] = {}
    for position, message in enumerate(messages):
        if isinstance(message, Reply):
            calls = tuple(_sendable_call(call, position, sent_ids, max_id_chars, plain_ids) for call in message.calls)
            text = message.text.strip() or ("" if calls else EMPTY_TEXT)
            echo = message.echo if message.echo.get("author") == author and position >= restart else {}
            # Copied only where it must change, as this runs over the whole history in every round.
            if (text, calls, echo) != (message.text, message.calls, message.echo):
                message = Reply(text, calls, echo=echo)
        elif isinstance(message, ToolMessage):
            call_id = sent_ids.get(message.call_id, message.call_id)
            if call_id != message.call_id or not message.text:
                message = ToolMessage(call_id, message.text or EMPTY_TEXT, message.images)
        sent.append(message)
    return sent


def calls_with_echoes(reply: Reply) -> Iterator[tuple[ToolCall, Json]]:
    return zip(reply.calls, chain(reply.echo.get("calls", ()), repeat({})), strict=False)


def _sendable_call(
    call: ToolCall, position: int, sent_ids: dict[str, str], max_id_chars: int | None, plain_ids: bool
) -> ToolCall:
    call_id = call.id
    is_refused = (max_id_chars and len(call_id) > max_id_chars) or (plain_ids and not CALL_ID.fullmatch(call_id))
    # An id can repeat one that was trimmed from the prompt when it was given.
    if call_id in sent_ids or is_refused:
        # The same in every round, which keeps the provider's prompt cache warm.
        call_id = hashlib.sha256(f"{position} {call_id}".encode()).hexdigest()[:9]
    sent_ids[call.id] = call_id
    if call_id == call.id and TOOL_NAME.fullmatch(call.name):
        return call
    return replace(call, id=call_id, name="_".join(TOOL_NAME.findall(call.name))[:64] or "unnamed")
