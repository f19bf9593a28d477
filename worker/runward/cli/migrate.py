"""`runward migrate`."""

from contextlib import closing

from runward.cli.options import AsJson
from runward.cli.output import echo_result
from runward.cli.project import open_service
from runward.store.db import schema
from runward.store.db.database import Database


def command(as_json: AsJson = False) -> None:
    with open_service() as service, closing(Database(service.project.database_url)) as database:
        before = schema.migrate(database)
    text = f"{database.name} {'has' if before == schema.NEWEST else 'now has'} schema {schema.NEWEST}, the newest."
    echo_result(as_json, {"database": database.name, "from": before, "to": schema.NEWEST}, text)
