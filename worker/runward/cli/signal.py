"""`runward signal`."""

from typing import Annotated

import typer

from runward.cli.options import AsJson
from runward.cli.output import counted, echo_result
from runward.cli.project import open_service
from runward.store.queue.signals import parse_payload
from runward.text import iso_time


def command(
    name: Annotated[str, typer.Argument(metavar="NAME", help="As the tool gave it to Wait.")],
    payload: Annotated[str, typer.Argument(metavar="[JSON]", help="It becomes the call's result.")] = "null",
    tenant: Annotated[str | None, typer.Option(help="Whose runs to wake; else those without a tenant.")] = None,
    as_json: AsJson = False,
) -> None:
    value = parse_payload(payload)
    with open_service() as service:
        sent = service.signal(name, value, tenant, None)
    kept = (
        f" It is kept until {iso_time(sent.kept_until.timestamp())} for the first that waits."
        if sent.kept_until
        else ""
    )
    echo_result(as_json, sent, f"The signal {sent.name} woke {counted(sent.woken, 'run')}.{kept}")
