"""`worker`, `migrate` and `redeliver`."""

import logging
from contextlib import closing
from typing import Annotated

import typer

from runward.cli.opening import open_service
from runward.cli.output import NOT_SUCCEEDED, AsJson, say, say_json

app = typer.Typer()
log = logging.getLogger(__name__)


@app.command()
def worker(
    concurrency: Annotated[int, typer.Option(min=1, max=10_000, help="How many runs to hold at once.")] = 100,
    metrics_port: Annotated[
        int | None, typer.Option(min=0, max=65_535, help="Serve Prometheus metrics on this port; 0 for any free one.")
    ] = None,
    metrics_host: Annotated[str, typer.Option(help="The address to serve them on.")] = "127.0.0.1",
) -> None:
    """Take tasks from the broker and run them, until SIGTERM or Ctrl-C."""
    from runward.tasks.worker import Worker
    from runward.telemetry.logs import log_to_stderr
    from runward.telemetry.metrics import serve_metrics
    from runward.telemetry.spans import export_spans

    with closing(open_service()) as service:
        log_to_stderr(service.project.secrets)
        export_spans(service.project.variables)
        if metrics_port is not None:
            port = serve_metrics(service.database, metrics_host, metrics_port)
            log.info("Metrics are at http://%s:%d/metrics", metrics_host, port)
        if not Worker(service, concurrency).run():
            raise typer.Exit(NOT_SUCCEEDED)


@app.command()
def migrate(as_json: AsJson = False) -> None:
    """Create or upgrade the database's tables and views."""
    from runward.store.db import schema
    from runward.store.db.database import Database

    with closing(Database(open_service().project.database_url)) as database:
        before = schema.migrate(database)
    if as_json:
        say_json({"database": database.name, "from": before, "to": schema.NEWEST})
    else:
        say(f"{database.name} {'has' if before == schema.NEWEST else 'now has'} schema {schema.NEWEST}, the newest.")


@app.command()
def redeliver(as_json: AsJson = False) -> None:
    """Have the workers send again the events that they had given up."""
    from runward.store.queue import outbox

    with closing(open_service()) as service:
        count = service.database.write(outbox.redeliver)
    if as_json:
        say_json({"events": count})
    else:
        say(f"Events to be sent again: {count:,}.")
