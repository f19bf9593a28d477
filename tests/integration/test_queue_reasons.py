import time

import pytest
from sqlalchemy import update

from runward.settings.project import Project
from runward.store.db.tables import runs
from runward.store.queries.batches import Batch
from runward.store.queries.queue_reasons import queue_reason, worker_reason
from runward.store.queue import declines
from runward.store.queue.batches import open_batch
from runward.store.queue.waits import run_columns
from support.backlog import enqueue


def why(folder, run_id):
    with folder.database.reading() as connection:
        return queue_reason(connection, run_id, Project(folder.root).tenant)


def test_a_turn_is_held_up_by_the_first_of_its_own_conversation(stored):
    stored.agent()
    first, _, third = enqueue(stored, 3, conversation="chat")
    [another_users] = enqueue(stored, 1, conversation="chat", user="u2")

    assert (why(stored, first), why(stored, another_users)) == (None, None)
    assert why(stored, third) == f"is queued behind run {first} of its conversation, which needs a worker."
    assert stored.claim(first)
    assert why(stored, third) == f"is queued behind run {first} of its conversation, which is running."


@pytest.mark.parametrize(
    ("reason", "state"),
    [
        ("approval", "waits for a person"),
        ("signal", "waits for a signal"),
        ("timer", "waits for its time"),
        ("children", "is queued (children)"),
        ("model_unavailable", "is queued (model_unavailable)"),
    ],
)
def test_a_suspended_turn_ahead_is_not_said_to_need_a_worker(project, reason, state):
    project.agent()
    first, second = enqueue(project, 2, conversation="chat")
    with project.database.writing() as connection:
        connection.execute(update(runs).where(runs.c.id == first).values(run_columns({reason: ""})))

    assert why(project, second) == f"is queued behind run {first} of its conversation, which {state}."


def test_a_run_is_held_up_by_its_tenants_limits_or_another_process(stored):
    stored.agent()
    stored.configure(tenants={"acme": {"concurrency": 1}})
    first, second = enqueue(stored, 2, tenant="acme")

    assert why(stored, second) is None  # the limit is not reached yet
    assert stored.claim(first) and not stored.claim(second)

    assert "another process" in why(stored, first)
    assert "tenant acme" in why(stored, second)


def test_a_row_is_held_up_by_its_batch_only_under_a_cap(stored):
    stored.agent()
    first, second = enqueue(stored, 2, batch="rows")
    stored.database.write(open_batch, Batch("", "rows"), "recipe", None, None)
    assert stored.claim(first)
    assert why(stored, second) is None

    stored.database.write(open_batch, Batch("", "rows"), "recipe", 1000, None)

    assert "its batch" in why(stored, second)


def test_a_run_that_was_told_to_wait_says_until_when(project):
    project.agent()
    [run_id] = enqueue(project, 1)
    until = time.time() + 3600
    with project.database.writing() as connection:
        connection.execute(update(runs).values(attempt=1, not_before=until))

    assert time.strftime("%Y-%m-%d %H:%M:%S UTC", time.gmtime(until)) in why(project, run_id)


def test_a_run_lacks_a_worker_or_its_turn_or_one_that_can_serve_it(project):
    project.agent()
    [run_id] = enqueue(project, 1)
    with project.database.writing() as connection:
        assert "none is running" in worker_reason(connection, run_id)
        declines.heartbeat(connection, "w1", "{}", 600)
        assert "its turn" in worker_reason(connection, run_id)
        declines.decline(connection, runs, run_id, "w1")
        assert "can serve it" in worker_reason(connection, run_id)
