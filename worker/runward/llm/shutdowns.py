"""Warnings about models that their provider is going to shut down."""

import asyncio
from contextlib import aclosing
from datetime import UTC, date, datetime

from runward.errors import SettingsError
from runward.llm.provider import ProviderModel
from runward.settings.project import Project


async def shutdown_warnings(project: Project) -> list[str]:
    """Takes a few seconds at most. A server that is down, or announces nothing, gives no warning."""
    warnings = await asyncio.gather(*(_warning(project, key) for key in project.settings.models))
    return [warning for warning in warnings if warning]


async def _warning(project: Project, key: str) -> str | None:
    try:
        async with aclosing(ProviderModel(project.model(key), project.variables)) as model:
            day = date.fromisoformat(str(await model.shutdown_date())[:10])
    except (SettingsError, ValueError):  # a missing key is reported elsewhere
        return None
    tense = "was" if day < datetime.now(UTC).date() else "will be"
    return f"Model {key} ({model.name}) {tense} shut down by its provider on {day}. Switch to another model."
