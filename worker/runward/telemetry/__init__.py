"""Logs, metrics and spans. They hold ids, codes and counts, never content."""

import lazy_loader

# A client that only reads runs never waits for OpenTelemetry, and its SDK need not be installed.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
