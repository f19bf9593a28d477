"""`runward worker`."""

import asyncio
import logging
import os
from contextlib import ExitStack
from typing import Annotated

import typer

from runward.cli.output import NOT_SUCCEEDED
from runward.cli.project import open_service
from runward.errors import InvalidArgumentError
from runward.tasks.supervisor import Supervisor, SupervisorLink
from runward.tasks.worker import Worker
from runward.telemetry.logs import log_to_stderr
from runward.telemetry.spans import export_spans
from runward.web.metrics import counters_of_children, own_counters, serve_metrics

MAX_PROCESSES = 256
log = logging.getLogger(__name__)


def command(
    concurrency: Annotated[int, typer.Option(min=1, max=10_000, help="How many runs a process holds at once.")] = 100,
    processes: Annotated[
        str | None, typer.Option(metavar="N", help="Supervise N worker processes; `auto` is one for each core.")
    ] = None,
    metrics_port: Annotated[
        int | None, typer.Option(min=0, max=65_535, help="Serve Prometheus metrics on this port; 0 for any free one.")
    ] = None,
    metrics_host: Annotated[str, typer.Option(help="The address to serve them on.")] = "127.0.0.1",
    supervisor: Annotated[int | None, typer.Option(hidden=True)] = None,
) -> None:
    count = None if processes is None else _process_count(processes)
    on_ready = None if supervisor is None else SupervisorLink(supervisor).report_ready
    with open_service() as service, ExitStack() as stack:
        log_to_stderr(service.project.secrets)
        if metrics_port is not None:
            counters = stack.enter_context(counters_of_children()) if count else own_counters()
            port = serve_metrics(counters, service.database, metrics_host, metrics_port)
            log.info("Metrics are at http://%s:%d/metrics", metrics_host, port)
        if count:
            raise typer.Exit(asyncio.run(Supervisor(count, concurrency).run()))
        export_spans(service.project.variables)
        if not Worker(service, concurrency, on_ready).run():
            raise typer.Exit(NOT_SUCCEEDED)


def _process_count(text: str) -> int:
    if text.lower() == "auto":
        return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    if not (text.isdecimal() and 1 <= int(text) <= MAX_PROCESSES):
        raise InvalidArgumentError(f"--processes is {text!r}. Give a number from 1 to {MAX_PROCESSES}, or `auto`.")
    return int(text)
