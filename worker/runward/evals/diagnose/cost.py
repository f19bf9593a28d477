"""Runs that succeeded, but paid for more than their answer needed."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from runward.evals.diagnose.finding import Finding
from runward.evals.diagnose.usefulness import unused_reads
from runward.store.queries.traces import Trace

MIN_NEEDLESS_ROUNDS = 2
# Every run pays for a result once. It is costly when most of a large bill is for history that was sent before.
MIN_RESENT_SHARE = 0.5
MIN_INPUT_TOKENS = 20_000


def needless_cost(trace: Trace) -> Iterator[Finding]:
    if trace.run.status != "succeeded" or not trace.calls:
        return
    prompts = [each.input_tokens for each in trace.rounds]
    history = [max(tokens - prompts[0], 0) for tokens in prompts]
    resent, needless = sum(min(pair) for pair in pairwise(history)), _needless_rounds(trace)
    tool, tokens = _tokens_by_tool(trace).most_common(1)[0]
    if len(needless) >= MIN_NEEDLESS_ROUNDS:
        problem = "Rounds went on results that were never used."
        fix = (
            "Say in the instructions what is enough to answer, take away needless tools, or lower policy.budget.rounds."
        )
    elif sum(prompts) >= MIN_INPUT_TOKENS and resent >= MIN_RESENT_SHARE * sum(prompts):
        problem = "Most of the tokens went on sending earlier results again."
        fix = (
            f"Make the results of {tool} smaller, with policy.tools.{tool}.fields or in the tool, "
            "and tell the model to make independent calls in one round."
        )
    else:
        return
    evidence = [
        f"The history took {sum(history) / max(sum(prompts), 1):.0%} of {sum(prompts):,} prompt tokens.",
        f"The costliest tool is {tool}, with about {tokens:,} tokens.",
    ]
    if needless:
        evidence.insert(0, f"Of {len(prompts)} rounds, these brought nothing that was used: {str(needless)[1:-1]}.")
    yield Finding("costly", tool, problem, evidence, fix, [trace.run.id])


def _needless_rounds(trace: Trace) -> list[int]:
    """Rounds of nothing but unused reads. A failed or repeated call has a symptom of its own."""
    unused = {call.seq for call in unused_reads(trace)}
    return sorted({call.round for call in trace.calls} - {call.round for call in trace.calls if call.seq not in unused})


def _tokens_by_tool(trace: Trace) -> Counter[str]:
    """What a round added to the prompt is shared among its calls by size, and paid in each round that kept it."""
    growth = {one.number: max(two.input_tokens - one.input_tokens, 0) for one, two in pairwise(trace.rounds)}
    sizes: Counter[int] = Counter()
    for call in trace.calls:
        sizes[call.round] += len(call.text) + 1
    tokens: Counter[str] = Counter()
    for call in trace.calls:
        times = sum(later.dropped < call.round < later.number for later in trace.rounds)
        share = growth.get(call.round, 0) * (len(call.text) + 1) // sizes[call.round]
        tokens[call.tool] += share * times + call.own_tokens
    return tokens
