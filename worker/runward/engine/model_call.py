"""One question to a model: reserved before it is sent, recorded after, and tried again if that can help."""

import asyncio
import random
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from runward.engine.context import TOKENS_PER_PROMPT
from runward.engine.model import Model, ModelError, Prompt, Usage, UserMessage
from runward.engine.outcomes import Deferred, Interruption, LimitReached
from runward.engine.state import RunState
from runward.engine.steps import NO_USAGE, Position, Step, reply_to_json
from runward.settings.models import ModelSettings
from runward_policies.calls.budget import reserve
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
MAX_ASIDE_TOKENS = 2048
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
    max_output_tokens: int | None = None
    detail: dict[str, Any] | None = None

    @classmethod
    def aside(cls, position: Position, purpose: str, instructions: str, text: str) -> "Question":
        """One that stands outside the conversation, as those of tools, routers and auditors do."""
        most_tokens = size_of(instructions) + size_of(text) + TOKENS_PER_PROMPT
        return cls(
            position, purpose, Prompt(instructions, [UserMessage(text)]), lambda _: most_tokens, MAX_ASIDE_TOKENS
        )


def aside_room(endpoints: Sequence[Endpoint]) -> int:
    """How many bytes of text an aside can take."""
    return min(MAX_ASIDE_BYTES, *(endpoint.model.context_tokens for endpoint in endpoints))


class Asker:
    def __init__(self, run: RunState) -> None:
        self._run = run
        # Tools ask concurrently, and each reservation has to see the ones before it.
        self._reserving = asyncio.Lock()

    async def ask(self, question: Question, endpoints: Sequence[Endpoint]) -> Step:
        """The successful step at the question's position. Raises `ModelError` or `LimitReached`."""
        step = self._run.latest(question.position)
        while step is None or step.status != "ok":
            endpoint = await self._next_endpoint(question.position, endpoints)
            step = await self._attempt(question, endpoint)
        return step

    async def _next_endpoint(self, position: Position, endpoints: Sequence[Endpoint]) -> Endpoint:
        failures = [step for step in self._run.attempts(position) if "failure" in step.detail and not step.inherited]
        while True:
            ready_at = [(at, endpoint) for endpoint in endpoints if (at := _ready_at(endpoint, failures)) is not None]
            if not ready_at:
                raise ModelError("final", failures[-1].result["message"])
            now = time.time()
            at, endpoint = min(ready_at, key=lambda pair: (max(pair[0], now), pair[1].failing_until > now))
            if at <= now:
                return endpoint
            if at - now > MAX_SECONDS_IN_SLOT:
                raise Interruption(Deferred(at - now))
            with self._run.journal.clock.paused():
                await asyncio.sleep(at - now)

    async def _attempt(self, question: Question, endpoint: Endpoint) -> Step:
        run, model = self._run, endpoint.model
        step = run.begin(
            question.position,
            kind="model",
            name=model.name,
            purpose=question.purpose,
            detail=question.detail or {},
        )
        prompt_tokens = question.most_tokens(model.name)
        wanted = min(endpoint.max_output_tokens, question.max_output_tokens or endpoint.max_output_tokens)
        async with run.journal.turn(step.seq, endpoint.key, prompt_tokens + wanted):
            step = await self._announce(step, question, model, prompt_tokens, wanted)
            seconds = min(endpoint.settings.timeout, run.seconds_left)
            try:
                async with asyncio.timeout(seconds):
                    reply, usage = await model.complete(question.prompt, step.usage.output_tokens)
            except TimeoutError:
                if seconds < endpoint.settings.timeout:
                    run.settle(step, "timeout", {"error": "timeout", "message": "The run's time ran out."})
                    raise run.out_of_time() from None
                message = f"{model.name} gave no reply in {seconds:g} s. Raise models.{endpoint.key}.timeout."
                return self._fail(step, endpoint, ModelError("passing", message, maybe_billed=True))
            except ModelError as error:
                return self._fail(step, endpoint, error)
            except asyncio.CancelledError:  # the tool that asked has timed out
                run.settle(step, "lost", None)
                raise
            price = model.price(usage.input_tokens)
            usd = price.cost(usage.input_tokens, usage.output_tokens, usage.cached_tokens) if price else None
            echo = {"echo": reply.echo} if reply.echo else None
            return run.settle(step, "ok", reply_to_json(reply), echo, usage=usage, price=price, usd=usd)

    async def _announce(self, step: Step, question: Question, model: Model, prompt_tokens: int, wanted: int) -> Step:
        """Commit the step at the most that it can cost, which is what it stays at if its outcome is lost."""
        run, price = self._run, model.price(prompt_tokens)
        async with self._reserving:
            reserved = await run.journal.reserve(
                step.seq, lambda shared: reserve([*run.allowances(), *shared], prompt_tokens, wanted, price)
            )
            if isinstance(reserved, Verdict):
                raise LimitReached(reserved)
            tools = [tool.name for tool in question.prompt.tools]
            step = step._replace(
                arguments={"tools": tools, "max_output_tokens": reserved.output_tokens},
                detail=step.detail | ({"lowered_by": reserved.lowered_by} if reserved.lowered_by else {}),
                usage=Usage(reserved.input_tokens, output_tokens=reserved.output_tokens, estimated=True),
                price=price,
                usd=reserved.usd,
                started_at=time.time(),
            )
            run.journal.record(step)
        await run.journal.commit()
        return step

    def _fail(self, step: Step, endpoint: Endpoint, error: ModelError) -> Step:
        backoff = min(FIRST_BACKOFF_SECONDS * 2 ** min(step.attempt - 1, 10), MAX_BACKOFF_SECONDS)
        # The jitter keeps runs that failed together from coming back together.
        wait = min(error.retry_after or backoff * random.uniform(0.75, 1), MAX_RETRY_AFTER_SECONDS)
        now = time.time()
        failure = {"failure": {"endpoint": endpoint.key, "kind": error.kind, "retry_at": now + wait}}
        refund = {} if error.maybe_billed else {"usage": NO_USAGE, "usd": Decimal(0)}
        step = self._run.settle(step, "error", {"error": error.kind, "message": str(error)}, failure, **refund)
        if error.kind in ("context_length", "moderation"):  # the prompt is at fault, so no other try can help
            raise ModelError(error.kind, step.result["message"])
        if error.kind == "throttled":
            endpoint.throttled_until = max(endpoint.throttled_until, now + wait)
        else:
            endpoint.failing_until = now + OUTAGE_SECONDS
        return step


def _ready_at(endpoint: Endpoint, failures: Sequence[Step]) -> float | None:
    """When this endpoint may be asked (again), or None if it has had its tries."""
    own = [step.detail["failure"] for step in failures if step.detail["failure"]["endpoint"] == endpoint.key]
    kinds = [failure["kind"] for failure in own]
    tries = kinds.count("passing") + kinds.count("throttled") / THROTTLES_PER_RETRY
    if "final" in kinds or tries > endpoint.settings.retries:
        return None
    return float(max(endpoint.throttled_until, own[-1]["retry_at"] if own else 0))
