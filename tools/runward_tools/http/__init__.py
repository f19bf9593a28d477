"""The HTTP client that tools get. Every request, redirect, address and answer passes the network policy."""

from runward_tools.http.errors import RefusedError
from runward_tools.http.network import Network

__all__ = ["Network", "RefusedError"]
