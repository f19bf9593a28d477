"""What users write their tools and rules with. It is here because lazy-loader only exports from within a package."""

from runward_policies.user_rules import Deny, Hold, rule
from runward_tools.core.context import ToolContext
from runward_tools.core.definition import tool
from runward_tools.core.files import File
from runward_tools.core.results import OutcomeUnknownError, ToolError, Wait

__all__ = ["Deny", "File", "Hold", "OutcomeUnknownError", "ToolContext", "ToolError", "Wait", "rule", "tool"]
