"""Rules that users write in Python, and what they may answer."""

import inspect
import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import update_wrapper
from typing import Any, Literal

from runward_policies.origins.origin import Origin
from runward_policies.verdict import Verdict

POLICY = "rules"  # as in `decision_facts.policy`
DEFAULT_TIMEOUT = 10.0
MAX_REASON_CHARS = 1000
Subject = Literal["call", "answer"]


@dataclass(frozen=True, slots=True)
class Deny:
    """Refuses the call or the answer. The model is told the reason."""

    reason: str


@dataclass(frozen=True, slots=True)
class Hold:
    """Makes the call wait for a person, who is told the reason. An answer cannot wait, and is refused."""

    reason: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Call:
    """What a user's rule about calls is given. Unlike the rest of `CallFacts`, these fields are public."""

    tool: str
    arguments: Any
    origins: Sequence[Origin]
    tainted: bool
    tenant: str | None
    user: str | None
    context: Mapping[str, Any]


@dataclass(frozen=True, slots=True, kw_only=True)
class Answer:
    """What a user's rule about answers is given."""

    text: str
    citations: Sequence[Any]
    tenant: str | None
    user: str | None
    context: Mapping[str, Any]


class Rule:
    """A decorated function. Calling it calls the plain function."""

    def __init__(self, function: Callable[[Any], Any], on: Subject, timeout: float) -> None:
        self.name: str = getattr(function, "__name__", "")
        if not self.name.isidentifier():
            raise TypeError(f"@rule takes a function with a name, not {function!r}. Define it with def.")
        try:
            inspect.signature(function).bind(None)
        except TypeError:
            raise TypeError(f"Rule {self.name} must take one argument. Write def {self.name}({on}).") from None
        update_wrapper(self, function, updated=())
        self.function, self.on, self.timeout = function, on, timeout
        self.threads: dict[int, float] = {}  # the deadline of each thread that works for it

    def __call__(self, subject: Any) -> Any:
        return self.function(subject)

    def verdict(self, returned: object) -> Verdict | None:
        if returned is None:
            return None
        if not isinstance(returned, Deny | Hold):
            return self.failure(f"it returned a {type(returned).__name__}, not Deny(…), Hold(…) or None")
        reason = str(returned.reason)[:MAX_REASON_CHARS].strip() or f"The rule {self.name} objects."
        holds = isinstance(returned, Hold) and self.on == "call"
        return Verdict(POLICY, "hold" if holds else "deny", self.name, reason)

    def failure(self, cause: str) -> Verdict:
        """A rule that gives no verdict lets nothing through."""
        detail = f"The rule {self.name} failed: {cause[:MAX_REASON_CHARS].rstrip('.')}."
        return Verdict(POLICY, "hold" if self.on == "call" else "deny", self.name, detail)

    def __repr__(self) -> str:
        return f"<rule {self.name}>"


def rule(on: Subject | None = None, *, timeout: float = DEFAULT_TIMEOUT) -> Callable[[Callable[[Any], Any]], Rule]:
    """Make a function, sync or async, a rule that agents can list under `policy.rules`.

    Args:
        on: "call" is asked before each tool call, and "answer" before an answer leaves.
        timeout: The seconds that it may take. After that, the call is held or the answer refused.
    """
    if on != "call" and on != "answer":
        raise ValueError('A rule has to say what it judges. Write @rule(on="call") or @rule(on="answer").')
    if not isinstance(timeout, int | float) or not 0 < timeout < math.inf:
        raise ValueError(f"A rule's timeout={timeout!r} is no deadline. Give seconds, such as 10.")
    return lambda function: Rule(function, on, timeout)
