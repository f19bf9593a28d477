"""Runward runs LLM agents unattended. The public API is what this package and `runward.testing` export."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from runward.client import AsyncClient, Client
    from runward.contract import Run
    from runward.errors import (
        ConflictError,
        InvalidArgumentError,
        InvalidTaskError,
        NotFoundError,
        RunwardError,
        SettingsError,
        UnavailableError,
    )
    from runward_tools.core.context import ToolContext
    from runward_tools.core.definition import tool

__all__ = [
    "AsyncClient",
    "Client",
    "ConflictError",
    "InvalidArgumentError",
    "InvalidTaskError",
    "NotFoundError",
    "Run",
    "RunwardError",
    "SettingsError",
    "ToolContext",
    "UnavailableError",
    "tool",
]

_HOMES = {
    "AsyncClient": "runward.client",
    "Client": "runward.client",
    "Run": "runward.contract",
    "ToolContext": "runward_tools.core.context",
    "tool": "runward_tools.core.definition",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        # On first use, so that `runward --help` and a module of tools do not wait for the database libraries.
        if name not in __all__:
            raise AttributeError(f"module 'runward' has no attribute {name!r}")
        return getattr(import_module(_HOMES.get(name, "runward.errors")), name)
