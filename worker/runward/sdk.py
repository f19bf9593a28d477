"""What users write their tools with. It is gathered here because lazy-loader only exports from within a package."""

from runward_tools.core.context import ToolContext
from runward_tools.core.definition import tool
from runward_tools.core.files import File
from runward_tools.core.results import OutcomeUnknownError, ToolError, Wait

__all__ = ["File", "OutcomeUnknownError", "ToolContext", "ToolError", "Wait", "tool"]
