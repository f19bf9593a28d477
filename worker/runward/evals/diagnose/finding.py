"""What a diagnosis reports."""

from dataclasses import dataclass
from typing import Literal

from runward.store.queries.calls import TracedCall
from runward.text import quoted

Symptom = Literal[
    "repeats_a_call",
    "bad_arguments",
    "off_topic",
    "never_calls_tools",
    "costly",
    "same_path",
    "always_approved",
]
TITLES: dict[Symptom, str] = {
    "repeats_a_call": "Repeats a call",
    "bad_arguments": "Bad arguments",
    "off_topic": "Off-topic answer",
    "never_calls_tools": "Never calls tools",
    "costly": "Right but costly",
    "same_path": "Nearly always the same path",
    "always_approved": "Approvals always granted",
}


@dataclass(frozen=True, slots=True)
class Finding:
    """Its text is masked, but comes from models and users: escape it wherever it is shown."""

    symptom: Symptom
    tool: str | None
    problem: str
    evidence: list[str]  # from the first of `runs`, or about all of them
    fix: str
    runs: list[str]

    @property
    def title(self) -> str:
        return TITLES[self.symptom]


def cite(call: TracedCall) -> str:
    return f"Step {call.seq}, {call.tool} {quoted(call.arguments)}"
