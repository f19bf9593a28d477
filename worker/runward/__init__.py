"""Runward runs LLM agents unattended. The public API is what this package and `runward.testing` export."""

import lazy_loader

# The exports are listed in __init__.pyi. Each loads on first use, so a module of tools never waits for SQLAlchemy.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
