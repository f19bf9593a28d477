"""The Celery worker. Its consumer only stores tasks and wakes the event loop beside it, which holds all the runs."""

import asyncio
import gc
import logging
import os
import signal
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from typing import Any

from celery import Celery

from runward.broker.names import EVENT_QUEUE, INTAKE_QUEUE, TASK_QUEUE, WAKE_QUEUE
from runward.client.connections import WAKE_COVERS_SECONDS
from runward.client.service import RunService
from runward.llm.shutdowns import shutdown_warnings
from runward.runner.dispatcher import Dispatcher
from runward.runner.readiness import require_ready
from runward.runner.runtime import Runtime
from runward.tasks.deliveries import EventSender
from runward.tasks.receivers import Receiver

# How long a stopping worker waits for a message being stored or an event being sent. Either would come again.
GRACE_SECONDS = 5
# Between two collections. At the default of 700, each run's objects are walked again and again while it waits.
YOUNG_OBJECTS = 10_000
log = logging.getLogger(__name__)


class Worker:
    def __init__(self, service: RunService, concurrency: int, on_ready: Callable[[], None] | None = None) -> None:
        self._service = service
        self._concurrency = concurrency
        self._loop = asyncio.new_event_loop()
        self._stopping = asyncio.Event()
        self._dispatcher: Future[Dispatcher] = Future()
        self._crashed = False
        self._sender = EventSender(service)
        self._consumer = _Consumer(on_ready)

    def run(self) -> bool:
        """Serve until SIGTERM or SIGINT. Returns False if the worker had to end itself."""
        events = [EVENT_QUEUE] if self._service.project.settings.events else []
        self._service.broker.connect(TASK_QUEUE, INTAKE_QUEUE, WAKE_QUEUE, *events)
        runs = threading.Thread(target=self._hold_runs, name="runward-runs")
        runs.start()
        try:
            worker_id = self._dispatcher.result().worker_id  # raises what is wrong with the project or the database
            # Only Celery can write to the embedded broker.
            queues = [TASK_QUEUE] if self._service.broker.file else [TASK_QUEUE, INTAKE_QUEUE]
            receivers = [Receiver(self._service, queue, worker_id, self._wake) for queue in queues]
            self._consumer.receivers = [*receivers, Receiver(self._service, WAKE_QUEUE, worker_id, self._wake_twice)]
            signal.signal(signal.SIGTERM, self._on_signal)
            signal.signal(signal.SIGINT, self._on_signal)
            app: Any = Celery("runward", set_as_current=False, fixups=[])
            app.conf.broker_read_url = "memory://"  # wins over CELERY_BROKER_URL; the consumer connects by itself
            app.WorkController(pool="solo", concurrency=1, consumer_cls=lambda *_, **__: self._consumer).start()
            self._crashed |= not self._consumer.is_stopping  # a receiver has died
        finally:
            self._stop()
            runs.join()
            self._consumer.shutdown()
        return not self._crashed

    def _on_signal(self, *_: object) -> None:
        signal.signal(signal.SIGINT, signal.SIG_DFL)  # a second Ctrl-C does not wait
        self._stop()

    def _wake_twice(self) -> None:
        self._wake()
        self._loop.call_soon_threadsafe(self._loop.call_later, WAKE_COVERS_SECONDS, self._dispatcher.result().wake)

    def _wake(self) -> None:
        self._loop.call_soon_threadsafe(self._dispatcher.result().wake)

    def _stop(self) -> None:
        self._consumer.stop()
        self._loop.call_soon_threadsafe(self._stopping.set)

    def _hold_runs(self) -> None:
        serving = self._loop.create_task(self._serve())
        while not serving.done():
            # A task that a tool has spawned may call sys.exit(), which asyncio lets through to here.
            with suppress(SystemExit, KeyboardInterrupt):
                self._loop.run_until_complete(asyncio.wait([serving]))
        if (error := serving.exception()) is None:
            return
        if not self._dispatcher.done():
            self._dispatcher.set_exception(error)
        else:  # a worker that takes messages and runs nothing would look healthy
            log.error("The worker has to end.", exc_info=error)
            self._crashed = True
            os.kill(os.getpid(), signal.SIGTERM)

    async def _serve(self) -> None:
        runtime = Runtime(self._service)
        warning_of_shutdowns = asyncio.create_task(self._warn_of_shutdowns())
        try:
            dispatcher = Dispatcher(runtime, self._concurrency)
            for warning in await require_ready(runtime):
                log.warning("%s", warning)
            gc.freeze()  # what exists by now stays, so no collection needs to walk it
            gc.set_threshold(YOUNG_OBJECTS)
            self._dispatcher.set_result(dispatcher)
            delivering = asyncio.create_task(self._sender.serve(self._stopping))
            await dispatcher.serve(self._stopping)
            with suppress(TimeoutError):
                await asyncio.wait_for(delivering, GRACE_SECONDS)
        finally:
            gc.unfreeze()  # or the files that tools keep open would not be flushed at exit
            warning_of_shutdowns.cancel()
            await runtime.aclose()

    async def _warn_of_shutdowns(self) -> None:
        for warning in await shutdown_warnings(self._service.project):
            log.warning("%s", warning)


class _Consumer:
    """Takes the place of Celery's own, through its setting `worker_consumer`.

    A malformed message ends that one or is copied into its log, and on Redis and SQLite it takes a message off the
    queue before anything has a record of it.
    """

    def __init__(self, on_ready: Callable[[], None] | None) -> None:
        self._on_ready = on_ready
        self.receivers: list[Receiver] = []
        self.is_stopping = False  # no Event, whose lock a signal handler could find taken by its own thread

    def start(self) -> None:
        for receiver in self.receivers:
            receiver.start()
        log.info("The worker is ready.")
        if self._on_ready:
            self._on_ready()
        while not self.is_stopping and all(receiver.is_alive() for receiver in self.receivers):
            time.sleep(0.1)

    def stop(self) -> None:
        self.is_stopping = True
        for receiver in self.receivers:
            receiver.stop()

    def shutdown(self) -> None:
        for receiver in filter(Receiver.is_alive, self.receivers):
            receiver.join(GRACE_SECONDS)
