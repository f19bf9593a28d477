"""Prepares objects that hold connections, threads or locks for a fork, as Celery's prefork pool and gunicorn do one."""

import os
import threading
from contextlib import AbstractContextManager, ExitStack
from typing import Protocol
from weakref import ref

# The hook that is registered last runs first. filelock's would block the threads that ours waits for.
import filelock  # noqa: F401


class ForkAware(Protocol):
    def forking(self) -> AbstractContextManager[None]:
        """Entered before each fork. Both processes leave it afterwards."""


_registered: set[ref[ForkAware]] = set()
_one_fork_at_a_time = threading.RLock()
_entered = ExitStack()


def register(holder: ForkAware) -> None:
    """For as long as it lives."""
    _registered.add(ref(holder, _registered.discard))


def _before() -> None:
    _one_fork_at_a_time.acquire()
    for reference in list(_registered):
        if holder := reference():
            _entered.enter_context(holder.forking())


def _after() -> None:
    try:
        _entered.close()
    finally:
        _one_fork_at_a_time.release()


if hasattr(os, "register_at_fork"):  # Windows has no fork
    os.register_at_fork(before=_before, after_in_parent=_after, after_in_child=_after)
