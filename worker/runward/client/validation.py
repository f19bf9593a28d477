"""Whether a project can run a task: its agent, tenant, webhook, prices and images."""

from collections.abc import Mapping

from runward.contract import Task, parse_task
from runward.errors import InvalidTaskError, SettingsError
from runward.llm.prices import price_of
from runward.settings import python_agent
from runward.settings.agent import Agent
from runward.settings.project import Project
from runward.task_files import no_vision
from runward_tools.core.files import IMAGES, signature_of


def validate_task(project: Project, sent: object) -> tuple[Task, Agent]:
    given = None
    if isinstance(sent, Mapping) and isinstance(sent.get("agent"), python_agent.Agent):
        given, sent = sent["agent"], {**sent, "agent": sent["agent"].name}
    task = parse_task(sent, project.secrets)
    agent = project.agent(given or task.agent)
    project.check_tenant(task.tenant)
    allowed = project.tenant(task.tenant).agents
    if allowed is not None and task.agent not in allowed:
        raise InvalidTaskError(
            f"Tenant {task.tenant!r} may not use the agent {task.agent!r}. "
            f"Add it to tenants.{task.tenant}.agents in runward.yaml."
        )
    if task.webhook and task.webhook not in project.webhooks_of(task.tenant):
        whose = f" for tenant {task.tenant!r}" if task.tenant else ""
        raise InvalidTaskError(
            f"No webhook {task.webhook!r} is configured{whose}. Give the name of one under `webhooks` in runward.yaml."
        )
    check_prices(project, agent, task)
    require_vision(project, agent, task)
    return task, agent


def require_vision(project: Project, agent: Agent, task: Task) -> None:
    """Scanned pages show only once a worker has read them, so it refuses those."""
    if image := next((file for file in task.files if signature_of(file.data) in IMAGES), None):
        models = project.settings.models  # a producer need not configure the workers' models
        names = [project.model_for(each, "main") for each in agent.family() if not each.routes]
        if all(name in models and not models[name].vision for name in names):
            raise no_vision(image.name, names[0])


def check_prices(project: Project, agent: Agent, task: Task | None = None) -> None:
    """An unknown price is not zero, so a cap on money could not be held."""
    caps = [
        agent.policy.budget.usd,
        task and task.budget.usd,
        task and project.tenant(task.tenant).budget.usd_per_day,
    ]
    if any(cap is not None for cap in caps):
        require_prices(project, agent)
    for member in agent.family():
        for delegate in member.delegated.values():
            check_prices(project, delegate)
        if member.delegated and member.policy.budget.usd is not None:
            require_prices(project, member)


def require_prices(project: Project, agent: Agent) -> None:
    for name in project.models_of(agent):
        model = project.settings.models.get(name)  # a producer need not configure the workers' models
        if model and price_of(model, 0) is None:
            raise SettingsError(
                f"A cap on money needs the price of {model.name}, which is not known. Add "
                f"`price: {{input: …, output: …}}` (USD per million tokens) to models.{name} in runward.yaml."
            )
