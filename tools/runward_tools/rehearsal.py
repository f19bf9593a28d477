"""Stands in for a write in a run that must change nothing, such as an evaluation's."""

from typing import Any

from runward_tools.core.context import ToolContext
from runward_tools.core.definition import Arguments, Tool
from runward_tools.core.results import ToolResult


def rehearsed(tool: Tool) -> Tool:
    return tool if tool.effect == "read" else _Rehearsed(tool)


class _Rehearsed(Tool):
    """The same tool to the model and to every policy, with nothing behind it."""

    def __init__(self, tool: Tool) -> None:
        self._tool = tool
        self.name, self.effect, self.timeout = tool.name, tool.effect, tool.timeout
        self.untrusted, self.repeatable = tool.untrusted, tool.repeatable

    @property
    def description(self) -> str:
        return self._tool.description

    @property
    def parameters(self) -> dict[str, Any]:
        return self._tool.parameters

    def validate(self, arguments: dict[str, Any]) -> Arguments:
        return self._tool.validate(arguments)

    async def _call(self, ctx: ToolContext, arguments: Arguments) -> ToolResult:
        return {"done": True}
