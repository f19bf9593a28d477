"""Ollama cuts a long prompt without an error, so such a prompt is never sent."""

import asyncio

import pytest

from runward.engine.model import ModelError, Prompt, UserMessage
from runward.testing.scripted import Raw
from support.providers import answering, chat_reply

SENTENCE = "The ferry crosses the lake twice a day. "  # nine tokens
NO_LIST = Raw("404 page not found", 404)


def is_sent(text, listing=NO_LIST, provider="ollama", **settings):
    with answering(chat_reply(content="Hi"), listing, provider=provider, **settings) as (model, urls):
        try:
            asyncio.run(model.complete(Prompt("", [UserMessage(text)]), 100))
        except ModelError as error:
            assert (error.kind, error.maybe_billed) == ("context_length", False)
            assert "OLLAMA_CONTEXT_LENGTH" in str(error) and "context_tokens" in str(error)
    return any(url.endswith("/chat/completions") for url in urls)


@pytest.mark.parametrize(
    ("text", "fits"),
    [
        pytest.param(SENTENCE * 430, True, id="prose"),
        pytest.param(SENTENCE * 480, False, id="more prose"),
        pytest.param("17,204,9;" * 1000, False, id="figures"),
        pytest.param("青石桥全长八十六米。" * 400, True, id="Chinese"),
        pytest.param("青石桥全长八十六米。" * 900, False, id="more Chinese"),
        pytest.param("x" * 100_000, False, id="one word"),
    ],
)
def test_only_a_prompt_that_fits_is_sent(text, fits):
    assert is_sent(text) == fits


def test_a_larger_context_is_taken_from_the_settings_or_the_loaded_model():
    def loaded(name, context_length):
        return Raw({"models": [{"name": name, "context_length": context_length}]})

    text = SENTENCE * 1000
    assert is_sent(text, context_tokens=32_768)
    assert is_sent(text, loaded("m:latest", 32_768))
    assert is_sent(text, name="m:cloud")
    assert not is_sent(text, loaded("m:latest", 8192))
    assert not is_sent(text, loaded("other", 32_768))
    assert not is_sent(text, loaded("m", "large"))
    assert not is_sent(text, loaded("m", 32_768), context_tokens=4096)


def test_other_servers_judge_the_length_themselves():
    assert is_sent(SENTENCE * 1000, provider="generic", context_tokens=4096)
