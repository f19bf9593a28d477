"""What is evaluated: an agent as its file is or as it once was, on its own model or on another."""

from dataclasses import dataclass

from runward.client.service import RunService
from runward.errors import NotFoundError
from runward.settings.agent import Agent
from runward.store.queries.agents import pinned_agent, stored_versions


@dataclass(frozen=True, slots=True)
class Subject:
    label: str
    name: str
    agent: Agent


def find_subject(service: RunService, spec: str, model: str | None) -> Subject:
    """`spec` is NAME, or NAME@VERSION with the beginning of a stored `agent_version`."""
    name, pinned, prefix = spec.partition("@")
    agent = service.project.agent(name)
    if pinned:
        with service.database.reading() as connection:
            found = stored_versions(connection, name, prefix)
            if len(found) != 1:
                known = ", ".join(stored_versions(connection, name)) or "none, as it has no runs"
                raise NotFoundError(f"{spec} does not name one stored version. The latest of {name} are: {known}.")
            agent = pinned_agent(connection, found[0])
    return Subject(f"{spec} on {model}", name, _on_model(agent, model)) if model else Subject(spec, name, agent)


def _on_model(agent: Agent, model: str) -> Agent:
    """A router keeps its own model, and hands over to specialists on this one."""
    if not agent.routes:
        return agent.model_copy(update={"model": model})
    specialists = {name: _on_model(specialist, model) for name, specialist in agent.specialists.items()}
    return agent.model_copy(update={"specialists": specialists})
