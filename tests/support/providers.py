"""Asks a `ProviderModel`, over real HTTP or in memory, and builds the replies that a provider might send it."""

import asyncio
import contextlib
from unittest import mock

import httpx2
import pytest

from runward.engine.model import ModelError, Prompt, ToolSpec, UserMessage
from runward.llm.provider import ProviderModel
from runward.llm.transport import Response
from runward.settings.models import ModelSettings
from runward.testing.scripted import Raw

LOOKUP = ToolSpec("lookup", "Look something up.", {"type": "object", "properties": {}})
QUESTION = UserMessage("Where is A1234?")
PROMPT = Prompt("Be brief.", [QUESTION], [LOOKUP])


def model_at(base_url, env=None, **settings):
    return ProviderModel(ModelSettings(**{"name": "m", "base_url": base_url, **settings}), env or {})


@contextlib.contextmanager
def answering(turn, listing=None, **settings):
    """A model with no server, and the URLs that it asks. A POST gets `turn`, and a GET `listing`."""
    urls = []

    async def send(url, body, gather):
        urls.append(url)
        raw = turn if body else listing
        return Response(raw.status, httpx2.Headers(raw.headers), raw.content.decode(errors="replace"))

    with mock.patch("runward.llm.provider.Transport", return_value=mock.AsyncMock(send=send)):
        yield model_at("http://127.0.0.1:1/v1", **settings), urls


async def complete_once(model, prompt=PROMPT, limit=1000):
    async with contextlib.aclosing(model):
        return await model.complete(prompt, limit)


def ask(base_url, prompt=PROMPT, limit=1000, **settings):
    return asyncio.run(complete_once(model_at(base_url, **settings), prompt, limit))


def error_from(base_url, **settings):
    with pytest.raises(ModelError) as raised:
        ask(base_url, **settings)
    return raised.value


def chat_reply(finish="stop", usage=None, **message):
    choice = {"message": {"role": "assistant", **message}, "finish_reason": finish}
    return Raw({"choices": [choice], "usage": usage})


def chat_call(id="c1", name="lookup", arguments="{}", **extra):
    return {"id": id, "type": "function", "function": {"name": name, "arguments": arguments}, **extra}


def responses_reply(*output, **fields):
    return Raw({"status": "completed", "output": output, **fields})


def output_message(text, **fields):
    content = [{"type": "output_text", "text": text, "annotations": []}]
    return {"type": "message", "role": "assistant", "status": "completed", "content": content, **fields}
