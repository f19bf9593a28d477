"""A project, and the public ways to drive it."""

import base64
import io
import json
import os
import shutil
import socket
import sqlite3
import sys
import threading
import time
import uuid
from contextlib import ExitStack, chdir, closing, redirect_stderr, redirect_stdout
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from importlib.metadata import entry_points
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

import httpx
import psycopg
import pytest
import yaml
from prometheus_client.parser import text_string_to_metric_families

from runward import Client
from runward.testing import call
from support.processes import Process

PATIENCE = 90
WEBHOOK_SECRET = "whsec_" + base64.b64encode(b"thirty-two bytes for the tests..").decode()
[CONSOLE_SCRIPT] = entry_points(group="console_scripts", name="runward")

HELLO, ORDER, REFUND, PAY, SILENCE = "Say hello.", "Where is A1234?", "Refund me.", "Pay them.", "Say nothing."
ANSWER = "It ships on Monday [S1]."
PLANS = {
    HELLO: ["Hello."],
    ORDER: [call("find_order", order_id="A1234"), ANSWER],
    REFUND: [call("refund", amount=20), "Handled."],
    PAY: [call("pay_supplier"), "Handled."],
    SILENCE: [""],
}

RUN_KEYS = """id agent key tenant user conversation batch retry_of route labels input status reason detail output usage
    citations approvals findings created_at started_at finished_at"""
USAGE_KEYS = "rounds tool_calls input_tokens output_tokens usd"
CITATION_KEYS = "claim source tool raw_source url quote verified"
APPROVAL_KEYS = """id reason tool arguments status detail tainted_by late_outcome created_at expires_at decided_by
    decided_at note"""
VIEWS = json.loads(Path(__file__).with_name("views.json").read_text())


def follow_plan(request):
    """The next turn of the plan that the latest question names."""
    replies = 0
    for message in reversed(request["messages"]):
        replies += message["role"] == "assistant"
        for question, turns in PLANS.items():
            if message["role"] == "user" and question in str(message["content"]):
                return turns[min(replies, len(turns) - 1)] if request.get("tools") else turns[-1]
    return "OK."


def assert_has(found, names):
    missing = set(names.split() if isinstance(names, str) else names) - set(found)
    assert not missing, f"{sorted(missing)} are not among {sorted(found)}"


def assert_is_run(run, **values):
    assert_has(run, RUN_KEYS)
    assert_has(run["usage"], USAGE_KEYS)
    for citation in run["citations"]:
        assert_has(citation, CITATION_KEYS)
    for approval in run["approvals"]:
        assert_has(approval, APPROVAL_KEYS)
    assert {name: run[name] for name in values} == values, run


def eventually(look):
    deadline = time.monotonic() + PATIENCE
    while not (found := look()):
        assert time.monotonic() < deadline, "it never came about"
        time.sleep(0.05)
    return found


def unique():
    return f"n{uuid.uuid4().hex[:12]}"


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def http_client(port, key=None):
    headers = {"Authorization": f"Bearer {key}"} if key else {}
    options = {"timeout": PATIENCE, "trust_env": False, "verify": False}  # plain HTTP: skips loading CAs
    return httpx.Client(base_url=f"http://127.0.0.1:{port}", headers=headers, **options)


def labels_by_metric(exposition):
    families = text_string_to_metric_families(exposition)
    return {sample.name: set(sample.labels) for family in families for sample in family.samples}


def on(*brokers):
    return pytest.mark.parametrize("shop", brokers, indirect=True)


class Receiver(ThreadingHTTPServer):
    """Keeps every request, and answers each with `{"results": []}`."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.requests = []
        threading.Thread(target=self.serve_forever, args=[0.1], daemon=True).start()

    def server_close(self):
        self.shutdown()
        super().server_close()

    def sent_to(self, path):
        return [request for request in list(self.requests) if request.path.startswith(path)]


class Received(NamedTuple):
    path: str
    headers: dict
    body: bytes


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers.get("content-length", 0)))
        headers = {name.lower(): value for name, value in self.headers.items()}
        self.server.requests.append(Received(self.path, headers, body))
        self.send_response(200)
        self.send_header("content-type", "application/json")
        self.end_headers()
        self.wfile.write(b'{"results": []}')

    do_GET = do_POST

    def log_message(self, *_):
        pass


class Done(NamedTuple):
    status: int
    stdout: str
    stderr: str


def command(folder, *arguments, **variables):
    """The console script, in this process: a process of its own would cost a second."""
    stdout, stderr = (io.TextIOWrapper(io.BytesIO(), encoding="utf-8", write_through=True) for _ in range(2))
    with (
        chdir(folder),
        patch.dict(os.environ, variables),
        patch.object(sys, "argv", ["runward", *map(str, arguments)]),
        redirect_stdout(stdout),
        redirect_stderr(stderr),
    ):
        try:
            status = CONSOLE_SCRIPT.load()()
        except SystemExit as exit:
            status = exit.code
    return Done(status or 0, stdout.buffer.getvalue().decode(), stderr.buffer.getvalue().decode())


class Shop(ExitStack):
    def __init__(self, root, model, receiver, *, database=None, broker=None):
        super().__init__()
        self.root, self.database_url, self.broker_url = root, database, broker
        self.model_settings = {"name": "scripted", "base_url": model.base_url, "price": {"input": 1, "output": 2}}
        self.settings = {}
        self.configure(
            models={"default": self.model_settings, "other": self.model_settings | {"name": "other"}},
            tool_modules=["released_shop_tools"],
            tenants={"acme": {"secrets": {"billing": "ACME_BILLING_KEY"}}},
            webhooks={"billing": {"url": f"{receiver.url}/hook", "secret_env": "BILLING_SECRET"}},
            events=bool(broker),
        )
        self.variables = {}
        self.set_variables(
            RUNWARD_DATABASE_URL=database,
            RUNWARD_BROKER_URL=broker,
            BILLING_SECRET=WEBHOOK_SECRET,
            ACME_BILLING_KEY="key-of-acme",
        )
        shutil.copy(Path(__file__).with_name("shop_tools.py"), root / "released_shop_tools.py")
        self.callback(sys.modules.pop, "released_shop_tools", None)
        self.agent(
            "support",
            description="Answers questions about orders.",
            tools=["find_order", "refund", "pay_supplier"],
            policy={"tools": {"pay_supplier": {"approve": "never"}}},
        )
        self.agent("desk", routes={"support": {"when": "Orders.", "keywords": ["where"]}})
        self.client = self.enter_context(Client(root))

    def write(self, name, content):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(content if isinstance(content, str) else yaml.safe_dump(content), encoding="utf-8")
        return path

    def configure(self, **settings):
        self.settings |= settings
        self.write("runward.yaml", self.settings)

    def set_variables(self, **variables):
        self.variables |= variables
        self.write(".env", "".join(f"{name}={value}\n" for name, value in self.variables.items() if value))

    def agent(self, name, **fields):
        self.write(f"agents/{name}.yaml", {"instructions": "Help.", **fields})

    def command(self, *arguments, **variables):
        return command(self.root, *arguments, **variables)

    def json(self, *arguments, status=0, **variables):
        done = self.command(*arguments, "--json", **variables)
        assert done.status == status, done
        return json.loads(done.stdout)

    def start(self, *arguments, orderly=True):
        """A long-lived command, which has to exit with 0 on SIGTERM if `orderly`. Returns the path of its log."""
        log = self.root / f"{arguments[0]}.log"
        with log.open("w") as output:
            process = Process(["-m", "runward", *arguments], self.root, sys.__stdout__, output)

        def stop():
            process.terminate()
            assert process.wait(PATIENCE) == 0, log.read_text()

        self.enter_context(process)
        if orderly:
            self.callback(stop)
        return log

    def start_worker(self):
        self.metrics_port = free_port()
        options = ["--concurrency", 20, "--metrics-port", self.metrics_port, "--metrics-host", "127.0.0.1"]
        # An orderly stop takes seconds, so it is tried on one broker.
        self.worker_log = self.start("worker", *options, orderly=not self.broker_url)
        assert self.run(HELLO).status == "succeeded"

    def run(self, input, agent="support", **task):
        """Needs a worker."""
        return self.wait(self.client.submit(agent, input, **task).id)

    def wait(self, run_id):
        return self.client.wait(run_id, timeout=PATIENCE)

    def effects_of(self, run_id):
        log = self.root / "effects.log"
        lines = log.read_text().splitlines() if log.exists() else []
        return [line.split()[1] for line in lines if line.startswith(run_id)]

    def rows(self, view, run_id):
        query = f"SELECT * FROM {view} WHERE run_id = '{run_id}'"
        url = self.database_url
        with closing(psycopg.connect(url) if url else sqlite3.connect(self.root / ".runward/runward.db")) as connection:
            cursor = connection.execute(query)
            return [dict(zip([column[0] for column in cursor.description], row, strict=True)) for row in cursor]
