"""Stores what producers put on a queue, and only then acknowledges it."""

import json
import logging
import math
import threading
import time
from collections.abc import Callable

from runward.broker.inboxes import Inbox, open_inbox
from runward.broker.messages import Message, Request, as_sent, read_bare, read_celery
from runward.broker.names import TASK_QUEUE, WAKE_QUEUE
from runward.client.service import RunService
from runward.contract import parse_task
from runward.errors import ConflictError, InvalidTaskError, SettingsError, UnavailableError
from runward.store.db.database import AnyRow
from runward.store.db.tables import declined_messages
from runward.store.queue import declines, intake
from runward.telemetry.metrics import MESSAGES
from runward.telemetry.spans import valid_trace_parent
from runward.text import storable, to_json

RETRY_SECONDS = 1
log = logging.getLogger(__name__)


class Receiver(threading.Thread):
    def __init__(self, service: RunService, queue: str, worker: str, on_stored: Callable[[], object]) -> None:
        super().__init__(name=f"runward-{queue}", daemon=True)
        self._service = service
        self._queue = queue
        self._worker = worker
        self._read = read_celery if queue == TASK_QUEUE else read_bare
        self._on_stored = on_stored
        self._stopping = threading.Event()
        self._retry_declined_at = math.inf if queue == WAKE_QUEUE else 0.0

    def stop(self) -> None:
        self._stopping.set()

    def run(self) -> None:
        service = self._service
        while not self._stopping.is_set():
            try:
                with open_inbox(service.broker, self._queue, service.project.environment.lease_seconds) as inbox:
                    self._receive(inbox)
            except UnavailableError as error:
                log.warning("%s Trying again.", error)
                self._stopping.wait(RETRY_SECONDS)

    def _receive(self, inbox: Inbox) -> None:
        while not self._stopping.is_set():
            message = inbox.peek()
            try:
                if time.monotonic() >= self._retry_declined_at:
                    self._retry_declined()
                if message and self._queue != WAKE_QUEUE:  # any message there is a wake-up, and none is read
                    self._store(message)
            except UnavailableError:  # the dispatcher reports the outage
                self._stopping.wait(RETRY_SECONDS)
                continue
            if message:
                inbox.acknowledge()
                self._on_stored()

    def _retry_declined(self) -> None:
        while rows := self._service.database.read(declines.offered_messages, self._queue, self._worker):
            for row in rows:
                self._store(Message(row.sent.encode()), row)
            self._on_stored()
        self._retry_declined_at = time.monotonic() + RETRY_SECONDS

    def _store(self, message: Message, declined: AnyRow | None = None) -> None:
        """`declined` is the message's row, if it comes from the database and not from the broker."""
        try:
            if declined:
                request = Request(json.loads(declined.sent), None, declined.not_before, declined.trace_parent)
            elif isinstance((request := self._read(message)).sent, dict) and request.sent.get("conversation"):
                self._retry_declined()  # an earlier turn may be among them
            if problem := request.problem or self._accept(request, declined):
                self._refuse(request.sent, problem, declined)
        except UnavailableError:
            raise
        except Exception as error:  # left on the queue, it would stop every worker in turn
            self._refuse(as_sent(message), f"{type(error).__name__} inside Runward. Please report it.", declined)

    def _accept(self, request: Request, declined: AnyRow | None) -> str | None:
        """Store the task, or leave it to other workers. Returns its problem if it has to be refused."""
        announce = self._service.project.settings.events
        trace_parent = valid_trace_parent(request.trace_parent)
        try:
            task, agent = self._service.validate(request.sent)
            with self._service.database.writing() as connection:
                if declined and not declines.take_message(connection, declined.id):
                    return None
                intake.accept(
                    connection, task, agent, not_before=request.not_before, trace_parent=trace_parent, announce=announce
                )
        except ConflictError as error:
            return str(error)
        except (InvalidTaskError, SettingsError) as error:
            return None if self._decline(request, declined) else str(error)
        MESSAGES.labels(self._queue, "accepted").inc()
        return None

    def _decline(self, request: Request, declined: AnyRow | None) -> bool:
        """Returns False if no worker will accept it."""
        database, secrets = self._service.database, self._service.project.secrets
        if declined:
            return database.write(declines.decline, declined_messages, declined.id, self._worker)
        try:
            parse_task(request.sent, unknown_fields="ignore")
        except InvalidTaskError:  # no release and no settings would make it valid
            return False
        sent, trace_parent = to_json(storable(request.sent, secrets)), valid_trace_parent(request.trace_parent)
        row = {"queue": self._queue, "sent": sent, "not_before": request.not_before, "trace_parent": trace_parent}
        database.write(declines.keep_message, row, self._worker)
        return True

    def _refuse(self, sent: object, problem: str, declined: AnyRow | None) -> None:
        with self._service.database.writing() as connection:
            if declined and not declines.take_message(connection, declined.id):
                return
            run_id = self._service.refuse(connection, sent, problem)
        MESSAGES.labels(self._queue, "invalid").inc()
        if run_id:  # the problem may quote the message, so it stands in the run alone
            log.warning("A message is invalid.", extra={"run_id": run_id, "status": "failed", "reason": "invalid_task"})
