"""Which tools an agent may call, and with which arguments."""

from runward_policies.calls.access import first_breach
from runward_policies.calls.facts import CallFacts
from runward_policies.verdict import Verdict


def check_tool(call: CallFacts) -> Verdict | None:
    if call.allowed:
        return None
    return Verdict("tools", "deny", "not_allowed", f"{call.tool[:100]!r} is not one of this agent's tools.")


def check_arguments(call: CallFacts) -> Verdict | None:
    breach = first_breach(call.arguments, call.rules.arguments)
    return Verdict("tools", "deny", "argument_limit", breach) if breach else None
