"""A model's price and context size: from the settings, else from the price list."""

from decimal import Decimal

from runward import llm
from runward.settings.models import ModelSettings
from runward_policies.calls.budget import Price

# Anthropic's price for writing to its cache, as a multiple of that for input.
CACHE_WRITE_FACTOR = Decimal("1.25")


def price_of(settings: ModelSettings, input_tokens: int) -> Price | None:
    """The price, as of now, of a call with so long a prompt. None is unknown, which is not zero."""
    price, writes_cache = settings.price, settings.api == "anthropic"
    if _needs_list(settings):
        price = llm.price_list.price(settings.base_url, settings.name, input_tokens, writes_cache)
    if price and writes_cache and price.cache_write is None:
        return price.model_copy(update={"cache_write": price.input * CACHE_WRITE_FACTOR})
    return price


def context_tokens_of(settings: ModelSettings) -> int:
    if settings.context_tokens is not None:
        return settings.context_tokens
    model = llm.price_list.find(settings.base_url, settings.name) if _needs_list(settings) else None
    return (model and model.context_window) or settings.effective_profile().context_tokens


def _needs_list(settings: ModelSettings) -> bool:
    return settings.price is None and settings.base_url.startswith("https://")
