"""Calls that were made before, exactly or nearly."""

from collections.abc import Iterator, Sequence

from runward.evals.diagnose.finding import Finding, cite
from runward.evals.diagnose.usefulness import terms
from runward.store.queries.calls import TracedCall
from runward.store.queries.traces import Trace

# The problem and the fix, by cause.
_CAUSES = {
    "trimmed": (
        "{tool} was called again after its earlier result had been trimmed from the history.",
        "Make results smaller, with policy.tools.{tool}.fields or in the tool, or use a model with a larger context.",
    ),
    "failed": (
        "{tool} was called again with arguments that had just failed.",
        "Have {tool} raise a ToolError that says what to do next, and say in the instructions when to give up.",
    ),
    "reworded": (
        "{tool} was called again with near-identical arguments, and returned nothing new.",
        "Say in the description of {tool} that one call returns all there is, so that rewording does not help.",
    ),
    "ignored": (
        "{tool} was called again although its earlier result was still in view.",
        "Have {tool} state its outcome in a named field, and say in the instructions what to do once it has answered.",
    ),
}


def repeated_calls(trace: Trace) -> Iterator[Finding]:
    dropped = {each.number: each.dropped for each in trace.rounds}
    for at, call in enumerate(trace.calls):
        if (earlier := _repeated_call(call, trace.calls[:at])) is None:
            continue
        evidence = f"{cite(call)} repeats step {earlier.seq}"
        if earlier.round <= dropped.get(call.round, 0):
            cause, evidence = "trimmed", f"{evidence}, whose round was no longer in the prompt."
        elif earlier.fingerprint != call.fingerprint:
            cause, evidence = "reworded", f"{cite(earlier)} and {cite(call)} returned the same."
        else:
            cause, evidence = "failed" if earlier.error and call.status != "repeated" else "ignored", f"{evidence}."
        problem, fix = (text.format(tool=call.tool) for text in _CAUSES[cause])
        yield Finding("repeats_a_call", call.tool, problem, [evidence], fix, [trace.run.id])


def _repeated_call(call: TracedCall, before: Sequence[TracedCall]) -> TracedCall | None:
    if call.status == "ok":
        # An identical call that ran was meant to: it polls, follows a write, or tries again with success.
        return next((each for each in before if _is_rewording(each, call)), None)
    return next((each for each in before if each.fingerprint == call.fingerprint), None)


def _is_rewording(earlier: TracedCall, call: TracedCall) -> bool:
    if earlier.tool != call.tool or earlier.fingerprint == call.fingerprint or call.writes or not call.sources:
        return False
    if not _contents(call) <= _contents(earlier):
        return False
    # Words may be added, dropped or reordered. A word that is exchanged asks for something else.
    return all(
        _nearly_same(earlier.verbatim_arguments.get(name), call.verbatim_arguments.get(name))
        for name in earlier.verbatim_arguments | call.verbatim_arguments
    )


def _nearly_same(first: object, second: object) -> bool:
    if not isinstance(first, str) or not isinstance(second, str):
        return first == second
    fewer, more = sorted((terms(first), terms(second)), key=len)
    # Not `terms` alone, to which single letters are nothing: size L is not size M.
    exchanged = _letters(first) - _letters(second) and _letters(second) - _letters(first)
    return first == second or (bool(fewer) and fewer <= more and not exchanged)


def _letters(text: str) -> set[str]:
    return {word for word in text.casefold().split() if len(word) == 1}


def _contents(call: TracedCall) -> set[str]:
    return {source.content_sha256 for source in call.sources}
