"""Gives each value in a call's arguments its origin. Nothing is read or indexed before a call needs it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from runward.engine.clock import ActiveClock
from runward.engine.conversation import add_earlier_sources, restore_earlier_turns
from runward.engine.ports import Ancestor, Journal
from runward.engine.state import RunState
from runward.engine.steps import FileStep, RouteStep, Step, ToolStep
from runward.text import as_text, is_large, off_loop
from runward_policies.citations.values import Value
from runward_policies.origins.finder import Given, OriginFinder
from runward_policies.origins.origin import Origin
from runward_tools.core.leaves import Leaf

# Indexing a kilobyte takes a few times as long as masking it.
LARGE_CHARS = 8000


class Tracer:
    def __init__(self, run: RunState) -> None:
        self._run = run
        self._given: list[Given] = []
        self._finder: OriginFinder | None = None

    def is_slow(self, arguments: object) -> bool:
        run = self._run
        return run.sources.chars > LARGE_CHARS or run.handover.written_by is not None or is_large(arguments)

    async def trace(self, leaves: Sequence[Leaf], edited: Sequence[Leaf] = ()) -> list[Origin]:
        """`edited` are those of `leaves` that an approver has set."""
        run = self._run
        self._given[:] = _given_to(run, run.journal.steps.values())
        if self._finder is None:
            ancestors = await run.journal.ancestors() if run.handover.written_by else ()
            parent = await off_loop(lambda: _finder_above(run, ancestors), bool(ancestors))
            self._finder = OriginFinder(self._given, run.sources.by_number, parent)
        finder = self._finder

        def origins() -> Iterator[Origin]:
            for leaf in leaves:
                if leaf in edited:
                    yield Origin(leaf.path, leaf.value, "person")
                elif leaf.kind in ("default", "choice"):
                    yield Origin(leaf.path, leaf.value, "schema")
                elif leaf.kind == "value" or run.sources.tainted_by:
                    origin = replace(finder.origin_of(Value(leaf.value)), path=leaf.path, value=leaf.value)
                    # A key such as "color" is structure, unless planted text may have chosen it.
                    if leaf.kind == "value" or origin.untrusted:
                        yield origin

        return await off_loop(lambda: list(origins()), self.is_slow(leaves))

    def comes_from(self, exempt: Sequence[Leaf], origin: Origin, places: tuple[str, ...]) -> bool:
        """For a `from` limit, after `trace`. The `exempt` values are not the model's: defaults, and an approver's."""
        if any((leaf.path, leaf.value) == (origin.path, origin.value) for leaf in exempt):
            return True
        return self._finder is not None and self._finder.find(Value(origin.value), places) is not None


def edits_in(steps: Iterable[Step]) -> list[Given]:
    """The values that approvers have set."""
    origins = (origin for step in steps if isinstance(step, ToolStep) and step.changes for origin in step.origins)
    return [Given("person", as_text(each.value)) for each in origins if each.origin == "person" and not each.source]


def _given_to(run: RunState, steps: Iterable[Step]) -> list[Given]:
    untrusted = run.agent.untrusted_input
    return [
        Given("input", run.task_text, untrusted),
        *(Given("input", turn.question, untrusted or turn.untrusted_input) for turn in reversed(run.earlier_turns)),
        *edits_in(steps),
        Given("instructions", run.agent.instructions),
    ]


def _finder_above(run: RunState, ancestors: Sequence[Ancestor]) -> OriginFinder | None:
    """With what the parent had been shown when its model wrote this run's input. None if a user wrote it."""
    if run.handover.written_by is None:
        return None
    if not ancestors:  # it has been pruned
        return OriginFinder((), {})
    parent, *above = ancestors
    earlier = RunState(parent.task, parent.agent, Journal(ActiveClock(0), parent.steps), (), parent.handover)
    restore_earlier_turns(earlier)
    rounds: dict[int, dict[int, ToolStep]] = defaultdict(dict)  # round 0 has the files of its task
    for step in parent.steps:
        if isinstance(step, RouteStep):
            earlier.hand_to(earlier.agent.specialists.get(step.name, earlier.agent))
        elif isinstance(step, FileStep) or (isinstance(step, ToolStep) and step.position.round):
            rounds[step.position.round][step.position.call] = step
    add_earlier_sources(earlier)
    for _, calls in sorted(rounds.items()):
        earlier.sources.add_round([step for _, step in sorted(calls.items())])
    given = _given_to(earlier, parent.steps)
    return OriginFinder(given, earlier.sources.by_number, _finder_above(earlier, above), parent.run_id)
