"""What a rule about an answer is given, and what it answers."""

from collections.abc import Callable, Mapping, Sequence, Set
from dataclasses import dataclass
from typing import Any

from pydantic import JsonValue

from runward_policies.citations.resolution import Checked
from runward_policies.output.rules import OutputRules
from runward_policies.source import Source
from runward_policies.verdict import Verdict


@dataclass(frozen=True, slots=True, kw_only=True)
class AnswerFacts:
    text: str  # as the model wrote it; of a JSON answer, its strings
    output: JsonValue  # masked, as it would leave
    masked_by: Set[str]  # the rules that hid some of it
    json_error: str | None  # why it is not the JSON that `schema` asks for
    citations: Sequence[Checked]
    rules: OutputRules
    schema: Mapping[str, Any] | None
    instructions: str
    task_text: str
    sources: Mapping[str, Source]
    seen_urls: Callable[[], set[str]]
    user_verdicts: Sequence[Verdict] = ()  # of the user's own rules, which the engine asks since they may be slow


@dataclass(frozen=True, slots=True)
class Objection:
    """A verdict that denies an answer, with what the model has to change."""

    policy: str
    rule: str
    detail: str  # for the record, so it never quotes the answer
    repair: str
