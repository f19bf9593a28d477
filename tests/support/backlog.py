"""Many queued runs at once, and the count of how they ended."""

from collections import Counter
from contextlib import closing

from runward.client.service import RunService
from runward.settings.project import Project
from runward.store.db.tables import runs
from runward.store.queue import intake


def enqueue(folder, how_many, text="Please help.", *, batch="", **task):
    with closing(RunService(Project(folder.root))) as service:
        valid, agent = service.validate({"agent": "helper", "input": text, **task})
    rows = [intake.run_row(valid, agent, batch=batch) for _ in range(how_many)]
    with folder.database.writing() as connection:
        intake.pin_agent(connection, agent)
        connection.execute(runs.insert(), rows)
    return [row["id"] for row in rows]


def endings(folder):
    return Counter(run.reason or run.status for run in folder.sql("SELECT status, reason FROM run_facts"))
