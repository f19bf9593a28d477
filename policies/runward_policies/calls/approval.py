"""Which calls wait for a person."""

from collections.abc import Sequence
from typing import Literal

from pydantic import JsonValue

from runward_policies.calls.access import ToolRules, first_breach
from runward_policies.verdict import Verdict

ApprovalMode = Literal["all", "writes", "tainted", "none"]


def check_approval(
    mode: ApprovalMode, rules: ToolRules, *, writes: bool, arguments: JsonValue, tainted_by: Sequence[str]
) -> Verdict | None:
    if mode == "all":
        return _hold("approve_all", "This agent has every call confirmed.")
    if rules.approve == "always":
        return _hold("tool_always", "This tool always needs approval.")
    if breach := first_breach(arguments, rules.approve_unless):
        return _hold("tool_threshold", f"To go without approval, {breach}")
    if not writes or mode == "none":
        return None
    # Before the tool's own exemption: small refunds are just what planted text would ask for.
    if tainted_by:
        return _hold("tainted_write", f"The run has read untrusted text: {', '.join(tainted_by)}.")
    if mode == "writes" and rules.approve != "never" and not rules.approve_unless:
        return _hold("write", "This call changes something.")
    return None


def _hold(rule: str, detail: str) -> Verdict:
    return Verdict("approval", "hold", rule, detail)
