"""A project's database and broker."""

import logging
import os
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from runward import broker, forks
from runward.errors import UnavailableError
from runward.settings.project import Project
from runward.store.db import schema
from runward.store.db.database import Database

# While the broker is down, submitting does not wait for it each time.
BROKER_RETRY_SECONDS = 5
# A woken worker looks again after this long, so a burst of tasks needs few messages.
WAKE_COVERS_SECONDS = 0.025
log = logging.getLogger(__name__)


class Connections:
    """Connects on first use. Safe to share between threads, and across a fork."""

    def __init__(self, project: Project) -> None:
        self._project = project
        self._database: Database | None = None
        self._broker: broker.connection.Broker | None = None
        self._opening = threading.Lock()
        self._quiet_until = 0.0
        forks.register(self)

    def open_database(self) -> Database:
        with self._opening:
            self._database = self._database or schema.open_database(self._project.database_url)
            return self._database

    def open_broker(self) -> "broker.connection.Broker":
        with self._opening:
            url = self._project.environment.broker_url
            self._broker = self._broker or broker.connection.Broker(url, self._project.state_dir)
            return self._broker

    def wake_a_worker(self) -> None:
        if time.monotonic() < self._quiet_until:
            return
        self._quiet_until = time.monotonic() + WAKE_COVERS_SECONDS
        try:
            self.open_broker().wake_a_worker()
        except UnavailableError as error:
            self._quiet_until = time.monotonic() + BROKER_RETRY_SECONDS
            log.warning("%s The run is stored, and a worker will find it all the same.", error)

    def close(self) -> None:
        if self._broker:
            self._broker.close()
        if self._database:
            self._database.close()
            self._database = None

    @contextmanager
    def forking(self) -> Iterator[None]:
        parent = os.getpid()
        yield
        if os.getpid() != parent:
            self._opening = threading.Lock()  # a thread that the child does not have may hold it
