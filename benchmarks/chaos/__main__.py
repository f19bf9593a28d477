"""Usage: python -m benchmarks.chaos [OPTIONS], from the repository's root. Exits with 1 if a promise was broken."""

import argparse
import sys
from contextlib import ExitStack, closing
from pathlib import Path

from celery import Celery

from runward import Client
from runward.settings.project import Project
from runward.store.db import schema
from runward.store.db.database import Database

from . import trial
from .fleet import Fleet
from .proxy import Proxy
from .servers import PostgreSQL, RabbitMQ, Redis
from .storm import FAULTS, Storm
from .world import World

SERVERS = {"postgresql": PostgreSQL, "redis": Redis, "rabbitmq": RabbitMQ}


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.chaos", description=sys.modules[__package__].__doc__)
    parser.add_argument("--seed", type=int, default=1, help="decides the faults, their lengths and the latencies")
    parser.add_argument("--tasks", type=trial.positive, default=1000)
    parser.add_argument("--faults", type=trial.positive, default=20)
    parser.add_argument("--kinds", nargs="+", choices=FAULTS, help="by default, all that the database and broker allow")
    parser.add_argument("--workers", type=trial.positive, default=3)
    parser.add_argument("--lease-seconds", type=trial.positive, default=3)
    parser.add_argument("--broker", choices=["redis", "rabbitmq", "embedded"], default="redis")
    parser.add_argument("--without-fencing", action="store_true", help="patch the workers so that the run must fail")
    trial.add_options(parser)
    options = parser.parse_args()
    # There is no server to crash or to cut off.
    impossible = {"database", "silence"} if options.database == "sqlite" else set()
    impossible |= {"broker"} if options.broker == "embedded" else set()
    if refused := impossible.intersection(options.kinds or ()):
        parser.error(f"--kinds {' '.join(sorted(refused))} needs a server. Choose another --database or --broker.")
    options.kinds = options.kinds or [kind for kind in FAULTS if kind not in impossible]
    return options


def run(options: argparse.Namespace, root: Path, stack: ExitStack) -> dict:
    chosen = {"database": options.database, "broker": options.broker}
    servers = {role: stack.enter_context(SERVERS[name]()) for role, name in chosen.items() if name in SERVERS}
    variables = {f"RUNWARD_{role.upper()}_URL": server.url for role, server in servers.items()}
    variables["RUNWARD_LEASE_SECONDS"] = options.lease_seconds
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


trial.main(parse_options(), run)
