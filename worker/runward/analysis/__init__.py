"""For analysts: stored runs exported, pruned, and replayed under another policy."""

import lazy_loader

# `parquet` imports pyarrow, which is slow and optional.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
