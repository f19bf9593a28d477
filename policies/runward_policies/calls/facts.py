"""What a rule about a tool call is given."""

from collections.abc import Callable, Mapping, Sequence
from typing import Literal, NamedTuple

from pydantic import JsonValue

from runward_policies.calls.access import ToolRules
from runward_policies.origins.origin import Origin
from runward_policies.verdict import Verdict

NO_RULES = ToolRules()
ApprovalMode = Literal["all", "writes", "unsourced", "tainted", "none"]
# How an identical call ended. `unclear` is a write that failed without proof that it had no effect.
EarlierOutcome = Literal["ok", "held", "rejected", "unclear"]


class CallFacts(NamedTuple):
    tool: str
    arguments: JsonValue  # with their defaults
    allowed: bool = True  # the tool is on the agent's allow-list
    writes: bool = False
    repeatable: bool = False
    rules: ToolRules = NO_RULES
    approve: ApprovalMode = "writes"
    tainted_by: Sequence[str] = ()
    earlier: EarlierOutcome | None = None  # of the latest identical call
    written_since: bool = False  # a write has come between that call and this one
    follows_rejected_write: bool = False  # in the same reply
    sent_elsewhere: bool = False  # another run for the same task made an identical write, or may have
    delegation: int = 0  # which of its reply's calls to delegates this is, from 1; 0 for any other tool
    delegate_may_write: bool = False
    origins: Sequence[Origin] = ()  # of a write, and of a read that has a `from` limit
    # Whether a value is also in one of the places that a `from` names; its origin is only the best of all.
    comes_from: Callable[[Origin, tuple[str, ...]], bool] = lambda _origin, _places: False
    tenant: str | None = None
    user: str | None = None
    context: Mapping[str, JsonValue] = {}
    user_verdicts: Sequence[Verdict] = ()  # of the user's own rules, which the engine asks since they may be slow

    @property
    def tainted(self) -> bool:
        return bool(self.tainted_by)
