import asyncio
import threading
import time
from decimal import Decimal

import pytest

from runward import ToolContext, tool
from runward.settings.project import Project
from runward.store.db.columns import now
from runward.store.db.tables import batches, runs
from runward.store.queue.claims import Queue
from runward.store.queue.intake import lane_of
from runward.testing import call
from support.backlog import endings, enqueue


@tool(effect="read")
def page(number: int) -> str:
    "Read a page."
    return f"Page {number}. " + "Tents are waterproof. " * 80


def slowly(turn):
    """Takes long enough for calls to overlap."""
    return lambda _request: time.sleep(0.03) or turn


def reader(folder, **model):
    folder.agent(page)
    turns = [*(call("page", number=number) for number in range(4)), "They are waterproof."]
    return folder.model(*map(slowly, turns), **{"price": {"input": 1, "output": 1}, **model})


def cap_tenant(folder, **budget):
    folder.configure(tenants={"acme": {"budget": budget}})


@pytest.mark.parametrize(
    ("cap", "model_settings"),
    [
        ({"tokens_per_day": 50_000}, {"max_output_tokens": 256}),
        ({"tokens_per_day": 50_000}, {}),
        ({"usd_per_day": 0.05}, {}),
        ({"max_tokens": 50_000}, {}),
        ({"max_usd": Decimal("0.05")}, {}),
    ],
    ids=["tenant-short-replies", "tenant-tokens", "tenant-money", "batch-tokens", "batch-money"],
)
def test_twenty_runs_on_two_workers_stay_under_one_cap_and_most_it_can_pay_for_succeed(stored, cap, model_settings):
    model = reader(stored, **model_settings)
    stored.agent(page, name="probe")  # another agent, so that admission has no history to go by
    assert stored.run(agent="probe").status == "succeeded"
    one_run, batch = model.billed_tokens, "" if next(iter(cap)).endswith("per_day") else "nightly"
    if batch:
        with stored.database.writing() as connection:
            connection.execute(batches.insert(), {"tenant": "acme", "name": batch, **cap})
    else:
        cap_tenant(stored, **cap)
    enqueue(stored, 20, tenant="acme", batch=batch)

    stored.dispatch(workers=2, concurrency=10)

    ended, affordable = endings(stored), 50_000 // one_run
    succeeded = ended.pop("succeeded") - 1
    assert model.billed_tokens - one_run <= 50_000
    assert 0.8 * affordable <= succeeded <= affordable < 20
    assert ended == {"batch_budget" if batch else "tenant_budget": 20 - succeeded}


def test_the_cap_holds_when_admission_expects_far_too_little(stored):
    model = stored.model(lambda request: slowly("word " * (5000 if "essay" in str(request) else 1)))
    stored.agent()
    stored.run("Say a word.")
    before = model.billed_tokens
    cap_tenant(stored, tokens_per_day=50_000)
    enqueue(stored, 20, "Write an essay.", tenant="acme")

    stored.dispatch(workers=2, concurrency=10)

    assert 45_000 < model.billed_tokens - before <= 50_000
    assert endings(stored)["tenant_budget"] > 0


def test_a_tenants_concurrency_is_reached_and_held_across_workers(stored):
    three_at_once, running = threading.Barrier(3), []

    def answer(_request):
        three_at_once.wait(60)
        running.append(len(stored.sql("SELECT 1 FROM run_facts WHERE status = 'running'")))
        return "Done."

    stored.model(answer)
    stored.agent()
    stored.configure(tenants={"acme": {"concurrency": 3}})
    enqueue(stored, 12, tenant="acme")

    stored.dispatch(workers=3, concurrency=2)

    assert (max(running), endings(stored)) == (3, {"succeeded": 12})


@pytest.mark.parametrize("batch", ["", "nightly"])
def test_a_backlog_of_ten_thousand_does_not_hold_up_another_tenants_task(stored, batch):
    submitted = threading.Event()
    model = stored.model(lambda _request: submitted.wait(60) and "Done.")
    stored.agent()
    enqueue(stored, 10_000, tenant="big", batch=batch)

    def single_task_is_done():
        if len(model.requests) >= 5 and not submitted.is_set():
            enqueue(stored, 1, "Only one.", tenant="small")
            submitted.set()
        return stored.sql("SELECT 1 FROM run_facts WHERE tenant = 'small' AND status = 'succeeded'")

    stored.dispatch(single_task_is_done, concurrency=5)

    earlier = "SELECT 1 FROM run_facts WHERE started_at < (SELECT started_at FROM run_facts WHERE tenant = 'small')"
    assert len(stored.sql(earlier)) == 5  # those that had the slots already


def test_a_spent_cap_ends_its_backlog_many_at_a_time_and_a_raised_one_admits_with_care_again(stored):
    model = stored.model("Done.")
    stored.agent()

    def claim_fifty():
        queue = Queue("worker", 600, Project(stored.root).tenant)
        with stored.database.writing() as connection:
            claims, _ = queue.claim(connection, [lane_of("acme", "")], 50)
            connection.rollback()
        return len(claims)

    cap_tenant(stored, tokens_per_day=20)
    assert stored.run(tenant="acme").reason == "tenant_budget"
    enqueue(stored, 100, tenant="acme")
    assert claim_fifty() == 50
    cap_tenant(stored, tokens_per_day=50_000)
    assert claim_fifty() == 1
    cap_tenant(stored, tokens_per_day=20)

    stored.dispatch(workers=2, concurrency=50)

    assert (endings(stored), model.requests) == ({"tenant_budget": 101}, [])


def test_a_model_call_given_up_before_it_was_sent_does_not_leave_its_run_waiting_for_it(stored):
    @tool(effect="read")
    async def impatient(ctx: ToolContext) -> str:
        "Asks a model, and gives up as soon as the cost is reserved."
        asking = asyncio.create_task(ctx._run.ask_model("Summarise.", "Tents."))
        while not stored.sql("SELECT 1 FROM runward_reservations WHERE NOT settled"):
            await asyncio.sleep(0)
        asking.cancel()
        return "I gave up."

    stored.model(call("impatient"), "Done.", max_output_tokens=4000)
    stored.model("A summary.", key="small")
    stored.agent(impatient)
    cap_tenant(stored, tokens_per_day=5000)
    enqueue(stored, 1, tenant="acme")

    stored.dispatch()

    assert endings(stored) == {"succeeded": 1}


@pytest.mark.parametrize(
    ("history", "admitted"), [({}, 10), ({"rehearsal": True}, 1), ({"retry_of": "another"}, 1)], ids=str
)
def test_admission_goes_only_by_whole_runs_of_the_same_kind(stored, history, admitted):
    stored.agent()
    enqueue(stored, 1)
    with stored.database.writing() as connection:
        connection.execute(runs.update().values(status="succeeded", finished_at=now(), input_tokens=5000, **history))
    cap_tenant(stored, tokens_per_day=50_000)
    enqueue(stored, 20, tenant="acme")

    with stored.database.writing() as connection:
        claims, _ = Queue("worker", 600, Project(stored.root).tenant).claim(connection, [lane_of("acme", "")], 20)

    assert len(claims) == admitted
