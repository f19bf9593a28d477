"""Stores what producers put on a queue, and only then acknowledges it."""

import logging
import threading
from collections.abc import Callable

from runward.broker import TASK_QUEUE
from runward.broker.inboxes import Inbox, open_inbox
from runward.broker.messages import Message, as_sent, read_bare, read_celery
from runward.client.service import RunService
from runward.errors import ConflictError, InvalidTaskError, SettingsError, UnavailableError
from runward.telemetry.metrics import MESSAGES
from runward.telemetry.spans import valid_trace_parent

RETRY_SECONDS = 1
log = logging.getLogger(__name__)


class Receiver(threading.Thread):
    def __init__(self, service: RunService, queue: str, on_stored: Callable[[], object]) -> None:
        super().__init__(name=f"runward-{queue}", daemon=True)
        self._service = service
        self._queue = queue
        self._read = read_celery if queue == TASK_QUEUE else read_bare
        self._on_stored = on_stored
        self._stopping = threading.Event()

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
            if (message := inbox.peek()) is None:
                continue
            try:
                self._store(message)
            except UnavailableError:  # the dispatcher reports the outage
                self._stopping.wait(RETRY_SECONDS)
            else:
                inbox.acknowledge()
                self._on_stored()

    def _store(self, message: Message) -> None:
        try:
            self._accept_or_refuse(message)
        except UnavailableError:
            raise
        except Exception as error:  # left on the queue, it would stop every worker in turn
            self._refuse(as_sent(message), f"{type(error).__name__} inside Runward. Please report it.")

    def _accept_or_refuse(self, message: Message) -> None:
        request = self._read(message)
        if request.problem:
            return self._refuse(request.sent, request.problem)
        try:
            task, agent = self._service.validate(request.sent)
            trace_parent = valid_trace_parent(request.trace_parent)
            self._service.accept(task, agent, not_before=request.not_before, trace_parent=trace_parent)
        except (InvalidTaskError, ConflictError, SettingsError) as error:
            return self._refuse(request.sent, str(error))
        return MESSAGES.labels(self._queue, "accepted").inc()

    def _refuse(self, sent: object, problem: str) -> None:
        with self._service.database.writing() as connection:
            run_id = self._service.refuse(connection, sent, problem)
        MESSAGES.labels(self._queue, "invalid").inc()
        if run_id:  # the problem may quote the message, so it stands in the run alone
            log.warning("A message is invalid.", extra={"run_id": run_id, "status": "failed", "reason": "invalid_task"})
