"""One run is broken at each of its transactions in turn: before it, after it, and by losing the answer to it."""

import asyncio
import math
import threading
from collections import Counter
from contextlib import suppress
from functools import partial
from itertools import count

import pytest

from runward import ToolContext, tool
from runward.errors import UnavailableError
from runward.store.db.database import Database
from runward.store.limits.ledgers import delete_idle_ledgers
from runward.store.queue import leases
from runward.testing import call
from support.projects import drive

TASK = {"agent": "helper", "input": "Handle it.", "tenant": "acme"}
ANSWER = "The order has 3 tents [S1]."


class Died(Exception):
    pass


class Breaking:
    """The database as a process sees it that comes to grief at its `point`th transaction."""

    persist = Database.persist

    def __init__(self, healthy, point, how):
        self._healthy, self._threads = healthy, healthy._threads
        self.reached = False
        self.on_death = None
        self._left, self._how, self._one_at_a_time = point, how, threading.Lock()

    def write(self, work):
        with self._one_at_a_time:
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


async def first_attempt(folder, runtime, run_id, point, how):
    """Whether the run came as far as that point."""
    healthy = runtime.service.database
    database = runtime.service._connections._database = Breaking(healthy, point, how)
    vars(runtime).pop("store", None)  # a process of its own has a writer and a waiting line of its own
    claim = folder.claim(run_id)
    driving = asyncio.create_task(runtime.drive(claim))
    database.on_death = partial(asyncio.get_running_loop().call_soon_threadsafe, driving.cancel)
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
            if not await first_attempt(folder, runtime, run_id, point, how):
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


@pytest.mark.parametrize("how", ["before", "after", "answer_lost"])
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
