"""One question to a model: reserved before it is sent, recorded after, and tried again if that can help."""

import asyncio
import random
import time
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal

from runward.engine.context import TOKENS_PER_PROMPT
from runward.engine.model import Model, ModelError, Prompt, Usage, UserMessage
from runward.engine.outcomes import Deferred, Interruption, LimitReached
from runward.engine.state import RunState
from runward.engine.steps import Failure, ModelStep, Position
from runward.settings.models import ModelSettings
from runward_policies.calls.budget import Allowance, Reservation, reserve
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
OUTAGE_SECONDS = 30
MAX_ASIDE_BYTES = 48_000


@dataclass(slots=True)
class Endpoint:
    """A configured model. All runs of a worker share it, and so back off together."""

    key: str
    settings: ModelSettings
    model: Model
    throttled_until: float = 0
    failing_until: float = 0

    @property
    def max_output_tokens(self) -> int:
        return min(self.settings.max_output_tokens, self.model.context_tokens // 4)


@dataclass(frozen=True, slots=True)
class Question:
    position: Position
    purpose: str
    prompt: Prompt
    most_tokens: Callable[[str], int]  # what the prompt can take at most, by the model's name
    limit: Verdict | None = None
    dropped: int = 0

    @classmethod
    def aside(cls, position: Position, purpose: str, instructions: str, text: str) -> "Question":
        """One that stands outside the conversation, as those of tools, routers and auditors do."""
        most_tokens = size_of(instructions) + size_of(text) + TOKENS_PER_PROMPT
        return cls(position, purpose, Prompt(instructions, [UserMessage(text)]), lambda _: most_tokens)


def aside_room(endpoints: Sequence[Endpoint]) -> int:
    """How many bytes of text an aside can take."""
    return min(MAX_ASIDE_BYTES, *(endpoint.model.context_tokens for endpoint in endpoints))


class ModelCaller:
    def __init__(self, run: RunState) -> None:
        self._run = run
        # Tools ask concurrently, and each reservation has to see the ones before it.
        self._reserving = asyncio.Lock()
        self._in_flight: set[asyncio.Event] = set()

    async def ask(
        self,
        question: Question,
        endpoints: Sequence[Endpoint],
        shorter: Callable[[], Awaitable[Question | None]] | None = None,
    ) -> ModelStep:
        """The successful step at the question's position. Raises `ModelError` or `LimitReached`."""
        usable = list(endpoints)

        async def attempt(_: ModelStep | None) -> ModelStep:
            nonlocal question
            endpoint = await self._next_endpoint(question.position, usable)
            step = await self._attempt(question, endpoint)
            kind, message = step.failure and step.failure.kind, (step.error or {}).get("message", "")
            if kind == "moderation":  # the prompt is at fault, so no other try can help
                raise ModelError("moderation", message)
            if kind == "context_length":
                if shorter and (shortened := await shorter()):
                    question = shortened
                elif len(usable) > 1:
                    usable.remove(endpoint)
                else:
                    raise ModelError("context_length", message)
            return step

        return await self._run.step(question.position, attempt)

    async def _next_endpoint(self, position: Position, endpoints: Sequence[Endpoint]) -> Endpoint:
        failed = [step for step in self._run.attempts(position) if isinstance(step, ModelStep) and not step.inherited]
        failures = [step.failure for step in failed if step.failure]
        while True:
            ready_at = [(at, endpoint) for endpoint in endpoints if (at := _ready_at(endpoint, failures)) is not None]
            if not ready_at:
                raise ModelError("final", [step.error for step in failed if step.error][-1]["message"])
            now = time.time()
            at, endpoint = min(ready_at, key=lambda pair: (max(pair[0], now), pair[1].failing_until > now))
            if at <= now:
                return endpoint
            if at - now > MAX_SECONDS_IN_SLOT:
                raise Interruption(Deferred(at - now))
            with self._run.journal.clock.paused():
                await asyncio.sleep(at - now)

    async def _attempt(self, question: Question, endpoint: Endpoint) -> ModelStep:
        run, model, prompt = self._run, endpoint.model, question.prompt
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
        settled = asyncio.Event()
        try:
            step = await self._reserve(step, endpoint, question.most_tokens(model.name), settled)
            await run.journal.commit()
            return run.record(await self._send(step, prompt, endpoint))
        finally:
            if run.journal.steps.get(step.seq) is step:  # it was cancelled, as when the tool that asked timed out
                run.record(run.finished(step, "lost"))
            self._in_flight.discard(settled)
            settled.set()

    async def _reserve(
        self, step: ModelStep, endpoint: Endpoint, prompt_tokens: int, settled: asyncio.Event
    ) -> ModelStep:
        """Record the step at the most that it can cost, which is what it stays at if its outcome is lost."""
        run, price = self._run, endpoint.model.price(prompt_tokens)

        def plan(shared: Sequence[Allowance]) -> Reservation | Verdict:
            return reserve([*run.allowances(), *shared], prompt_tokens, endpoint.max_output_tokens, price)

        async with self._reserving:
            # The run's other calls will give back most of what they have reserved.
            while self._in_flight and (isinstance(own := plan(()), Verdict) or own.lowered_by):
                await next(iter(self._in_flight)).wait()
            reserved = await run.journal.reserve(step.seq, endpoint.key, plan)
            if isinstance(reserved, Verdict):
                raise LimitReached(reserved)
            step = replace(
                step,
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
        seconds = min(endpoint.settings.timeout, run.seconds_left)
        try:
            async with asyncio.timeout(seconds):
                reply, usage = await model.complete(prompt, step.max_output_tokens)
        except TimeoutError:
            if seconds < endpoint.settings.timeout:
                run.record(
                    run.finished(step, "timeout", error={"error": "timeout", "message": "The run's time ran out."})
                )
                raise run.out_of_time() from None
            message = f"{model.name} gave no reply in {seconds:g} s. Raise models.{endpoint.key}.timeout."
            return self._failed(step, endpoint, ModelError("passing", message, maybe_billed=True))
        except ModelError as error:
            return self._failed(step, endpoint, error)
        price = model.price(usage.input_tokens)
        usd = price.cost(usage.input_tokens, usage.output_tokens, usage.cached_tokens) if price else None
        return replace(run.finished(step, "ok", reply=reply), usage=usage, price=price, usd=usd)

    def _failed(self, step: ModelStep, endpoint: Endpoint, error: ModelError) -> ModelStep:
        backoff = min(FIRST_BACKOFF_SECONDS * 2 ** min(step.attempt - 1, 10), MAX_BACKOFF_SECONDS)
        # The jitter keeps runs that failed together from coming back together.
        wait = min(error.retry_after or backoff * random.uniform(0.75, 1), MAX_RETRY_AFTER_SECONDS)
        now = time.time()
        if error.kind == "throttled":
            endpoint.throttled_until = max(endpoint.throttled_until, now + wait)
        elif error.kind in ("passing", "final"):
            endpoint.failing_until = now + OUTAGE_SECONDS
        step = self._run.finished(step, "error", error={"error": error.kind, "message": str(error)})
        step = replace(step, failure=Failure(endpoint.key, error.kind, now + wait))
        return step if error.maybe_billed else replace(step, usage=Usage(), usd=Decimal(0))


def _ready_at(endpoint: Endpoint, failures: Sequence[Failure]) -> float | None:
    """When this endpoint may be asked (again), or None if it has had its tries."""
    own = [failure for failure in failures if failure.endpoint == endpoint.key]
    kinds = [failure.kind for failure in own]
    tries = kinds.count("passing") + kinds.count("throttled") / THROTTLES_PER_RETRY
    if "final" in kinds or tries > endpoint.settings.retries:
        return None
    return max(endpoint.throttled_until, own[-1].retry_at if own else 0)
