"""What happens when the model asks for a call that it has asked for before."""

from collections.abc import Sequence

from runward_policies.verdict import Verdict

MAX_IDLE_ROUNDS = 3


def check_repeat(earlier: str, *, writes: bool, repeatable: bool, written_since: bool) -> Verdict | None:
    """Judge a call by the status of the latest identical one."""
    if earlier == "rejected":
        return _deny("rejected_call", "A person rejected this very call. Do not ask for it again.")
    if earlier == "held" and not repeatable:
        return _deny("held_call", "This very call is already waiting for a person.")
    if earlier != "ok" or repeatable:
        return None
    if writes:
        return _deny("repeated_write", "This very call has been done already, and is not done twice.")
    if written_since:
        return None
    return _deny("repeated_read", "This very call was made before, so it was not run again.")


def check_progress(idle_rounds: Sequence[bool]) -> Verdict | None:
    """Stop a run whose latest rounds were idle: they held only calls made before, and brought nothing new."""
    latest = idle_rounds[-MAX_IDLE_ROUNDS:]
    if len(latest) == MAX_IDLE_ROUNDS and all(latest):
        return _deny("repeating", f"The last {MAX_IDLE_ROUNDS} rounds only repeated earlier calls.")
    return None


def _deny(rule: str, detail: str) -> Verdict:
    return Verdict("repeats", "deny", rule, detail)
