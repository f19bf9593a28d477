"""A project folder to test in, driven as users drive one."""

import asyncio
import json
import subprocess
import sys
import tempfile
import textwrap
import time
from contextlib import ExitStack, asynccontextmanager, closing
from functools import cache
from pathlib import Path

import yaml
from sqlalchemy import text

from runward import Client
from runward.client.service import RunService
from runward.runner.dispatcher import Dispatcher
from runward.runner.foreground import ForegroundDispatcher
from runward.runner.replies import Replier, Replies
from runward.runner.runtime import Runtime
from runward.settings.project import Project
from runward.store.db import schema
from runward.store.db.database import Database
from runward.store.queries.traces import get_traced_run
from runward.store.queue.claims import Queue
from runward.testing import ScriptedModel
from support import processes

PATIENCE_SECONDS = 90


def eventually(look, what="the condition"):
    """What `look` returns once that is true. Tests wait for states, never for lengths of time."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (found := look()):
        assert time.monotonic() < deadline, f"{what} never came about"
        time.sleep(0.03)
    return found


async def drive(runtime, run_id, approve=None):
    async with ForegroundDispatcher(runtime) as dispatcher:
        return await dispatcher.drive(
            run_id, Replier(runtime.store.database, Replies(approve=approve, skip_time=False), "")
        )


def _yaml(content):
    return yaml.dump(content, Dumper=getattr(yaml, "CSafeDumper", yaml.SafeDumper))


@cache
def _migrated_sqlite():
    """A copy is made far sooner than a schema."""
    with tempfile.TemporaryDirectory() as folder:
        with closing(Database(f"sqlite:///{folder}/template.db")) as database:
            schema.migrate(database)
        return Path(folder, "template.db").read_bytes()


class Folder(ExitStack):
    def __init__(self, root, database_url=None, broker_url=None):
        super().__init__()
        self.root = root
        self.settings = {"models": {}}
        self.variables = {}
        self.tools = []  # for the runs that this process drives
        root.mkdir(exist_ok=True)
        self.set_variables(RUNWARD_DATABASE_URL=database_url, RUNWARD_BROKER_URL=broker_url)
        self.database = self.enter_context(closing(Database(Project(root).database_url)))
        if self.database.is_sqlite and not (file := Path(self.database.engine.url.database)).exists():
            file.write_bytes(_migrated_sqlite())
        else:
            schema.migrate(self.database)

    # Writing the project

    def write(self, name, content):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(textwrap.dedent(content), encoding="utf-8")
        return path

    def set_variables(self, **variables):
        self.variables |= variables
        self.write(".env", "".join(f"{name}={value}\n" for name, value in self.variables.items() if value))

    def configure(self, **settings):
        self.settings |= settings
        self.write("runward.yaml", _yaml(self.settings))

    def model(self, *turns, key="default", server=None, **settings):
        """Starts a scripted model, and configures it at 1 and 2 dollars a million tokens."""
        model = self.enter_context(ScriptedModel(*turns, **(server or {})))
        entry = {"name": key, "base_url": model.base_url, "price": {"input": 1, "output": 2}, **settings}
        self.configure(models=self.settings["models"] | {key: entry})
        return model

    def agent(self, *tools, name="helper", **fields):
        """Tools are names, or functions for the runs that this process drives."""
        self.tools += [tool for tool in tools if not isinstance(tool, str)]
        names = [getattr(tool, "name", tool) for tool in tools]
        self.write(f"agents/{name}.yaml", _yaml({"instructions": "Help.", "tools": names, **fields}))

    def tool_module(self, source):
        """Tools for workers in other processes."""
        self.write("project_tools.py", source)
        self.configure(tool_modules=["project_tools"])

    # Driving it in this process

    def client(self):
        return self.enter_context(Client(self.root))

    @asynccontextmanager
    async def runtime(self):
        with closing(RunService(Project(self.root))) as service:
            runtime = Runtime(service, self.tools)
            try:
                yield runtime
            finally:
                await runtime.aclose()

    def run(self, input="Please help.", agent="helper", **task):
        async def go():
            async with self.runtime() as runtime:
                return await drive(runtime, await runtime.accept({"agent": agent, "input": input, **task}))

        return self.traced(asyncio.run(go()).id)

    def resume(self, run_id):
        async def go():
            async with self.runtime() as runtime:
                await drive(runtime, run_id)

        asyncio.run(go())
        return self.traced(run_id)

    def claim(self, run_id, lease_seconds=600):
        """Takes a run as a worker would, and does nothing with it. None if it cannot be claimed now."""
        queue = Queue("worker", lease_seconds, Project(self.root).tenant)
        queue.only = [run_id]
        with self.database.writing() as connection:
            return next(iter(queue.claim(connection, queue.lanes(connection), 1)[0]), None)

    def dispatch(self, until=None, *, workers=1, concurrency=20):
        """Dispatchers without Celery around them, until `until()` or else until no run is left to do."""
        until = until or (lambda: not self.sql("SELECT 1 FROM run_facts WHERE status IN ('queued', 'running')"))

        async def serve(stopping):
            async with self.runtime() as runtime:
                await Dispatcher(runtime, concurrency).serve(stopping)

        async def go():
            stopping = asyncio.Event()
            serving = asyncio.gather(*(serve(stopping) for _ in range(workers)))
            try:
                await asyncio.to_thread(eventually, lambda: serving.done() or until())
            finally:
                stopping.set()
                await serving

        asyncio.run(go())

    # Driving it in other processes

    def command(self, *arguments, **options):
        """With options for `subprocess.run`, it gets a new interpreter, which takes a second or two longer."""
        if not options:
            return processes.run(["-m", "runward", *arguments], self.root, PATIENCE_SECONDS)
        return subprocess.run(
            [sys.executable, "-P", "-m", "runward", *arguments],
            cwd=self.root,
            capture_output=True,
            text=True,
            timeout=PATIENCE_SECONDS,
            **{"stdin": subprocess.DEVNULL, **options},
        )

    def json(self, *arguments, status=0):
        done = self.command(*arguments, "--json")
        assert done.returncode == status, done.stderr
        return json.loads(done.stdout)

    def start(self, *arguments):
        """A long-lived command. What it prints is in the file `process.log`."""
        log = self.root / f"{arguments[0]}-{time.monotonic_ns()}.log"
        with log.open("w") as output:
            process = processes.Process(["-m", "runward", *arguments], self.root, output, output)
        process.log = log
        return self.enter_context(process)

    def worker(self, *arguments):
        process = self.start("worker", *arguments)
        eventually(lambda: "The worker is ready" in process.log.read_text() or process.poll() is not None)
        assert process.poll() is None, process.log.read_text()
        return process

    # Reading it

    def sql(self, query, **parameters):
        with self.database.reading() as connection:
            return connection.execute(text(query), parameters).all()

    def traced(self, run_id):
        with self.database.reading() as connection:
            return get_traced_run(connection, run_id)

    def reaches(self, run_id, *statuses):
        query = "SELECT status FROM run_facts WHERE run_id = :run"
        eventually(lambda: self.sql(query, run=run_id)[0].status in statuses, f"status {statuses}")
        return self.traced(run_id)


def results_sent(request):
    """The tool results that a request to a scripted model holds."""
    return [message["content"] for message in request["messages"] if message["role"] == "tool"]


def rules_of(run):
    return [decision["rule"] for decision in run.decisions]
