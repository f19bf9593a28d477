"""An agent that is written in Python. It comes down to the same `AgentFile` as one under agents/."""

from collections.abc import Iterator, Mapping, Sequence, Set
from typing import Any, Literal

from pydantic import PydanticUserError, TypeAdapter

from runward.errors import SettingsError
from runward.problems import validated
from runward.settings.agent import AgentFile
from runward_tools.core.definition import Tool

MAX_NAME_CHARS = 200


class Agent:
    """An agent, defined in a module that runward.yaml names under `tool_modules`.

    It takes every field of an agent file. Where a file names a tool, a rule or another agent, the object will do.

    Args:
        name: What tasks, commands and other agents call it.
        tools: The allow-list: functions with `@tool` on them, or names such as "calculate" and "crm.*".
        output: A pydantic model, or any type that pydantic reads from JSON. It gives the `output_schema`, and
            `run.output_as(output)` gives a run's output as that type.
        policy: As in a file, such as `{"approve": "writes", "budget": {"usd": 0.5}}`.
        routes: Makes it a router: for each agent, when to choose it.
        delegates: For each agent that it may hand a part of its task to, when to do so.
    """

    def __init__(
        self,
        *,
        name: str,
        instructions: str | None = None,
        description: str | None = None,
        model: str | None = None,
        summary_model: str | None = None,
        tools: Sequence[Tool | str] | None = None,
        tool_choice: Literal["auto", "required"] | None = None,
        untrusted_input: bool | None = None,
        output: Any = None,
        policy: Mapping[str, Any] | None = None,
        auditor: Mapping[str, Any] | None = None,
        routes: Mapping[Any, str | Mapping[str, Any]] | None = None,
        default_route: "Agent | str | None" = None,
        delegates: Mapping[Any, str] | None = None,
        **fields: Any,
    ) -> None:
        given = {key: value for key, value in (locals() | fields).items() if value is not None}
        if not isinstance(name, str) or not name.strip() or len(name) > MAX_NAME_CHARS:
            raise SettingsError(f"{name!r:.50} cannot name an agent. Give text of 1 to {MAX_NAME_CHARS} characters.")
        self.name = name
        self.output = output
        self._objects: list[Any] = []
        written = self._by_name({key: given[key] for key in given if key not in ("self", "name", "output", "fields")})
        if output is not None:
            if "output_schema" in written:
                raise SettingsError(f"{self} has both output and output_schema. Keep one.")
            written["output_schema"] = self._output_schema()
        self._file = validated(AgentFile, written, SettingsError, f"{self}: ")

    def __repr__(self) -> str:
        return f"Agent(name={self.name!r})"

    def _by_name(self, value: Any) -> Any:
        """`value` as a file would have it."""
        if isinstance(value, Mapping):
            return {self._by_name(key): self._by_name(item) for key, item in value.items()}
        if isinstance(value, list | tuple | Set):
            items = [self._by_name(item) for item in value]
            # A set's order differs between processes, and so would the version.
            return sorted(items, key=str) if isinstance(value, Set) else items
        if isinstance(value, Agent | Tool) or (callable(value) and isinstance(getattr(value, "name", None), str)):
            self._objects.append(value)
            return value.name
        if callable(value):
            what = getattr(value, "__name__", type(value).__name__)
            raise SettingsError(
                f"{self} is given {what}, which is neither a tool nor a rule. Put @tool or @rule on a function, "
                "and give a model as `output`."
            )
        return value

    def _output_schema(self) -> dict[str, Any]:
        if isinstance(self.output, Mapping):
            raise SettingsError(f"{self}: output takes a pydantic model. Give a JSON Schema as output_schema.")
        try:
            return TypeAdapter(self.output).json_schema()
        except (PydanticUserError, NameError, TypeError, SyntaxError) as error:
            raise SettingsError(
                f"{self}: output has no JSON Schema ({str(error).splitlines()[0].split('. ')[0][:200]}). "
                "Give the class of a pydantic model whose fields JSON can hold."
            ) from None


def with_parts(value: object) -> Iterator[Any]:
    """`value` and, for an agent, the tools, rules and agents that it was given as objects, at any depth."""
    yield value
    if isinstance(value, Agent):
        for part in value._objects:
            yield from with_parts(part)
