"""The course of one chaos run: tasks and faults in turns, then calm, then the count."""

import random
import signal
import time
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import cycle, islice
from typing import Any

from celery import Celery
from kombu.exceptions import OperationalError
from sqlalchemy import text

from runward import Client
from runward.store.db.database import Database

from .fleet import Fleet
from .proxy import Proxy
from .servers import Server, wait_for
from .world import GATEWAY_ERRORS, World, tasks_of

FAULTS = ("kill", "pause", "database", "broker", "gateway_error", "outage", "deploy", "silence")
DUPLICATED_SHARE = 0.3
CASE_EVERY = 6  # such a task asks a question, starts two children, waits for a signal and sleeps
AIM_SECONDS = 10
AIM_WRITES = 4
NOTICE_SECONDS = 60  # for the workers to notice an outage or a silence
SETTLE_SECONDS = 300
ACTIVE = "SELECT 1 FROM run_facts WHERE status IN ('queued', 'running')"
WAITS = "SELECT reason, count(*) AS waits FROM wait_facts GROUP BY reason ORDER BY reason"


class Storm:
    def __init__(
        self,
        seed: int,
        lease_seconds: float,
        world: World,
        fleet: Fleet,
        servers: dict[str, Server],
        proxy: Proxy | None,
        client: Client,
        producer: Celery,
        database: Database,
    ) -> None:
        self._random = random.Random(seed)
        self._lease_seconds = lease_seconds
        self._world = world
        self._fleet = fleet
        self._servers = servers
        self._proxy = proxy
        self._client = client
        self._producer = producer
        self._database = database
        self._tasks: list[str] = []
        self._signalled: set[str] = set()
        self._faults: Counter[str] = Counter()
        self._writes_in_flight: set[str] = set()
        self._unknown: list[str] = []  # the task of each unknown outcome
        self._duplicates = self._outages_unnoticed = 0

    def run(self, tasks: int, faults: int, kinds: list[str]) -> dict[str, Any]:
        kinds = list(islice(cycle(kinds), faults))
        self._random.shuffle(kinds)
        for number, kind in enumerate(kinds, 1):
            self._faults[kind] += 1
            getattr(self, f"_{kind}_fault")(partial(self._submit_up_to, (tasks - 1) * number // faults))
        self._settle()
        # The last task goes by message alone, so it runs only if a worker is listening to the broker again.
        last = self._new_task()
        wait_for(lambda: self._send(last), AIM_SECONDS)
        wait_for(lambda: self._sql(f"SELECT 1 FROM run_facts WHERE key = '{last['key']}'"), SETTLE_SECONDS)
        self._settle()
        while self._reply() + self._resolve():
            self._settle()
        return self._count()

    def _new_task(self) -> dict[str, str]:
        is_case = len(self._tasks) % CASE_EVERY == 0
        name = f"{'case' if is_case else 'task'}-{len(self._tasks)}"
        self._tasks.append(name)
        return {
            "agent": "lead" if is_case else "clerk",
            "input": name,
            "key": name,
            "tenant": self._random.choice(["capped", "free"]),
        }

    def _submit_up_to(self, tasks: int) -> str:
        """Returns at a moment at which there is something to lose, with the worker that has most."""
        while len(self._tasks) < tasks:
            task = self._new_task()
            if self._random.random() < DUPLICATED_SHARE:
                self._duplicates += self._send(task) + self._send(task)
            self._client.submit(**task)
            if task["agent"] == "lead" and self._random.random() < 0.5:  # before the run waits for it
                self._signal(task["key"], task["tenant"])

        def is_aimed() -> bool:
            self._reply()
            return any(map(self._is_exposed, self._fleet.workers))

        wait_for(is_aimed, AIM_SECONDS)
        return max(self._fleet.workers, key=self._is_exposed)

    def _send(self, task: dict[str, str]) -> bool:
        with suppress(OperationalError):
            self._producer.send_task("runward.run", kwargs=task, queue="runward", ignore_result=True)
            return True
        return False

    # Each fault calls `submit` for its share of the tasks.

    def _kill_fault(self, submit: Callable[[], str]) -> None:
        self._fleet.kill(victim := submit())
        self._writes_in_flight |= self._world.writes_in_flight(victim)
        self._fleet.add(1)

    def _pause_fault(self, submit: Callable[[], str]) -> None:
        self._world.paused_workers.add(victim := submit())
        self._fleet.workers[victim].send_signal(signal.SIGSTOP)
        self._writes_in_flight |= self._world.writes_in_flight(victim)
        time.sleep(2 * self._lease_seconds + self._random_seconds())
        self._fleet.workers[victim].send_signal(signal.SIGCONT)

    def _database_fault(self, submit: Callable[[], str]) -> None:
        submit()
        self._servers["database"].crash()
        self._writes_in_flight |= self._world.writes_in_flight()
        time.sleep(self._random_seconds())
        self._servers["database"].start()

    def _broker_fault(self, submit: Callable[[], str]) -> None:
        submit()
        self._servers["broker"].crash()
        time.sleep(self._random_seconds())
        self._servers["broker"].start()

    def _gateway_error_fault(self, submit: Callable[[], str]) -> None:
        self._world.gateway_errors = list(GATEWAY_ERRORS)
        submit()
        wait_for(lambda: not self._world.gateway_errors, AIM_SECONDS)
        self._world.gateway_errors = []

    def _outage_fault(self, submit: Callable[[], str]) -> None:
        """Lasts until runs wait for the model, or else until they have used up their retries."""
        submit()
        self._world.model_is_down = True
        noticed = "SELECT 1 FROM run_facts WHERE reason IN ('model_unavailable', 'model_error')"
        self._outages_unnoticed += not wait_for(lambda: self._sql(noticed) or not self._sql(ACTIVE), NOTICE_SECONDS)
        time.sleep(self._random_seconds())
        self._world.model_is_down = False
        wait_for(lambda: not self._sql("SELECT 1 FROM run_facts WHERE reason = 'model_unavailable'"), SETTLE_SECONDS)

    def _deploy_fault(self, submit: Callable[[], str]) -> None:
        first, *others = self._fleet.release()
        submit()
        self._fleet.stop(first)
        for old in others:
            self._fleet.add(1)
            self._fleet.stop(old)

    def _silence_fault(self, submit: Callable[[], str]) -> None:
        """All the workers' connections at once, so that no worker can stand in for one that hangs."""
        submit()
        self._proxy.silence()

        def is_over() -> bool:
            self._writes_in_flight |= self._world.writes_in_flight()  # any lease may run out meanwhile
            return not self._proxy.still_waiting()

        wait_for(is_over, NOTICE_SECONDS)

    def _random_seconds(self) -> float:
        return self._random.uniform(0.2, 1.5) * self._lease_seconds

    def _is_exposed(self, worker: str) -> bool:
        """Whether a fault would catch several of this worker's runs in their write, and others before it."""
        in_flight = self._world.writes_in_flight(worker) - self._writes_in_flight
        return 0 < min(self._world.writes_to_come(worker), AIM_WRITES) <= len(in_flight)

    def _settle(self) -> None:
        wait_for(lambda: not self._sql(ACTIVE), SETTLE_SECONDS)

    def _reply(self) -> int:
        """Answer the cases' questions, and send the signals that they wait for."""
        waiting = self._client.list(status="waiting", agent="lead", limit=10_000)
        replied = 0
        for run in waiting:
            if run.reason == "question":
                self._client.answer(run.approvals[0].id, run.key.replace("case", "answer"))
                replied += 1
            elif run.reason == "signal" and run.key not in self._signalled:
                self._signal(run.key, run.tenant)
                replied += 1
        return replied

    def _signal(self, case: str, tenant: str) -> None:
        self._signalled.add(case)
        self._client.signal(f"carrier:{case}", case.replace("case", "signal"), tenant=tenant)

    def _resolve(self) -> int:
        """Do what a person would: ask the other system whether each write arrived."""
        waiting = self._client.list(status="waiting", agent="clerk", limit=10_000)
        for run in waiting:
            for approval in run.approvals:
                if approval.status == "pending":
                    self._unknown.append(run.input)
                    self._client.resolve(approval.id, happened=self._world.sends[run.input] > 0)
        return len(waiting)

    def _count(self) -> dict[str, Any]:
        world, cases = self._world, [name for name in self._tasks if name.startswith("case")]
        tasks = [*self._tasks, *(task for case in cases for task in tasks_of(case))]
        runs = self._sql(
            "SELECT input, status, output, finished_at, input_tokens + output_tokens AS used FROM run_facts"
        )
        ended = {run.input for run in runs if run.finished_at}
        succeeded = {run.input for run in runs if (run.status, run.output) == ("succeeded", _answer_to(run.input))}
        effects = [times for task in {*tasks} - {*cases} for times in (world.sends[task], len(world.charge_keys[task]))]
        exposed = self._writes_in_flight | world.got_gateway_error
        failures = {
            "runs_lost": len(set(tasks) - ended),
            "runs_doubled": len(runs) - len({run.input for run in runs}),
            "runs_not_succeeded": len(set(tasks) - succeeded),
            "effects_repeated": sum(max(times - 1, 0) for times in effects),
            "effects_missing": effects.count(0),
            "signals_left_over": len(self._sql("SELECT 1 FROM runward_kept_signals")),
            "steps_redone": world.steps_redone(),
            "unknown_outcomes_beyond_writes_in_flight": max(len(self._unknown) - len(exposed), 0),
            "gateway_errors_not_left_to_a_person": len(world.got_gateway_error - set(self._unknown)),
            "outages_unnoticed": self._outages_unnoticed,
            "silent_connections_kept": self._proxy.still_waiting() if self._proxy else 0,
            "tokens_billed_but_not_charged": max(world.model.billed_tokens - sum(run.used for run in runs), 0),
            "requests_malformed": len(world.model.rejected),
            "workers_that_died_unasked": self._fleet.dead(),
        }
        return {
            "passed": not any(failures.values()),
            "tasks": len(self._tasks),
            "children": len(self._sql("SELECT 1 FROM run_facts WHERE parent IS NOT NULL")),
            "waits": {row.reason: row.waits for row in self._sql(WAITS)},
            "faults": dict(self._faults),
            "duplicate_messages": self._duplicates,
            "calls_interrupted": len(self._sql("SELECT 1 FROM step_facts WHERE status = 'lost'")),
            "writes_in_flight_at_faults": len(self._writes_in_flight),
            "unknown_outcomes": len(self._unknown),
            "gateway_errors": len(world.got_gateway_error),
            "runs_declined": len(self._sql("SELECT 1 FROM runward_runs WHERE declined_by <> ''")),
            "failures": failures,
        }

    def _sql(self, query: str) -> list[Any]:
        with self._database.reading() as connection:
            return list(connection.execute(text(query)))


def _answer_to(task: str) -> str:
    if not task.startswith("case"):
        return f"Done with {task}."
    children = (f"Done with {child}" for child in tasks_of(task))
    return ", ".join([task.replace("case", "answer"), *children, task.replace("case", "signal")])
