"""An agent with the tools, rules and models that its names stand for."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import get_args

from runward.engine.endpoint import Endpoint
from runward.settings.agent import Agent
from runward.settings.project import Job
from runward_policies.user_rules import Rule
from runward_tools.core.definition import Tool


@dataclass(frozen=True, slots=True)
class ResolvedAgent:
    agent: Agent
    tools: Sequence[Tool]
    endpoints: Mapping[str, Sequence[Endpoint]]  # by job, each model followed by its fallbacks
    specialists: Mapping[str, "ResolvedAgent"]
    rules: Sequence[Rule] = ()

    def with_models(self, endpoints_of: Callable[[Agent, Job], Sequence[Endpoint]]) -> "ResolvedAgent":
        endpoints: dict[str, Sequence[Endpoint]] = {job: endpoints_of(self.agent, job) for job in get_args(Job)}
        specialists = {name: each.with_models(endpoints_of) for name, each in self.specialists.items()}
        return replace(self, endpoints=endpoints, specialists=specialists)

    @property
    def context_tokens(self) -> int:
        """Of the largest model that may get to answer."""
        own = (endpoint.model.context_tokens for endpoint in self.endpoints["main"])
        return max([*own, *(specialist.context_tokens for specialist in self.specialists.values())])
