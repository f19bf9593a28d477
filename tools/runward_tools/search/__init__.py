"""Where `research_search` looks: a local corpus or a search service."""

import lazy_loader

# Each loads on first use, so that reading the settings does not wait for httpx.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
