"""Serves Prometheus metrics, with the gauges that are read from the database."""

import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from tempfile import TemporaryDirectory
from typing import Any, get_args

from prometheus_client import CollectorRegistry, ProcessCollector, disable_created_metrics, generate_latest
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.exposition import start_http_server
from prometheus_client.multiprocess import MultiProcessCollector
from prometheus_client.registry import Collector

from runward.contract import Status
from runward.errors import SettingsError, UnavailableError
from runward.store.db.database import Database
from runward.store.queries.backlog import RECENT_RUNS, read_backlog
from runward.telemetry.metrics import REGISTRY


def exposition(database: Database) -> bytes:
    """The gauges in Prometheus's text format."""
    registry = CollectorRegistry()
    registry.register(_Gauges(database))
    return generate_latest(registry)


def own_counters() -> CollectorRegistry:
    ProcessCollector(registry=REGISTRY)
    # The times of creation would double the series of every counter.
    disable_created_metrics()  # type: ignore[no-untyped-call]
    return REGISTRY


@contextmanager
def counters_of_children() -> Iterator[CollectorRegistry]:
    """The sums over the processes that are started from now on, those that have died included."""
    with TemporaryDirectory(prefix="runward-metrics-") as folder:
        os.environ["PROMETHEUS_MULTIPROC_DIR"] = folder
        registry = CollectorRegistry()
        MultiProcessCollector(registry, folder)  # type: ignore[no-untyped-call]
        yield registry


def serve_metrics(counters: CollectorRegistry, database: Database, host: str, port: int) -> int:
    """Serve the counters and the gauges from a thread. Returns the port."""
    counters.register(_Gauges(database))
    try:
        server, _ = start_http_server(port, host, counters)
    except OSError as error:
        raise SettingsError(
            f"Metrics cannot be served on {host}:{port} ({error.strerror}). Change --metrics-port or --metrics-host."
        ) from None
    return int(server.server_port)


class _Gauges(Collector):
    def __init__(self, database: Database) -> None:
        self._database = database

    def collect(self) -> Iterator[GaugeMetricFamily]:
        try:
            backlog = self._database.read(read_backlog)
        except UnavailableError:
            backlog = None
        yield GaugeMetricFamily("runward_database_up", "Whether the database answers.", value=backlog is not None)
        if backlog is None:
            return
        recent = dict.fromkeys(get_args(Status), 0) | backlog.recent_runs
        undelivered = {(to or "runward.events", status): count for (to, status), count in backlog.undelivered.items()}
        yield _gauge("runs", "Runs that have not ended.", backlog.open_runs, "status")
        yield _gauge("recent_runs", f"The newest {RECENT_RUNS:,} runs.", recent, "status")
        yield _gauge("queue_age_seconds", "The age of the oldest run that is due.", backlog.queue_age_seconds, "kind")
        yield _gauge("undelivered_events", "Events not yet delivered.", undelivered, "destination", "status")
        yield _gauge("model_down", "Whether a model is down for everyone.", backlog.models_down, "model")


def _gauge(name: str, description: str, values: Mapping[Any, float], *labels: str) -> GaugeMetricFamily:
    gauge = GaugeMetricFamily(f"runward_{name}", description, labels=labels)
    for key, value in values.items():
        gauge.add_metric(key if isinstance(key, tuple) else [key], value)
    return gauge
