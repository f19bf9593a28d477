"""A project's database and broker."""

import logging
import threading
import time
from typing import TYPE_CHECKING

import lazy_loader

from runward.errors import UnavailableError
from runward.settings.project import Project
from runward.store.db import schema
from runward.store.db.database import Database

if TYPE_CHECKING:
    from runward import broker
else:
    broker = lazy_loader.load("runward.broker", suppress_warning=True)  # Celery is slow, and readers never need it

# While the broker is down, submitting does not wait for it each time.
BROKER_RETRY_SECONDS = 5
# A woken worker looks again after this long, so a burst of tasks needs few messages.
WAKE_COVERS_SECONDS = 0.025
_LOADING_BROKER = threading.Lock()  # before Python 3.11.9, a second thread would see a lazy module half loaded
log = logging.getLogger(__name__)


class Connections:
    """Connects on first use. Safe to share between threads."""

    def __init__(self, project: Project) -> None:
        self._project = project
        self._database: Database | None = None
        self._broker: broker.Broker | None = None
        self._opening = threading.Lock()
        self._quiet_until = 0.0

    def open_database(self) -> Database:
        with self._opening:
            self._database = self._database or schema.open_database(self._project.database_url)
            return self._database

    def open_broker(self) -> "broker.Broker":
        with _LOADING_BROKER:
            self._broker = self._broker or broker.Broker(self._project.environment.broker_url, self._project.state_dir)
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
