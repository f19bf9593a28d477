"""Waiting for a change in the database."""

import asyncio
from contextlib import closing
from types import SimpleNamespace

import pytest

from runward.store.db import changes
from runward.store.db.changes import Poll, Watcher
from runward.store.db.database import Database


@pytest.fixture
def pauses(monkeypatch):
    """The pauses taken, on a clock that only they move."""
    taken = []
    monkeypatch.setattr(changes, "time", SimpleNamespace(monotonic=lambda: sum(taken), sleep=taken.append))
    return taken


def test_pauses_grow_to_their_limit_and_end_at_the_timeout(pauses):
    poll = Poll(timeout=30)
    while poll.sleep():
        pass
    assert (pauses[0], max(pauses), sum(pauses)) == (0.02, 0.5, pytest.approx(30))
    assert pauses[:-1] == sorted(pauses[:-1])


def test_an_interval_is_fixed_and_no_time_means_no_pause(pauses):
    assert not Poll(timeout=0).sleep()
    assert not asyncio.run(Poll(timeout=0).asleep())
    poll = Poll(timeout=5, interval=2)
    assert [poll.sleep() for _ in range(4)] == [True, True, True, False]
    assert pauses == [2, 2, 1]


def test_an_event_ends_a_pause():
    async def woken():
        wake = asyncio.Event()
        asyncio.get_running_loop().call_soon(wake.set)
        return await asyncio.wait_for(Poll(interval=3600).asleep(wake), 60)

    assert asyncio.run(woken())


def test_waiters_share_one_read_and_outlast_one_that_is_cancelled(tmp_path, monkeypatch):
    monkeypatch.setattr(changes, "WATCH_SECONDS", 0)
    reads = []

    def squares(_connection, keys):
        reads.append(keys)
        return {key: key * key for key in keys if key}

    async def watch(watcher):
        waiters = [asyncio.create_task(watcher.next(key)) for key in range(100)]
        await asyncio.sleep(0)
        waiters.pop().cancel()
        return await asyncio.gather(*waiters), await watcher.next(7)

    with closing(Database(f"sqlite:///{tmp_path}/test.db")) as database:
        assert asyncio.run(watch(Watcher(database, squares))) == ([None, *(key * key for key in range(1, 99))], 49)
    assert reads == [set(range(100)), {7}]
