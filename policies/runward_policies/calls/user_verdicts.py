"""Where the verdicts of a user's own rules stand among those of the built-in ones."""

from runward_policies.calls.facts import CallFacts
from runward_policies.verdict import Verdict


def check_user_denials(call: CallFacts) -> Verdict | None:
    return next((verdict for verdict in call.user_verdicts if verdict.verdict == "deny"), None)


def check_user_holds(call: CallFacts) -> Verdict | None:
    return next((verdict for verdict in call.user_verdicts if verdict.verdict == "hold"), None)
