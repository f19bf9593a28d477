"""Prepares objects that hold connections, threads or locks for a fork, as Celery's prefork pool and gunicorn do one."""

import os
import threading
from collections.abc import Callable
from contextlib import AbstractContextManager, ExitStack
from weakref import WeakMethod

Hook = Callable[[], AbstractContextManager[None]]
_hooks: set[WeakMethod[Hook]] = set()
_one_fork_at_a_time = threading.RLock()
_entered = ExitStack()


def around_forks(method: Hook) -> None:
    """Run every fork inside this context manager, for as long as its object lives. Both processes leave it."""
    _hooks.add(WeakMethod(method, _hooks.discard))


def _before() -> None:
    _one_fork_at_a_time.acquire()
    for reference in list(_hooks):
        if hook := reference():
            _entered.enter_context(hook())


def _after() -> None:
    try:
        _entered.close()
    finally:
        _one_fork_at_a_time.release()


if hasattr(os, "register_at_fork"):  # Windows has no fork
    os.register_at_fork(before=_before, after_in_parent=_after, after_in_child=_after)
