"""Finds what is wrong with a project before a run does."""

from collections.abc import AsyncIterator, Iterator

from runward.client.validation import check_prices
from runward.engine.resolved_agent import ResolvedAgent
from runward.errors import SettingsError
from runward.runner.runtime import Runtime
from runward.settings.project import Project


async def resolve_agent(runtime: Runtime, name: str) -> ResolvedAgent:
    agent = runtime.project.agent(name)
    try:
        check_prices(runtime.project, agent)
        return await runtime.resolve(agent)
    except SettingsError as error:
        raise SettingsError(f"Agent {name}: {error}") from error


def agent_names(runtime: Runtime) -> list[str]:
    """The project's own agents; where it has none, the built-in one is what it runs."""
    return runtime.project.own_agents() or ["research"]


async def settings_warnings(runtime: Runtime) -> AsyncIterator[str]:
    """What is probably a mistake, but opens nothing and stops no run from starting. Also builds the search index."""
    project = runtime.project
    for name in project.settings.network.tools:
        try:
            if [tool.name for tool in await runtime.toolbox.named(name)] != [name]:
                yield f"network.tools.{name} in runward.yaml opens nothing: use the tool's full name."
        except SettingsError as error:
            yield f"network.tools.{name} in runward.yaml opens nothing: {error}"
    for name, tenant in project.settings.tenants.items():
        for variable in sorted(set(tenant.secrets.values()) - project.variables.keys()):
            yield f"{variable}, a secret of tenant {name}, is not set. Set it wherever workers run."
    for name, webhook in project.settings.webhooks.items():
        for warning in webhook.warnings(name, project.variables):
            yield warning
    for warning in await runtime.search.prepare() if runtime.search else ():
        yield warning


def settings_problems(project: Project) -> Iterator[str]:
    """Names in runward.yaml that lead nowhere."""
    for name, tenant in project.settings.tenants.items():
        for agent in set(tenant.agents or ()) - {*project.own_agents(), "research"}:
            yield f"tenants.{name}.agents in runward.yaml names {agent!r}, which is no agent. Correct it."
        for webhook in set(tenant.webhooks or ()) - set(project.settings.webhooks):
            yield f"tenants.{name}.webhooks in runward.yaml names {webhook!r}, which is not under webhooks. Correct it."
    if project.settings.events and not project.environment.broker_url:
        yield "`events: true` in runward.yaml needs Redis or RabbitMQ. Set RUNWARD_BROKER_URL."
    for name, configured in project.settings.webhooks.items():
        try:
            configured.signing_keys(name, project.variables)
        except SettingsError as error:
            yield str(error)


async def require_ready(runtime: Runtime) -> list[str]:
    """Raises the first problem, and returns the warnings."""
    for name in agent_names(runtime):
        await resolve_agent(runtime, name)
    for problem in settings_problems(runtime.project):
        raise SettingsError(problem)
    return [warning async for warning in settings_warnings(runtime)]
