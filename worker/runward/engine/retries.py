"""Which model gets the next try at a call, and when: backoff, fallbacks, and waiting out an outage."""

import asyncio
import json
import random
import time
from collections.abc import Sequence
from dataclasses import replace

from runward.engine.endpoint import Endpoint
from runward.engine.model import ModelError
from runward.engine.outcomes import Deferred, Interruption, Waiting
from runward.engine.state import RunState
from runward.engine.steps import Failure, ModelStep, Position
from runward.engine.waits import MODEL_UNAVAILABLE, Wait

FIRST_BACKOFF_SECONDS = 0.5
MAX_BACKOFF_SECONDS = 30
MAX_RETRY_AFTER_SECONDS = 86_400
# A run that has longer to wait gives its slot to another.
MAX_SECONDS_IN_SLOT = 3
# Being told to wait is no fault, so it uses up the retries this many times more slowly.
THROTTLES_PER_RETRY = 4
# How long a model that has failed stands behind its fallbacks.
FALLBACK_SECONDS = 30
# How often a run looks whether the outage monitor has judged its failure.
RECHECK_SECONDS = 0.2


class Retries:
    def __init__(self, run: RunState, *, waits_for_outages: bool) -> None:
        self._run = run
        skipped = any(resolution.status == "skipped" for resolution in run.journal.resolutions.values())
        self._skips_outages = skipped or not waits_for_outages

    async def next_endpoint(
        self, position: Position, usable: Sequence[Endpoint], chain: Sequence[Endpoint]
    ) -> Endpoint:
        """The first that may be asked, once its time has come. `chain` is the model with all of its fallbacks."""
        while True:
            self._run.journal.before_step()
            ready_at = [(at, endpoint) for endpoint in usable if (at := self._ready_at(position, endpoint)) is not None]
            if not ready_at:
                raise ModelError(
                    "final", [step.error for step in self._failures(position) if step.error][-1]["message"]
                )
            if not (up := [pair for pair in ready_at if not self.is_down(pair[1])]):
                raise self._outage([endpoint for _, endpoint in ready_at], chain)
            now = time.time()
            at, endpoint = min(up, key=lambda pair: (max(pair[0], now), pair[1].failing_until > now))
            if at <= now:
                endpoint.pace.send(now)
                return endpoint
            if at - now > MAX_SECONDS_IN_SLOT:
                raise Interruption(Deferred(at - now))
            with self._run.journal.clock.paused():
                await (asyncio.sleep(at - now) if at > endpoint.pace.ready_at else self._wait_in_line(endpoint))

    def _failures(self, position: Position) -> list[ModelStep]:
        attempts = self._run.attempts(position)
        return [step for step in attempts if isinstance(step, ModelStep) and step.failure and not step.inherited]

    def is_too_small(self, endpoint: Endpoint, position: Position, dropped: int) -> bool:
        """Whether it has refused the prompt as too long with at least so many rounds dropped."""
        return any(
            failure.kind == "context_length" and step.dropped >= dropped
            for step, failure in self._failures_at(position, endpoint)
        )

    def _failures_at(self, position: Position, endpoint: Endpoint) -> list[tuple[ModelStep, Failure]]:
        steps = self._failures(position)
        return [(step, step.failure) for step in steps if step.failure and step.failure.endpoint == endpoint.key]

    def _ready_at(self, position: Position, endpoint: Endpoint) -> float | None:
        """When this endpoint may be asked (again), or None if it has had its tries."""
        own = self._failures_at(position, endpoint)
        if not own:
            return endpoint.pace.ready_at
        step, failure = own[-1]
        failed_at = step.started_at + (step.duration_ms or 0) / 1000
        # A failure is the run's own only once the model has answered a later request, if need be a probe.
        if failure.kind == "passing" and self._waits_for(endpoint) and endpoint.worked_at < failed_at:
            endpoint.failed_at = max(endpoint.failed_at, failed_at)
            if not endpoint.outage:
                return time.time() + RECHECK_SECONDS
            self._run.record(replace(step, failure=replace(failure, kind="outage")))  # which uses up no retry
            return self._ready_at(position, endpoint)
        kinds = [failure.kind for _, failure in own]
        tries = kinds.count("passing") + kinds.count("batch") + kinds.count("throttled") / THROTTLES_PER_RETRY
        if "final" in kinds or tries > endpoint.settings.retries:
            return None
        return max(endpoint.pace.ready_at, failure.retry_at)

    def _waits_for(self, endpoint: Endpoint) -> bool:
        return endpoint.is_monitored and not self._skips_outages

    def is_down(self, endpoint: Endpoint) -> bool:
        return self._waits_for(endpoint) and endpoint.outage is not None

    def _outage(self, down: Sequence[Endpoint], chain: Sequence[Endpoint]) -> Exception:
        """What suspends the run until one of these models is back, or fails it if it has waited long enough."""
        journal, cause = self._run.journal, down[0].outage
        seconds = max(endpoint.settings.outage_seconds for endpoint in down)
        # The call may have no step yet, and may wait more than once, so its waits count on from the last reply's.
        replies = (seq for seq, step in journal.steps.items() if isinstance(step, ModelStep) and step.status == "ok")
        seq = max(replies, default=0)
        while resolution := journal.resolutions.get((seq, MODEL_UNAVAILABLE)):
            if resolution.status == "expired":
                return ModelError("final", f"{cause} It was still down after {seconds:g} s (outage_seconds).")
            seq += 1
        subject = json.dumps({endpoint.key: endpoint in down for endpoint in chain})
        detail = f"It goes on when its model is back, and waits up to {seconds:g} s for that. {cause}"
        return Interruption(Waiting([Wait(MODEL_UNAVAILABLE, seq, detail, seconds, subject)]))

    async def _wait_in_line(self, endpoint: Endpoint) -> None:
        async with endpoint.pace.line:
            while 0 < (seconds := endpoint.pace.ready_at - time.time()) <= MAX_SECONDS_IN_SLOT:
                self._run.journal.before_step()
                if self.is_down(endpoint):
                    return
                await asyncio.sleep(seconds)


def back_off(endpoint: Endpoint, error: ModelError, attempt: int) -> Failure:
    """Slows the endpoint down for all runs, and says when this call may ask it again."""
    backoff = min(FIRST_BACKOFF_SECONDS * 2 ** min(attempt - 1, 10), MAX_BACKOFF_SECONDS)
    # The jitter keeps runs that failed together from coming back together.
    wait = min(error.retry_after or backoff * random.uniform(0.75, 1), MAX_RETRY_AFTER_SECONDS)
    now = time.time()
    if error.kind == "throttled":
        # Unless told how long, all pause no longer than it has been since the model took a request.
        endpoint.pace.slow_down(now, wait if error.retry_after else min(wait, now - endpoint.worked_at))
    elif error.kind in ("passing", "final"):
        endpoint.failing_until = now + FALLBACK_SECONDS
    return Failure(endpoint.key, error.kind, now + wait)
