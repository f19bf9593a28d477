"""A model's price and context size: from the settings, else from the list that genai-prices ships."""

from datetime import UTC, datetime
from decimal import Decimal
from functools import cache
from typing import TYPE_CHECKING

from runward.llm.profiles import profile_of
from runward.settings.models import ModelSettings
from runward_policies.calls.budget import Price

if TYPE_CHECKING:
    from genai_prices.types import ModelInfo, TieredPrices


def price_of(settings: ModelSettings, input_tokens: int) -> Price | None:
    """The price, as of now, of a call with so long a prompt. None is unknown, which is not zero."""
    if settings.price is not None:
        return settings.price
    model = _listed(settings.base_url, settings.name)
    if model is None:
        return None
    if settings.name.endswith(":free"):
        return Price(input=Decimal(0), output=Decimal(0))
    listed = model.get_prices(datetime.now(UTC))
    fresh, written, cached, output = (
        _in_tier(rate, input_tokens)
        for rate in (listed.input_mtok, listed.cache_write_mtok, listed.cache_read_mtok, listed.output_mtok)
    )
    if fresh is None or output is None:
        return None
    if written is not None and "gpt-" in model.id:
        # These models write fresh input to their cache unasked, and a cap must hold at the dearer rate.
        fresh = max(fresh, written)
    return Price(input=fresh, output=output, cached_input=cached)


def context_tokens_of(settings: ModelSettings) -> int:
    if settings.context_tokens is not None:
        return settings.context_tokens
    # A model with a configured price never loads the list, which is slow to import.
    model = _listed(settings.base_url, settings.name) if settings.price is None else None
    return (model and model.context_window) or profile_of(settings).context_tokens


@cache
def _listed(base_url: str, name: str) -> "ModelInfo | None":
    """Found by host and name, never by name alone: a local server may call its model anything."""
    if not base_url.startswith("https://"):
        return None
    from genai_prices.data_snapshot import get_snapshot

    try:
        return get_snapshot().find_provider_model(name, None, None, base_url)[1]
    except LookupError:
        return None


def _in_tier(rate: "Decimal | TieredPrices | None", input_tokens: int) -> Decimal | None:
    if rate is None or isinstance(rate, Decimal):
        return rate
    return next((tier.price for tier in reversed(rate.tiers) if input_tokens > tier.start), rate.base)
