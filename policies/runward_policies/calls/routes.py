"""Which specialist gets a task."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field, model_validator

from runward_policies.calls.access import OneOrMore
from runward_policies.text.plain import fold
from runward_policies.verdict import Rules

UNCLEAR = "unclear"
MAX_REASON_CHARS = 300


class Route(Rules):
    when: Annotated[str, Field(min_length=1)]
    keywords: OneOrMore = ()
    patterns: tuple[re.Pattern[str], ...] = ()

    @model_validator(mode="before")
    @classmethod
    def _when_alone(cls, value: object) -> object:
        return {"when": value} if isinstance(value, str) else value


@dataclass(frozen=True, slots=True)
class Choice:
    route: str
    decided_by: Literal["rule", "model", "default"]
    reason: str


def route_by_rule(text: str, routes: Mapping[str, Route]) -> Choice | None:
    """The first route, in the file's order, with a keyword or a pattern that the text has."""
    for name, route in routes.items():
        for keyword in route.keywords:
            if _mentions(text, keyword):
                return Choice(name, "rule", f"The task has the keyword {keyword!r}.")
        for pattern in route.patterns:
            if pattern.search(text):
                return Choice(name, "rule", f"The task matches {pattern.pattern}.")
    return None


def route_from_reply(reply: str, names: Collection[str]) -> Choice | None:
    """The route that the first line names, or else the only one named at all."""
    first, _, rest = reply.strip().partition("\n")
    for text in (first, reply):
        named = [name for name in (*names, UNCLEAR) if _mentions(text, name, joiners="_-")]
        if len(named) == 1:
            reason = " ".join((rest or first).split())[:MAX_REASON_CHARS]
            return Choice(named[0], "model", reason) if named[0] in names else None
    return None


def _mentions(text: str, word: str, joiners: str = "") -> bool:
    """As a whole word where the script has words, in any case or width."""
    word, letter = fold(word).strip(), f"(?i:[a-z0-9{joiners}])"
    before = f"(?<!{letter})" if re.match(letter, word) else ""
    after = f"(?!{letter})" if re.match(letter, word[-1:]) else ""
    return bool(word and re.search(before + re.escape(word) + after, fold(text), re.IGNORECASE))
