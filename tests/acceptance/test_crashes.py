"""One fault at a time, on real worker processes."""

import signal
import threading

import pytest
from benchmarks.chaos import servers
from celery import Celery

from runward.testing import call
from support.backlog import enqueue
from support.projects import PATIENCE_SECONDS, Folder, eventually
from support.services import unavailable

TOOLS = """
    import asyncio, os, signal, time
    from pathlib import Path

    from runward import tool
    from runward.runner import watchdog

    HERE = Path(__file__).parent

    def note(name):
        with (HERE / name).open("a") as file:
            file.write(f"{os.getpid()}\\n")

    def wait_for(name):
        while not (HERE / name).exists():
            time.sleep(0.02)

    @tool(effect="read")
    def poison() -> str:
        "Ends its process, once the bystander is in it."
        wait_for("bystander")
        note("poison")
        os.kill(os.getpid(), signal.SIGKILL)

    @tool(effect="read", timeout=300)
    def bystander() -> str:
        "Outlasts two deaths."
        note("bystander")
        while not (HERE / "poison").exists() or len((HERE / "poison").read_text().split()) < 3:
            time.sleep(0.02)
        return "fine"

    @tool(timeout=300)
    def send() -> str:
        "Sends an email, and returns when the test lets it."
        note("sent")
        wait_for("may_return")
        return "message 42"

    @tool(effect="read")
    async def block() -> str:
        "Blocks the event loop for good, the first time."
        if not (HERE / "blocked").exists():
            note("blocked")
            next_postponement, watchdog.MAX_STALL_SECONDS = watchdog.MAX_STALL_SECONDS / 100, 1
            await asyncio.sleep(next_postponement)
            wait_for("never")
        return "fine"
"""


def set_up(folder, *turns, lease_seconds=1):
    folder.set_variables(RUNWARD_LEASE_SECONDS=lease_seconds)
    folder.tool_module(TOOLS)
    folder.agent("poison", "bystander", "send", "block", policy={"approve": "none"})
    return folder.model(*turns)


def notes(folder, name):
    path = folder.root / name
    return path.read_text().split() if path.exists() else []


@pytest.fixture
def private(tmp_path):
    """A project with a PostgreSQL and a Redis of its own, which a test may break."""
    try:
        with (
            servers.PostgreSQL() as database,
            servers.Redis() as broker,
            Folder(tmp_path / "project", database.url, broker.url) as folder,
        ):
            yield folder, database, broker
    except servers.MissingProgramError as error:
        unavailable(str(error))


def test_a_task_that_kills_its_worker_fails_and_takes_no_other_run_with_it(project):
    def ask(request):
        return call("poison" if "Poison." in str(request["messages"]) else "bystander")

    model = set_up(project, ask, "Done.")
    (innocent,), (guilty,) = enqueue(project, 1), enqueue(project, 1, "Poison.")
    for _ in range(2):
        assert project.start("worker").wait(PATIENCE_SECONDS) == -signal.SIGKILL

    survivor = project.worker()

    failed = project.reaches(guilty, "failed")
    assert (failed.reason, len(notes(project, "poison"))) == ("worker_crashed", 5)
    assert project.reaches(innocent, "succeeded").output == "Done."
    assert survivor.poll() is None
    assert len(model.requests) == 3


def test_a_paused_workers_late_write_becomes_evidence_and_changes_nothing(private):
    project, _, _ = private  # on SQLite, a worker that is paused inside a transaction stops the others too
    model = set_up(project, call("send"), "Done.")
    (run_id,) = enqueue(project, 1)
    paused = project.worker()
    eventually(lambda: notes(project, "sent"))
    paused.send_signal(signal.SIGSTOP)
    project.dispatch()
    assert project.traced(run_id).reason == "outcome_unknown"

    project.write("may_return", "")
    paused.send_signal(signal.SIGCONT)

    evidence = eventually(lambda: project.traced(run_id).approvals[0].late_outcome)
    run = project.traced(run_id)
    assert evidence == {"status": "ok", "result": "message 42"}
    assert (run.status, [step["status"] for step in run.steps]) == ("waiting", ["ok", "unknown"])
    project.client().resolve(run.approvals[0].id, happened=True)
    project.reaches(run_id, "succeeded")
    assert (len(notes(project, "sent")), len(model.requests)) == (1, 2)


def test_cancel_frees_the_slot_without_waiting_for_the_model_or_a_write(project):
    may_answer = threading.Event()

    def ask(request):
        task = str(request["messages"])
        if "Think." in task:
            may_answer.wait(300)
        return "Done." if "Answer." in task else call("send")

    model = set_up(project, ask, "Done.", lease_seconds=600)
    project.callback(may_answer.set)
    thinking, writing, last = (enqueue(project, 1, text)[0] for text in ("Think.", "Write.", "Answer."))
    project.worker("--concurrency", "1")
    client = project.client()

    eventually(lambda: model.requests)
    assert client.cancel(thinking).status == "cancelled"
    eventually(lambda: notes(project, "sent"))
    assert client.cancel(writing).status == "cancelled"

    project.reaches(last, "succeeded")
    project.write("may_return", "")
    assert eventually(lambda: project.traced(writing).steps[-1]["late_outcome"])["status"] == "ok"
    assert [client.get(run_id).status for run_id in (thinking, writing)] == ["cancelled"] * 2
    assert (len(notes(project, "sent")), len(model.requests)) == (1, 3)


def test_a_worker_whose_event_loop_is_blocked_for_good_ends_and_its_run_goes_on(project):
    set_up(project, call("block"), "Done.")
    blocked = project.worker()
    (run_id,) = enqueue(project, 1)

    assert blocked.wait(PATIENCE_SECONDS) == 1
    assert "Timeout" in blocked.log.read_text()

    project.dispatch()
    assert project.traced(run_id).status == "succeeded"


def test_a_worker_hears_messages_again_after_a_flush_and_after_each_outage(private):
    project, database, broker = private
    set_up(project, "Done.", lease_seconds=30)
    project.tool_module(TOOLS + "\n    from runward.runner import dispatcher\n    dispatcher.POLL_SECONDS = 3600\n")
    worker, client = project.worker(), project.client()

    def is_heard(key):
        """With its poll out of the way, only a message makes the worker look at the queue."""
        with Celery(broker=broker.url) as producer:
            producer.send_task("runward.run", kwargs={"agent": "helper", "input": "Hi", "key": key}, queue="runward")
        eventually(lambda: project.sql("SELECT 1 FROM run_facts WHERE key = :key AND status = 'succeeded'", key=key))
        project.reaches(client.submit("helper", "Hi").id, "succeeded")

    is_heard("at-first")
    broker.flush()
    is_heard("after-flush")
    database.crash()
    database.start()
    is_heard("after-database")
    broker.crash()
    with_broker_down = project.client().submit("helper", "Hi")
    broker.start()
    is_heard("after-broker")

    assert project.reaches(with_broker_down.id, "succeeded") and worker.poll() is None


def test_sigterm_during_an_outage_ends_an_idle_worker_and_lets_a_busy_one_store_its_write(private):
    project, database, broker = private
    set_up(project, call("send"), "Done.", lease_seconds=600)
    (run_id,) = enqueue(project, 1)
    busy = project.worker()
    eventually(lambda: notes(project, "sent"))
    idle = project.worker()
    database.crash()
    broker.crash()

    for worker in (idle, busy):
        worker.send_signal(signal.SIGTERM)
    assert idle.wait(PATIENCE_SECONDS) == 0
    eventually(lambda: "Handing" in busy.log.read_text())
    project.write("may_return", "")
    database.start()

    assert busy.wait(PATIENCE_SECONDS) == 0
    handed_over = project.traced(run_id)
    assert (handed_over.status, [step["status"] for step in handed_over.steps]) == ("queued", ["ok", "ok"])
