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

    def cost(self, input_tokens: int, output_tokens: int, cached_tokens: int = 0) -> Decimal:
        cached_price = self.input if self.cached_input is None else self.cached_input
        fresh_tokens = input_tokens - cached_tokens
        return (fresh_tokens * self.input + cached_tokens * cached_price + output_tokens * self.output) / MILLION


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
    return Reservation(prompt_tokens, output, price.cost(prompt_tokens, output) if price else None, lowered_by)


def exhausted(rule: str, detail: str) -> Verdict:
    return Verdict("budget", "deny", rule, detail)


def _output_room(allowance: Allowance, prompt_tokens: int, wanted: int, price: Price | None) -> int:
    room = wanted
    if allowance.tokens is not None:
        room = min(room, allowance.tokens - prompt_tokens)
    if allowance.usd is not None:
        if price is None or (left := allowance.usd - price.cost(prompt_tokens, 0)) < 0:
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
