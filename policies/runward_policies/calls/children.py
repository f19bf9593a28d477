"""How many child runs one reply may start."""

from runward_policies.calls.facts import CallFacts
from runward_policies.verdict import Verdict

MAX_CHILDREN = 50


def check_width(call: CallFacts) -> Verdict | None:
    if call.delegation <= MAX_CHILDREN:
        return None
    detail = f"One reply can delegate at most {MAX_CHILDREN} tasks. Ask for the others in your next reply."
    return Verdict("delegation", "deny", "too_many_children", detail)
