"""A channel that stays open between messages."""

import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from typing import Any

from runward import forks


class SharedChannel:
    """Threads take turns at it. It is closed after an error and before a fork, and opened again by its next use."""

    def __init__(self, open_channel: Callable[[], AbstractContextManager[Any]]) -> None:
        self._open_channel = open_channel
        self._lock = threading.Lock()
        self._opened = ExitStack()
        self._channel: Any = None
        forks.register(self)

    @property
    def is_busy(self) -> bool:
        return self._lock.locked()

    @contextmanager
    def use(self) -> Iterator[Any]:
        with self._lock, self._opened:
            channel, self._channel = self._channel, None
            channel = channel or self._opened.enter_context(self._open_channel())
            yield channel
            self._channel, self._opened = channel, self._opened.pop_all()

    def close(self) -> None:
        with self._lock:
            self._close()

    @contextmanager
    def forking(self) -> Iterator[None]:
        with self._lock:
            self._close()
            yield

    def _close(self) -> None:
        self._channel = None
        self._opened.close()
