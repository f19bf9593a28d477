"""The rules about tool calls, in the order in which they are asked."""

from collections.abc import Callable

from runward_policies.calls.allow_list import check_arguments, check_tool
from runward_policies.calls.approval import check_approval, check_earlier_writes
from runward_policies.calls.facts import CallFacts
from runward_policies.calls.repeats import check_repeat
from runward_policies.verdict import Verdict

CALL_RULES: list[Callable[[CallFacts], Verdict | None]] = [
    check_tool,
    check_arguments,
    check_repeat,
    check_approval,
    check_earlier_writes,
]


def check_call(call: CallFacts) -> Verdict | None:
    """The first verdict decides, so a rule that denies belongs before one that only holds."""
    return next((verdict for rule in CALL_RULES if (verdict := rule(call))), None)
