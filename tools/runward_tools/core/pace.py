"""How fast the runs of one process send requests to a model or a search service, so that few get a 429."""

import asyncio
from collections import deque

# The rate is measured over this long, and set a little below what the provider took.
WINDOW_SECONDS = 10
MARGIN = 0.9
# Where even this is too fast, the pauses after each 429 slow the worker down further.
MAX_INTERVAL_SECONDS = 2
# Without another 429, the rate has doubled after this long. After twice as long it is 16 times as high, and so on.
DOUBLING_SECONDS = 5


class Pace:
    def __init__(self, least_interval: float = 0) -> None:
        self.least_interval = least_interval  # what a known limit demands
        self.line = asyncio.Lock()  # those who wait for that go in the order in which they came
        self._next_at = 0.0
        self._interval = 0.0
        self._slowed_at = 0.0
        self._sent: deque[float] = deque()
        self._refused: deque[float] = deque()

    @property
    def ready_at(self) -> float:
        """When the next request may be sent."""
        return max(self._next_at, self._sent[-1] + self.least_interval) if self._sent else self._next_at

    def send(self, now: float) -> None:
        self._sent.append(now)
        self._forget(now)
        self._next_at = now + self._interval * 0.5 ** ((now - self._slowed_at) / DOUBLING_SECONDS) ** 2

    def slow_down(self, now: float, pause: float) -> None:
        """A request was refused. Send nothing for `pause` seconds, and then no faster than the provider has allowed."""
        self._refused.append(now)
        self._forget(now)
        taken = len(self._sent) - len(self._refused)
        interval = max(now - self._sent[0], 1) / taken / MARGIN if taken > 0 else pause
        self._interval = min(interval, MAX_INTERVAL_SECONDS)
        self._slowed_at = self._next_at = max(self._next_at, now + pause)

    def _forget(self, now: float) -> None:
        for times in (self._sent, self._refused):
            while times and times[0] < now - WINDOW_SECONDS:
                times.popleft()
