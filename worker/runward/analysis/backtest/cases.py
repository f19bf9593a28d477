"""Turns a changed run into an eval case that one side of the comparison passes, and the other's writes fail."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, Literal

from sqlalchemy import Connection

from runward.analysis.backtest.comparison import Comparison, Side, Write
from runward.evals.capture import add_case
from runward.store.queries.scores import THUMBS
from runward.text import as_text

Expected = Literal["before", "after"]
MAX_ARGUMENT_CHARS = 60  # a longer one is prose, which a model words anew each time


def expected_side(comparison: Comparison) -> Expected:
    """A change is taken for a regression, unless somebody disliked the original."""
    return "after" if any(each.name == THUMBS and each.value <= 0 for each in comparison.before.scores) else "before"


def add_changed(
    connection: Connection, comparison: Comparison, expected: Expected, agent: str, path: Path
) -> dict[str, Any]:
    sides = (comparison.before, comparison.after)
    wanted, unwanted = sides if expected == "before" else reversed(sides)
    behaviour = wanted.behaviour | {"expect": _with_writes(wanted, unwanted)}
    return add_case(connection, comparison.before.run_id, path, agent, behaviour)


def _with_writes(wanted: Side, unwanted: Side) -> dict[str, Any]:
    expect = dict(wanted.behaviour["expect"])

    def add(field: str, write: Write, arguments: dict[str, Any]) -> None:
        call = {"tool": write.tool, "arguments": arguments} if arguments else write.tool
        others = [each for each in expect.get(field, ()) if each not in (call, write.tool)]
        expect[field] = [*others, call]

    made, made_otherwise = (
        [each for each in side.writes if each.outcome in ("made", "held")] for side in (wanted, unwanted)
    )
    for write in wanted.writes_not_in(unwanted):
        if write in made:
            add("calls", write, _telling_arguments(write, made_otherwise))
    for write in unwanted.writes_not_in(wanted):
        arguments = _telling_arguments(write, made)
        if all(each.tool != write.tool for each in wanted.writes):
            add("never_tries", write, {})
        elif write.outcome == "made" and (arguments or all(each.tool != write.tool for each in made)):
            add("never_calls", write, arguments)
    return expect


def _telling_arguments(write: Write, others: Sequence[Write]) -> dict[str, Any]:
    """Those that set it apart from each of the other calls of its tool, or none if they cannot. None is masked."""
    rivals = [each.call.step.arguments for each in others if each.tool == write.tool]
    telling = {
        name: value
        for name, value in write.call.step.arguments.items()
        if write.arguments.get(name) == value
        and len(as_text(value)) <= MAX_ARGUMENT_CHARS
        and any(rival.get(name) != value for rival in rivals)
    }
    return telling if all(any(rival.get(name) != telling[name] for name in telling) for rival in rivals) else {}
