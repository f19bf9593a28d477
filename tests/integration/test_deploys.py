"""Old and new workers share a queue: each leaves what it cannot serve to one that can."""

import asyncio
import json
import shutil
from contextlib import aclosing, asynccontextmanager, closing

import pytest
import yaml
from sqlalchemy import update

from runward import ToolContext, tool
from runward.broker.messages import Message
from runward.broker.names import INTAKE_QUEUE
from runward.client.service import RunService
from runward.runner import dispatcher, lease_renewer
from runward.runner.runtime import Runtime
from runward.settings.project import Project
from runward.store.db.tables import agent_versions, runs
from runward.store.queue import declines
from runward.tasks.receivers import Receiver
from runward.testing import call
from support.backlog import endings, enqueue
from support.projects import eventually, results_sent


@tool(effect="read")
def stock() -> str:
    "Count the tents."
    return "3 tents"


@tool(effect="read")
def sign_in(ctx: ToolContext) -> int:
    "Sign in to billing."
    return len(ctx.secret("billing"))


@pytest.fixture(autouse=True)
def grace(monkeypatch):
    """The grace period lasts until a test ends it by calling this."""
    monkeypatch.setattr(dispatcher, "POLL_SECONDS", 0.02)
    monkeypatch.setattr(lease_renewer, "MAX_TICK_SECONDS", 0.02)
    monkeypatch.setattr(lease_renewer, "MAX_SWEEP_SECONDS", 0.02)
    monkeypatch.setattr(declines, "GRACE_SECONDS", 3600)
    return lambda: monkeypatch.setattr(declines, "GRACE_SECONDS", 0)


def old_release(folder, **settings):
    """The project as it is now, on the same database, with other settings."""
    root = folder.root.with_name("old")
    shutil.copytree(folder.root, root, ignore=shutil.ignore_patterns(".runward"))
    (root / "runward.yaml").write_text(yaml.safe_dump(folder.settings | settings))
    with (root / ".env").open("a") as variables:
        variables.write(f"RUNWARD_DATABASE_URL={Project(folder.root).database_url}\n")
    return root


@asynccontextmanager
async def worker(folder, root=None, tools=(), concurrency=5):
    with closing(RunService(root or folder.root)) as service:
        async with aclosing(Runtime(service, tools)) as runtime:
            stopping = asyncio.Event()
            serving = asyncio.create_task(dispatcher.Dispatcher(runtime, concurrency).serve(stopping))
            await until(folder, f"SELECT 1 FROM runward_workers WHERE id = '{runtime.worker_id}'")
            try:
                yield
            finally:
                stopping.set()
                await serving


async def until(folder, query, rows=1):
    await asyncio.to_thread(eventually, lambda: len(folder.sql(query)) >= rows, query)


DECLINED = "SELECT 1 FROM runward_runs WHERE declined_by <> '' AND status = 'queued'"
ENDED = "SELECT 1 FROM run_facts WHERE finished_at IS NOT NULL"


@pytest.mark.parametrize("lacking", ["tool", "tool module", "model"])
def test_runs_wait_for_a_new_worker_that_starts_late_and_block_nothing(stored, lacking):
    stored.model("Done.")
    stored.agent(name="plain")
    old = old_release(stored)
    if lacking == "model":
        stored.model("Done.", key="better")
        stored.agent(model="better")
    else:
        stored.agent("stock")
    if lacking == "tool module":
        stored.tool_module('from runward import tool\n@tool\ndef stock() -> str:\n    "Count."\n    return "3"')
    enqueue(stored, 12)
    behind = stored.client().submit("plain", "Hi")

    async def deploy():
        async with worker(stored, old):
            await until(stored, DECLINED, 12)
            await until(stored, ENDED)
            assert stored.sql("SELECT run_id FROM run_facts WHERE started_at IS NOT NULL") == [(behind.id,)]
            async with worker(stored, tools=[stock] * (lacking == "tool")):
                await until(stored, ENDED, 13)

    asyncio.run(deploy())

    assert endings(stored) == {"succeeded": 13}
    # One claim by the old worker, its release, and one claim by the new worker.
    assert stored.sql("SELECT max(attempt), max(lost_leases), max(crashes) FROM runward_runs") == [(3, 0, 0)]


def test_a_run_waits_for_a_busy_worker_and_fails_once_that_is_gone(stored, grace):
    grace()
    stored.model("Done.")
    stored.agent("stock")
    stored.agent(name="plain")

    async def deploy():
        async with worker(stored):
            async with worker(stored, tools=[stock], concurrency=0):
                [run_id] = enqueue(stored, 1)
                await until(stored, DECLINED)
                stored.client().submit("plain", "Hi")  # to claim this, the old worker passes the other run over
                await until(stored, ENDED)
                assert stored.traced(run_id).status == "queued"
            await until(stored, ENDED, 2)
        return stored.traced(run_id)

    run = asyncio.run(deploy())

    assert (run.status, run.reason) == ("failed", "invalid_settings")
    assert run.detail.startswith("There is no tool 'stock'.")


def test_a_killed_worker_is_waited_for_only_until_its_lease_is_over(stored, grace):
    grace()
    stored.model("Done.")
    stored.agent("stock")
    stored.database.write(declines.heartbeat, "killed", "{}", 600)
    enqueue(stored, 3)

    async def deploy():
        async with worker(stored), worker(stored):
            await until(stored, "SELECT 1 FROM runward_runs WHERE attempt = 4 AND status = 'queued'", 3)
            stored.database.write(declines.heartbeat, "killed", "{}", 0)
            await until(stored, ENDED, 3)

    asyncio.run(deploy())

    assert endings(stored) == {"invalid_settings": 3}


@pytest.mark.parametrize(("table", "column"), [(agent_versions, "definition"), (runs, "task")], ids=["agent", "task"])
def test_a_field_from_a_newer_release_is_left_to_others_and_then_named(stored, grace, table, column):
    stored.model("Done.")
    stored.agent()
    stored.configure(tenants={"acme": {"budget": {"tokens_per_day": 10**9}}})  # so that admission reads it too
    [run_id] = enqueue(stored, 1, tenant="acme")
    [(text,)] = stored.sql(f"SELECT {column} FROM {table.name}")
    with stored.database.writing() as connection:
        connection.execute(update(table).values({column: json.dumps(json.loads(text) | {"novelty": 1})}))

    async def deploy():
        async with worker(stored):
            await until(stored, DECLINED)
            grace()
            await until(stored, ENDED)

    asyncio.run(deploy())

    run = stored.traced(run_id)
    assert run.reason == "invalid_settings" and "upgrade the workers: novelty is not a known field" in run.detail


def test_a_tenants_runs_go_to_the_workers_that_have_its_new_secret(stored):
    model = stored.model(call("sign_in"), "Done.")
    stored.agent("sign_in")
    old = old_release(stored)
    stored.set_variables(BILLING_KEY="0123456789")
    stored.configure(tenants={"acme": {"secrets": {"billing": "BILLING_KEY"}}})

    async def deploy():
        async with worker(stored, old, [sign_in]), worker(stored, tools=[sign_in], concurrency=1):
            enqueue(stored, 6, tenant="acme")
            await until(stored, ENDED, 6)

    asyncio.run(deploy())

    assert endings(stored) == {"succeeded": 6}
    assert not [result for request in model.requests for result in results_sent(request) if "no secret" in result]


def test_more_secrets_keep_no_run_for_a_worker_that_cannot_serve_it(stored):
    stored.model("Done.")
    stored.agent("stock")
    old = old_release(stored, tenants={"acme": {"secrets": {"billing": "PATH"}}})

    async def deploy():
        async with worker(stored, old), worker(stored, tools=[stock]):
            enqueue(stored, 2, tenant="acme")
            await until(stored, ENDED, 2)

    asyncio.run(deploy())

    assert endings(stored) == {"succeeded": 2}


def test_a_caller_in_this_process_is_told_at_once(stored):
    stored.model("Done.")
    stored.agent("stock")
    stored.database.write(declines.heartbeat, "able", "{}", 600)
    [run_id] = enqueue(stored, 1)

    assert stored.resume(run_id).reason == "invalid_settings"


def receiver(folder, root, name):
    folder.database.write(declines.heartbeat, name, "{}", 600)
    return Receiver(folder.enter_context(closing(RunService(root))), INTAKE_QUEUE, name, lambda: None)


def message(**task):
    return Message(json.dumps({"agent": "helper", "input": "Hi", **task}).encode())


def test_a_message_for_a_new_agent_is_stored_once_by_a_new_worker_and_keeps_its_turn(stored):
    old = receiver(stored, old_release(stored), "old")
    stored.agent()

    old._store(message(input="first", conversation="chat"))
    old._retry_declined()
    assert stored.sql("SELECT * FROM run_facts") == []

    new, other = receiver(stored, stored.root, "new"), receiver(stored, stored.root, "other")
    [seen_by_both] = stored.database.read(declines.offered_messages, INTAKE_QUEUE, "other")
    new._store(message(input="second", conversation="chat"))
    other._store(message(), seen_by_both)

    queued = stored.sql("SELECT input FROM run_facts WHERE status = 'queued' ORDER BY run_id")
    assert queued == [("first",), ("second",)]


def test_a_message_fails_once_every_live_worker_has_declined_it_and_a_malformed_one_at_once(stored, grace):
    stored.agent()
    first, second = receiver(stored, stored.root, "first"), receiver(stored, stored.root, "second")
    failed = "SELECT key FROM run_facts WHERE reason = 'invalid_task' ORDER BY run_id"
    grace()

    first._store(message(key="agent", agent="nobody"))
    first._store(message(key="field", budget={"novelty": 1}))
    first._store(message(key="malformed", input=" "))
    first._retry_declined()
    assert stored.sql(failed) == [("malformed",)]

    second._retry_declined()
    assert stored.sql(failed) == [("malformed",), ("agent",), ("field",)]
    assert stored.sql("SELECT * FROM runward_declined_messages") == []
