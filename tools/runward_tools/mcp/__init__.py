"""The tools of MCP servers, as ordinary tools."""

import lazy_loader

# Each loads on first use. Only `connection` needs the mcp package, which is optional and slow to import.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
