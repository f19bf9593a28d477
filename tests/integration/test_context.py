import itertools
import json
import random

import pytest

from runward import tool
from runward.testing import call
from support.projects import results_sent

WORDS = "river stone market winter engine letter garden window silver forest bridge candle".split()  # noqa: SIM905


def long_page(number, size):
    words = random.Random(number)
    sentences = [" ".join(words.choices(WORDS, k=12)) + ". " for _ in range(size // 80)]
    sentences[len(sentences) * 2 // 3] = f"The lighthouse on page {number} is {100 + number} metres tall. "
    return "".join(sentences)


def page_tool(size, read, every_tenth=None):
    @tool(effect="read")
    def page(number: int) -> str:
        """Read a page."""
        read.append(number)
        return long_page(number, size if number % 10 else every_tenth or size)

    return page


def reader(pages):
    """Asks for the first page that its prompt has no trace of, so it repeats whatever was forgotten."""

    def turn(request):
        prompt = json.dumps(request).replace("\\", "").replace(" ", "")
        unread = next(number for number in itertools.count() if f'"number":{number}}}' not in prompt)
        return call("page", number=unread) if unread < pages else "The first is 100 metres tall [S1]."

    return turn


def test_a_long_result_is_stored_whole_and_shown_as_the_passages_that_match(project):
    model = project.model(call("page", number=1), call("read_source", source="S1", part=2), "Done.")
    project.agent(page_tool(100_000, []))
    run = project.run("How tall is the lighthouse?")
    cut, more = results_sent(model.requests[-1])
    assert run.sources[0]["content"] == long_page(1, 100_000)
    assert len(cut) < 8200 and "101 metres tall" in cut and "read_source" in cut
    assert run.sources[1]["content"] in long_page(1, 100_000)[5000:13_000] and more.startswith("[S2] Part 2 of")
    offered = [[tool["function"]["name"] for tool in request["tools"]] for request in model.requests]
    assert offered[:2] == [["page"], ["page", "read_source"]]


def test_forty_rounds_over_pages_of_up_to_500_kb_stay_inside_16000_tokens_and_repeat_nothing(project):
    """Each page alone is longer than the context."""
    read = []
    model = project.model(reader(39), server={"context_tokens": 16_000, "reasoning": True}, context_tokens=16_000)
    project.agent(page_tool(70_000, read, every_tenth=500_000), policy={"budget": {"rounds": 41, "tokens": 1_000_000}})

    run = project.run("How tall is each lighthouse?")

    assert (run.status, run.usage.rounds, model.rejected, run.decisions) == ("succeeded", 40, [], [])
    assert read == list(range(39)) and run.citations[0].quote
    assert max(step["input_tokens"] for step in run.steps) <= 12_000
    assert "page 0 is 100 metres" in model.requests[-1]["messages"][1]["content"]
    prompts = [request["messages"] for request in model.requests]
    rewritten = sum(later[: len(earlier)] != earlier for earlier, later in itertools.pairwise(prompts))
    assert 0 < rewritten <= 20


def test_a_context_smaller_than_we_thought_is_learnt_from_the_refusal(project):
    read = []
    model = project.model(reader(12), server={"context_tokens": 8000})
    project.agent(page_tool(7000, read), policy={"budget": {"rounds": 20}})
    assert (project.run().status, read) == ("succeeded", list(range(12)))
    assert 1 <= len(model.rejected) <= 2


def test_a_task_too_long_for_the_model_fails_with_its_own_reason(project):
    project.model("Done.", server={"context_tokens": 500})
    project.agent()
    run = project.run("word " * 2000)
    assert (run.status, run.reason) == ("failed", "context_length")


@pytest.mark.parametrize("api", ["chat", "responses"])
def test_a_strict_provider_accepts_the_history_after_trimming_approval_and_recovery(project, shop, api):
    read, pages = [], reader(10)

    def turn(request):
        if len(read) == 8 and not shop.sent:
            return [call("send_email", to="a@example.com"), call("no_such_tool")]
        return pages(request)

    model = project.model(turn, server={"context_tokens": 9000, "reasoning": True}, context_tokens=9000, api=api)
    project.agent(page_tool(20_000, read), shop.send_email, policy={"budget": {"rounds": 20}})
    run = project.run()
    before = len(model.requests)
    project.client().approve(run.approvals[0].id)

    assert (project.resume(run.id).status, model.rejected, read) == ("succeeded", [], list(range(10)))
    assert len(model.requests) == before + 3
    assert "shortened to save room" in json.dumps(model.requests[before - 1])


def test_a_recovered_run_sends_exactly_what_an_unbroken_one_would(project, shop):
    turns = ([call("page", number=1), call("order")], call("send_email", to="a@example.com"), "Done.")
    model = project.model(*turns)
    project.agent(page_tool(30_000, []), *shop.tools)
    run = project.run()
    project.client().approve(run.approvals[0].id)
    project.resume(run.id)
    before, after = (request["messages"] for request in model.requests[1:])
    assert after[: len(before)] == before
