"""One question to a model: reserved before it is sent, recorded after, and tried again if that can help."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal

from runward.engine import images
from runward.engine.context import TOKENS_PER_PROMPT
from runward.engine.endpoint import Endpoint
from runward.engine.model import BatchModel, ModelError, Prompt, Usage, UserMessage
from runward.engine.outcomes import LimitReached
from runward.engine.retries import Retries, back_off
from runward.engine.state import RunState
from runward.engine.steps import BatchedCall, Failure, ModelStep, Position
from runward.engine.waits import MODEL_UNAVAILABLE, PROVIDER_BATCH, Wait
from runward_policies.calls.budget import Allowance, Reservation, exhausted, reserve
from runward_policies.source import Image
from runward_policies.verdict import Verdict
from runward_tools.core.excerpt import size_of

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
        self._retries = Retries(run, waits_for_outages=waits_for_outages)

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
                endpoint = await self._retries.next_endpoint(question.position, usable, endpoints)
                step = await self._attempt(question, endpoint)
            kind, message = step.failure and step.failure.kind, (step.error or {}).get("message", "")
            if kind == "moderation":  # the prompt is at fault, so no other try can help
                raise ModelError("moderation", message)
            if kind == "context_length":
                if shorter and (shortened := await shorter()):
                    question = shortened
                else:
                    position, dropped = question.position, question.dropped
                    usable[:] = [each for each in usable if not self._retries.is_too_small(each, position, dropped)]
                if not usable:
                    raise ModelError("context_length", message)
            return step

        return await self._run.step(question.position, attempt)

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
            if self._retries.is_down(endpoint):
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
            step = self._failed(step, error, back_off(endpoint, error, step.attempt))
            return step if error.maybe_billed else replace(step, usage=Usage(), usd=Decimal(0))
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
            step, prompt = self._failed(step, error, Failure(call.endpoint, kind, 0)), error.lesser or prompt
        return run.record(replace(step, duration_ms=None)), prompt  # the wait is none of the run's time

    def _failed(self, step: ModelStep, error: ModelError, failure: Failure) -> ModelStep:
        failed = self._run.finished(step, "error", error={"error": error.kind, "message": str(error)})
        return replace(failed, failure=failure)
