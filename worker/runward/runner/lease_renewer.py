"""Renews a process's leases from a thread of its own, so that a tool which blocks the event loop cannot lose them."""

import threading
import time
from collections.abc import Callable
from contextlib import suppress

from sqlalchemy import Connection

from runward.errors import UnavailableError
from runward.runner.monitor import logging_errors
from runward.store.db.database import Database
from runward.store.queue import declines, leases, signals, waits
from runward.store.queue.claims import Claim

# Also how soon a cancelled run stops, and a timer fires.
MAX_TICK_SECONDS = 0.5
MAX_SWEEP_SECONDS = 1


class LeaseRenewer(threading.Thread):
    def __init__(
        self,
        database: Database,
        worker: str,
        lease_seconds: float,
        *,
        heartbeat: Callable[..., None] | None,
        claims: Callable[[], list[Claim]],
        on_lost: Callable[[Claim], object],
        on_requeued: Callable[[], object],
    ) -> None:
        super().__init__(name="runward-leases", daemon=True)
        self._database = database
        self._worker = worker
        self._lease_seconds = lease_seconds
        self._tick_seconds = min(MAX_TICK_SECONDS, lease_seconds / 6)
        self._heartbeat = heartbeat  # tells the other workers that this one is live
        self._claims = claims
        self._on_lost = on_lost
        self._on_requeued = on_requeued
        self._stopping = threading.Event()
        self._renew_at = self._sweep_at = 0.0
        self._last_contact = time.monotonic()

    def stop(self) -> None:
        self._stopping.set()
        self.join()

    def run(self) -> None:
        while not self._stopping.is_set():
            with logging_errors("Renewing the leases"):
                try:
                    self._tick()
                except UnavailableError:
                    self._postpone_sweep()
                    raise
            self._stopping.wait(self._tick_seconds)
        if self._heartbeat:
            with suppress(UnavailableError):
                self._database.write(self._heartbeat, seconds=0)

    def _tick(self) -> None:
        # Both are read first: whatever makes this tick wait keeps the other workers from renewing too.
        started, now = time.monotonic(), time.time()
        claims = self._claims()
        if started >= self._renew_at:
            self._database.write(self._renew, claims)
            self._renew_at = time.monotonic() + self._lease_seconds / 4
        for claim in self._database.read(leases.taken_away, claims) if claims else ():
            self._on_lost(claim)
        if time.monotonic() - self._last_contact > self._lease_seconds / 2:
            self._postpone_sweep()
        if time.monotonic() >= self._sweep_at:
            self._sweep_at = time.monotonic() + min(MAX_SWEEP_SECONDS, self._lease_seconds / 4)
            if self._database.write(_sweep, now):
                self._on_requeued()
        self._expire_waits()
        self._last_contact = started

    def _expire_waits(self) -> None:
        """Many timers may name the same time. They get a part of the tick, so that the leases are still renewed."""
        until = time.monotonic() + self._tick_seconds / 2
        while expired := self._database.write(waits.expire):
            self._on_requeued()
            if expired < waits.MAX_RUNS_AT_ONCE or time.monotonic() > until:
                return

    def _renew(self, connection: Connection, claims: list[Claim]) -> None:
        if claims:
            leases.renew(connection, self._worker, [claim.id for claim in claims], self._lease_seconds)
        if self._heartbeat:
            self._heartbeat(connection, seconds=self._lease_seconds)

    def _postpone_sweep(self) -> None:
        """After an outage every lease looks expired, so the other workers get time to renew theirs."""
        self._sweep_at = time.monotonic() + self._lease_seconds / 2


def _sweep(connection: Connection, before: float) -> int:
    declines.forget_dead_workers(connection, before)
    signals.delete_expired(connection)
    return leases.requeue_expired(connection, before)
