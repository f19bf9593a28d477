"""The boundary to model providers: whatever they send becomes a `Reply` or a `ModelError`."""

import lazy_loader

# genai-prices is slow to import, and a model with a configured price never needs it.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
