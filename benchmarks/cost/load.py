"""One worker under load: many runs at once, many in a row, and much else in the database."""

import math
import os
import random
import time
from argparse import Namespace
from collections.abc import Iterator

from benchmarks.cost.cpu import CONCURRENCY
from benchmarks.cost.model import scripted_model
from benchmarks.cost.rig import cpu_seconds, scratch_database, server_process, sql
from benchmarks.cost.verdicts import Verdict, print_table
from benchmarks.cost.worker import WAYS, Runward, Way
from benchmarks.filling import STEPS_PER_RUN, fill

MB = 1_000_000
MODEL_SECONDS = 3
SAMPLES = 10
STEADY_SLOTS, STEADY_RUNS_A_SECOND = 250, 18


def run_crowd(server: str, slots: int, processes: int) -> tuple[float, float]:
    """The share of the ideal throughput, and the peak memory in MB."""
    with (
        scripted_model(seconds=MODEL_SECONDS) as model,
        scratch_database(server) as database,
        Runward(database, model) as runward,
        model.expecting(4 * slots, "Runward"),
    ):
        runward.submit(4 * slots)
        runward.start_worker(math.ceil(slots / processes), *(("--processes", processes) if processes > 1 else ()))
        runward.wait_for_ends(4 * slots)
        runward.check_stored(4 * slots)
        starts, at_once = model.seen("first_calls"), model.seen("most_at_once")
    # Runs start in waves, so the span is two whole ones. The first has ended by then, and the queue is not yet empty.
    rate = 2 * slots / (starts[-1] - starts[2 * slots - 1])
    ideal = slots / (model.rounds * MODEL_SECONDS)
    row = (processes, slots, at_once, f"{rate:.1f}", f"{ideal:.1f}", f"{runward.peak_bytes / MB:.0f}")
    print_table(["Processes", "Slots", "Most model calls at once", "Runs a second", "Ideal", "Peak MB"], [row])
    return rate / ideal, runward.peak_bytes / MB


def crowd(server: str, options: Namespace) -> Iterator[Verdict]:
    at_once, cores = f"{options.slots:,} runs at once", os.cpu_count() or 1
    _, megabytes = run_crowd(server, options.slots, 1)
    yield Verdict(f"Peak memory of one process with {at_once}, share of 300 MB", megabytes / 300, 1)
    share, _ = run_crowd(server, options.slots, cores)
    yield Verdict(f"Throughput of {cores} processes with {at_once}, share of the ideal", share, 0.9, at_least=True)


def steady(server: str, options: Namespace) -> Iterator[Verdict]:
    """Runs that arrive one by one and wait for a slow model seldom share a transaction, so each costs more."""
    chance, readings = random.Random(0), []
    with (
        scripted_model(seconds=MODEL_SECONDS) as model,
        scratch_database(server) as database,
        Runward(database, model, way=WAYS["tenant's budget"]) as runward,
    ):
        runward.start_worker(STEADY_SLOTS)
        due, processes = time.monotonic(), (runward.process, server_process(server))
        for _ in range(2):  # the first half fills the slots
            for _ in range(options.calls // 2):
                runward.submit(1)
                due += chance.expovariate(STEADY_RUNS_A_SECOND)
                time.sleep(max(due - time.monotonic(), 0))
            readings.append([model.seen("calls"), time.monotonic(), *map(cpu_seconds, processes)])
        runward.wait_for_ends(options.calls // 2 * 2)
        runward.check_stored(options.calls // 2 * 2)
    calls, seconds, worker, postgresql = (end - start for start, end in zip(*readings, strict=True))
    runs = calls / model.rounds
    row = [f"{figure:.1f}" for figure in (runs / seconds, worker * 1000 / runs, postgresql * 1000 / runs)]
    print_table(["Runs a second", "Worker's CPU ms a run", "PostgreSQL's"], [row])
    yield Verdict(f"CPU of a worker with {STEADY_SLOTS} slots, share of one core", worker / seconds, 0.5)


def memory(server: str, options: Namespace) -> Iterator[Verdict]:
    step, sizes = options.runs // SAMPLES, []
    runs = step * SAMPLES
    with scripted_model() as model, scratch_database(server) as database, Runward(database, model) as runward:
        runward.start_worker(CONCURRENCY)
        for _ in range(SAMPLES):
            runward.run(step)
            sizes.append(runward.process.memory_info().rss / MB)
        runward.check_stored(runs)
    print_table(["Runs", *(f"{step * n:,}" for n in range(1, SAMPLES + 1))], [("MB", *(f"{s:.1f}" for s in sizes))])
    yield Verdict(f"Memory after {runs:,} runs, times that after {2 * step:,}", sizes[-1] / sizes[1], 1.05)


def cost_in_a_batch(server: str, runs: int, *, queued: int = 0, steps: int = 0) -> tuple[float, float]:
    """CPU ms a run in the worker and in PostgreSQL, while the worker is busy with a batch."""
    with scripted_model() as model, scratch_database(server) as database:
        if steps:
            fill(database, steps // STEPS_PER_RUN)
        with Runward(database, model, way=Way(batch=True)) as runward:
            runward.submit(runs + 4 * CONCURRENCY + queued)
            # PostgreSQL would soon do both by itself, and the loading's cost would then count as the runs'.
            if queued:
                sql(database, "VACUUM ANALYZE runward_runs")
            sql(database, "CHECKPOINT")
            runward.start_worker(CONCURRENCY)
            processes, readings = (runward.process, server_process(server)), []
            for answers in (2 * CONCURRENCY, 2 * CONCURRENCY + runs):
                runward.wait_for_answers(answers)
                readings.append([model.seen("calls"), *map(cpu_seconds, processes)])
            runward.check_stored(runs)
    calls, worker, postgresql = (end - start for start, end in zip(*readings, strict=True))
    return worker * 1000 * model.rounds / calls, postgresql * 1000 * model.rounds / calls


def backlog(server: str, options: Namespace) -> Iterator[Verdict]:
    loads = {f"{options.queued:,} queued tasks": {"queued": options.queued}}
    loads[f"{options.steps:,} stored steps"] = {"steps": options.steps}
    costs = {
        name: cost_in_a_batch(server, options.calls, **load) for name, load in ({"nothing else": {}} | loads).items()
    }
    rows = [(name, *(f"{ms:.1f}" for ms in cost)) for name, cost in costs.items()]
    print_table(["In the database", "Worker's CPU ms a run", "PostgreSQL's"], rows)
    for name in loads:
        ratio = sum(costs[name]) / sum(costs["nothing else"])
        yield Verdict(f"CPU of worker and PostgreSQL with {name}, times that without", ratio, 1.2)
