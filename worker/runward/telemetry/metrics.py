"""Prometheus metrics: gauges that the database knows, and counters of what this process has done."""

from collections.abc import Iterator, Mapping
from typing import Any, get_args

from prometheus_client import (
    CollectorRegistry,
    Counter,
    Histogram,
    ProcessCollector,
    disable_created_metrics,
    generate_latest,
)
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.exposition import start_http_server
from prometheus_client.registry import Collector

from runward.contract import Status
from runward.errors import SettingsError, UnavailableError
from runward.store.db.database import Database
from runward.store.queries.backlog import RECENT_RUNS, read_backlog

_OWN = CollectorRegistry()  # users' tools may have metrics in the default one


def _counter(name: str, description: str, *labels: str) -> Counter:
    return Counter(f"runward_{name}", description, labels, registry=_OWN)


RUNS_ENDED = _counter("runs_ended", "Runs that this worker drove to their end.", "agent", "status", "reason")
STEPS = _counter("steps", "Model and tool calls.", "kind", "name", "status")
TOKENS = _counter("tokens", "Tokens of model calls.", "agent", "model", "direction")
COST = _counter("cost_usd", "The cost of model calls whose price is known.", "agent", "model")
VERDICTS = _counter("policy_verdicts", "What policies refused, held or changed.", "policy", "verdict", "rule")
MESSAGES = _counter("messages", "Messages taken from producers' queues.", "queue", "outcome")
DELIVERY_ATTEMPTS = _counter("delivery_attempts", "Attempts to deliver an event.", "destination", "outcome")
STEP_SECONDS = Histogram(
    "runward_step_seconds",
    "How long model and tool calls take.",
    ["kind", "name"],
    buckets=(0.01, 0.05, 0.25, 1, 2.5, 5, 10, 30, 60, 180),
    registry=_OWN,
)


def exposition(database: Database) -> bytes:
    """The gauges in Prometheus's text format."""
    registry = CollectorRegistry()
    registry.register(_Gauges(database))
    return generate_latest(registry)


def serve_metrics(database: Database, host: str, port: int) -> int:
    """Serve the gauges and this process's counters from a thread. Returns the port."""
    _OWN.register(_Gauges(database))
    ProcessCollector(registry=_OWN)
    # The times of creation would double the series of every counter.
    disable_created_metrics()  # type: ignore[no-untyped-call]
    try:
        server, _ = start_http_server(port, host, _OWN)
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
            with self._database.reading() as connection:
                backlog = read_backlog(connection)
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


def _gauge(name: str, description: str, values: Mapping[Any, float], *labels: str) -> GaugeMetricFamily:
    gauge = GaugeMetricFamily(f"runward_{name}", description, labels=labels)
    for key, value in values.items():
        gauge.add_metric(key if isinstance(key, tuple) else [key], value)
    return gauge
