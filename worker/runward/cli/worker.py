"""`runward worker`."""

import logging
from typing import Annotated

import typer

from runward.cli.output import NOT_SUCCEEDED
from runward.cli.project import open_service
from runward.tasks.worker import Worker
from runward.telemetry.logs import log_to_stderr
from runward.telemetry.spans import export_spans
from runward.web.metrics import serve_metrics

log = logging.getLogger(__name__)


def command(
    concurrency: Annotated[int, typer.Option(min=1, max=10_000, help="How many runs to hold at once.")] = 100,
    metrics_port: Annotated[
        int | None, typer.Option(min=0, max=65_535, help="Serve Prometheus metrics on this port; 0 for any free one.")
    ] = None,
    metrics_host: Annotated[str, typer.Option(help="The address to serve them on.")] = "127.0.0.1",
) -> None:
    with open_service() as service:
        log_to_stderr(service.project.secrets)
        export_spans(service.project.variables)
        if metrics_port is not None:
            port = serve_metrics(service.database, metrics_host, metrics_port)
            log.info("Metrics are at http://%s:%d/metrics", metrics_host, port)
        if not Worker(service, concurrency).run():
            raise typer.Exit(NOT_SUCCEEDED)
