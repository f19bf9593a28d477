"""Which calls wait for a person."""

from runward_policies.calls.access import first_breach
from runward_policies.calls.facts import CallFacts
from runward_policies.calls.sourcing import check_unsourced, first_foreign
from runward_policies.verdict import Verdict


def check_approval(call: CallFacts) -> Verdict | None:
    rules = call.rules
    if call.approve == "all":
        return _hold("approve_all", "This agent has every call confirmed.")
    if rules.approve == "always":
        return _hold("tool_always", "This tool always needs approval.")
    if breach := first_breach(call.arguments, rules.approve_unless) or first_foreign(call, rules.approve_unless):
        return _hold("tool_threshold", f"To go without approval, {breach}")
    if not call.writes or call.approve == "none":
        return None
    if call.approve == "unsourced":
        return check_unsourced(call)
    # Before the tool's own exemption: small refunds are just what planted text would ask for.
    if call.tainted_by:
        return _hold("tainted_write", f"The run has read untrusted text: {', '.join(call.tainted_by)}.")
    if call.approve == "writes" and rules.approve != "never" and not rules.approve_unless:
        return _hold("write", "This call changes something.")
    return None


def check_earlier_writes(call: CallFacts) -> Verdict | None:
    """A write that nobody looks at may rest on one that was rejected, as a notice rests on a refund."""
    if not ((call.writes or call.delegate_may_write) and call.follows_rejected_write):
        return None
    detail = "This call was not run, because a write before it was rejected. Ask again only if it is still right."
    return Verdict("approval", "deny", "follows_rejected_write", detail)


def _hold(rule: str, detail: str) -> Verdict:
    return Verdict("approval", "hold", rule, detail)
