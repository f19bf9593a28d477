"""The boundary to model providers: whatever they send becomes a `Reply` or a `ModelError`."""

from typing import TYPE_CHECKING

import lazy_loader

if TYPE_CHECKING:
    from runward.llm import price_list as price_list

__getattr__, __dir__, __all__ = lazy_loader.attach(__name__, ["price_list"])
