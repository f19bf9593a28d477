"""`runward scheduler`."""

import logging
import signal

from runward.batches.scheduler import Scheduler
from runward.batches.tick_tasks import schedule_problems
from runward.cli.project import open_service
from runward.store.db.changes import Poll
from runward.store.db.columns import now
from runward.telemetry.logs import log_to_stderr

log = logging.getLogger(__name__)


def command() -> None:
    stopping = False

    # An exception raised from here could land in an import or a finalizer, which would swallow it.
    def stop(number: int, _frame: object) -> None:
        nonlocal stopping
        stopping = True
        signal.signal(number, signal.SIG_DFL)  # a second one does not wait

    signal.signal(signal.SIGTERM, stop)
    signal.signal(signal.SIGINT, stop)
    with open_service() as service:
        log_to_stderr(service.project.secrets)
        for problem in schedule_problems(service):
            log.warning("%s", problem)
        firing = Scheduler(service)
        firing.step(now())
        log.info("The scheduler is ready. Schedules: %s.", ", ".join(service.project.settings.schedules) or "none")
        poll = Poll()
        while not stopping:
            firing.step(now())
            poll.sleep()
