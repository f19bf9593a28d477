"""OpenTelemetry spans, named as its GenAI conventions name them. Without an exporter nothing is recorded."""

import os
from collections.abc import Collection, Mapping

from opentelemetry import trace
from opentelemetry.context import Context
from opentelemetry.trace import SpanKind, StatusCode
from opentelemetry.trace.propagation.tracecontext import TraceContextTextMapPropagator

from runward import telemetry
from runward.engine.outcomes import Finished, Outcome, Waiting
from runward.engine.steps import ModelStep, Step
from runward.errors import SettingsError
from runward.settings.models import ModelSettings
from runward.settings.providers import APIS
from runward_policies.verdict import Verdict

_ENDPOINT_VARIABLES = ("OTEL_EXPORTER_OTLP_ENDPOINT", "OTEL_EXPORTER_OTLP_TRACES_ENDPOINT")
_W3C = TraceContextTextMapPropagator()
_tracer = trace.get_tracer("runward")


def current_trace_parent() -> str | None:
    """The W3C `traceparent` of the caller's span, if it is in one."""
    return _header(None)


def valid_trace_parent(header: object) -> str | None:
    """A producer's `traceparent` in its normal form. A malformed one is ignored, as the standard asks."""
    return _header(_context(header)) if isinstance(header, str) else None


def export_spans(variables: Mapping[str, str]) -> None:
    """Send this process's spans where the standard variables say, if they name an endpoint."""
    if not any(name in variables for name in _ENDPOINT_VARIABLES) or variables.get("OTEL_TRACES_EXPORTER") == "none":
        return
    protocol = variables.get("OTEL_EXPORTER_OTLP_TRACES_PROTOCOL") or variables.get("OTEL_EXPORTER_OTLP_PROTOCOL")
    if protocol not in (None, "http/protobuf"):
        raise SettingsError(f"Spans cannot be sent as {protocol}. Set OTEL_EXPORTER_OTLP_PROTOCOL to http/protobuf.")
    try:
        otlp = telemetry.otlp
    except ImportError:
        raise SettingsError(
            "An OTLP endpoint is set, but nothing is installed to send spans. "
            "Run `pip install 'runward[otel]'`, or set OTEL_TRACES_EXPORTER=none."
        ) from None
    # The SDK reads the environment itself, and would miss what stands in .env.
    os.environ.update({name: value for name, value in variables.items() if name.startswith("OTEL_")})
    if "service.name" not in variables.get("OTEL_RESOURCE_ATTRIBUTES", ""):
        os.environ.setdefault("OTEL_SERVICE_NAME", "runward")
    otlp.start()


class RunSpan:
    """One attempt at a run, with a child for each step that it completes."""

    def __init__(self, run_id: str, agent: str, trace_parent: str | None, models: Collection[ModelSettings]) -> None:
        self._models = models
        attributes = {"gen_ai.operation.name": "invoke_agent", "gen_ai.agent.name": agent, "runward.run_id": run_id}
        self._span = _tracer.start_span(f"invoke_agent {agent}", _context(trace_parent), attributes=attributes)

    def step(self, step: Step, name: str) -> None:
        if not self._span.is_recording():
            return
        operation, kind = ("chat", SpanKind.CLIENT) if step.kind == "model" else ("execute_tool", SpanKind.INTERNAL)
        started = int(step.started_at * 1e9)
        common = {"gen_ai.operation.name": operation, "runward.status": step.status}
        own = self._model_attributes(step) if isinstance(step, ModelStep) else {"gen_ai.tool.name": name}
        attributes: dict[str, str | int] = {**common, "runward.seq": step.seq, **own}
        parent = trace.set_span_in_context(self._span)
        span = _tracer.start_span(f"{operation} {name}", parent, kind, attributes, start_time=started)
        if step.status in ("error", "timeout"):
            _mark_failed(span, step.status)
        span.end(started + (step.duration_ms or 0) * 1_000_000)

    def verdict(self, seq: int, verdict: Verdict) -> None:
        attributes = {"policy": verdict.policy, "verdict": verdict.verdict, "rule": verdict.rule}
        self._span.add_event("runward.verdict", {"seq": seq, **attributes})

    def end(self, outcome: Outcome | None) -> None:
        if isinstance(outcome, Finished):
            self._span.set_attribute("runward.status", outcome.status)
            if outcome.reason:
                self._span.set_attribute("runward.reason", outcome.reason)
            if outcome.status == "failed":
                _mark_failed(self._span, outcome.reason or "failed")
        elif outcome:
            needs_person = isinstance(outcome, Waiting) and outcome.needs_person
            self._span.set_attribute("runward.status", "waiting" if needs_person else "queued")
        self._span.end()

    def _model_attributes(self, step: ModelStep) -> dict[str, str | int]:
        api = next((model.api for model in self._models if model.name == step.name), "chat")
        return {
            "gen_ai.provider.name": APIS[api].provider,
            "gen_ai.request.model": step.name,
            "gen_ai.usage.input_tokens": step.usage.input_tokens,
            "gen_ai.usage.output_tokens": step.usage.output_tokens,
        }


def _mark_failed(span: trace.Span, code: str) -> None:
    span.set_attribute("error.type", code)
    span.set_status(StatusCode.ERROR)


def _context(trace_parent: str | None) -> Context:
    return _W3C.extract({"traceparent": trace_parent}) if trace_parent else Context()


def _header(context: Context | None) -> str | None:
    carrier: dict[str, str] = {}
    _W3C.inject(carrier, context)
    return carrier.get("traceparent")
