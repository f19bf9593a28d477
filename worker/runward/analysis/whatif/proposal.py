"""The policy to try, and what it makes of the agent that a run has pinned."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import RootModel

from runward.errors import SettingsError
from runward.settings.agent import Agent, AgentFile
from runward.settings.files import read_yaml
from runward.settings.project import Project
from runward_policies.policy import Policy
from runward_policies.verdict import Rules


class _PolicyFile(Rules):
    policy: Policy


@dataclass(frozen=True, slots=True)
class Proposal:
    agent: str
    policy: Policy
    whole: AgentFile | None  # a whole file replaces what a run pinned; a policy alone is laid over it

    @classmethod
    def read(cls, agent: str, path: Path) -> "Proposal":
        content = read_yaml(path, RootModel[Any]).root
        if not isinstance(content, dict) or not content.keys() & {"policy", "instructions", "routes"}:
            raise SettingsError(
                f"{path} holds no policy. Write the settings to try under `policy:`, as in an agent file."
            )
        if content.keys() & {"instructions", "routes"}:
            whole = read_yaml(path, AgentFile)
            return cls(agent, whole.policy, whole)
        return cls(agent, read_yaml(path, _PolicyFile).policy, None)

    def applied(self, name: str, agent: Agent, project: Project) -> Agent:
        def change(old: Agent) -> Agent:
            return Agent.of(self._changed(old), old.specialists, old.delegated)

        return with_change(name, agent, self.agent, change, project)

    def _changed(self, agent: Agent) -> AgentFile:
        if self.whole:
            changes = {"policy": self.policy, "tools": self.whole.tools, "untrusted_input": self.whole.untrusted_input}
        else:
            laid = _overlaid(agent.policy.model_dump(exclude_defaults=True), self.policy.model_dump(exclude_unset=True))
            changes = {"policy": Policy.model_validate(laid)}
        if agent.routes and (self.policy.tools or self.policy.network.allow or self.policy.network.ports):
            raise SettingsError(f"{self.agent} is a router, which has no tools. Try this policy on a specialist.")
        return _file_of(agent, **changes)


def with_change(name: str, agent: Agent, wanted: str, change: Callable[[Agent], Agent], project: Project) -> Agent:
    """The pinned `agent`, which is called `name`, with the change made to it or to its specialist `wanted`."""
    if name == wanted:
        return change(agent).called_by(agent.callers)
    if not agent.specialists:
        return agent
    specialists = {
        route: with_change(route, each, wanted, change, project) for route, each in agent.specialists.items()
    }
    router = _file_of(agent, policy=_as_written(name, agent, project))
    return Agent.of(router, specialists, {}).called_by(agent.callers)


def _file_of(agent: Agent, **changes: Any) -> AgentFile:
    return AgentFile.model_construct(**{name: getattr(agent, name) for name in AgentFile.model_fields} | changes)


def _as_written(name: str, agent: Agent, project: Project) -> Policy:
    """A router binds its specialists only by what its file spells out, which a pinned copy no longer shows."""
    if name in project.own_agents() and (today := project.agent(name).policy).model_dump() == agent.policy.model_dump():
        return today
    return Policy.model_validate(agent.policy.model_dump(exclude_defaults=True))


def _overlaid(below: Any, above: Any) -> Any:
    if not isinstance(below, dict) or not isinstance(above, dict):
        return above
    return below | {name: _overlaid(below.get(name), value) for name, value in above.items()}
