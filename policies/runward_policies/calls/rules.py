"""The rules about tool calls, in the order in which they are asked."""

from collections.abc import Callable, Iterable

from runward_policies.calls.allow_list import check_arguments, check_tool
from runward_policies.calls.approval import check_approval, check_earlier_writes
from runward_policies.calls.children import check_width
from runward_policies.calls.facts import CallFacts
from runward_policies.calls.repeats import check_repeat, check_sent_elsewhere
from runward_policies.calls.sourcing import check_sources
from runward_policies.calls.user_verdicts import check_user_denials, check_user_holds
from runward_policies.verdict import Verdict

CALL_RULES: list[Callable[[CallFacts], Verdict | None]] = [
    check_tool,
    check_arguments,
    check_sources,
    check_width,
    check_user_denials,
    check_repeat,
    check_sent_elsewhere,
    check_user_holds,
    check_approval,
    check_earlier_writes,
]


def check_call(call: CallFacts) -> Verdict | None:
    """The first verdict decides, so a rule that denies belongs before one that only holds."""
    return next((verdict for rule in CALL_RULES if (verdict := rule(call))), None)


def strictest(verdicts: Iterable[Verdict | None]) -> Verdict | None:
    """Of what several policies make of one call: a denial before a hold, and a hold before letting it run."""
    return min(filter(None, verdicts), key=lambda verdict: verdict.verdict != "deny", default=None)
