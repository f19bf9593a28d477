"""How the viewer's pages slow down between 1,000 and 100,000 stored runs, of ten steps each, in PostgreSQL.

Usage: python benchmarks/viewer.py. Each time is the least of several requests to the real server, and the two
databases take turns, so that other work on the machine weighs on both alike.
"""

import argparse
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx
from filling import STEPS_PER_RUN, filled_database
from sqlalchemy import text

from runward.client.service import RunService
from runward.settings.project import Project
from runward.web.server import Server

FEW = 1000
PAGES = {
    "list": "/runs",
    "list, a page from the middle": "/runs?cursor={run}",
    "list, by agent and tenant": "/runs?agent=support&tenant=acme",
    "list, by a status that no run has": "/runs?status=cancelled",
    "list, by user": "/runs?user=u7",
    "list, by conversation": "/runs?conversation=chat-7",
    "list, by an old batch": "/runs?batch=batch-0",
    "search, a common word": "/runs?q=warranty",
    "search, a word that no run has": "/runs?q=zeppelin",
    "search, a short one that no run has": "/runs?q=退货",
    "search, a number that no run has": "/runs?q=A1234567",
    "search, a word of one old run": "/runs?q=A123%3F",
    "run": "/runs/{run}",
    "its diagnosis": "/runs/{run}/diagnosis",
    "its source": "/runs/{run}/sources/S1",
    "overview, 7 days": "/",
    "overview, all runs (30 days)": "/?last=30d",
}


@contextmanager
def viewer_of(runs: int) -> Iterator[tuple[httpx.Client, str]]:
    """A client of a server with so many runs, and the id of the one in the middle."""
    with filled_database(runs) as url, TemporaryDirectory() as folder:
        project = Project(Path(folder))
        project.environment = project.environment.model_copy(update={"database_url": url})
        with closing(RunService(project)) as service:
            with service.database.reading() as connection:
                middle = connection.scalar(text(f"SELECT run_id FROM run_facts ORDER BY 1 OFFSET {runs // 2} LIMIT 1"))
                size = connection.scalar(text("SELECT pg_relation_size('runward_runs_text')"))
            print(f"With {runs:,} runs, the search's index has {size // runs} bytes a run.")
            server = Server(service, "127.0.0.1", 0)
            serving = threading.Thread(target=server.serve_until_stopped)
            serving.start()
            try:
                with httpx.Client(base_url=server.url, timeout=120, trust_env=False) as client:
                    yield client, middle
            finally:
                server.should_exit = True
                serving.join()


def milliseconds(client: httpx.Client, run_id: str, page: str) -> float:
    started = time.perf_counter()
    client.get(page.format(run=run_id)).raise_for_status()
    return 1000 * (time.perf_counter() - started)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=100_000)
    parser.add_argument("--repeats", type=int, default=15)
    options = parser.parse_args()
    with viewer_of(FEW) as few, viewer_of(options.runs) as many:
        print(f"{options.runs:,} runs and {options.runs * STEPS_PER_RUN:,} steps, against {FEW:,} runs")
        for name, page in PAGES.items():
            pairs = [(milliseconds(*few, page), milliseconds(*many, page)) for _ in range(options.repeats)]
            small, large = map(min, zip(*pairs, strict=True))
            print(f"{name:36}{small:8.1f} ms{large:9.1f} ms{large / small:7.2f} times", flush=True)


if __name__ == "__main__":
    main()
