"""Runward under its default policies: a real worker process, fed through its broker."""

import json
import os
import subprocess
import sys
import time
from contextlib import ExitStack
from dataclasses import dataclass
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple, Self

import psutil
from benchmarks.chaos.servers import Redis, Server, wait_for
from benchmarks.cost.model import Model
from benchmarks.cost.rig import Failure, cpu_seconds, server_process, sql, started, variables
from benchmarks.cost.workload import INSTRUCTIONS, TOOLS, new_question

from runward import Client

COMMAND = [sys.executable, "-P", "-m", "runward"]
PATIENCE_SECONDS = 120
TOOL_MODULE = """
from benchmarks.cost.workload import TOOLS
from runward import tool

search, read, extract = (tool(effect="read")(function) for function in TOOLS)
"""
WHOLE_RUNS = """
    SELECT count(*) FROM run_facts r WHERE agent = 'standard' AND status = 'succeeded'
    AND (SELECT count(result) FROM step_facts s WHERE s.run_id = r.run_id AND status = 'ok') = 2 * {rounds} + 1
    AND (SELECT count(*) FROM citation_facts c WHERE c.run_id = r.run_id) = 3
"""

# Never reached, so that every run ends as it does under no cap.
CAP_USD = 100_000


@dataclass(frozen=True)
class Way:
    """How the tasks come in."""

    batch: bool = False  # as rows of one batch with a cap, or else through `Client.submit`
    tenants: int = 0  # they take turns to send a task
    budgets: bool = False  # a daily one for each tenant


class Drained(NamedTuple):
    runs_a_second: float
    worker_ms: float  # of CPU, for a run
    database_ms: float


PLAIN = Way()
WAYS = {"submit": PLAIN, "capped batch": Way(batch=True), "tenant's budget": Way(tenants=1, budgets=True)}


class Runward(ExitStack):
    """A project on an empty database, with a broker of its own."""

    process: psutil.Popen  # the worker that was started last

    def __init__(self, database: str, model: Model, broker: type[Server] = Redis, way: Way = PLAIN) -> None:
        super().__init__()
        self.database, self.model, self._broker = database, model, broker
        self._way = way
        self._tenants = [f"tenant-{number}" for number in range(way.tenants)]
        self._senders = cycle(self._tenants or [None])
        self.workers: list[psutil.Popen] = []
        self.submitter_seconds = 0.0
        self.peak_bytes = 0

    def __enter__(self) -> Self:
        with ExitStack() as undo:
            undo.push(self)
            self.root = Path(self.enter_context(TemporaryDirectory()))
            self._write_project(self.enter_context(self._broker()).url)
            self.command("migrate")
            self._client = self.enter_context(Client(self.root))
            undo.pop_all()
        return self

    def _write_project(self, broker: str) -> None:
        if set_here := [name for name in os.environ if name in ("RUNWARD_DATABASE_URL", "RUNWARD_BROKER_URL")]:
            raise Failure(f"Unset {' and '.join(set_here)}: the benchmark's tasks would be sent there.")
        # Room enough that no history is trimmed and no run stopped, so every contender sends the same conversation.
        model = {"name": "scripted", "base_url": self.model.url, "price": {"input": 1, "output": 2}}
        settings = {"models": {"default": model | {"context_tokens": 1_000_000}}, "tool_modules": ["standard_tools"]}
        if self._way.budgets:
            settings["tenants"] = {name: {"budget": {"usd_per_day": CAP_USD}} for name in self._tenants}
        policy = {"budget": {"rounds": self.model.rounds + 1, "tokens": 100_000_000}}
        agent = {"instructions": INSTRUCTIONS, "tools": [tool.__name__ for tool in TOOLS], "policy": policy}
        (self.root / "agents").mkdir()
        (self.root / "agents" / "standard.yaml").write_text(json.dumps(agent))
        (self.root / "runward.yaml").write_text(json.dumps(settings))
        (self.root / "standard_tools.py").write_text(TOOL_MODULE)
        (self.root / ".env").write_text(f"RUNWARD_DATABASE_URL={self.database}\nRUNWARD_BROKER_URL={broker}\n")

    def command(self, *arguments: str) -> None:
        done = subprocess.run([*COMMAND, *arguments], cwd=self.root, env=variables(), capture_output=True, text=True)
        if done.returncode:
            raise Failure(f"runward {arguments[0]} failed: {done.stderr}")

    def start_worker(self, concurrency: int, *options: object) -> None:
        log = self.enter_context((self.root / "worker.log").open("a"))
        arguments = ("worker", "--concurrency", concurrency, *options)
        worker = started(*COMMAND, *arguments, cwd=self.root, stdout=log, stderr=log)
        self.process = self.enter_context(worker)
        self.workers.append(self.process)

    def submit(self, runs: int) -> None:
        before = sum(os.times()[:4])
        if self._way.batch:
            (self.root / "rows.csv").write_text("\n".join(["input", *(new_question() for _ in range(runs))]))
            self.command("batch", "standard", "rows.csv", "--usd", str(CAP_USD))
        else:
            for _ in range(runs):
                self._client.submit("standard", new_question(), tenant=next(self._senders))
        self.submitter_seconds += sum(os.times()[:4]) - before

    def drain_backlog(self, runs: int) -> Drained:
        """The workers are paused until all of the runs are queued."""
        total, processes = self.model.seen("answers") + runs, (*self.workers, server_process(self.database))
        try:
            for worker in self.workers:
                worker.suspend()
            self.submit(runs)
            before, began = list(map(cpu_seconds, processes)), time.monotonic()
        finally:
            for worker in self.workers:
                worker.resume()
        self.wait_for_ends(total)
        seconds = time.monotonic() - began
        spent = [(cpu_seconds(process) - then) * 1000 / runs for process, then in zip(processes, before, strict=True)]
        return Drained(runs / seconds, sum(spent[:-1]), spent[-1])

    def wait_for_answers(self, total: int) -> None:
        """Asks the model and not the database, whose CPU is being measured."""
        answers, moved_at = -1, time.monotonic()
        while (seen := self.model.seen("answers")) < total:
            if seen > answers:
                answers, moved_at = seen, time.monotonic()
            if self.process.poll() is not None or time.monotonic() - moved_at > PATIENCE_SECONDS:
                raise Failure(f"Runward's runs do not end:\n{(self.root / 'worker.log').read_text()[-3000:]}")
            processes = [self.process, *(self.process.children() if "--processes" in self.process.args else ())]
            self.peak_bytes = max(self.peak_bytes, sum(process.memory_info().rss for process in processes))
            time.sleep(0.05)

    def run(self, runs: int) -> None:
        total = self.model.seen("answers") + runs
        self.submit(runs)
        self.wait_for_ends(total)

    def wait_for_ends(self, total: int) -> None:
        self.wait_for_answers(total)
        wait_for(lambda: not self._client.list(status="running", limit=1), PATIENCE_SECONDS)

    def check_stored(self, runs: int) -> None:
        (whole,) = sql(self.database, WHOLE_RUNS.format(rounds=self.model.rounds))
        if whole < runs:
            raise Failure(f"Runward stored {whole} of {runs} runs with all their steps and citations.")
