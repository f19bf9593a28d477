"""One run is broken at each of its transactions in turn: before it, after it, and by losing the answer to it."""

import asyncio
import math
from collections import Counter, defaultdict
from concurrent.futures import Executor, Future
from contextlib import suppress
from functools import partial
from itertools import chain, count

import pytest

from runward import ToolContext, Wait, tool
from runward.errors import UnavailableError
from runward.store.db.bulk import update_by_id
from runward.store.db.database import Database
from runward.store.db.tables import runs
from runward.store.db.tables import waits as wait_rows
from runward.store.limits.ledgers import delete_idle_ledgers
from runward.store.queue import leases, waits
from runward.testing import call
from support.projects import drive
from support.teams import ask, children, team

TASK = {"agent": "helper", "input": "Handle it.", "tenant": "acme"}
ANSWER = "The order has 3 tents [S1]."
WAITS_SO_FAR = "SELECT count(*) FROM wait_facts WHERE run_id = :run AND reason <> 'outcome_unknown'"
# Whether a process dies before or after a commit is the same to both databases. A transaction done twice is not.
WAYS = [("sqlite", "before"), ("sqlite", "after"), ("sqlite", "answer_lost"), ("postgresql", "answer_lost")]


class Died(Exception):
    pass


class SameThread(Executor):
    """Beside a thread, the run would go on during a commit, and chance would decide what shares the next one."""

    def submit(self, function, *arguments):
        future = Future()
        try:
            future.set_result(function(*arguments))
        except Exception as error:
            future.set_exception(error)
        return future


class Breaking:
    """The database as a process sees it that comes to grief at its `point`th transaction."""

    persist, _threads = Database.persist, SameThread()

    def __init__(self, healthy, point, how):
        self._healthy, self._left, self._how = healthy, point, how
        self.reached = False
        self.on_death = None

    def write(self, work):
        self._left -= 1
        if self._left > 0 or (self._left < 0 and self._how == "answer_lost"):
            return self._healthy.write(work)
        if self._left == 0 and self._how != "before":
            self._healthy.write(work)
        self.reached = True
        if self._how == "answer_lost":
            raise UnavailableError("The connection broke.")
        self.on_death()
        raise Died


def log_unless_died(loop, context):
    if not isinstance(context.get("exception"), Died):
        loop.default_exception_handler(context)


class Shop:
    def __init__(self, folder):
        self.sent, self.charge_keys, self.looked_up = Counter(), Counter(), Counter()

        @tool(effect="read")
        async def look_up(ctx: ToolContext) -> dict:
            "Look the order up."
            self.looked_up[ctx.run_id] += 1
            return {"order": "The order has 3 tents."}

        @tool(effect="idempotent")
        async def charge(ctx: ToolContext) -> str:
            "Charge for it."
            self.charge_keys[ctx.run_id, ctx.idempotency_key] += 1
            return "charged"

        @tool(effect="write")
        async def send(ctx: ToolContext) -> str:
            "Send the receipt."
            self.sent[ctx.run_id] += 1
            return "sent"

        calls = [call("summarize_docs", sources=["S1"]), call("charge"), call("send")]
        self.models = [
            folder.model(call("look_up"), calls, ANSWER, limits={"concurrency": 1}),
            folder.model("It has 3 tents [S1].", key="small"),
        ]
        folder.agent(look_up, "summarize_docs", charge, send, policy={"approve": "none"})
        folder.configure(tenants={"acme": {"budget": {"tokens_per_day": 10**9}}})

    def requests(self):
        return sum(len(model.requests) for model in self.models)

    def billed(self):
        return sum(model.billed_tokens for model in self.models)


async def broken_attempt(folder, runtime, run_id, point, how):
    """Whether the run came as far as that point."""
    healthy = runtime.service.database
    database = runtime.service._connections._database = Breaking(healthy, point, how)
    vars(runtime).pop("store", None)  # a process of its own has a writer and a waiting line of its own
    claim = folder.claim(run_id)
    driving = asyncio.create_task(runtime.drive(claim))
    database.on_death = driving.cancel
    asyncio.get_running_loop().set_exception_handler(log_unless_died)
    with suppress(Died, asyncio.CancelledError):
        await asyncio.wait_for(driving, 60)
    with suppress(Died):
        await runtime.store.aclose()
    runtime.service._connections._database = healthy
    del runtime.store
    healthy.write(partial(leases.requeue_expired, before=math.inf))
    return database.reached


async def break_at_each_point(folder, shop, how):
    unknown = Counter()
    async with folder.runtime() as runtime:
        for point in count(1):
            requests_before = shop.requests()
            run_id = runtime.service.accept(*runtime.service.validate(TASK))
            if not await broken_attempt(folder, runtime, run_id, point, how):
                break
            recorded = [step for step in folder.traced(run_id).steps if step["status"] == "ok"]

            run = await drive(runtime, run_id)
            if run.status == "waiting":
                (approval,) = run.approvals
                assert (run.reason, approval.tool) == ("outcome_unknown", "send"), point
                unknown[ruling := "happened" if shop.sent[run_id] else "run_again"] += 1
                runtime.service.decide(approval.id, ruling, "tester", None, wake=False)
                await drive(runtime, run_id)
            await runtime.store.aclose()
            check(folder.traced(run_id), shop, recorded, shop.requests() - requests_before, how)
    return point - 1, unknown


def check(run, shop, recorded, requests, how):
    assert (run.status, run.output, [cited.verified for cited in run.citations]) == ("succeeded", ANSWER, [True])
    assert [source["tool"] for source in run.sources] == ["look_up", "summarize_docs", "charge", "send"]
    assert shop.sent[run.id] == 1
    assert len([key for run_id, key in shop.charge_keys if run_id == run.id]) == 1
    assert all(step in run.steps for step in recorded)
    assert all(step["late_outcome"] is None for step in run.steps)
    if any(step["name"] == "look_up" for step in recorded):
        assert shop.looked_up[run.id] == 1
    asked = Counter(step["status"] for step in run.steps if step["kind"] == "model")
    assert asked["ok"] == 4 <= requests <= asked["ok"] + asked["lost"] <= (4 if how == "answer_lost" else 5)


@pytest.mark.parametrize(("stored", "how"), [*WAYS, ("postgresql", "after")], indirect=["stored"])
def test_a_run_broken_at_any_commit_ends_with_the_same_answer_and_effects(stored, how):
    shop = Shop(stored)

    points, unknown = asyncio.run(break_at_each_point(stored, shop, how))

    assert points >= 15
    assert set(unknown) == {"before": {"happened"}, "after": {"run_again"}, "answer_lost": set()}[how]
    assert [model.rejected for model in shop.models] == [[], []]
    stored.database.write(delete_idle_ledgers)  # which adds the calls that are over to their ledgers
    assert stored.sql("SELECT * FROM runward_reservations WHERE expires_at IS NULL") == []
    [(charged,)] = stored.sql("SELECT sum(tokens) FROM runward_ledgers")
    assert charged == shop.billed() if how == "answer_lost" else charged >= shop.billed()


async def wait_and_break_at_each_point(folder, sent, how):
    """Each attempt of a run is broken at the same point, so every transaction of every attempt has its turn."""
    async with folder.runtime() as runtime:
        service = runtime.service
        for point in count(1):
            run_id, reached, broken = service.accept(*service.validate(TASK)), False, set()
            await runtime._resolved(service.validate(TASK)[1].version)  # all attempts share it, so none may break it
            service.signal(f"early:{run_id}", "early", "acme", None)
            while (run := service.get(run_id)).finished_at is None:
                pending = next((each for each in run.approvals if each.status == "pending"), None)
                stage = folder.sql(WAITS_SO_FAR, run=run_id)[0]
                if run.reason is None:  # the attempt after a broken one gets through
                    is_broken = await broken_attempt(
                        folder, runtime, run_id, math.inf if stage in broken else point, how
                    )
                    reached |= is_broken
                    broken.add(stage)
                elif run.reason == "signal":
                    assert service.signal(f"late:{run_id}", "late", "acme", None).woken == 1
                elif run.reason == "timer":
                    service.database.write(waits.resolve, wait_rows.c.run_id == run_id, "expired")
                elif run.reason == "outcome_unknown":
                    service.resolve(pending.id, bool(sent[run_id]), None, None)
                elif run.reason == "question":
                    service.decide(pending.id, "answered", None, "Ann", wake=False)
                else:
                    service.decide(pending.id, "approved", None, None, {"amount": 40}, wake=False)

            results = [source["content"] for source in folder.traced(run_id).sources]
            assert (run.status, sent[run_id], results[:2]) == ("succeeded", [40], ["Ann", "early"]), point
            assert results[2] == "late" or any(each.status == "happened" for each in run.approvals), point
            assert [each.reason for each in run.approvals][:2] == ["question", "approval"], point
            assert (len(results), folder.sql("SELECT * FROM runward_kept_signals")) == (4, []), point
            if not reached:
                break
    return point - 1


@pytest.mark.parametrize(("stored", "how"), WAYS, indirect=["stored"])
def test_a_run_that_waits_and_is_broken_at_any_commit_gets_each_reply_once(stored, how):
    sent = defaultdict(list)

    @tool(effect="read")
    async def listen(ctx: ToolContext) -> Wait:
        "Wait for a signal that has come already."
        return Wait(signal=f"early:{ctx.run_id}")

    @tool
    async def pay(ctx: ToolContext, amount: int) -> Wait:
        "Pay, and wait for the bank."
        sent[ctx.run_id].append(amount)
        return Wait(signal=f"late:{ctx.run_id}", seconds=3600)

    sleep = call("wait_until", time="2099-01-01T00:00Z")
    stored.model(call("ask_user", question="Who?"), call("listen"), call("pay", amount=400), sleep, "Done.")
    stored.agent("ask_user", "wait_until", listen, pay)
    stored.configure(signals={"trusted": ["early:"]})

    assert asyncio.run(wait_and_break_at_each_point(stored, sent, how)) >= 3


async def delegate_and_break_at_each_point(folder, sent, how):
    """The first attempt of each run is broken, and so is the one with which the parent goes on."""
    is_due = "SELECT run_id FROM run_facts WHERE status = 'queued' AND reason IS NULL ORDER BY run_id"
    async with folder.runtime() as runtime:
        service = runtime.service
        for point in chain([math.inf], count(1)):  # a whole run first, as no broken one could resolve the agents
            root, reached, broken = service.accept(*service.validate(TASK)), False, set()
            while (run := service.get(root)).finished_at is None:
                for pending in (each for each in run.approvals if each.status == "pending"):
                    service.resolve(pending.id, bool(sent[pending.run_id]), None, None)
                for (run_id,) in folder.sql(is_due):
                    service.database.write(update_by_id, runs, [{"id": run_id, "not_before": 0}])  # its lease is over
                    stage = (run_id, len(children(folder, run)))
                    reached |= await broken_attempt(
                        folder, runtime, run_id, math.inf if stage in broken else point, how
                    )
                    broken.add(stage)

            assert (run.status, [cited.verified for cited in run.citations]) == ("succeeded", [True]), point
            assert [(child.status, sent[child.id]) for child in children(folder, run)] == [("succeeded", 1)] * 2, point
            if not reached and point < math.inf:
                break
    return point - 1


@pytest.mark.parametrize(("stored", "how"), WAYS, indirect=["stored"])
def test_a_tree_broken_at_any_commit_starts_each_child_once(stored, how):
    sent, free = Counter(), {"policy": {"approve": "none"}}

    @tool
    async def send(ctx: ToolContext) -> str:
        "Send the order."
        sent[ctx.run_id] += 1
        return "The order has 3 tents."

    @tool(effect="read")
    async def look_up() -> str:
        "Look the order up."
        return "The order has 3 tents."

    team(
        stored,
        [ask("One.", "Two."), ANSWER],
        [[call("look_up"), call("send")], ANSWER],
        look_up,
        send,
        clerk=free,
        **free,
    )

    assert asyncio.run(delegate_and_break_at_each_point(stored, sent, how)) >= 6
