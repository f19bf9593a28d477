"""`runward redeliver`."""

from runward.cli.options import AsJson
from runward.cli.output import echo_result
from runward.cli.project import open_service
from runward.store.queue import outbox


def command(as_json: AsJson = False) -> None:
    with open_service() as service:
        count = service.database.write(outbox.redeliver)
    echo_result(as_json, {"events": count}, f"Events to be sent again: {count:,}.")
