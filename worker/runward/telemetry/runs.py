"""What is reported about one attempt at a run."""

import logging
from collections.abc import Collection

from runward.engine.outcomes import Finished, Outcome, Waiting
from runward.engine.steps import ModelStep, Step, ToolStep
from runward.settings.models import ModelSettings
from runward.telemetry import metrics
from runward.telemetry.spans import RunSpan
from runward_policies.verdict import Verdict

UNKNOWN_TOOL = "unknown"
log = logging.getLogger(__name__)


class RunObserver:
    def __init__(
        self, run_id: str, agent: str, trace_parent: str | None, models: Collection[ModelSettings], *, rehearsal: bool
    ) -> None:
        self._run_id = run_id
        self._agent = agent
        self._is_counted = not rehearsal  # an evaluation's failures are no reason for an alert
        self._span = RunSpan(run_id, agent, trace_parent, models)

    def step(self, step: Step) -> None:
        """A step has got a new status."""
        if step.status in ("started", "batched") or step.inherited or step.kind in ("review", "rule", "turn"):
            return
        # The name of a tool that the agent does not have is the model's own text.
        name = UNKNOWN_TOOL if isinstance(step, ToolStep) and step.effect is None else step.name
        self._span.step(step, name)
        if not self._is_counted:
            return
        metrics.STEPS.labels(step.kind, name, step.status).inc()
        if step.duration_ms is not None:
            metrics.STEP_SECONDS.labels(step.kind, name).observe(step.duration_ms / 1000)
        if isinstance(step, ModelStep):
            metrics.TOKENS.labels(self._agent, name, "input").inc(step.usage.input_tokens)
            metrics.TOKENS.labels(self._agent, name, "output").inc(step.usage.output_tokens)
        if isinstance(step, ModelStep) and step.usd is not None:
            metrics.COST.labels(self._agent, name).inc(float(step.usd))

    def verdict(self, seq: int, verdict: Verdict) -> None:
        """A policy has given a verdict that this run had not recorded before."""
        self._span.verdict(seq, verdict)
        if self._is_counted:
            metrics.VERDICTS.labels(verdict.policy, verdict.verdict, verdict.rule).inc()

    def end(self, outcome: Outcome | None) -> None:
        """The attempt is over; with no outcome if it lost its lease or failed inside Runward."""
        self._span.end(outcome)
        facts = {"run_id": self._run_id, "agent": self._agent}
        if isinstance(outcome, Finished):
            if self._is_counted:
                metrics.RUNS_ENDED.labels(self._agent, outcome.status, outcome.reason or "").inc()
            log.info("The run has ended.", extra=facts | {"status": outcome.status, "reason": outcome.reason})
        elif isinstance(outcome, Waiting) and outcome.needs_person:
            log.info("The run waits for a person or a signal.", extra=facts | {"status": "waiting"})
