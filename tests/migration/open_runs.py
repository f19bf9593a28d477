"""A project whose worker was killed with runs in every state, and the program that writes its databases.

For a new schema, run `python -m migration.open_runs` in tests/ and commit what it adds. Never change what is there.
"""

import json
import re
import shutil
import sqlite3
import subprocess
import sys
import threading
from collections import defaultdict
from contextlib import ExitStack, closing, nullcontext
from datetime import UTC
from pathlib import Path
from tempfile import TemporaryDirectory

import psycopg
import yaml

from compatibility.shop import PATIENCE, VIEWS, command, eventually
from runward import Client
from runward.testing import ScriptedModel, call
from runward.testing.scripted import Raw
from support import services
from support.processes import Process

STORED = Path(__file__).parent / "stored" / "open_runs"
FIND, FIND_ANOTHER = (call("find_order", order_id=order) for order in ("A1", "B2"))
REFUND, REFUND_MORE = (call("refund", amount=amount) for amount in (10, 20))
CITED, UNSUPPORTED, DONE = "It ships on Monday [S1].", "It costs 999 dollars [S1].", "Handled."
NO_REPLY = object()
THROTTLED = Raw({"error": {"message": "Slow down."}}, 429, {"Retry-After": "20"})


def with_refund(text):
    asked = {"id": "call_1", "type": "function", "function": {"name": "refund", "arguments": '{"amount": 10}'}}
    message = {"role": "assistant", "content": text, "tool_calls": [asked]}
    usage = {"prompt_tokens": 100, "completion_tokens": 20, "total_tokens": 120}
    return Raw({"choices": [{"index": 0, "message": message, "finish_reason": "tool_calls"}], "usage": usage})


# By each run's key: its agent, and the model's turns.
PLANS = {
    "queued": ("clerk", [FIND, CITED]),
    "model-started": ("clerk", [FIND, CITED]),
    "write-started": ("clerk", [call("ship"), DONE]),
    "idempotent-started": ("clerk", [call("reserve"), DONE]),
    "held": ("clerk", [FIND, REFUND, CITED]),
    "approved": ("clerk", [REFUND, DONE]),
    "one-of-two-approved": ("clerk", [[REFUND, REFUND_MORE], DONE]),
    "one-of-two-rejected": ("clerk", [[REFUND, REFUND_MORE], DONE]),
    "overtaken": ("clerk", [[REFUND, call("notify")], DONE]),
    "overtaken-to-reject": ("clerk", [[REFUND, call("notify")], DONE]),
    "unknown": ("clerk", [call("pay"), DONE]),
    "unknown-to-run-again": ("clerk", [call("pay"), DONE]),
    "throttled": ("patient", [FIND, CITED]),
    "routed": ("desk", [FIND, REFUND, CITED]),
    "audited": ("audited", ["A draft.", REFUND, DONE]),
    "row-ended": ("clerk", [FIND, CITED]),
    "row-started": ("clerk", [FIND, CITED]),
    "row-queued": ("clerk", [FIND, CITED]),
    "turn-1": ("clerk", [FIND, CITED]),
    "turn-2": ("clerk", [FIND_ANOTHER, "It ships on Monday [S2]."]),
    "turn-3": ("clerk", [REFUND, CITED]),
    "done-with-a-write": ("clerk", [with_refund("Handled. TASK_DONE"), DONE]),
    "refused-with-a-write": ("strict", [FIND, with_refund(f"{UNSUPPORTED} TASK_DONE"), REFUND_MORE, CITED]),
    "stopped": ("clerk", [call("notify"), DONE]),
    "refused": ("strict", [FIND, UNSUPPORTED, REFUND, CITED]),
    "refused-by-old-checks": ("changing", [FIND, UNSUPPORTED, REFUND, CITED]),
    # These two are sent only after the migration.
    "row-added": ("clerk", [DONE]),
    "turn-4": ("clerk", [CITED]),
}
WHILE_WRITING = {("model-started", 1): NO_REPLY, ("row-started", 1): NO_REPLY, ("throttled", 1): THROTTLED}
TASK_FIELDS = {
    "model-started": {"tenant": "acme"},
    "stopped": {"budget": {"rounds": 2}},
    **{f"turn-{number}": {"conversation": "chat", "user": "u1"} for number in (1, 2, 3, 4)},
}

_RULES = {"tools": {name: {"approve": "never"} for name in ("notify", "pay", "ship", "reserve")}}
_CLERK = {"instructions": "Help.", "tools": ["find_order", "refund", *_RULES["tools"]], "policy": _RULES}
_STRICT = _CLERK | {"policy": _RULES | {"output": {"citations": "required"}}}
AGENTS = {
    "clerk": _CLERK,
    "patient": _CLERK | {"model": "busy"},  # a 429 holds back every run of its model
    "audited": _CLERK | {"auditor": {"model": "auditor"}},
    "strict": _STRICT,
    "changing": _STRICT | {"description": "Its checks will change."},
    "desk": {"model": "router", "routes": {"clerk": "Orders.", "strict": "Prices."}},
}


class Project(ExitStack):
    def __init__(self, root, database_url, *, writing=False):
        super().__init__()
        self.root, self.database_url, self._writing = root, database_url, writing
        self.asked = defaultdict(list)  # by key: the number of each turn, or the model's name if it is not the agent's
        self.model = self.enter_context(ScriptedModel(self._reply))
        self._closing = threading.Event()
        self.callback(self._closing.set)

        entry = {"base_url": self.model.base_url, "price": {"input": 1, "output": 2}, "limits": {"concurrency": 50}}
        settings = {
            "models": {name: entry | {"name": name} for name in ("default", "busy", "auditor", "router")},
            "tool_modules": ["open_run_tools"],
            "tenants": {"acme": {"budget": {"usd_per_day": 5}}},
        }
        (root / "runward.yaml").write_text(yaml.safe_dump(settings))
        (root / ".env").write_text(f"RUNWARD_DATABASE_URL={database_url or ''}\nRUNWARD_LEASE_SECONDS=6\n")
        (root / "agents").mkdir()
        for name, fields in AGENTS.items():
            (root / "agents" / f"{name}.yaml").write_text(yaml.safe_dump(fields))
        shutil.copy(Path(__file__).with_name("open_run_tools.py"), root)
        self.callback(sys.modules.pop, "open_run_tools", None)
        if writing:
            (root / "writing-the-dump").touch()
        self.schema = self.json("migrate")["to"]
        self.client = self.enter_context(Client(root))

    def _reply(self, request):
        key, number = _place_in_plan(request["messages"])
        if request["model"] in ("router", "auditor"):
            self.asked[key].append(request["model"])
            findings = ["Make the refund first."] if "A draft." in json.dumps(request) else []
            verdict = {"verdict": "revise" if findings else "pass", "findings": findings}
            return "clerk" if request["model"] == "router" else json.dumps(verdict)
        self.asked[key].append(number)
        turn = WHILE_WRITING.get((key, number)) if self._writing else None
        if turn is NO_REPLY:
            self._closing.wait()
            return "Too late."
        return turn or PLANS[key][1][number]

    def json(self, *arguments, status=0):
        done = command(self.root, *arguments, "--json")
        assert done.status == status, done
        return json.loads(done.stdout)

    def start_worker(self):
        return self.enter_context(Process(["-m", "runward", "worker"], self.root, sys.stdout, sys.stderr))

    def submit(self, key):
        return self.client.submit(PLANS[key][0], f"Case {key}.", key=key, **TASK_FIELDS.get(key, {}))

    def submit_rows(self, *keys, tokens):
        (self.root / "rows.csv").write_text("input,key\n" + "".join(f"Case {key}.,{key}\n" for key in keys))
        return self.json("batch", "clerk", "rows.csv", "--name", "rows", "--tokens", tokens)

    def run(self, key):
        """The latest run with that key, as it is now."""
        return next(run for run in self.client.list(limit=100) if run.key == key)

    def wait(self, key):
        return self.client.wait(self.run(key).id, timeout=PATIENCE)

    def effects(self):
        log = self.root / "effects.jsonl"
        return [json.loads(line) for line in log.read_text().splitlines()] if log.exists() else []

    def views(self):
        """Every row of every view, as JSON."""
        rows = {}
        with closing(connect(self.root, self.database_url)) as connection:
            for view in VIEWS:
                cursor = connection.execute(f"SELECT * FROM {view}")
                rows[view] = [
                    dict(zip([column[0] for column in cursor.description], row, strict=True)) for row in cursor
                ]
        return json.loads(json.dumps(rows, default=lambda moment: moment.astimezone(UTC).isoformat()))


def connect(root, database_url):
    if database_url:
        return psycopg.connect(database_url, autocommit=True)
    (root / ".runward").mkdir(exist_ok=True)
    return sqlite3.connect(root / ".runward" / "runward.db")


def _place_in_plan(messages):
    replies = 0
    for message in reversed(messages):
        replies += message["role"] == "assistant"
        if message["role"] == "user" and (keys := re.findall(r"Case ([a-z0-9-]+)\.", message["content"])):
            return keys[-1], replies
    raise LookupError(f"No case is named in {messages}")


def _fill(project):
    worker = project.start_worker()
    under_way = ["model-started", "write-started", "idempotent-started", "throttled"]
    for key in PLANS:
        if key not in ("queued", "turn-4", *under_way) and not key.startswith("row-"):
            project.submit(key)
            project.wait(key)
    project.client.approve(project.run("one-of-two-approved").approvals[0].id, by="ann")
    project.client.reject(project.run("one-of-two-rejected").approvals[0].id, by="ann", note="Too little.")
    project.submit_rows("row-ended", "row-started", tokens=1_000_000)
    project.wait("row-ended")
    for key in under_way:
        project.submit(key)

    eventually(lambda: {"ship", "reserve"} <= {effect["effect"] for effect in project.effects()})
    eventually(lambda: all(number in project.asked[key] for key, number in WHILE_WRITING))
    eventually(lambda: project.run("throttled").status == "queued")
    worker.kill()
    worker.wait()

    project.client.approve(project.run("approved").approvals[0].id, by="ann")
    project.submit("queued")
    project.submit_rows("row-ended", "row-started", "row-queued", tokens=1_000_000)


def _dump(project):
    if not project.database_url:
        with closing(connect(project.root, None)) as connection:
            return "\n".join(connection.iterdump()) + "\n"
    line = ["pg_dump", "--no-owner", "--no-privileges", "--inserts", project.database_url]
    dumped = subprocess.check_output(line, text=True)
    return "".join(line for line in dumped.splitlines(keepends=True) if not line.startswith(("--", "\\", "\n")))


def main():
    STORED.mkdir(exist_ok=True)
    for kind, database in (("sqlite", nullcontext()), ("postgresql", services.postgresql_database())):
        with TemporaryDirectory() as root, database as url, Project(Path(root), url, writing=True) as project:
            path = STORED / f"{project.schema}-{kind}.sql"
            if path.exists():
                raise SystemExit(f"{path} exists, and what was released must stay as it is. Add a migration first.")
            _fill(project)
            runs = [run.model_dump(mode="json") for run in project.client.list(limit=100)]
            stored = {"runs": runs, "views": project.views(), "effects": project.effects()}
            path.write_text(_dump(project), encoding="utf-8")
            path.with_suffix(".json").write_text(json.dumps(stored) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
