"""A tool call as the model asked for it, matched to one of the agent's tools."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from hashlib import blake2b
from typing import Any

from runward.engine.model import ToolCall
from runward.engine.steps import Position
from runward.text import to_json
from runward_tools.core.arguments import Arguments
from runward_tools.core.definition import Tool
from runward_tools.core.leaves import Leaf, leaves_of
from runward_tools.core.results import ToolError


@dataclass(frozen=True)
class Call:
    """What the model asked for, matched to a tool. If there is one, it has valid `arguments` or else a `problem`."""

    position: Position
    asked: ToolCall
    tool: Tool | None
    arguments: Arguments | None = None
    problem: ToolError | None = None
    delegation: int = 0  # which of its reply's calls to delegates it is, from 1

    @classmethod
    def of(cls, position: Position, asked: ToolCall, tool: Tool | None) -> "Call":
        if tool is None:
            return cls(position, asked, None)
        if asked.broken_arguments is not None:
            problem = ToolError("invalid_arguments", "The arguments were not a JSON object. Send them again as one.")
            return cls(position, asked, tool, problem=problem)
        try:
            return cls(position, asked, tool, tool.validate(asked.arguments))
        except ToolError as problem:
            return cls(position, asked, tool, problem=problem)

    def changed(self, changes: Mapping[str, Any] | None) -> "Call":
        """With the arguments that an approver has set."""
        if not changes:
            return self
        return Call.of(self.position, replace(self.asked, arguments={**self.asked.arguments, **changes}), self.tool)

    @property
    def name(self) -> str:
        return self.tool.name if self.tool else self.asked.name[:200]

    @property
    def writes(self) -> bool:
        return self.tool is not None and self.tool.effect != "read"

    @property
    def given(self) -> Any:
        return self.arguments.given if self.arguments else self.asked.broken_arguments or self.asked.arguments

    @cached_property
    def leaves(self) -> list[Leaf]:
        return list(leaves_of(self.arguments, self.tool.full_schema)) if self.tool and self.arguments else []

    @cached_property
    def fingerprint(self) -> str:
        """Equal for calls that mean the same, whatever the order of their arguments or the defaults spelt out."""
        meaning = self.given
        if self.tool and self.arguments:
            # Not the completed arguments: a default such as a fresh id would make every repeat look new.
            schemas = self.tool.parameters.get("properties", {})
            meaning = {name: value for name, value in meaning.items() if value != _default(schemas.get(name))}
        return blake2b(to_json([self.name, meaning], sort_keys=True).encode(), digest_size=12).hexdigest()


def _default(schema: object) -> object:
    return schema.get("default") if isinstance(schema, dict) else None
