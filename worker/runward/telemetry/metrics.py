"""Prometheus counters of what this process has done."""

from prometheus_client import CollectorRegistry, Counter, Histogram

REGISTRY = CollectorRegistry()  # users' tools may have metrics in the default one


def _counter(name: str, description: str, *labels: str) -> Counter:
    return Counter(f"runward_{name}", description, labels, registry=REGISTRY)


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
    registry=REGISTRY,
)
