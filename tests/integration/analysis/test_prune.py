from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from hashlib import sha256

import pytest
from sqlalchemy import inspect, select, update

from runward import ToolContext, tool
from runward.analysis import prune as pruning
from runward.analysis.prune import Selection, prune
from runward.store.db.bulk import insert_missing
from runward.store.db.columns import now
from runward.store.db.tables import deliveries, ledgers, runs, steps, texts, tick_inputs, ticks
from runward.testing import call
from support.projects import eventually


@tool(effect="read")
def profile(ctx: ToolContext) -> str:
    """Read the user's profile."""
    return f"profile-of-{ctx.user} " * 900


@pytest.fixture
def shopping(stored, shop):
    stored.model([call("profile"), call("calculate", expression="6*7")], "Done.")
    stored.agent(profile, "calculate")
    return stored


def age(project, *aged, days=100):
    with project.database.writing() as connection:
        these = runs.c.id.in_([run.id for run in aged])
        connection.execute(update(runs).where(these).values(finished_at=now() - timedelta(days=days)))


def left(project):
    return [run_id for (run_id,) in project.sql("SELECT run_id FROM run_facts ORDER BY run_id")]


def everything(project):
    tables = set(inspect(project.database.engine).get_table_names()) - {"runward_version"}
    return {name: rows for name in tables if (rows := project.sql(f"SELECT * FROM {name}"))}


def test_old_runs_go_only_when_asked_twice_and_shared_texts_stay(shopping, runward, monkeypatch):
    monkeypatch.setattr(pruning, "RUNS_PER_TRANSACTION", 1)
    monkeypatch.setattr(pruning, "TEXTS_PER_TRANSACTION", 2)
    old, older, new = shopping.run(user="ann", key="k"), shopping.run(user="ann"), shopping.run(user="bob")
    queued = shopping.client().submit("helper", "Later.")
    age(shopping, old, older)
    age(shopping, new, days=89)

    assert runward(shopping, "prune", "--older-than", "90d").out.startswith("This would delete 2 runs. Nothing was")
    assert len(left(shopping)) == 4
    assert runward(shopping, "prune", "--older-than", "90d", "--yes").out.startswith("Deleted 2 runs and 1 stored text")
    assert left(shopping) == [new.id, queued.id]
    kept = shopping.traced(new.id)
    assert (kept.steps, kept.sources) == (new.steps, new.sources)
    assert "profile-of-ann" not in str(everything(shopping))
    assert shopping.run("Another task.", key="k").status == "succeeded"


def test_erasing_a_tenant_leaves_only_its_spending_of_today(shopping, shop, runward):
    shopping.configure(tenants={"acme": {"budget": {"tokens_per_day": 10**6}}})
    shopping.write("rows.csv", "input,user\nOne,ann\nTwo,bob\n")
    shopping.agent("calculate", name="adder")
    runward(shopping, "batch", "adder", "rows.csv", "--tenant", "acme", "--tokens", "100000")
    shopping.dispatch()
    shopping.model(call("send_email", to="a@example.com"), "Sent.")
    shopping.agent(*shop.tools)
    assert shopping.run(tenant="acme").status == "waiting"
    with shopping.database.writing() as connection:
        connection.execute(ledgers.insert(), {"scope": '["tenant","acme","2020-01-01"]'})

    done = runward(shopping, "prune", "--tenant", "acme", "--yes", "--json").json
    assert (done["runs"], done["unfinished"]) == (3, 1)
    remains = everything(shopping)
    today = f'["tenant","acme","{now().date()}"]'
    assert {row.scope for row in remains.pop("runward_ledgers")} == {today}
    remains.pop("runward_workers", None)  # heartbeats name the tenants in runward.yaml, and nothing of their runs
    assert remains == {}


def test_erased_text_is_gone_from_the_sqlite_files(project, runward):
    project.model(call("profile"), lambda request: f"Dear {request['messages'][1]['content']}.")
    project.agent(profile)
    for user in ("zelda-q", "bob"):
        project.run(f"question-of-{user}", user=user)

    def on_disk():
        return b"".join(path.read_bytes() for path in (project.root / ".runward").glob("runward.db*"))

    assert b"profile-of-zelda-q" in on_disk()
    runward(project, "prune", "--user", "zelda-q", "--yes")
    assert b"zelda-q" not in on_disk() and b"profile-of-bob" in on_disk()


def test_retention_spares_a_batch_at_work_and_an_undelivered_event(shopping, runward):
    shopping.write("rows.csv", "input\nOne\nTwo\n")
    shopping.agent("calculate", name="adder")
    runward(shopping, "batch", "adder", "rows.csv")
    first, second = left(shopping)
    announced = shopping.run()
    age(shopping, shopping.resume(first), announced)
    event = {"event_id": "e", "destination": "", "type": "t", "attempts": 0, "due_at": 0, "created_at": now()}
    with shopping.database.writing() as connection:
        connection.execute(deliveries.insert(), event | {"run_id": announced.id, "status": "pending"})
    aged = Selection(before=now() - timedelta(days=1))

    assert prune(shopping.database, aged)[0] == 0
    shopping.resume(second)
    with shopping.database.writing() as connection:
        connection.execute(update(deliveries).values(status="delivered"))
    assert prune(shopping.database, aged)[0] == 2
    assert (left(shopping), shopping.sql("SELECT * FROM runward_deliveries")) == ([second], [])


def test_erasure_takes_the_users_row_of_a_scheduled_file(shopping, runward):
    shopping.write("rows.csv", "input,user,key\nOne,ann,a\nTwo,bob,b\n")
    shopping.agent("calculate", name="adder")
    runward(shopping, "batch", "adder", "rows.csv", "--name", "nightly-1")
    with shopping.database.writing() as connection:
        tick = {"name": "nightly-1", "schedule": "nightly", "due_at": now(), "state": "started", "is_batch": True}
        connection.execute(ticks.insert(), tick)
        rows = [{"tick": "nightly-1", "position": at, "key": key, "cells": "{}"} for at, key in enumerate("ab")]
        connection.execute(tick_inputs.insert(), rows)
    prune(shopping.database, Selection(user="ann"))
    assert shopping.sql("SELECT key FROM runward_tick_inputs") == shopping.sql("SELECT key FROM run_facts") == [("b",)]


@pytest.mark.parametrize("stored", ["postgresql"], indirect=True)
def test_a_text_that_a_worker_is_just_reusing_is_not_taken(shopping):
    run, digest = shopping.run(), sha256(b"page").hexdigest()
    page = [{"sha256": digest, "content": "page"}]
    shopping.database.write(lambda connection: insert_missing(connection, texts, page))
    waiting = "SELECT 1 FROM pg_locks WHERE NOT granted AND relation = 'runward_texts'::regclass"

    with ThreadPoolExecutor() as threads, shopping.database.writing() as worker:
        insert_missing(worker, texts, page)
        pruned = threads.submit(prune, shopping.database, Selection(user="nobody"))
        eventually(lambda: pruned.done() or shopping.sql(waiting))
        step = worker.execute(select(steps).where(steps.c.name == "profile")).mappings().one()
        worker.execute(steps.insert(), {**step, "seq": 99, "result_sha256": digest})
    assert (pruned.result(), shopping.traced(run.id).steps[-1]["result"]) == ((0, 0), "page")


def test_a_run_that_is_erased_in_flight_stores_nothing_more_and_the_others_go_on(stored, shop):
    def answer(request):
        if "ann" in request["messages"][1]["content"]:
            prune(stored.database, Selection(user="ann"))
            return "For ann."
        return "For bob."

    stored.model(call("order"), answer)
    stored.agent(shop.order)
    for user in ("ann", "bob"):
        run = stored.client().submit("helper", f"I am {user}.", user=user)
    stored.dispatch()
    assert (left(stored), stored.traced(run.id).output) == ([run.id], "For bob.")
    assert "For ann" not in str(everything(stored))


def test_a_slip_deletes_nothing(project, runward):
    project.agent()
    for tenant in (None, "acme"):
        project.client().submit("helper", "Hi.", user="ann", tenant=tenant)
    for arguments, message in [
        ([], "Say what to delete"),
        (["--tenant", ""], "Say what to delete"),
        (["--older-than", "90"], "is no time"),
        (["--older-than", "", "--tenant", "acme"], "is no time"),
        (["--older-than", "99999999999d"], "is no time"),
        (["--older-than", "2999-01-01"], "in the future"),
        (["--user", "ann"], "Several tenants"),
        (["--tenant", "acme", "--user", ""], "--user is empty"),
    ]:
        assert message in runward(project, "prune", "--yes", *arguments, status=2).err
    assert runward(project, "prune", "--yes", "--json", "--tenant", "", "--user", "ann").json["runs"] == 1
    assert project.sql("SELECT tenant FROM run_facts") == [("acme",)]
