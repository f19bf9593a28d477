"""The project whose databases are kept under tests/migration/stored, and the program that writes them.

For a new schema, run `python -m support.stored_project` in tests/ and commit what it adds. Never change what is there.
"""

import json
import sqlite3
import subprocess
from contextlib import closing, nullcontext
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import text

from runward import File, Wait, tool
from runward.batches.scheduler import Scheduler
from runward.client.service import RunService
from runward.settings.project import Project
from runward.store import keys
from runward.store.db import schema
from runward.store.db.views import VIEWS
from runward.testing import call
from support import services
from support.projects import Folder
from support.receivers import add_webhook
from support.shop import Shop

STORED = Path(__file__).parents[1] / "migration" / "stored"
ANSWER = "The total is 1200 [S1]. 已打包 for a@example.com."


@tool
def pay() -> str:
    """Pay."""
    raise TimeoutError


@tool(effect="read")
def track(parcel: str) -> Wait:
    """Ask the carrier."""
    return Wait(signal=parcel)


@tool(effect="read")
def print_label() -> File:
    """Print a label."""
    return File("label.bin", bytes(range(256)))


def set_up(folder):
    """The tools and models. The agents are left out, as stored runs have theirs with them."""
    shop = Shop()
    folder.tools += [*shop.tools, pay, track, print_label]
    folder.configure(tenants={"acme": {"budget": {"usd_per_day": 5}}})
    add_webhook(folder, up=False)
    folder.model([call("order"), call("unlisted")], ANSWER, limits={"concurrency": 5})
    folder.model(call("order"), call("send_email", to="b@example.com"), ANSWER, key="mailing")
    folder.model(call("pay"), "Paid.", key="paying")
    folder.model(call("delegate_clerk", input="Find the parcel."), "Found.", key="leading")
    clerk = [call("print_label"), call("track", parcel="P1"), call("ask_user", question="Is it yours?")]
    folder.model(*clerk, call("track", parcel="P2"), "Found.", key="tracking")
    return shop


def views_of(folder):
    """Every row of every view, as JSON."""
    with folder.database.reading() as connection:
        rows = {view: connection.execute(text(f"SELECT * FROM {view}")).mappings().all() for view in VIEWS}
    return json.loads(json.dumps({view: [dict(row) for row in found] for view, found in rows.items()}, default=_plain))


def within(earlier, later):
    """Whether `later` says all that `earlier` did. Objects may have gained fields."""
    if isinstance(earlier, dict):
        return all(name in later and within(value, later[name]) for name, value in earlier.items())
    if isinstance(earlier, list):
        return len(earlier) == len(later) and all(map(within, earlier, later))
    return earlier == later


def _plain(moment):
    return moment.astimezone(UTC).isoformat()


def _fill(folder):
    set_up(folder)
    folder.agent("order", policy={"output": {"redact": ["secrets", "pii"]}})
    folder.agent("order", "send_email", name="mailer", model="mailing")
    folder.agent("pay", name="payer", model="paying", policy={"approve": "none"})
    folder.agent(name="desk", instructions="", routes={"helper": {"when": "Orders.", "keywords": ["order"]}})
    client = folder.client()

    folder.run("My order?", "desk", key="routed", tenant="acme", user="u1", conversation="chat", webhook="billing")
    folder.run({"follow": "up"}, key="second-turn", tenant="acme", user="u1", conversation="chat", labels={"a": 1})
    folder.run(agent="mailer", key="held")
    folder.run(agent="payer", key="unknown")
    rejected = folder.run(agent="mailer", key="rejected")
    folder.resume(client.reject(rejected.approvals[0].id, note="Not now.", by="support").id)
    folder.resume(client.retry(folder.run(agent="mailer", key="retried", budget={"rounds": 2}).id).id)
    _add_a_tree(folder, client)
    client.cancel(client.submit("helper", "Never mind.").id)
    running = client.submit("helper", "Its worker died.", key="running")
    folder.claim(running.id, lease_seconds=0)
    client.submit("helper", "Still queued.", key="queued")

    folder.write("rows.csv", "input\nFirst row\nSecond row\n")
    folder.json("batch", "helper", "rows.csv", "--name", "rows", "--tokens", "100000")
    nightly = {"cron": "0 2 * * *", "agent": "helper", "file": "rows.csv", "out": "out.csv"}
    folder.configure(schedules={"nightly": nightly})
    with closing(RunService(Project(folder.root))) as service:
        with service.database.writing() as connection:
            service.refuse(connection, {"agent": "helper"}, "Invalid task: input is missing; add it.")
        for hour in (1, 2):
            Scheduler(service).step(datetime(2026, 3, 1, hour, tzinfo=UTC))
    return folder.database.write(lambda connection: keys.create(connection, "reader", "acme", ["read"]))[1]


def _add_a_tree(folder, client):
    """Its child has made a file, used one signal and asked a question. A second signal is kept for it."""
    folder.agent(name="lead", model="leading", delegates={"clerk": "Parcels."})
    folder.agent("print_label", "track", "ask_user", name="clerk", model="tracking")
    for parcel in ("P1", "P2"):
        client.signal(parcel, {"town": "Ulm"}, by="carrier")
    tree = folder.run(agent="lead", key="tree", files=[{"name": "note.txt", "data": "SGVsbG8u"}])
    client.score(tree.id, "thumbs", 1, "Quick.", by="support")


def _dump(folder):
    url = folder.database.engine.url
    if folder.database.is_sqlite:
        with closing(sqlite3.connect(url.database)) as connection:
            return "\n".join(connection.iterdump()) + "\n"
    address = folder.variables["RUNWARD_DATABASE_URL"]
    dumped = subprocess.check_output(["pg_dump", "--no-owner", "--no-privileges", "--inserts", address], text=True)
    return "".join(line for line in dumped.splitlines(keepends=True) if not line.startswith(("--", "\\", "\n")))


def main():
    for kind, database in (("sqlite", nullcontext()), ("postgresql", services.postgresql_database())):
        path = STORED / f"{schema.NEWEST}-{kind}.sql"
        if path.exists():
            raise SystemExit(f"{path} exists, and what was released must stay as it is. Add a migration first.")
        with TemporaryDirectory() as root, database as url, Folder(Path(root), url) as folder:
            api_key = _fill(folder)
            runs = [run.model_dump(mode="json") for run in folder.client().list(limit=100)]
            expected = {"api_key": api_key, "runs": runs, "views": views_of(folder)}
            path.write_text(_dump(folder).replace(root, "."), encoding="utf-8")
            path.with_suffix(".json").write_text(json.dumps(expected, ensure_ascii=False) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
