"""Sends rows of three rounds through a scripted batch API while it kills workers. See docs/batches.md.

Usage: python -m benchmarks.provider_batches [OPTIONS], from the root. Exits with 1 if a promise was broken.
"""

import argparse
import json
import random
import re
import subprocess
import sys
import threading
import time
from collections import Counter
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Any

import yaml
from benchmarks.chaos import trial
from benchmarks.chaos.batch_server import Batch, BatchServer
from benchmarks.chaos.fleet import Workers
from benchmarks.chaos.servers import PostgreSQL
from sqlalchemy import text

from runward.settings.project import Project
from runward.store.db import schema
from runward.store.db.database import Database
from runward.testing.scripted import Raw, ScriptedModel, call

ROUNDS = 3
WORKERS = 2
LEASE_SECONDS = 5
BATCH_SECONDS = 2
# Every token has the same price, so that the server's bill is one count.
PRICE = {"input": 2, "output": 2, "cached_input": 2, "cache_write": 2}
BATCH_USD_PER_TOKEN = 1e-6
# Every second batch is created without its worker hearing of it, up to this many.
AIMED_KILLS = 2
SERVER_ERROR = Raw({"error": {"type": "api_error", "message": "Internal error."}}, 500)
TOOLS = '''
from runward import tool

@tool(effect="read")
def page(number: int) -> str:
    """Read a page."""
    return f"Page {number}."
'''
TOTALS = "SELECT coalesce(sum(usd), 0) AS usd, coalesce(sum(rounds), 0) AS rounds FROM run_facts"


class Provider(ExitStack):
    """It does the counting, and knows nothing of Runward's database."""

    def __init__(self, rows: int, failing_share: float, dice: random.Random) -> None:
        super().__init__()
        self.billed: Counter[tuple[int, int]] = Counter()  # by row and round
        self.failed = self.expired = 0
        self.holds_answer = threading.Event()
        self.may_answer = threading.Event()
        calls = [(row, number) for row in range(rows) for number in range(ROUNDS)]
        unlucky = dice.sample(calls, int(len(calls) * failing_share))
        self._to_fail, self._to_expire = set(unlucky[::2]), set(unlucky[1::2])
        self.model = self.enter_context(ScriptedModel(self._reply, reasoning=True))
        self.server = self.enter_context(BatchServer(self.model))
        self.server.may_end = lambda batch: time.time() > batch.created_at + BATCH_SECONDS
        self.server.runs, self.server.on_create = self._runs, self._on_create
        self.callback(self.may_answer.set)

    def _on_create(self, batch: Batch) -> None:
        if len(self.server.batches) in range(1, 2 * AIMED_KILLS, 2):
            self.may_answer.clear()
            self.holds_answer.set()
            self.may_answer.wait()

    def _runs(self, batch: Batch, position: int) -> bool:
        which = _row_and_round(list(batch.requests.values())[position])
        expires = which in self._to_expire
        self._to_expire.discard(which)
        self.expired += expires
        return not expires

    def _reply(self, request: dict[str, Any]) -> Any:
        if (which := _row_and_round(request)) in self._to_fail:
            self._to_fail.remove(which)
            self.failed += 1
            return SERVER_ERROR
        self.billed[which] += 1
        return call("page", number=which[1]) if which[1] < ROUNDS - 1 else "Done."


def _row_and_round(request: dict[str, Any]) -> tuple[int, int]:
    sent = json.dumps(request)
    return int(re.findall(r"Row (\d+)\.", sent)[0]), len(re.findall(r"Page \d\.", sent))


def write_project(root: Path, base_url: str, options: argparse.Namespace) -> None:
    model = {"name": "scripted", "api": options.api, "base_url": base_url, "price": PRICE, "max_output_tokens": 100}
    (root / "runward.yaml").write_text(yaml.safe_dump({"models": {"default": model}, "tool_modules": ["pages"]}))
    (root / "agents" / "reader.yaml").write_text(yaml.safe_dump({"instructions": "Read.", "tools": ["page"]}))
    (root / "pages.py").write_text(TOOLS)
    (root / "rows.csv").write_text("input\n" + "".join(f"Row {row}.\n" for row in range(options.rows)))


def run(options: argparse.Namespace, root: Path, stack: ExitStack) -> dict[str, Any]:
    dice = random.Random(options.seed)
    variables: dict[str, object] = {"RUNWARD_LEASE_SECONDS": LEASE_SECONDS}
    if options.database == "postgresql":
        variables["RUNWARD_DATABASE_URL"] = stack.enter_context(PostgreSQL()).url
    provider = stack.enter_context(Provider(options.rows, options.failing_share, dice))
    fleet = stack.enter_context(Workers(root, variables))
    write_project(root, provider.server.base_url, options)
    database = stack.enter_context(closing(Database(Project(root).database_url)))
    schema.migrate(database)
    fleet.add(WORKERS)

    def sql(query: str) -> Any:
        return database.read(lambda connection: connection.execute(text(query)).all())

    arguments = ["batch", "reader", "rows.csv", "--provider-batch", "--usd", str(options.usd), "--wait"]
    log = stack.enter_context((root / "batch.log").open("w"))
    waiting = subprocess.Popen([sys.executable, "-P", "-m", "runward", *arguments], cwd=root, stdout=log, stderr=log)
    stack.callback(waiting.kill)
    kill_at = sorted(dice.randrange(ROUNDS * options.rows) for _ in range(options.kills))  # in rounds done
    kills, most_usd = Counter[str](), 0.0
    while waiting.poll() is None:
        [totals] = sql(TOTALS)
        most_usd = max(most_usd, float(totals.usd))
        if provider.holds_answer.wait(0.2):
            provider.holds_answer.clear()
            for name in list(fleet.workers):
                fleet.kill(name)
                kills["while a batch was being created"] += 1
            provider.may_answer.set()
        elif kill_at and totals.rounds > kill_at[0]:
            del kill_at[0]
            fleet.kill(dice.choice(list(fleet.workers)))
            kills["at random"] += 1
        fleet.add(WORKERS - len(fleet.workers))

    provider.server.end_all()
    endings = Counter(run.reason or run.status for run in sql("SELECT status, reason FROM run_facts"))
    billed_usd = round(provider.model.billed_tokens * BATCH_USD_PER_TOKEN, 6)
    recorded_usd = round(float(sql(TOTALS)[0].usd), 6)
    faults = {
        "calls_billed_twice": sum(times > 1 for times in provider.billed.values()),
        "direct_calls": provider.server.direct_calls,
        "refused_requests": len(provider.model.rejected),
        "rows_lost": options.rows - endings["succeeded"] - endings["batch_budget"],
        "workers_dead": fleet.dead(),
    }
    return {
        "passed": not any(faults.values()) and billed_usd == recorded_usd and max(most_usd, billed_usd) <= options.usd,
        "endings": endings,
        "provider_batches": [len(batch.requests) for batch in provider.server.batches],
        "workers_killed": kills,
        "calls": {"billed": provider.billed.total(), "failed": provider.failed, "expired": provider.expired},
        "usd": {
            "cap": options.usd,
            "most_reserved": round(most_usd, 6),
            "billed": billed_usd,
            "recorded": recorded_usd,
        },
        **faults,
    }


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.provider_batches", description=__doc__)
    parser.add_argument("--seed", type=int, default=1, help="decides the kills and the calls that fail")
    parser.add_argument("--rows", type=trial.positive, default=1000)
    parser.add_argument("--kills", type=int, default=8, help="at random points")
    parser.add_argument("--failing-share", type=float, default=0.02, help="of the calls, which fail or expire once")
    parser.add_argument("--usd", type=float, default=5, help="the batch's cap")
    parser.add_argument("--api", choices=["chat", "responses", "anthropic"], default="anthropic")
    trial.add_options(parser)
    trial.main(parser.parse_args(), run)


if __name__ == "__main__":
    main()
