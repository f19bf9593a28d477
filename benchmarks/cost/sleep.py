"""What sleeping runs cost the others, and how late a timer fires."""

import json
import random
import time
from argparse import Namespace
from collections.abc import Iterator
from contextlib import ExitStack, closing
from datetime import UTC, datetime
from statistics import median

from benchmarks.cost.cpu import CONCURRENCY
from benchmarks.cost.model import scripted_model
from benchmarks.cost.rig import cpu_seconds, scratch_database, server_process, sql
from benchmarks.cost.verdicts import Verdict, print_table
from benchmarks.cost.worker import PATIENCE_SECONDS, Runward

from runward import Client
from runward.store.db.database import Database
from runward.store.queries.backlog import read_backlog
from runward.testing import ScriptedModel, call

TURNS = 5
TIMERS = 20
# Copies of one sleeping run, in the lane of the active runs and ahead of them. A third each have a timer, a
# `not_before` and a signal with a deadline.
_COPIES = """
    WITH copies AS (
        SELECT lpad(to_hex(n), 25, '0') AS id, (ARRAY['timer', 'not_before', 'signal'])[1 + n % 3] AS reason
        FROM generate_series(1, {count}) n
    ), runs AS (
        INSERT INTO runward_runs
        SELECT made.* FROM copies c, runward_runs r, jsonb_populate_record(r, jsonb_build_object(
            'id', c.id, 'reason', c.reason, 'status', CASE c.reason WHEN 'signal' THEN 'waiting' ELSE 'queued' END
        )) made
    )
    INSERT INTO runward_waits
    SELECT made.* FROM copies c, runward_waits w, jsonb_populate_record(w, jsonb_build_object(
        'id', c.id, 'run_id', c.id, 'reason', c.reason, 'subject', CASE c.reason WHEN 'signal' THEN c.id END
    )) made
"""


def start(stack: ExitStack, server: str, sleeping: int, timers: ScriptedModel) -> Runward:
    database = stack.enter_context(scratch_database(server))
    runward = stack.enter_context(Runward(database, stack.enter_context(scripted_model())))
    settings = json.loads((runward.root / "runward.yaml").read_text())
    settings["models"]["timers"] = {"name": "timers", "base_url": timers.base_url}
    (runward.root / "runward.yaml").write_text(json.dumps(settings))
    agent = {"instructions": "Wait.", "model": "timers", "tools": ["wait_until"]}
    (runward.root / "agents" / "sleeper.yaml").write_text(json.dumps(agent))
    if sleeping:
        runward.command("submit", "standard", "Later.", "--not-before", "2999-01-01T00:00Z")
        sql(database, _COPIES.format(count=sleeping - 1))
        sql(database, "VACUUM ANALYZE runward_runs, runward_waits")  # as PostgreSQL soon would, at the runs' cost
        sql(database, "CHECKPOINT")
    runward.start_worker(CONCURRENCY)
    runward.run(CONCURRENCY)
    return runward


def turn(server: str, runward: Runward, runs: int) -> list[float]:
    """CPU ms a run in the worker and in PostgreSQL."""
    processes = (runward.process, server_process(server))
    before = list(map(cpu_seconds, processes))
    runward.run(runs)
    return [(cpu_seconds(process) - then) * 1000 / runs for process, then in zip(processes, before, strict=True)]


def gauges_milliseconds(runward: Runward) -> float:
    with closing(Database(runward.database)) as database:
        times = []
        for _ in range(TURNS):
            before = time.perf_counter()
            database.read(read_backlog)
            times.append(1000 * (time.perf_counter() - before))
    return min(times)


def sleep(server: str, options: Namespace) -> Iterator[Verdict]:
    due, late = [], []

    def set_timer(_request: object) -> object:
        due.append(time.time() + random.uniform(0.5, 1.5))  # out of step with the worker's own polls
        return call("wait_until", time=datetime.fromtimestamp(due[-1], UTC).isoformat())

    def wake(_request: object) -> str:
        late.append(time.time() - due[-1])
        return "Awake."

    with ExitStack() as stack:
        timers = stack.enter_context(ScriptedModel(set_timer, wake))
        sides = {sleeping: start(stack, server, sleeping, timers) for sleeping in (0, options.sleeping)}
        turns = {sleeping: [] for sleeping in sides}
        for _ in range(TURNS):  # by turns, so that whatever else the machine does meets both alike
            for sleeping, runward in sides.items():
                turns[sleeping].append(turn(server, runward, options.calls // TURNS))
        costs = {sleeping: [median(part) for part in zip(*each, strict=True)] for sleeping, each in turns.items()}
        rows = []
        for sleeping, runward in sides.items():
            runward.check_stored(options.calls // TURNS * TURNS)
            rows.append((f"{sleeping:,}", *(f"{ms:.1f}" for ms in (*costs[sleeping], gauges_milliseconds(runward)))))
        with Client(sides[options.sleeping].root) as client:
            for _ in range(TIMERS):
                client.wait(client.submit("sleeper", "Wait.").id, timeout=PATIENCE_SECONDS)
    print_table(["Sleeping runs", "Worker's CPU ms a run", "PostgreSQL's", "Ms to read the gauges"], rows)
    print_table(["Timers", "Median seconds late", "Most"], [(len(late), f"{median(late):.2f}", f"{max(late):.2f}")])
    ratio = sum(costs[options.sleeping]) / sum(costs[0])
    yield Verdict(
        f"CPU of worker and PostgreSQL with {options.sleeping:,} sleeping runs, times that without", ratio, 1.2
    )
    yield Verdict("From a timer's time to the next model call at most, share of 2 s", max(late) / 2, 1)
