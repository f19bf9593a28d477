import asyncio
import itertools
import threading

import pytest

from runward import SettingsError, tool
from runward.testing import call
from runward.testing.scripted import Raw
from support.projects import rules_of

OUTAGE = Raw({"error": {"message": "Overloaded"}}, 503, {"Retry-After": "0.01"})


def endless():
    numbers = itertools.count()
    return lambda request: call("order", order_id=f"A{next(numbers)}") if "tools" in request else "My best guess."


def in_turn(*turns):
    remaining = iter(turns)
    return lambda _request: next(remaining)


def test_the_last_round_forbids_calls_and_its_answer_is_kept(project, shop):
    model = project.model(endless())
    project.agent(shop.order, policy={"budget": {"rounds": 3}})
    run = project.run()
    assert (run.status, run.reason, run.output) == ("stopped", "budget_rounds", "My best guess.")
    assert [request.get("tool_choice") for request in model.requests] == [None, None, "none"]
    assert rules_of(run) == ["budget_rounds"]
    assert "`runward retry`" in run.detail and "policy.budget.rounds" in run.detail


def test_one_round_is_enough_for_an_agent_without_tools(project):
    project.model("Yes.")
    project.agent(policy={"budget": {"rounds": 1}})
    assert project.run().status == "succeeded"


@pytest.mark.parametrize("tokens", [10, 1300, 2500, 6000])
def test_a_token_cap_is_a_ceiling(project, shop, tokens):
    model = project.model(endless())
    project.agent(shop.order, policy={"budget": {"rounds": 99, "tokens": tokens}})
    run = project.run()
    assert (run.status, run.reason) == ("stopped", "budget_tokens")
    assert model.billed_tokens <= tokens
    assert run.output == "My best guess." or tokens < 2000


def test_the_output_limit_is_lowered_to_what_money_is_left(project):
    project.model("word " * 5000)
    project.agent(policy={"budget": {"usd": 0.002}})
    run = project.run()
    assert (run.status, run.reason) == ("stopped", "budget_usd")
    assert 0.001 < run.usage.usd <= 0.002 and run.output.startswith("word word")


@pytest.mark.parametrize(("asked", "rounds"), [(2, 2), (50, 4)])
def test_a_task_can_only_lower_the_budget(project, shop, asked, rounds):
    project.model(endless())
    project.agent(shop.order, policy={"budget": {"rounds": 4}})
    assert project.run(budget={"rounds": asked}).usage.rounds == rounds


def test_the_seconds_cap_cuts_a_read_short(project):
    @tool(effect="read", timeout=600)
    async def slow() -> None:
        """Wait."""
        await asyncio.Event().wait()

    project.model(call("slow"))
    project.agent(slow, policy={"budget": {"seconds": 0.5}})
    run = project.run()
    assert (run.status, run.reason) == ("stopped", "budget_seconds")


def test_a_call_that_times_out_is_charged_its_reservation(project):
    released = threading.Event()
    project.model(lambda _request: released.wait(60) and "Late.", timeout=0.2, retries=0, max_output_tokens=500)
    project.agent()
    run = project.run()
    released.set()
    assert (run.status, run.reason, run.usage.output_tokens) == ("failed", "model_error", 500)
    assert run.steps[0]["estimated"] and "models.default.timeout" in run.detail


def test_an_unknown_price_is_null_and_cannot_carry_a_money_cap(project):
    project.model("Yes.", price=None)
    project.agent()
    assert project.run().usage.usd is None
    with pytest.raises(SettingsError, match="price"):
        project.run(budget={"usd": 1})


def test_a_price_of_zero_is_a_price(project):
    project.model("Yes.", price={"input": 0, "output": 0})
    project.agent(policy={"budget": {"usd": 0.01}})
    assert project.run().usage.usd == 0


def test_passing_errors_are_retried_on_record_and_cost_nothing(project):
    project.model(in_turn(OUTAGE, Raw({}, 429, {"Retry-After": "0.01"}), "Yes."))
    project.agent()
    run = project.run()
    assert [(step["attempt"], step["status"], step["usd"] > 0) for step in run.steps] == [
        *[(1, "error", False), (2, "error", False), (3, "ok", True)]
    ]


@pytest.mark.parametrize(("error", "requests"), [(OUTAGE, 3), (Raw({"error": {"message": "Bad key"}}, 401), 1)])
def test_retries_end(project, error, requests):
    model = project.model(error, retries=2)
    project.agent()
    run = project.run()
    assert (run.status, run.reason, len(model.requests)) == ("failed", "model_error", requests)


def test_a_fallback_takes_over_and_the_failed_model_is_left_alone_for_a_while(project, shop):
    main = project.model(OUTAGE, fallbacks=["spare"])
    project.model(call("order"), "Done.", key="spare")
    project.agent(shop.order)
    run = project.run()
    assert (run.status, len(main.requests)) == ("succeeded", 1)
    assert [step["name"] for step in run.steps] == ["default", "spare", "order", "spare"]


def test_a_long_retry_after_frees_the_slot_and_holds_back_the_whole_worker(project):
    throttled = project.model(Raw({}, 429, {"Retry-After": "3600"}))
    project.model("Yes.", key="other")
    project.agent()
    project.agent(name="unaffected", model="other")
    client = project.client()
    held_back = [client.submit("helper", f"Task {number}") for number in range(3)]
    last = client.submit("unaffected", "Hi")

    project.dispatch(lambda: client.get(last.id).status == "succeeded", concurrency=1)

    assert [client.get(run.id).status for run in held_back] == ["queued"] * 3
    assert len(throttled.requests) == 1
