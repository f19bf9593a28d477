"""One file under agents/."""

from collections.abc import Iterator, Mapping
from hashlib import sha256
from typing import Annotated, Any, Literal, Self

from pydantic import Field, field_validator, model_validator

from runward.problems import suggest
from runward_policies import output
from runward_policies.calls.access import ToolRules
from runward_policies.calls.routes import Route
from runward_policies.network.rules import LayeredRules, NetworkRules
from runward_policies.output.rules import OutputRules
from runward_policies.policy import Policy, hiding_all
from runward_policies.verdict import Rules

DELEGATE_PREFIX = "delegate_"
_SPECIALISTS_OWN = ("tools", "delegates", "summary_model", "output_schema", "auditor")


class Auditor(Rules):
    model: str | None = None  # the agent's own unless given
    revisions: int = Field(default=1, ge=0, le=10)
    instructions: str = ""


class AgentFile(Rules):
    description: str = ""
    model: str | None = None
    summary_model: str | None = None
    instructions: str = ""
    tools: tuple[str, ...] = ()
    tool_choice: Literal["auto", "required"] = "auto"
    untrusted_input: bool = False
    policy: Policy = Policy()
    output_schema: dict[str, Any] | None = None
    auditor: Auditor | None = None
    routes: dict[str, Route] = {}
    default_route: str | None = None
    delegates: dict[str, Annotated[str, Field(min_length=1)]] = {}  # when to call each

    @property
    def has_tools(self) -> bool:
        return bool(self.tools or self.delegates)

    @field_validator("output_schema")
    @classmethod
    def _valid_schema(cls, schema: dict[str, Any] | None) -> dict[str, Any] | None:
        if schema is not None and (problem := output.schemas.schema_problem(schema)):
            raise ValueError(problem)
        return schema

    @model_validator(mode="after")
    def _fits_together(self) -> Self:
        if not self.routes and not self.instructions.strip():
            raise ValueError("instructions is missing; say what the agent does, or give it routes")
        if self.tool_choice == "required" and not self.has_tools:
            raise ValueError("tool_choice is required, but there are no tools; list some, or remove tool_choice")
        if self.default_route is not None and self.default_route not in self.routes:
            raise ValueError(f"default_route is not one of the routes. {suggest(self.default_route, self.routes)}")
        policy = self.policy
        misplaced = [name for name in _SPECIALISTS_OWN if getattr(self, name)]
        misplaced += ["policy.tools"] * bool(policy.tools)
        misplaced += ["policy.network.allow and ports"] * bool(policy.network.allow or policy.network.ports)
        if self.routes and misplaced:
            raise ValueError(f"a router has no {misplaced[0]}; move that to the specialists' files")
        return self


class Agent(AgentFile):
    """An agent as a run pins it: with all the agents that it may route or delegate a task to."""

    specialists: dict[str, "Agent"] = {}
    delegated: dict[str, "Agent"] = {}
    callers: tuple[Policy, ...] = ()  # of a child run's ancestors, which bind it too

    @classmethod
    def of(cls, file: AgentFile, specialists: Mapping[str, "Agent"], delegated: Mapping[str, "Agent"]) -> "Agent":
        bounded = {name: specialist._under(file) for name, specialist in specialists.items()}
        # The file has been validated.
        return cls.model_construct(**dict(file), specialists=bounded, delegated=dict(delegated))

    def called_by(self, callers: tuple[Policy, ...]) -> "Agent":
        """This agent as a child run pins it. Of its callers' rules about answers, it takes only `redact`."""
        own = self.policy.output
        output = own.model_copy(update={"redact": hiding_all(own, *(caller.output for caller in callers)).redact})
        changes = {
            "callers": callers,
            "policy": self.policy.model_copy(update={"output": output}),
            "specialists": {name: specialist.called_by(callers) for name, specialist in self.specialists.items()},
        }
        return self.model_copy(update=changes)

    @property
    def policies(self) -> tuple[Policy, ...]:
        """All that its calls have to satisfy."""
        return (self.policy, *self.callers)

    def rules_about(self, tool: str) -> list[ToolRules]:
        return [policy.tools[tool] for policy in self.policies if tool in policy.tools]

    def visible_fields(self, tool: str) -> list[tuple[str, ...]]:
        """Each policy's `fields` for the tool. The model sees only what all of them name."""
        return [rules.fields for rules in self.rules_about(tool) if rules.fields is not None]

    @property
    def network(self) -> NetworkRules:
        if not self.callers:
            return self.policy.network
        return LayeredRules(each=tuple(policy.network for policy in self.policies))

    @property
    def approve_within_seconds(self) -> float | None:
        return min(filter(None, (policy.approve_within_seconds for policy in self.policies)), default=None)

    @property
    def version(self) -> str:
        """A hash of what the files say, so that neither a comment nor a release with new options changes it."""
        return sha256(self.model_dump_json(exclude_defaults=True).encode()).hexdigest()[:16]

    @property
    def masking(self) -> OutputRules:
        """What is hidden from the readers of its runs. The input is stored before any route is chosen."""
        if not self.routes and not self.callers:
            return self.policy.output
        return hiding_all(*(policy.output for agent in self.family() for policy in agent.policies))

    def family(self) -> Iterator["Agent"]:
        yield self
        for specialist in self.specialists.values():
            yield from specialist.family()

    def tree(self) -> Iterator["Agent"]:
        """Its family, and the agents of all the child runs that it may lead to."""
        for member in self.family():
            yield member
            for delegate in member.delegated.values():
                yield from delegate.tree()

    def _under(self, router: AgentFile) -> "Agent":
        changes = {
            "policy": self.policy.under(router.policy),
            "untrusted_input": self.untrusted_input or router.untrusted_input,
            "specialists": {name: specialist._under(router) for name, specialist in self.specialists.items()},
        }
        return self.model_copy(update=changes)
