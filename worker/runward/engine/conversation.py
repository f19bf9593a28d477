"""What a follow-up knows of the turns before it.

The run's journal refers to them when it starts. So a recovery sees the very same, whatever has been pruned since, and
a citation of an earlier source leads to its raw data within one run, like any other.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from runward.engine.sources import sources_of
from runward.engine.state import RunState
from runward.engine.steps import ConversationStep, EarlierCall, EarlierTurn, Part, Position, ToolStep, TurnStep
from runward_policies.citations.claims import renumber
from runward_policies.source import Source
from runward_tools.core.results import Document

_POSITION = Position(0)


def has_recalled(run: RunState) -> bool:
    return run.latest(_POSITION) is not None


def recall(run: RunState, turns: Sequence[EarlierTurn]) -> None:
    """Record the earlier turns, oldest first. Nothing here awaits, so all of it is stored in one commit."""
    for number, turn in enumerate(turns, 1):
        run.record(TurnStep(position=Position(0, number, 1), name="earlier_turn", turn=turn))
    tainted = any(turn.tainted for turn in turns)
    untrusted = tainted or run.agent.untrusted_input
    run.record(ConversationStep(position=_POSITION, name="earlier_turns", inherits_taint=tainted, untrusted=untrusted))


def restore_earlier_turns(run: RunState) -> None:
    """The rows of their sources keep the texts from being pruned, so they go into the commit that has the turns."""
    run.earlier_turns = _earlier_turns(run)
    calls = (call for turn in run.earlier_turns for call in turn.calls)
    run.journal.record_sources([_with_step(run, source) for call in calls for source in call.sources])


def _earlier_turns(run: RunState) -> list[EarlierTurn]:
    """With their sources numbered through, as this run's first ones. Those have no step here until they are used."""
    step = run.latest(_POSITION)
    if isinstance(step, ConversationStep) and step.copied_turns:
        return [
            EarlierTurn(
                turn["question"], turn["answer"], turn["route"], [_copied_call(run, n) for n in turn["sources"]]
            )
            for turn in step.copied_turns
        ]
    numbered: list[Source] = []
    return [_renumbered(step.turn, numbered) for step in run.journal.steps.values() if isinstance(step, TurnStep)]


def add_earlier_sources(run: RunState) -> None:
    step = run.latest(_POSITION)
    if isinstance(step, ConversationStep) and step.inherits_taint:
        run.sources.tainted_by.append({"source": "an earlier turn", "tool": None, "url": None})
    for call in (call for turn in run.earlier_turns for call in turn.calls):
        run.sources.add_earlier(call)


def record_earlier_calls(run: RunState, numbers: Iterable[str]) -> None:
    """Give a step to each earlier source that this run cites or builds on, so that SQL leads from it to its call."""
    for number in numbers:
        call = run.sources.earlier_calls.get(number)
        if call is None or run.latest(position := _position_of(number)):
            continue
        source = run.sources.by_number[number]
        text = Document(source.content, source.title, source.url, source.final_url, source.parents)
        content: list[Part] = [text, *source.images]
        step = ToolStep(position=position, name=call.tool, arguments=call.arguments, content=content, inherited=True)
        run.record(replace(step, started_at=source.fetched_at, computed=source.computed, untrusted=source.untrusted))
        run.journal.record_sources([_with_step(run, source)])
        record_earlier_calls(run, source.parents)


def _renumbered(turn: EarlierTurn, numbered: list[Source]) -> EarlierTurn:
    numbers: dict[str, str] = {}
    calls = []
    for call in turn.calls:
        added = []
        for source in call.sources:
            source = replace(source, parents=tuple(numbers[parent] for parent in source.parents if parent in numbers))
            known = call.inherited and next((each for each in numbered if _is_same(each, source)), None)
            if not known:
                known = replace(source, number=f"S{len(numbered) + 1}")
                numbered.append(known)
                added.append(known)
            numbers[source.number] = known.number
        if added or not call.inherited:
            calls.append(replace(call, sources=added))
    return replace(turn, answer=renumber(turn.answer, numbers), calls=calls)


def _is_same(one: Source, other: Source) -> bool:
    return all(getattr(one, name) == getattr(other, name) for name in ("tool", "url", "parents", "content", "images"))


def _copied_call(run: RunState, number: str) -> EarlierCall:
    step = run.latest(_position_of(number))
    assert isinstance(step, ToolStep)
    sources = [replace(source, number=number) for source in sources_of(step)]
    return EarlierCall(step.name, step.arguments, sources)


def _with_step(run: RunState, source: Source) -> Source:
    step = run.latest(_position_of(source.number))
    return replace(source, seq=step.seq if step else 0)


def _position_of(number: str) -> Position:
    return Position(0, int(number[1:]))
