"""Spacing the requests that all runs of a process send to one search service."""

import asyncio
import time

FIRST_GAP_SECONDS = 0.25
MAX_GAP_SECONDS = 5
MAX_PAUSE_SECONDS = 60  # a used-up plan may be raised long before its month ends


class Pacer:
    """The gap between requests widens when the service throttles, and narrows again while it does not."""

    def __init__(self, least_gap: float) -> None:
        self.least_gap = least_gap  # what the service's known limit demands
        self.paused_until = 0.0
        self._gap = 0.0
        self._last_sent = self._last_widened = float("-inf")
        self._queue = asyncio.Lock()

    async def wait(self) -> float:
        """Returns the time, once the next request may go."""
        async with self._queue:
            while (left := self._next_at() - time.monotonic()) > 0:
                await asyncio.sleep(min(left, 0.1))  # an answer may change the gap meanwhile
            self._last_sent = time.monotonic()
            return self._last_sent

    def succeeded(self) -> None:
        self._gap *= 0.9

    def throttled(self, sent_at: float, pause: float) -> None:
        now = time.monotonic()
        self.paused_until = max(self.paused_until, now + min(pause, MAX_PAUSE_SECONDS))
        if sent_at > self._last_widened:  # the refusals of one burst count once
            self._gap = min(max(self._gap * 1.5, FIRST_GAP_SECONDS), MAX_GAP_SECONDS)
            self._last_widened = now

    def _next_at(self) -> float:
        return max(self.paused_until, self._last_sent + max(self._gap, self.least_gap))
