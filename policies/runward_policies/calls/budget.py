"""What a model call may cost, decided before it is sent."""

from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal
from typing import Annotated

from pydantic import Field, PositiveInt

from runward_policies.verdict import Rules, Verdict

Usd = Annotated[Decimal, Field(ge=0, le=1_000_000)]
Seconds = Annotated[float, Field(gt=0, le=366 * 86_400)]
MILLION = 1_000_000
# A reply with less room than this would be cut off and paid for all the same.
MIN_OUTPUT_TOKENS = 16


class Budget(Rules):
    rounds: PositiveInt = 10
    tokens: PositiveInt = 200_000
    usd: Usd | None = None
    seconds: Seconds = 600

    def lowered(self, **caps: Decimal | float | None) -> "Budget":
        """This budget, with each of `caps` applied only where it is tighter."""
        lower = {
            name: cap
            for name, cap in caps.items()
            if cap is not None and (getattr(self, name) is None or cap < getattr(self, name))
        }
        return self.model_copy(update=lower)


class Price(Rules):
    """USD per million tokens."""

    input: Usd
    output: Usd
    cached_input: Usd | None = None
    cache_write: Usd | None = None

    def cost(self, input_tokens: int, output_tokens: int, cached_tokens: int = 0, written_tokens: int = 0) -> Decimal:
        cached_price = self.input if self.cached_input is None else self.cached_input
        write_price = self.input if self.cache_write is None else self.cache_write
        fresh = (input_tokens - cached_tokens - written_tokens) * self.input
        cache = cached_tokens * cached_price + written_tokens * write_price
        return (fresh + cache + output_tokens * self.output) / MILLION

    def most(self, input_tokens: int, output_tokens: int) -> Decimal:
        """The cost at worst, which is when the whole prompt is written to the cache."""
        return max(self.cost(input_tokens, output_tokens, 0, written) for written in (0, input_tokens))


@dataclass(frozen=True, slots=True)
class Allowance:
    """What is left under one cap."""

    rule: str  # becomes the run's `reason` when this cap stops it
    tokens: int | None = None
    usd: Decimal | None = None


@dataclass(frozen=True, slots=True)
class Reservation:
    """The most that one model call can cost."""

    input_tokens: int
    output_tokens: int
    usd: Decimal | None
    lowered_by: str | None = None  # the cap that left less output than was wanted


def reserve(
    allowances: Iterable[Allowance], prompt_tokens: int, wanted_output: int, price: Price | None
) -> Reservation | Verdict:
    """Fit a call under every cap by lowering its output limit, or name the cap that it cannot fit under."""
    output, lowered_by = wanted_output, None
    for allowance in allowances:
        room = _output_room(allowance, prompt_tokens, wanted_output, price)
        if room < min(MIN_OUTPUT_TOKENS, wanted_output):
            return exhausted(allowance.rule, _shortfall(allowance, prompt_tokens))
        if room < output:
            output, lowered_by = room, allowance.rule
    return Reservation(prompt_tokens, output, price.most(prompt_tokens, output) if price else None, lowered_by)


def exhausted(rule: str, detail: str) -> Verdict:
    return Verdict("budget", "deny", rule, detail)


def _output_room(allowance: Allowance, prompt_tokens: int, wanted: int, price: Price | None) -> int:
    room = wanted
    if allowance.tokens is not None:
        room = min(room, allowance.tokens - prompt_tokens)
    if allowance.usd is not None:
        if price is None or (left := allowance.usd - price.most(prompt_tokens, 0)) < 0:
            return 0
        if price.output:
            room = min(room, int(left * MILLION / price.output))
    return room


def _shortfall(allowance: Allowance, prompt_tokens: int) -> str:
    left = []
    if allowance.tokens is not None:
        left.append(f"{max(allowance.tokens, 0)} tokens")
    if allowance.usd is not None:
        left.append(f"${max(allowance.usd, Decimal(0)).normalize():f}")
    return f"{' and '.join(left)} left cannot pay for a model call whose prompt may take {prompt_tokens} tokens."
