"""`runward serve`."""

import signal
import sys
from typing import Annotated

import typer

from runward.cli.project import open_service
from runward.telemetry.logs import log_to_stderr
from runward.web.server import Server


def command(
    host: Annotated[str, typer.Option(help="The address to listen on. Any but loopback needs a key.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes a free one.")] = 8000,
) -> None:
    # uvicorn raises the signal again once it has stopped, and an orderly stop is no failure.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    with open_service() as service:
        log_to_stderr(service.project.secrets)
        Server(service, host, port).serve_until_stopped()
