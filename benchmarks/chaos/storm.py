"""The course of one chaos run: tasks and faults in turns, then calm, then the count."""

import random
import signal
import time
from collections import Counter
from contextlib import suppress
from itertools import cycle, islice
from typing import Any

from celery import Celery
from kombu.exceptions import OperationalError
from sqlalchemy import text

from runward import Client
from runward.store.db.database import Database

from .fleet import Fleet
from .servers import Server, wait_for
from .world import World

DUPLICATED_SHARE = 0.3
AIM_SECONDS = 10
AIM_WRITES = 4
SETTLE_SECONDS = 300


class Storm:
    def __init__(
        self,
        seed: int,
        lease_seconds: float,
        world: World,
        fleet: Fleet,
        servers: dict[str, Server],
        client: Client,
        producer: Celery,
        database: Database,
    ) -> None:
        self._random = random.Random(seed)
        self._lease_seconds = lease_seconds
        self._world = world
        self._fleet = fleet
        self._servers = servers
        self._client = client
        self._producer = producer
        self._database = database
        self._tasks: list[str] = []
        self._faults: Counter[str] = Counter()
        self._writes_in_flight: set[str] = set()
        self._duplicates = self._unknown = 0

    def run(self, tasks: int, faults: int) -> dict[str, Any]:
        kinds = list(islice(cycle(["kill", "pause", *self._servers]), faults))
        self._random.shuffle(kinds)
        for number, kind in enumerate(kinds, 1):
            while len(self._tasks) < (tasks - 1) * number // faults:
                self._submit(self._new_task())
            self._inject(kind)
        self._settle()
        # The last task goes by message alone, so it runs only if a worker is listening to the broker again.
        last = self._new_task()
        wait_for(lambda: self._send(last), AIM_SECONDS)
        wait_for(lambda: self._sql(f"SELECT 1 FROM run_facts WHERE key = '{last['key']}'"), SETTLE_SECONDS)
        self._settle()
        while self._resolve():
            self._settle()
        return self._count()

    def _new_task(self) -> dict[str, str]:
        name = f"task-{len(self._tasks)}"
        self._tasks.append(name)
        return {"agent": "clerk", "input": name, "key": name, "tenant": self._random.choice(["capped", "free"])}

    def _submit(self, task: dict[str, str]) -> None:
        if self._random.random() < DUPLICATED_SHARE:
            self._duplicates += self._send(task) + self._send(task)
        self._client.submit(**task)

    def _send(self, task: dict[str, str]) -> bool:
        with suppress(OperationalError):
            self._producer.send_task("runward.run", kwargs=task, queue="runward", ignore_result=True)
            return True
        return False

    def _inject(self, kind: str) -> None:
        self._faults[kind] += 1
        outage_seconds = self._random.uniform(0.2, 1.5) * self._lease_seconds
        world, fleet = self._world, self._fleet
        # Aim at a moment at which there is something to lose.
        wait_for(lambda: any(map(self._is_exposed, fleet.workers)), AIM_SECONDS)
        victim = max(fleet.workers, key=self._is_exposed)
        if kind == "kill":
            fleet.kill(victim)
            self._writes_in_flight |= world.writes_in_flight(victim)
            fleet.add(1)
        elif kind == "pause":
            world.paused_workers.add(victim)
            fleet.workers[victim].send_signal(signal.SIGSTOP)
            self._writes_in_flight |= world.writes_in_flight(victim)
            time.sleep(2 * self._lease_seconds + outage_seconds)
            fleet.workers[victim].send_signal(signal.SIGCONT)
        else:
            self._servers[kind].crash()
            if kind == "database":
                self._writes_in_flight |= world.writes_in_flight()
            time.sleep(outage_seconds)
            self._servers[kind].start()

    def _is_exposed(self, worker: str) -> bool:
        """Whether a fault would catch several of this worker's runs in their write, and others before it."""
        in_flight = self._world.writes_in_flight(worker) - self._writes_in_flight
        return 0 < min(self._world.writes_to_come(worker), AIM_WRITES) <= len(in_flight)

    def _settle(self) -> None:
        wait_for(lambda: not self._sql("SELECT 1 FROM run_facts WHERE status IN ('queued', 'running')"), SETTLE_SECONDS)

    def _resolve(self) -> int:
        """Do what a person would: ask the other system whether each write arrived."""
        waiting = self._client.list(status="waiting", limit=10_000)
        for run in waiting:
            for approval in run.approvals:
                if approval.status == "pending":
                    self._unknown += 1
                    self._client.resolve(approval.id, happened=self._world.sends[run.key] > 0)
        return len(waiting)

    def _count(self) -> dict[str, Any]:
        world, tasks = self._world, self._tasks
        runs = self._sql("SELECT key, status, output, finished_at, input_tokens + output_tokens AS used FROM run_facts")
        ended = {run.key for run in runs if run.finished_at}
        succeeded = {run.key for run in runs if (run.status, run.output) == ("succeeded", f"Done with {run.key}.")}
        effects = [times for task in tasks for times in (world.sends[task], len(world.charge_keys[task]))]
        failures = {
            "runs_lost": len(set(tasks) - ended),
            "runs_doubled": len(runs) - len({run.key for run in runs}),
            "runs_not_succeeded": len(set(tasks) - succeeded),
            "effects_repeated": sum(max(times - 1, 0) for times in effects),
            "effects_missing": effects.count(0),
            "steps_redone": world.steps_redone(),
            "unknown_outcomes_beyond_writes_in_flight": max(self._unknown - len(self._writes_in_flight), 0),
            "tokens_billed_but_not_charged": max(world.model.billed_tokens - sum(run.used for run in runs), 0),
            "requests_malformed": len(world.model.rejected),
            "workers_that_died_unasked": self._fleet.dead(),
        }
        return {
            "passed": not any(failures.values()),
            "tasks": len(tasks),
            "faults": dict(self._faults),
            "duplicate_messages": self._duplicates,
            "calls_interrupted": len(self._sql("SELECT 1 FROM step_facts WHERE status = 'lost'")),
            "writes_in_flight_at_faults": len(self._writes_in_flight),
            "unknown_outcomes": self._unknown,
            "failures": failures,
        }

    def _sql(self, query: str) -> list[Any]:
        with self._database.reading() as connection:
            return list(connection.execute(text(query)))
