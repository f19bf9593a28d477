"""A model's price and context size: from the settings, else from the price list."""

from decimal import Decimal

from runward import llm
from runward.settings.models import ModelSettings
from runward.settings.providers import APIS
from runward_policies.calls.budget import Price


def price_of(settings: ModelSettings, input_tokens: int) -> Price | None:
    """The price, as of now, of a call with so long a prompt. None is unknown, which is not zero."""
    price, factor = settings.price, APIS[settings.api].cache_write_factor
    if _needs_list(settings):
        price = llm.price_list.price(settings.base_url, settings.name, input_tokens, writes_cache=bool(factor))
    if price and factor and price.cache_write is None:
        return price.model_copy(update={"cache_write": price.input * Decimal(factor)})
    return price


def context_tokens_of(settings: ModelSettings) -> int:
    if settings.context_tokens is not None:
        return settings.context_tokens
    model = llm.price_list.find(settings.base_url, settings.name) if _needs_list(settings) else None
    return (model and model.context_window) or settings.effective_profile().context_tokens


def _needs_list(settings: ModelSettings) -> bool:
    return settings.price is None and settings.base_url.startswith("https://")
