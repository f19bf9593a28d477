"""What a follow-up knows of the turns before it.

It is copied into the run's own journal when the run starts. So a recovery sees the very same, and a citation of
an earlier source leads to its raw data within one run, like any other.
"""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any

from runward.engine.state import EarlierTurn, RunState
from runward.engine.steps import Position
from runward_policies.citations.claims import renumber
from runward_policies.source import Source
from runward_tools.core.excerpt import excerpt

MAX_TURNS = 20
MAX_TEXT_BYTES = 8000
_POSITION = Position(0)


@dataclass(frozen=True, slots=True)
class PastSource:
    source: Source  # numbered as its own run did
    arguments: Any
    fetched_at: float


@dataclass(frozen=True, slots=True)
class PastRun:
    question: str
    answer: str
    route: str | None
    tainted: bool
    sources: Sequence[PastSource]  # parents before what was made from them


def has_recalled(run: RunState) -> bool:
    return run.latest(_POSITION) is not None


def recall(run: RunState, past: Sequence[PastRun]) -> None:
    """Record the earlier turns, oldest first. Nothing here awaits, so all of it is stored in one commit."""
    numbers: dict[tuple[object, ...], str] = {}
    turns = []
    for turn in past:
        renumbered: dict[str, str] = {}
        first_seen = []
        for found in turn.sources:
            source = found.source
            parents = tuple(renumbered[parent] for parent in source.parents)
            identity = (source.tool, source.url, source.content, parents)
            if identity not in numbers:
                numbers[identity] = f"S{len(numbers) + 1}"
                first_seen.append(numbers[identity])
                _note_source(run, found, parents, len(numbers))
            renumbered[source.number] = numbers[identity]
        question, answer = (excerpt(text, "", MAX_TEXT_BYTES) for text in (turn.question, turn.answer))
        turns.append(asdict(EarlierTurn(question, renumber(answer, renumbered), turn.route, first_seen)))
    inherits_taint = any(turn.tainted for turn in past)
    run.note(
        _POSITION,
        kind="conversation",
        name="earlier_turns",
        result=turns,
        detail={"inherits_taint": inherits_taint},
        untrusted=inherits_taint or run.agent.untrusted_input,
    )


def earlier_turns(run: RunState) -> list[EarlierTurn]:
    step = run.latest(_POSITION)
    return [EarlierTurn(**turn) for turn in step.result] if step else []


def add_earlier_sources(run: RunState) -> None:
    step = run.latest(_POSITION)
    if step and step.detail["inherits_taint"]:
        run.sources.tainted_by.append({"source": "an earlier turn", "tool": None, "url": None})
    for carried in [step for step in run.journal.steps.values() if step.purpose == "earlier_turn"]:
        run.journal.record_sources(run.sources.add(carried))


def _note_source(run: RunState, found: PastSource, parents: Sequence[str], number: int) -> None:
    source = found.source
    origin = {"title": source.title, "url": source.url, "final_url": source.final_url, "parents": parents}
    run.note(
        Position(0, number),
        kind="tool",
        name=source.tool,
        purpose="earlier_turn",
        arguments=found.arguments,
        result=source.content,
        detail={"origin": origin, "computed": source.computed},
        started_at=found.fetched_at,
        untrusted=source.untrusted,
        inherited=True,
    )
