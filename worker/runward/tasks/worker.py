"""The Celery worker. Its task only wakes the event loop beside it, which holds all the runs."""

import asyncio
import gc
import logging
import os
import signal
import threading
import warnings
from concurrent.futures import Future
from contextlib import suppress
from typing import Any

from celery import signals
from celery.exceptions import SecurityWarning
from celery.worker import state

from runward.broker import EVENT_QUEUE, INTAKE_QUEUE, TASK_QUEUE, WAKE_QUEUE, WAKE_TASK
from runward.client.connections import WAKE_COVERS_SECONDS
from runward.client.service import RunService
from runward.errors import UnavailableError
from runward.llm.shutdowns import shutdown_warnings
from runward.runner.dispatcher import Dispatcher
from runward.runner.readiness import require_ready
from runward.runner.runtime import Runtime
from runward.tasks.deliveries import Courier
from runward.tasks.receivers import Receiver

# How long a stopping worker waits for a message being stored or an event being sent. Either would come again.
GRACE_SECONDS = 5
PRUNE_SECONDS = 60
log = logging.getLogger(__name__)


class Worker:
    def __init__(self, service: RunService, concurrency: int) -> None:
        self._service = service
        self._concurrency = concurrency
        self._loop = asyncio.new_event_loop()
        self._stopping = asyncio.Event()
        self._dispatcher: Future[Dispatcher] = Future()
        self._crashed = False
        self._courier = Courier(service)
        self._receivers: list[Receiver] = []

    def run(self) -> bool:
        """Serve until SIGTERM or SIGINT. Returns False if the worker had to end itself."""
        self._service.broker.connect()
        events = [EVENT_QUEUE] if self._service.project.settings.events else []
        self._service.broker.declare(TASK_QUEUE, INTAKE_QUEUE, *events)
        runs = threading.Thread(target=self._hold_runs, name="runward-runs")
        runs.start()
        try:
            worker_id = self._dispatcher.result().worker_id  # raises what is wrong with the project or the database
            # Only Celery can write to the embedded broker.
            queues = [TASK_QUEUE] if self._service.broker.file else [TASK_QUEUE, INTAKE_QUEUE]
            self._receivers = [Receiver(self._service, queue, worker_id, self._wake) for queue in queues]
            for receiver in self._receivers:
                receiver.start()
            self._consume()
        finally:
            self._stop()
            runs.join()
            for receiver in filter(Receiver.is_alive, self._receivers):
                receiver.join(GRACE_SECONDS)
        return not self._crashed

    def _consume(self) -> None:
        app = self._service.broker.app

        @app.task(name=WAKE_TASK, shared=False)
        def wake() -> None:
            self._wake()
            self._loop.call_soon_threadsafe(self._loop.call_later, WAKE_COVERS_SECONDS, self._dispatcher.result().wake)

        signals.setup_logging.connect(lambda **_: None, weak=False)  # keeps Celery from setting up its own
        signals.worker_ready.connect(lambda **_: log.info("The worker is ready."), weak=False)
        warnings.filterwarnings("ignore", category=SecurityWarning)  # about pickle, which is not accepted
        worker: Any = app.Worker(
            pool="solo",
            concurrency=1,
            queues=[WAKE_QUEUE],
            without_gossip=True,
            without_mingle=True,
            without_heartbeat=True,
            redirect_stdouts=False,
            quiet=True,
        )
        # Celery's own handlers print banners into the log, and restart the process on SIGHUP.
        worker.install_platform_tweaks = self._handle_signals
        worker.start()
        self._crashed |= bool(worker.exitcode) and not self._stopping.is_set()

    def _handle_signals(self, _worker: object) -> None:
        def shut_down(*_: object) -> None:
            signal.signal(signal.SIGINT, signal.SIG_DFL)  # a second Ctrl-C does not wait
            state.should_stop = os.EX_OK  # type: ignore[assignment]
            self._stop()

        signal.signal(signal.SIGTERM, shut_down)
        signal.signal(signal.SIGINT, shut_down)

    def _wake(self) -> None:
        self._loop.call_soon_threadsafe(self._dispatcher.result().wake)

    def _stop(self) -> None:
        for receiver in self._receivers:
            receiver.stop()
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
        pruning = asyncio.create_task(self._prune_broker())
        warning_of_shutdowns = asyncio.create_task(self._warn_of_shutdowns())
        try:
            dispatcher = Dispatcher(runtime, self._concurrency)
            for warning in await require_ready(runtime):
                log.warning("%s", warning)
            gc.freeze()  # what exists by now stays, so no collection needs to walk it
            self._dispatcher.set_result(dispatcher)
            delivering = asyncio.create_task(self._courier.serve(self._stopping))
            await dispatcher.serve(self._stopping)
            with suppress(TimeoutError):
                await asyncio.wait_for(delivering, GRACE_SECONDS)
        finally:
            gc.unfreeze()  # or the files that tools keep open would not be flushed at exit
            pruning.cancel()
            warning_of_shutdowns.cancel()
            await runtime.aclose()

    async def _warn_of_shutdowns(self) -> None:
        for warning in await shutdown_warnings(self._service.project):
            log.warning("%s", warning)

    async def _prune_broker(self) -> None:
        while True:
            with suppress(UnavailableError):
                await asyncio.to_thread(self._service.broker.prune)
            await asyncio.sleep(PRUNE_SECONDS)
