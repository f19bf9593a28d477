"""Prices and context sizes from the list that genai-prices ships. It is slow to import, so it is loaded lazily."""

from datetime import UTC, datetime
from decimal import Decimal
from functools import cache

from genai_prices.data_snapshot import get_snapshot
from genai_prices.types import ModelInfo, TieredPrices

from runward_policies.calls.budget import Price


@cache
def find(base_url: str, name: str) -> ModelInfo | None:
    """By host and name, never by name alone: a local server may call its model anything."""
    try:
        return get_snapshot().find_provider_model(name, None, None, base_url)[1]
    except LookupError:
        return None


def price(base_url: str, name: str, input_tokens: int, writes_cache: bool) -> Price | None:
    model = find(base_url, name)
    if model is None:
        return None
    if name.endswith(":free"):
        return Price(input=Decimal(0), output=Decimal(0))
    listed = model.get_prices(datetime.now(UTC))
    fresh, written, cached, output = (
        _in_tier(rate, input_tokens)
        for rate in (listed.input_mtok, listed.cache_write_mtok, listed.cache_read_mtok, listed.output_mtok)
    )
    if fresh is None or output is None:
        return None
    if written is not None and "gpt-" in model.id:
        # These models write fresh input to their cache unasked, and a cap must hold at the higher rate.
        fresh = max(fresh, written)
    return Price(input=fresh, output=output, cached_input=cached, cache_write=written if writes_cache else None)


def _in_tier(rate: Decimal | TieredPrices | None, input_tokens: int) -> Decimal | None:
    if rate is None or isinstance(rate, Decimal):
        return rate
    return next((tier.price for tier in reversed(rate.tiers) if input_tokens > tier.start), rate.base)
