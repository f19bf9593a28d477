"""One question to a model: reserved before it is sent, recorded after, and tried again if that can help."""

import asyncio
import json
import random
import time
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal

from runward.engine import images
from runward.engine.context import TOKENS_PER_PROMPT
from runward.engine.endpoint import Endpoint
from runward.engine.model import BatchModel, ModelError, Prompt, Usage, UserMessage
from runward.engine.outcomes import Deferred, Interruption, LimitReached, Waiting
from runward.engine.state import RunState
from runward.engine.steps import BatchedCall, Failure, ModelStep, Position
from runward.engine.waits import MODEL_UNAVAILABLE, PROVIDER_BATCH, Wait
from runward_policies.calls.budget import Allowance, Reservation, exhausted, reserve
from runward_policies.source import Image
from runward_policies.verdict import Verdict
from runward_tools.core.excerpt import size_of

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
MAX_ASIDE_BYTES = 48_000
# A tool that asks a model is still running, so its calls cannot wait for a provider batch.
BATCHED_PURPOSES = ("loop", "best_answer", "route", "audit", "judge")
_IN_BATCH = "Its model call goes through a provider batch, which can take up to 24 hours."
_MODEL_IS_DOWN = exhausted(MODEL_UNAVAILABLE, "The model went down while the call waited for its limits.")


@dataclass(frozen=True, slots=True)
class Question:
    position: Position
    purpose: str
    prompt: Prompt
    most_tokens: Callable[[str], int]  # what the prompt can take at most, by the model's name
    limit: Verdict | None = None
    dropped: int = 0

    @classmethod
    def aside(
        cls, position: Position, purpose: str, instructions: str, text: str, shown: Sequence[Image] = ()
    ) -> "Question":
        """One that stands outside the conversation, as those of tools, routers and auditors do."""
        most_tokens = size_of(instructions) + size_of(text) + images.tokens(shown) + TOKENS_PER_PROMPT
        return cls(position, purpose, Prompt(instructions, [UserMessage(text, shown)]), lambda _: most_tokens)


def aside_room(endpoints: Sequence[Endpoint]) -> int:
    """How many bytes of text an aside can take."""
    return min(MAX_ASIDE_BYTES, *(endpoint.model.context_tokens for endpoint in endpoints))


class ModelCaller:
    def __init__(self, run: RunState, *, waits_for_outages: bool = True) -> None:
        self._run = run
        # Tools ask concurrently, and each reservation has to see the ones before it.
        self._reserving = asyncio.Lock()
        self._in_flight: set[asyncio.Event] = set()
        skipped = any(resolution.status == "skipped" for resolution in run.journal.resolutions.values())
        self._skips_outages = skipped or not waits_for_outages

    async def ask(
        self,
        question: Question,
        endpoints: Sequence[Endpoint],
        shorter: Callable[[], Awaitable[Question | None]] | None = None,
    ) -> ModelStep:
        """The successful step at the question's position. Raises `ModelError` or `LimitReached`."""
        usable = list(endpoints)

        async def attempt(latest: ModelStep | None) -> ModelStep:
            nonlocal question
            step = None
            if latest and latest.status == "batched" and not latest.inherited:
                step, prompt = self._read_batched(latest, question.prompt, endpoints)
                question = replace(question, prompt=prompt)
            while step is None:
                endpoint = await self._next_endpoint(question.position, usable, endpoints)
                step = await self._attempt(question, endpoint)
            kind, message = step.failure and step.failure.kind, (step.error or {}).get("message", "")
            if kind == "moderation":  # the prompt is at fault, so no other try can help
                raise ModelError("moderation", message)
            if kind == "context_length":
                if shorter and (shortened := await shorter()):
                    question = shortened
                else:
                    usable[:] = [each for each in usable if not self._is_too_small(each, question)]
                if not usable:
                    raise ModelError("context_length", message)
            return step

        return await self._run.step(question.position, attempt)

    async def _next_endpoint(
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
            if not (up := [pair for pair in ready_at if not self._is_down(pair[1])]):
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

    def _is_too_small(self, endpoint: Endpoint, question: Question) -> bool:
        failures = (step.failure for step in self._failures(question.position) if step.dropped >= question.dropped)
        return any(it and (it.endpoint, it.kind) == (endpoint.key, "context_length") for it in failures)

    def _ready_at(self, position: Position, endpoint: Endpoint) -> float | None:
        """When this endpoint may be asked (again), or None if it has had its tries."""
        own = [(step, it) for step in self._failures(position) if (it := step.failure) and it.endpoint == endpoint.key]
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

    def _is_down(self, endpoint: Endpoint) -> bool:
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
                if self._is_down(endpoint):
                    return
                await asyncio.sleep(seconds)

    async def _attempt(self, question: Question, endpoint: Endpoint) -> ModelStep | None:
        """None if nothing was sent, because the model went down first."""
        run, model = self._run, endpoint.model
        prompt = await images.loaded(question.prompt, run.journal, vision=endpoint.settings.vision)
        step = run.begin(
            ModelStep(
                position=question.position,
                name=model.name,
                purpose=question.purpose,
                tools=[] if prompt.forbid_tools else [tool.name for tool in prompt.tools],
                limit=question.limit,
                dropped=question.dropped,
            )
        )
        settled, tokens = asyncio.Event(), question.most_tokens(model.name)
        is_batched = run.journal.uses_provider_batch and question.purpose in BATCHED_PURPOSES
        batch_model = endpoint.batch_model if is_batched else None
        try:
            if not (reserved := await self._reserve(step, endpoint, tokens, settled, batch_model)):
                return None
            step = reserved
            if batch_model:
                # Nothing awaits from here on, so the call is stored in the commit that suspends the run.
                request = batch_model.request(prompt, step.max_output_tokens).decode()
                run.record(replace(step, status="batched"))
                run.journal.record_batched(step.seq, BatchedCall(endpoint.key, request))
                run.wait(Wait(PROVIDER_BATCH, step.seq, _IN_BATCH))
            await run.journal.commit()
            return run.record(await self._send(step, prompt, endpoint))
        finally:
            if run.journal.steps.get(step.seq) is step:  # it was cancelled, as when the tool that asked timed out
                run.record(run.finished(step, "lost"))
            self._in_flight.discard(settled)
            settled.set()

    async def _reserve(
        self,
        step: ModelStep,
        endpoint: Endpoint,
        prompt_tokens: int,
        settled: asyncio.Event,
        batch_model: BatchModel | None,
    ) -> ModelStep | None:
        """Record the step at the most that it can cost, which is what it stays at if its outcome is lost."""
        run, price = self._run, (batch_model.batch_price if batch_model else endpoint.model.price)(prompt_tokens)

        def plan(shared: Sequence[Allowance]) -> Reservation | Verdict:
            if self._is_down(endpoint):
                return _MODEL_IS_DOWN
            return reserve([*run.allowances(), *shared], prompt_tokens, endpoint.max_output_tokens, price)

        async with self._reserving:
            # The run's other calls will give back most of what they have reserved.
            while self._in_flight and (isinstance(own := plan(()), Verdict) or own.lowered_by):
                await next(iter(self._in_flight)).wait()
            reserved = await run.journal.reserve(step.seq, endpoint.key, plan, batched=bool(batch_model))
            if reserved is _MODEL_IS_DOWN:
                return None
            if isinstance(reserved, Verdict):
                raise LimitReached(reserved)
            step = step.changed(
                max_output_tokens=reserved.output_tokens,
                lowered_by=reserved.lowered_by,
                usage=Usage(reserved.input_tokens, output_tokens=reserved.output_tokens, estimated=True),
                price=price,
                usd=reserved.usd,
                started_at=time.time(),
            )
            self._in_flight.add(settled)
            return run.record(step)

    async def _send(self, step: ModelStep, prompt: Prompt, endpoint: Endpoint) -> ModelStep:
        run, model = self._run, endpoint.model
        try:
            async with asyncio.timeout(run.seconds_left):
                reply, usage = await endpoint.complete(prompt, step.max_output_tokens)
        except TimeoutError:
            endpoint.failed_at = time.time()  # perhaps it hangs for everyone
            run.record(run.finished(step, "timeout", error={"error": "timeout", "message": "The run's time ran out."}))
            raise run.out_of_time() from None
        except ModelError as error:
            return self._failed(step, endpoint, error)
        price = model.price(usage.input_tokens)
        return run.finished(step, "ok", reply=reply).changed(usage=usage, price=price, usd=usage.cost(price))

    def _read_batched(self, step: ModelStep, prompt: Prompt, endpoints: Sequence[Endpoint]) -> tuple[ModelStep, Prompt]:
        """The step with its outcome, and what to ask if that is a failure. Its cost was settled with its result."""
        run, call = self._run, self._run.journal.batched.get(step.seq)
        model = next((each.batch_model for each in endpoints if call and each.key == call.endpoint), None)
        if not (call and call.result and model):  # the settings no longer have its model
            return replace(step, status="lost"), prompt
        try:
            reply, usage = model.read_batched(call.result, call.request, prompt, step.max_output_tokens)
            step = replace(run.finished(step, "ok", reply=reply), usage=step.usage if usage.estimated else usage)
        except ModelError as error:
            # It goes into the next batch at once, and says nothing about the model's health now.
            kind = "batch" if error.lesser or error.kind in ("passing", "throttled") else error.kind
            step = run.finished(step, "error", error={"error": error.kind, "message": str(error)})
            step, prompt = replace(step, failure=Failure(call.endpoint, kind, 0)), error.lesser or prompt
        return run.record(replace(step, duration_ms=None)), prompt  # the wait is none of the run's time

    def _failed(self, step: ModelStep, endpoint: Endpoint, error: ModelError) -> ModelStep:
        backoff = min(FIRST_BACKOFF_SECONDS * 2 ** min(step.attempt - 1, 10), MAX_BACKOFF_SECONDS)
        # The jitter keeps runs that failed together from coming back together.
        wait = min(error.retry_after or backoff * random.uniform(0.75, 1), MAX_RETRY_AFTER_SECONDS)
        now = time.time()
        if error.kind == "throttled":
            # Unless told how long, all pause no longer than it has been since the model took a request.
            endpoint.pace.slow_down(now, wait if error.retry_after else min(wait, now - endpoint.worked_at))
        elif error.kind in ("passing", "final"):
            endpoint.failing_until = now + FALLBACK_SECONDS
        step = self._run.finished(step, "error", error={"error": error.kind, "message": str(error)})
        step = replace(step, failure=Failure(endpoint.key, error.kind, now + wait))
        return step if error.maybe_billed else replace(step, usage=Usage(), usd=Decimal(0))
