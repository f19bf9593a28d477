"""What happens when the model asks for a call that it has asked for before."""

from collections.abc import Sequence

from runward_policies.calls.facts import CallFacts
from runward_policies.verdict import Verdict

MAX_IDLE_ROUNDS = 3


def check_repeat(call: CallFacts) -> Verdict | None:
    """Judge a call by how the latest identical one ended."""
    if call.earlier == "rejected":
        return _deny("rejected_call", "A person rejected this very call. Do not ask for it again.")
    if call.earlier == "unclear":
        detail = (
            "An identical call failed, but may have taken effect. Find out if it did: this repeat has not been sent."
        )
        return Verdict("repeats", "hold", "outcome_unknown", detail)
    if call.earlier is None or call.repeatable:
        return None
    if call.earlier == "held":
        return _deny("held_call", "This very call is already waiting for a person.")
    if call.writes:
        return _deny("repeated_write", "This very call has been done already, and is not done twice.")
    if call.written_since:
        return None
    return _deny("repeated_read", "This very call was made before, so it was not run again.")


def check_sent_elsewhere(call: CallFacts) -> Verdict | None:
    if not (call.writes and call.sent_elsewhere):
        return None
    detail = "An earlier run for this task made this very call, or may have. Approve it only to make it again."
    return Verdict("repeats", "hold", "sent_before", detail)


def check_progress(idle_rounds: Sequence[bool]) -> Verdict | None:
    """Stop a run whose latest rounds were idle: they held only calls made before, and brought nothing new."""
    latest = idle_rounds[-MAX_IDLE_ROUNDS:]
    if len(latest) == MAX_IDLE_ROUNDS and all(latest):
        return _deny("repeating", f"The last {MAX_IDLE_ROUNDS} rounds only repeated earlier calls.")
    return None


def _deny(rule: str, detail: str) -> Verdict:
    return Verdict("repeats", "deny", rule, detail)
