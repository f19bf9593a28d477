"""The result of an exact tool, tied to the earlier sources that its inputs stand in."""

import itertools
import json
from collections.abc import Iterator, Mapping, Set

from runward_policies.citations.evidence import Passage
from runward_policies.citations.figures import Key, keys_of
from runward_policies.source import Source
from runward_tools.core.context import ToolContext
from runward_tools.core.results import Document


def values_in(text: str, kind: str) -> set[Key]:
    """The numbers or the dates of a tool's input, as the citation checks read them."""
    return {key for figure in Passage(text).figures if figure.kind == kind for key in figure.readings}


def derived(ctx: ToolContext, result: Mapping[str, object], inputs: Set[Key]) -> Document:
    """`result`, with the fewest sources that hold its `inputs` as parents: a 2 stands in nearly all."""
    missing = set(inputs)
    holding = [(source, keys_of(Passage(source.content).figures)) for source in _sources(ctx)] if missing else []
    parents: list[Source] = []
    while holding := [(source, figures & missing) for source, figures in holding if figures & missing]:
        # Raw data goes before a summary of it, and a page before the search hit that led to it.
        best, figures = max(holding, key=lambda each: (not each[0].is_derived, len(each[1]), each[0].seq))
        parents.append(best)
        missing -= figures
    numbers = sorted((source.number for source in parents), key=lambda number: int(number[1:]))
    return Document(json.dumps(result, ensure_ascii=False), parents=tuple(numbers))


def _sources(ctx: ToolContext) -> Iterator[Source]:
    for position in itertools.count(1):
        if (source := ctx._run.source(f"S{position}")) is None:
            return
        yield source
