"""The wire protocol and the caps against a real model. It is far too small to say anything about quality."""

import os

import pytest

from runward import tool
from support.llama import CONTEXT_TOKENS, llama_server

QUESTION = "How many tents are in stock?"
WAYS = [{}, {"stream": True}, {"api": "anthropic", "stream": True}, {"api": "anthropic"}]
EVERY_WAY = bool(os.environ.get("RUNWARD_TEST_EVERY_WAY"))  # which takes minutes
# An option of the server, since its Messages endpoint drops `ignore_eos` from a request.
never_stops = pytest.mark.parametrize("llama", [["--ignore-eos"]], indirect=True, ids=["endless"])


@tool(effect="read", repeatable=True)
def stock(item: str) -> dict:
    """Count an item."""
    return {"item": item, "count": 742}


@pytest.fixture(scope="module")
def llama(tmp_path_factory, request):
    """The first test pays for the long beginning of the prompt, and the others find it in the server's cache."""
    with llama_server(tmp_path_factory.mktemp("llama"), *getattr(request, "param", ())) as server:
        yield server


@pytest.fixture(params=WAYS if EVERY_WAY else WAYS[:1], ids=str)
def way(request):
    """More settings of the model."""
    return request.param


@pytest.fixture
def ask(project, llama, way):
    """Returns the run, and the uncached input and the output tokens that the server counted meanwhile."""

    def ask(*tools, budget=None, max_output_tokens=48, **extra_body):
        model = {"name": "smollm2", "base_url": f"{llama.url}/v1", "context_tokens": CONTEXT_TOKENS, "timeout": 600}
        project.configure(
            models={"default": model | way | {"max_output_tokens": max_output_tokens, "extra_body": extra_body}}
        )
        project.agent(*tools, policy={"budget": budget or {}})
        before = llama.counted()
        run = project.run(QUESTION)
        llama.wait_until_idle()
        return run, tuple(now - then for now, then in zip(llama.counted(), before, strict=True))

    return ask


def charged(run):
    return run.usage.input_tokens - sum(step["cached_tokens"] for step in run.steps), run.usage.output_tokens


@pytest.mark.parametrize("way", WAYS if EVERY_WAY else WAYS[:3], ids=str)
def test_a_real_model_calls_a_tool_and_answers_from_its_result(ask):
    run, counted = ask(stock)

    assert (run.status, run.output) == ("succeeded", "There are 742 tents in stock [S1].")
    assert [step["kind"] for step in run.steps] == ["model", "tool", "model"]
    assert run.steps[1]["arguments"] == {"item": "tents"}
    assert [(cited.source, cited.tool) for cited in run.citations] == [("S1", "stock")]
    assert run.citations[0].verified is not False and "742" in run.citations[0].quote
    assert charged(run) == counted


def test_a_model_that_calls_its_tool_for_ever_ends_at_the_round_cap(ask):
    run, counted = ask(stock, budget={"rounds": 3}, chat_template_kwargs={"forgetful": True})

    assert (run.status, run.reason) == ("stopped", "budget_rounds")
    assert (run.usage.rounds, run.usage.tool_calls) == (3, 2)
    assert charged(run) == counted


@never_stops
def test_a_model_that_never_stops_writing_ends_inside_the_token_cap(ask):
    run, counted = ask(budget={"tokens": 550}, max_output_tokens=2000)

    assert (run.status, run.reason) == ("stopped", "budget_tokens")
    assert charged(run) == counted
    assert counted[1] > 0 and sum(counted) <= 550


@never_stops
def test_a_model_that_never_stops_writing_is_cut_off_at_the_seconds_cap(ask, llama):
    run, _ = ask(budget={"seconds": 5}, max_output_tokens=2000)

    assert (run.status, run.reason) == ("stopped", "budget_seconds")
    [step] = run.steps
    # The server stopped too. What it wrote is unknown to the run, which is charged all that it had reserved.
    assert llama.tokens_in_latest_reply() < 2000
    assert (step["status"], step["output_tokens"], bool(step["estimated"])) == ("timeout", 2000, True)
