"""The `policy.output` section of an agent file."""

import re
from typing import Annotated, Literal

from pydantic import AfterValidator, Field, PositiveInt

from runward_policies.text.plain import fold
from runward_policies.verdict import Rules

CitationMode = Literal["checked", "required", "complete"]  # each is stricter than the one before


def _visible(word: str) -> str:
    if not fold(word).strip():
        raise ValueError("a blank word would block every answer; remove it")
    return word


def _usable_pattern(pattern: str) -> str:
    try:
        compiled = re.compile(pattern)
    except (re.error, OverflowError) as error:
        raise ValueError(f"not a regular expression ({error}); fix it, or list it under `block`") from None
    if compiled.fullmatch(""):
        raise ValueError("the pattern matches empty text; make it require at least one character")
    return pattern


class OutputRules(Rules):
    block: tuple[Annotated[str, AfterValidator(_visible)], ...] = ()
    block_patterns: tuple[Annotated[str, AfterValidator(_usable_pattern)], ...] = ()
    redact: tuple[Literal["secrets", "pii"], ...] = ("secrets",)
    max_chars: PositiveInt | None = None
    citations: CitationMode = "checked"
    judge: Annotated[str, Field(min_length=1)] | None = None  # a model's name in runward.yaml
    source_list: bool = False
