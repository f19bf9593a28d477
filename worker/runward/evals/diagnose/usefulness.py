"""Which results of a run went into its answer."""

from typing import Any

from runward.store.queries.calls import TracedCall
from runward.store.queries.traces import Trace
from runward.text import as_text
from runward_policies.text.words import content_words, tokens


def cited_sources(trace: Trace) -> set[str]:
    """Those that the answer cites, and those that they were made from."""
    cited = {citation.source for citation in trace.run.citations}
    return cited | {source.source for source in trace.lineage(*cited)}


def unused_reads(trace: Trace) -> list[TracedCall]:
    """Reads that the answer does not rest on, and from which no later call took anything."""
    cited, given = cited_sources(trace), terms(trace.run.input)
    # An answer without citations shows what it rests on only by its words.
    taken = set() if cited else terms(trace.run.output)
    unused = []
    for call in reversed(trace.calls):
        numbers = {source.source for source in call.sources}
        learnt = (terms(call.text) | {number.lower() for number in numbers}) - given - terms(call.arguments)
        if call.status == "ok" and not (call.writes or call.waited) and not numbers & cited and not learnt & taken:
            unused.append(call)
        taken |= terms(call.arguments)
    return unused[::-1]


def terms(value: Any) -> set[str]:
    """The words that carry meaning, and figures and ids. The names of fields are no part of a value."""
    if isinstance(value, dict | list):
        return {term for item in (value.values() if isinstance(value, dict) else value) for term in terms(item)}
    text = as_text(value)
    return content_words(text) | {token for token in tokens(text) if not token.isalpha()}
