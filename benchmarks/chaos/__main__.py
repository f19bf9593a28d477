"""Usage: python -m benchmarks.chaos [OPTIONS], from the repository's root. Exits with 1 if a promise was broken."""

import argparse
import json
import os
import signal
import sys
import tempfile
import time
from contextlib import ExitStack, closing
from pathlib import Path

from celery import Celery

from runward import Client
from runward.settings.project import Project
from runward.store.db import schema
from runward.store.db.database import Database

from .fleet import Fleet
from .proxy import Proxy
from .servers import MissingProgramError, PostgreSQL, RabbitMQ, Redis
from .storm import FAULTS, Storm
from .world import World

SERVERS = {"postgresql": PostgreSQL, "redis": Redis, "rabbitmq": RabbitMQ}


def positive(text: str) -> int:
    if int(text) < 1:
        raise ValueError(text)
    return int(text)


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.chaos", description=sys.modules[__package__].__doc__)
    parser.add_argument("--seed", type=int, default=1, help="decides the faults, their lengths and the latencies")
    parser.add_argument("--tasks", type=positive, default=1000)
    parser.add_argument("--faults", type=positive, default=20)
    parser.add_argument("--kinds", nargs="+", choices=FAULTS, help="by default, all that the database and broker allow")
    parser.add_argument("--workers", type=positive, default=3)
    parser.add_argument("--lease-seconds", type=positive, default=3)
    parser.add_argument("--database", choices=["postgresql", "sqlite"], default="postgresql")
    parser.add_argument("--broker", choices=["redis", "rabbitmq", "embedded"], default="redis")
    parser.add_argument("--without-fencing", action="store_true", help="patch the workers so that the run must fail")
    parser.add_argument("--max-seconds", type=positive, default=1200, help="give up after this long")
    parser.add_argument("--keep", type=Path, metavar="NEW_FOLDER", help="leave the project and the workers' logs there")
    options = parser.parse_args()
    # There is no server to crash or to cut off.
    impossible = {"database", "silence"} if options.database == "sqlite" else set()
    impossible |= {"broker"} if options.broker == "embedded" else set()
    if refused := impossible.intersection(options.kinds or ()):
        parser.error(f"--kinds {' '.join(sorted(refused))} needs a server. Choose another --database or --broker.")
    options.kinds = options.kinds or [kind for kind in FAULTS if kind not in impossible]
    return options


def run(options: argparse.Namespace, stack: ExitStack) -> dict:
    chosen = {"database": options.database, "broker": options.broker}
    servers = {role: stack.enter_context(SERVERS[name]()) for role, name in chosen.items() if name in SERVERS}
    variables = {f"RUNWARD_{role.upper()}_URL": server.url for role, server in servers.items()}
    variables["RUNWARD_LEASE_SECONDS"] = options.lease_seconds
    root = (options.keep or Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="runward-chaos-")))).resolve()
    world = stack.enter_context(World(options.seed))
    proxy = stack.enter_context(Proxy(servers["database"].url)) if "silence" in options.kinds else None
    fleet = stack.enter_context(Fleet(root, world, variables, fenced=not options.without_fencing, proxy=proxy))
    database = stack.enter_context(closing(Database(Project(root).database_url)))
    schema.migrate(database)
    fleet.add(options.workers)
    client = stack.enter_context(Client(root))
    broker_url = variables.get("RUNWARD_BROKER_URL", f"sqla+sqlite:///{root}/.runward/broker.db")
    producer = stack.enter_context(Celery(broker=broker_url))
    storm = Storm(options.seed, options.lease_seconds, world, fleet, servers, proxy, client, producer, database)
    return {"seed": options.seed, **chosen, **storm.run(options.tasks, options.faults, options.kinds)}


def main() -> None:
    options, started = parse_options(), time.monotonic()
    # Nothing here may reach the model, the database or the broker that this shell is set up for.
    for name in [name for name in os.environ if name.startswith(("RUNWARD_", "OPENAI_", "CELERY_"))]:
        del os.environ[name]
    signal.signal(signal.SIGTERM, lambda *_: sys.exit("Stopped."))
    signal.signal(signal.SIGALRM, lambda *_: sys.exit(f"Not finished after {options.max_seconds} seconds."))
    signal.alarm(options.max_seconds)
    try:
        with ExitStack() as stack:
            report = run(options, stack)
    except (MissingProgramError, FileExistsError) as error:
        sys.exit(str(error))
    print(json.dumps(report | {"seconds": round(time.monotonic() - started)}, indent=2))
    sys.exit(0 if report["passed"] else 1)


main()
