"""One file under agents/."""

from collections.abc import Iterator, Mapping
from hashlib import sha256
from typing import Any, Literal, Self

from pydantic import Field, field_validator, model_validator

from runward.problems import suggest
from runward_policies import output
from runward_policies.calls.routes import Route
from runward_policies.output.rules import OutputRules
from runward_policies.policy import Policy, hiding_all
from runward_policies.verdict import Rules

_SPECIALISTS_OWN = ("tools", "summary_model", "output_schema", "auditor")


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
        if self.tool_choice == "required" and not self.tools:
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
    """An agent as a run pins it: a router comes with all the agents that it may hand a task to."""

    specialists: dict[str, "Agent"] = {}

    @classmethod
    def of(cls, file: AgentFile, specialists: Mapping[str, "Agent"]) -> "Agent":
        bounded = {name: specialist._under(file) for name, specialist in specialists.items()}
        return cls.model_construct(**dict(file), specialists=bounded)  # the file has been validated

    @property
    def version(self) -> str:
        """A hash of what the files say, so that neither a comment nor a release with new options changes it."""
        return sha256(self.model_dump_json(exclude_defaults=True).encode()).hexdigest()[:16]

    @property
    def masking(self) -> OutputRules:
        """What is hidden from the readers of its runs. The input is stored before any route is chosen."""
        return hiding_all(*(agent.policy.output for agent in self.family())) if self.routes else self.policy.output

    def family(self) -> Iterator["Agent"]:
        yield self
        for specialist in self.specialists.values():
            yield from specialist.family()

    def _under(self, router: AgentFile) -> "Agent":
        changes = {
            "policy": self.policy.under(router.policy),
            "untrusted_input": self.untrusted_input or router.untrusted_input,
            "specialists": {name: specialist._under(router) for name, specialist in self.specialists.items()},
        }
        return self.model_copy(update=changes)
