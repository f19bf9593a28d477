"""The child process of `isolation`: drives the one claim that it reads. Its parent renews the lease."""

import asyncio
import json
import os
import signal
import sys
import threading
from contextlib import aclosing, nullcontext

from runward.client.service import RunService
from runward.errors import UnavailableError
from runward.runner.outage_monitor import OutageMonitor
from runward.runner.runtime import Runtime
from runward.runner.watchdog import ending_if_stalled
from runward.settings.project import Project
from runward.store.queue.claims import Claim
from runward.telemetry.logs import log_to_stderr
from runward.telemetry.spans import export_spans


def _end_with_parent() -> None:
    os.read(sys.stdin.fileno(), 1)
    os._exit(1)


def _has_database(runtime: Runtime) -> bool:
    try:
        return runtime.store is not None
    except UnavailableError:
        return False


async def _drive(project: Project, claim: Claim) -> None:
    runtime = Runtime(RunService(project))
    while not _has_database(runtime):  # dying of an outage would count against the run
        await asyncio.sleep(1)
    signal.signal(signal.SIGTERM, lambda *_: setattr(runtime.store, "handing_over", True))
    async with aclosing(runtime), nullcontext() if claim.foreground else OutageMonitor(runtime), ending_if_stalled():
        await runtime.drive(claim)


if __name__ == "__main__":
    own_claim = Claim(**json.loads(sys.stdin.buffer.readline()))
    threading.Thread(target=_end_with_parent, daemon=True).start()
    own_project = Project(sys.argv[1])
    log_to_stderr(own_project.secrets)
    export_spans(own_project.variables)
    asyncio.run(_drive(own_project, own_claim))
