"""Rules about what text may leave: masks, leaks, links and schemas."""

import lazy_loader

# `schemas` loads on first use: jsonschema is slow to import, and most agents have no schema.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
