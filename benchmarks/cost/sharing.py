"""What it costs to share: a worker between many tenants, and one cap between workers."""

import time
from argparse import Namespace
from collections.abc import Iterator
from contextlib import ExitStack, closing
from statistics import median

from benchmarks.cost.cpu import CONCURRENCY, TURNS
from benchmarks.cost.model import scripted_model
from benchmarks.cost.rig import Failure, scratch_database, sql
from benchmarks.cost.verdicts import Verdict, print_table
from benchmarks.cost.worker import WAYS, Drained, Runward, Way

from runward.settings.project import Project
from runward.store.db.database import Database
from runward.store.queue.claims import Queue

FEW, MANY = 5, 500
RUNS_A_CLAIM = 25  # a tenth of a worker's 250 slots
CLAIMS = 15
_END_OLDEST = f"""
    UPDATE runward_runs SET status = 'succeeded', finished_at = now(), lease_until = NULL
    WHERE id IN (SELECT id FROM runward_runs WHERE status = 'running' ORDER BY id LIMIT {RUNS_A_CLAIM})
"""


def drain_by_turns(server: str, ways: dict[str, Way], runs: int, workers: int) -> dict[str, Drained]:
    """By turns, so that whatever else the machine does meets all alike."""
    with ExitStack() as stack:
        model, sides = stack.enter_context(scripted_model()), {}
        for name, way in ways.items():
            sides[name] = stack.enter_context(Runward(stack.enter_context(scratch_database(server)), model, way=way))
            for _ in range(workers):
                sides[name].start_worker(CONCURRENCY)
            sides[name].run(2 * workers * CONCURRENCY)
        turns = [{name: side.drain_backlog(runs) for name, side in sides.items()} for _ in range(TURNS)]
        for side in sides.values():
            side.check_stored(runs * TURNS)
    medians = {name: Drained(*map(median, zip(*(turn[name] for turn in turns), strict=True))) for name in ways}
    rows = [(name, *(f"{figure:.1f}" for figure in drained)) for name, drained in medians.items()]
    print_table(["Tasks from", "Runs a second", "Workers' CPU ms a run", "PostgreSQL's"], rows)
    return medians


def tenants(server: str, options: Namespace) -> Iterator[Verdict]:
    for budgets, which in ((False, "tenants"), (True, "tenants with budgets")):
        ways = {f"{count} {which}": Way(tenants=count, budgets=budgets) for count in (FEW, MANY)}
        few, many = (it.worker_ms + it.database_ms for it in drain_by_turns(server, ways, options.turn, 1).values())
        yield Verdict(f"CPU of worker and PostgreSQL with {MANY} {which}, times that with {FEW}", many / few, 1.2)


def claim_seconds(server: str, running: int) -> float:
    """The whole transaction, although it holds the cap's lock for only a part of it. No worker drives these runs."""
    with (
        scripted_model() as model,
        scratch_database(server) as url,
        Runward(url, model, way=Way(batch=True)) as runward,
        closing(Database(url)) as database,
    ):
        runward.start_worker(CONCURRENCY)
        runward.run(2 * CONCURRENCY)  # for admission to go by
        runward.process.terminate()
        runward.process.wait()
        runward.submit(running + CLAIMS * RUNS_A_CLAIM)
        queue = Queue("benchmark", 3600, Project(runward.root).tenant)

        def timed_claim(runs: int) -> float:
            began = time.perf_counter()
            claims, _ = database.write(lambda connection: queue.claim(connection, queue.lanes(connection), runs))
            if sum(bool(claim.slice) for claim in claims) != runs:
                raise Failure(f"Not all of {runs} runs were claimed with a slice of their cap.")
            return time.perf_counter() - began

        timed_claim(running)
        sql(url, "VACUUM ANALYZE")
        times = []
        for _ in range(CLAIMS):
            sql(url, _END_OLDEST)
            times.append(timed_claim(RUNS_A_CLAIM))
    return median(times)


def cap(server: str, options: Namespace) -> Iterator[Verdict]:
    drained = drain_by_turns(server, WAYS, options.turn, 2)
    free = drained.pop("submit")
    for name, capped in drained.items():
        share = capped.runs_a_second / free.runs_a_second
        yield Verdict(f"Runs a second of two workers under one {name}, share of those under no cap", share, 0.9, True)
    seconds = claim_seconds(server, options.running)
    row = (f"{options.running:,}", RUNS_A_CLAIM, f"{1000 * seconds:.1f}", f"{RUNS_A_CLAIM / seconds:,.0f}")
    print_table(["Runs in flight under one cap", "Runs a claim", "Ms a claim", "Runs a second, on paper"], [row])
    yield Verdict("Runs a second under one cap, on paper, share of 1,000", RUNS_A_CLAIM / seconds / 1000, 1, True)
