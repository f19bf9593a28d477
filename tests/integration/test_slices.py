"""A run under a cap with much room spends a slice of it, and the cap is a ceiling all the same."""

import math
from datetime import timedelta
from decimal import Decimal

import pytest

from runward import tool
from runward.settings.project import Project
from runward.store.db.columns import now
from runward.store.db.tables import batches
from runward.store.limits import limiter, slices
from runward.store.limits.ledgers import Limit, lock
from runward.store.queue import leases
from runward.store.queue.claims import Queue
from runward.testing import call
from runward.text import to_json
from runward_policies.calls.budget import Allowance
from support.backlog import endings, enqueue

BATCH = Limit(to_json(["batch", "acme", "rows"]))


def open_batch(folder, runs, text="Please help.", **cap):
    with folder.database.writing() as connection:
        connection.execute(batches.insert(), {"tenant": "acme", "name": "rows", **cap})
    return enqueue(folder, runs, text, tenant="acme", batch="rows")


def ledger(folder, limit=BATCH):
    return folder.database.write(lock, [limit])[limit]


def reader(folder, on_read=lambda number: None, pages=3):
    @tool(effect="read")
    def page(number: int) -> str:
        "Read a page."
        on_read(number)
        return f"Page {number}."

    folder.agent(page, policy={"budget": {"usd": 1}})
    turns = [*(call("page", number=number) for number in range(pages)), "Done."]
    return folder.model(*turns, price={"input": 1, "output": 1}, max_output_tokens=50)


@pytest.mark.parametrize("cap", [{}, {"max_tokens": 10**9}, {"max_usd": Decimal(1000)}], ids=str)
def test_calls_under_caps_with_much_room_need_no_transaction_and_count_exactly(stored, monkeypatch, cap):
    monkeypatch.delattr(limiter.Limiter, "reserve")
    model = reader(stored)
    stored.configure(tenants={"acme": {"budget": {"usd_per_day": 1000}}})
    open_batch(stored, 4, **cap)

    stored.dispatch(workers=2, concurrency=2)

    assert endings(stored) == {"succeeded": 4}
    assert stored.sql("SELECT 1 FROM runward_reservations WHERE NOT settled") == []
    for limit in (BATCH, Limit(to_json(["tenant", "acme", now().date().isoformat()]))):
        counted = ledger(stored, limit)
        assert (counted.used, counted.spare) == ((model.billed_tokens, Decimal(model.billed_tokens) / 10**6), (0, 0))


def test_a_slice_is_kept_from_others_until_its_worker_is_gone(stored):
    reader(stored)
    (run_id,) = open_batch(stored, 1, max_tokens=64_000_000)
    capped = Limit(BATCH.scope, Allowance("batch_budget", 64_000_000))

    stored.claim(run_id)
    assert ledger(stored, capped).left.tokens == 63_000_000

    stored.database.write(leases.requeue_expired, math.inf)
    assert ledger(stored, capped).left.tokens == 64_000_000


def test_a_call_counts_at_its_reservation_before_it_is_sent_and_after_a_crash(stored):
    def lose_the_run(_request):
        stored.database.write(leases.requeue_expired, math.inf)
        counted.append(ledger(stored))
        return "Done."

    counted = []
    stored.agent()
    stored.model(lambda request: "Done." if counted else lose_the_run(request))
    open_batch(stored, 1, max_tokens=10**9)

    stored.dispatch()

    lost, paid = stored.sql("SELECT status, input_tokens + output_tokens AS tokens FROM step_facts ORDER BY seq")
    assert (lost.status, counted[0].used.tokens, counted[0].spare.tokens) == ("lost", lost.tokens, 0)
    assert ledger(stored).used.tokens == lost.tokens + paid.tokens


def test_runs_that_outgrow_their_slices_use_the_whole_cap_and_no_more(stored):
    @tool(effect="read")
    def page(number: int) -> str:
        "Read a page."
        return f"Page {number}. " + "Tents are waterproof. " * 200

    stored.agent(page)
    turns = [lambda request, n=n: call("page", number=n) if "Read on" in str(request) else "Done." for n in range(9)]
    model = stored.model(*turns, "Done.", max_output_tokens=50)
    stored.run("Hello.")  # so that admission expects far too little
    before = model.billed_tokens
    open_batch(stored, 8, "Read on.", max_tokens=128_000)
    given = []

    def is_over():
        given.extend(stored.sql("SELECT 1 FROM runward_reservations WHERE slice_tokens > 0 AND tokens > 0"))
        return not endings(stored).keys() & {"queued", "running"}

    stored.dispatch(is_over, workers=2, concurrency=4)

    assert given and endings(stored)["batch_budget"]
    assert 110_000 < ledger(stored).used.tokens == model.billed_tokens - before <= 128_000


def test_a_cap_that_is_lowered_stops_a_run_that_has_a_slice(stored):
    def lower(number):
        if number == 1:
            with stored.database.writing() as connection:
                connection.execute(batches.update().values(max_tokens=1))

    model = reader(stored, lower, pages=6)
    open_batch(stored, 1, max_tokens=10**9)

    stored.dispatch()

    assert (endings(stored), len(model.requests)) == ({"batch_budget": 1}, 3)


def test_a_slice_ends_with_its_day(stored, monkeypatch):
    tomorrow = now() + timedelta(days=1)

    def pass_midnight(_number):
        for module in (slices, limiter):
            monkeypatch.setattr(module, "now", lambda: tomorrow)

    reader(stored, pass_midnight, pages=1)
    stored.configure(tenants={"acme": {"budget": {"tokens_per_day": 10**9}}})
    enqueue(stored, 1, tenant="acme")

    stored.dispatch()

    days = [Limit(to_json(["tenant", "acme", day.date().isoformat()])) for day in (now(), tomorrow)]
    calls = stored.sql("SELECT input_tokens + output_tokens FROM step_facts WHERE kind = 'model' ORDER BY seq")
    assert [(ledger(stored, day).used.tokens,) for day in days] == calls


def test_one_claim_serves_many_tenants_in_turns_each_under_its_own_limits(stored):
    stored.agent()
    stored.model("Done.")
    stored.configure(tenants={"a": {"concurrency": 1}, "b": {"budget": {"tokens_per_day": 10**9}}})
    for tenant, batch in (("a", ""), ("b", ""), ("c", "one"), ("c", "two"), ("d", "")):
        enqueue(stored, 5, tenant=tenant, batch=batch)
    queue = Queue("worker", 600, Project(stored.root).tenant)

    def claim(most):
        claims, _ = stored.database.write(lambda db: queue.claim(db, sorted(queue.lanes(db)), most))
        return sorted(each.tenant + each.batch + "*" * bool(each.slice) for each in claims)

    assert claim(3) == ["a", "b*", "cone"]
    assert claim(1) == ["d"]
    assert claim(7) == ["b*", "b*", "ctwo", "ctwo", "d"]
