"""Measures what a run costs, and prints each target as met or missed. docs/performance.md has the method."""

import argparse
import resource
import signal
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

from benchmarks.chaos.servers import MissingProgramError, PostgreSQL
from benchmarks.cost.cpu import LONG, cpu
from benchmarks.cost.load import SAMPLES, backlog, crowd, memory, steady
from benchmarks.cost.rig import REPOSITORY, Failure
from benchmarks.cost.sharing import cap, tenants
from benchmarks.cost.sleep import sleep
from benchmarks.cost.verdicts import print_table
from benchmarks.cost.waits import latency, startup

PARTS = {part.__name__: part for part in (cpu, tenants, cap, crowd, steady, memory, backlog, sleep, latency, startup)}
SIZES = {  # the default, the least, and what it counts
    "calls": (800, LONG, "cpu: model calls in a turn; steady, backlog, sleep: runs"),
    "turn": (1000, 1, "tenants, cap: runs in a turn"),
    "running": (14_000, 1, "cap: runs in flight while a claim is timed"),
    "slots": (1000, 1, "crowd: runs at once"),
    "runs": (5000, SAMPLES, "memory: runs in a row"),
    "queued": (100_000, 1, "backlog: queued tasks"),
    "steps": (1_000_000, 10, "backlog: stored steps"),
    "sleeping": (100_000, 1, "sleep: sleeping runs"),
    "submits": (200, 2, "latency: tasks on each broker"),
}


def at_least(least: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if int(text) < least:
            raise argparse.ArgumentTypeError(f"give at least {least}")
        return int(text)

    return number


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.cost", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(PARTS)} (all)")
    for name, (default, least, meaning) in SIZES.items():
        parser.add_argument(f"--{name}", type=at_least(least), default=default, help=f"{meaning} ({default:,})")
    plot = REPOSITORY / ".cache" / "cost.svg"
    parser.add_argument("--plot", type=Path, default=plot, help="cpu: where its SVG goes (.cache/cost.svg)")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"there is no part {unknown.pop()!r}; choose from {', '.join(PARTS)}")
    return options


def main() -> None:
    options = parse_options()
    options.plot.parent.mkdir(parents=True, exist_ok=True)
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the servers are stopped too
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 65536), most_files))  # a socket for each model call
    with PostgreSQL() as server:
        for name in options.parts or PARTS:
            print(f"## {name}\n", flush=True)
            verdicts = PARTS[name](server.url, options)
            print_table(["Figure", "Measured", "Target", "Verdict"], [verdict.row() for verdict in verdicts])


try:
    main()
except (Failure, MissingProgramError, subprocess.CalledProcessError) as error:
    sys.exit(str(error))
except KeyboardInterrupt:
    sys.exit(130)
