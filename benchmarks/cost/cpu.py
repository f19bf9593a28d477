"""CPU and stored bytes of a run, beside the bare loop and the peers."""

import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import ExitStack
from statistics import median
from typing import NamedTuple

from benchmarks.cost.model import Model, scripted_model
from benchmarks.cost.plot import bar_charts
from benchmarks.cost.programs import PEERS, Program, install_peers, program
from benchmarks.cost.rig import cpu_seconds, scratch_database, server_process, sql, stored_bytes
from benchmarks.cost.verdicts import Verdict, print_table
from benchmarks.cost.worker import WAYS, Runward

BARE, RUNWARD = "bare loop", "Runward"
OWN = {f"{RUNWARD}, {name}": way for name, way in WAYS.items()}
SHORT, LONG = 4, 40
CONCURRENCY = 50
TURNS = 3


class Cost(NamedTuple):
    """Of one run, in ms and KB."""

    cpu: float
    submitter_cpu: float
    database_cpu: float
    model_cpu: float
    written: float
    stored: float


def turn(name: str, contender: Program | Runward, runs: int, server: str, model: Model) -> list[float]:
    database = server_process(server)

    def meters() -> list[float]:
        own, submitter = cpu_seconds(contender.process), contender.submitter_seconds
        return [own, submitter, cpu_seconds(database), cpu_seconds(model.process)]

    with model.expecting(runs, name):
        before = meters()
        contender.run(runs)
        return [(end - start) * 1000 / runs for start, end in zip(before, meters(), strict=True)]


def compare(server: str, rounds: int, runs: int, peers: dict[str, str]) -> dict[str, Cost]:
    """The contenders take turns, so that a slow minute of the machine weighs on all of them."""
    with ExitStack() as stack:
        model = stack.enter_context(scripted_model(rounds))
        databases = {name: stack.enter_context(scratch_database(server)) for name in (BARE, *peers, *OWN)}
        python = install_peers() if peers else None
        programs = {BARE: (sys.executable, "bare")} | {name: (python, module) for name, module in peers.items()}
        contenders = {
            name: stack.enter_context(program(*command, databases[name], model, CONCURRENCY))
            for name, command in programs.items()
        }
        for name, way in OWN.items():
            contenders[name] = stack.enter_context(Runward(databases[name], model, way=way))
            contenders[name].start_worker(CONCURRENCY)
        empty = {name: stored_bytes(url) for name, url in databases.items()}
        sizes = [max(runs // 5, 1), *[runs] * TURNS]  # the first warms up
        turns = [{name: turn(name, it, size, server, model) for name, it in contenders.items()} for size in sizes]

        def cost(name: str) -> Cost:
            contenders[name].check_stored(sum(sizes))
            written = stored_bytes(databases[name])
            sql(databases[name], "VACUUM FULL")
            kilobytes = [(size - empty[name]) / 1024 / sum(sizes) for size in (written, stored_bytes(databases[name]))]
            return Cost(*map(median, zip(*(taken[name] for taken in turns[1:]), strict=True)), *kilobytes)

        return {name: cost(name) for name in contenders}


def cpu(server: str, options: Namespace) -> Iterator[Verdict]:
    costs = {rounds: compare(server, rounds, options.calls // rounds, PEERS) for rounds in (SHORT, LONG)}
    headings = ["CPU ms", "Submitter ms", "PostgreSQL ms", "Scripted model ms", "KB as written", "KB compacted"]
    rows = [(name, n, *(f"{x:.1f}" if x else "" for x in cost)) for n in costs for name, cost in costs[n].items()]
    print_table(["Contender", "Rounds", *headings], rows)
    panels = {
        f"{title} a run, {rounds} rounds": {name: getattr(cost, field) for name, cost in costs[rounds].items()}
        for title, field in (("CPU ms", "cpu"), ("Stored KB", "stored"))
        for rounds in costs
    }
    options.plot.write_text(bar_charts(panels, RUNWARD))
    for rounds, of in costs.items():
        worst = Cost(*map(max, zip(*(of[name] for name in OWN), strict=True)))
        yield Verdict(f"CPU on the worst way in, {rounds} rounds, times the bare loop's", worst.cpu / of[BARE].cpu, 1.5)
        for title, field, limit in (
            ("CPU", "cpu", 1 / 3),
            ("KB as written", "written", 1.15),
            ("KB compacted", "stored", 1.15),
        ):
            least, peer = min((getattr(of[name], field), name) for name in PEERS)
            what = f"{title} on the worst way in, {rounds} rounds, times the best peer's ({peer})"
            yield Verdict(what, getattr(worst, field) / least, limit)
    # A run has one more tool result than rounds, and results are most of what is stored.
    short, long = (max(costs[rounds][name].stored for name in OWN) / (rounds + 1) for rounds in (SHORT, LONG))
    yield Verdict(f"KB a tool call at {LONG} rounds, times that at {SHORT}", long / short, 1.1)
