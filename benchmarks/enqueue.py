"""How long `runward batch` takes against a bare bulk insert, how it grows, and how long it keeps other writers waiting.

Usage: python benchmarks/enqueue.py [ROWS] [--postgresql]. PostgreSQL is the server that the tests use.
"""

import argparse
import csv
import os
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, nullcontext
from pathlib import Path
from typing import NamedTuple

import psycopg
from filling import filled_database

from runward import Client

COMMAND = [sys.executable, "-m", "runward"]
SUBMIT_EVERY_SECONDS = 0.2
PLAIN_TABLE = "CREATE TABLE plain (key TEXT PRIMARY KEY, input TEXT, city TEXT)"


class Measured(NamedTuple):
    seconds: float
    cpu_seconds: float
    peak_mb: float
    slowest_submit_seconds: float


def write_rows(path: Path, count: int) -> None:
    with path.open("w", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["key", "input", "city"])
        for number in range(count):
            writer.writerow([f"order-{number}", f"Order {number} is late, and the box was wet. What now?", "Ulm"])


def slowest_submit(client: Client, until: threading.Event) -> float:
    slowest = 0.0
    while not until.wait(SUBMIT_EVERY_SECONDS):
        asked = time.monotonic()
        client.submit("research", "Meanwhile.")
        slowest = max(slowest, time.monotonic() - asked)
    return slowest


def measure(project: Path, client: Client, name: str) -> Measured:
    """Enqueues NAME.csv while this process submits tasks, as a stand-in for the workers' commits."""
    command, ended = [*COMMAND, "batch", "research", f"{name}.csv", "--name", name], threading.Event()
    with ThreadPoolExecutor(1) as pool:
        slowest, started = pool.submit(slowest_submit, client, ended), time.monotonic()
        try:
            process = subprocess.Popen(command, cwd=project, stdout=subprocess.DEVNULL)
            _, status, usage = os.wait4(process.pid, 0)
        finally:
            ended.set()
        seconds = time.monotonic() - started
    if status:
        sys.exit("The command failed.")
    return Measured(seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024, slowest.result())


@contextmanager
def rows_of(path: Path) -> Iterator[Iterator[list[str]]]:
    with path.open(newline="") as file:
        rows = csv.reader(file)
        next(rows)
        yield rows


def bare_insert(path: Path, url: str | None, way: str) -> float:
    """The seconds to read the file with `csv` and put its rows in a new table of its columns, in one transaction."""
    with closing(psycopg.connect(url) if url else sqlite3.connect(path.with_suffix(".db"))) as connection:
        connection.execute(PLAIN_TABLE)
        started, cursor = time.monotonic(), connection.cursor()
        with rows_of(path) as rows:
            if way == "COPY":
                with cursor.copy("COPY plain FROM STDIN") as copy:
                    for row in rows:
                        copy.write_row(row)
            else:
                cursor.executemany(f"INSERT INTO plain VALUES ({'%s, %s, %s' if url else '?, ?, ?'})", rows)
        connection.commit()
        seconds = time.monotonic() - started
        connection.execute("DROP TABLE plain")
        connection.commit()
    return seconds


def copy_runs(project: Path, url: str | None) -> float:
    """The seconds that the database alone takes to store the batch's finished rows again, with their indexes."""
    with closing(psycopg.connect(url) if url else sqlite3.connect(project / "runs.db")) as connection:
        connection.execute("CREATE TEMPORARY TABLE made AS SELECT * FROM runward_runs WHERE batch = 'large'")
        connection.execute("TRUNCATE runward_runs CASCADE" if url else "DELETE FROM runward_runs")
        connection.commit()
        started = time.monotonic()
        connection.execute("INSERT INTO runward_runs SELECT * FROM made")
        connection.commit()
        return time.monotonic() - started


def compare(project: Path, url: str | None, rows: int) -> None:
    os.environ["RUNWARD_DATABASE_URL"] = url or f"sqlite:///{project / 'runs.db'}"
    write_rows(project / "one.csv", 1)
    write_rows(project / "small.csv", rows // 10)
    write_rows(file := project / "large.csv", rows)
    with Client(project) as client:
        client.submit("research", "Connect.")
        one, small, large = [measure(project, client, name) for name in ("one", "small", "large")]
        ways = ["executemany", "COPY"] if url else ["executemany"]
        bare = {f"csv and {way}": statistics.median(bare_insert(file, url, way) for _ in range(3)) for way in ways}
        again = measure(project, client, "large")
    bare["the database's own copy of the runs"] = copy_runs(project, url)
    for label, it in {"one row": one, f"{rows // 10:,} rows": small, f"{rows:,} rows": large, "resumed": again}.items():
        print(
            f"{label:>20}: {it.seconds:5.2f} s, {it.cpu_seconds:5.2f} s of CPU, {it.peak_mb:4.0f} MB; "
            f"the slowest submit meanwhile took {it.slowest_submit_seconds:.2f} s"
        )
    cpu, memory = large.cpu_seconds / small.cpu_seconds, large.peak_mb / small.peak_mb
    print(f"10 times the rows took {cpu:.1f} times the CPU and {memory:.2f} times the memory.")
    for label, seconds in bare.items():
        print(f"Enqueuing took {large.seconds / seconds:.1f} times as long as {label} ({seconds:.2f} s).")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", type=int, nargs="?", default=100_000)
    parser.add_argument("--postgresql", action="store_true")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, filled_database(0) if options.postgresql else nullcontext() as url:
        compare(Path(folder), url, options.rows)


if __name__ == "__main__":
    main()
