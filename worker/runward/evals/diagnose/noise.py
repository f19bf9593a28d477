"""Large results that had little to do with the task and were never used: what pulls an answer off its topic."""

from collections.abc import Iterator

from runward.evals.diagnose.finding import Finding, cite
from runward.evals.diagnose.usefulness import cited_sources, terms
from runward.store.queries.traces import Trace
from runward.text import quoted

LARGE_CHARS = 4000
PASSAGE_CHARS = 200
MAX_RELEVANT_SHARE = 0.2


def noisy_results(trace: Trace) -> Iterator[Finding]:
    run = trace.run
    if run.output is None:
        return
    asked, answered, cited = terms(run.input), terms(run.output), cited_sources(trace)
    for call in trace.calls:
        text = call.text
        if len(text) < LARGE_CHARS or any(source.source in cited for source in call.sources):
            continue
        # The arguments too, as the task may be in another language than what was looked up.
        topic = asked | terms(call.arguments)
        passages = [text[start : start + PASSAGE_CHARS] for start in range(0, len(text), PASSAGE_CHARS)]
        relevant = sum(bool(topic & terms(passage)) for passage in passages)
        if relevant > MAX_RELEVANT_SHARE * len(passages):
            continue
        evidence = [
            f"{cite(call)} returned {len(text):,} characters, and the answer cites none of them.",
            f"{relevant} of its {len(passages)} passages share a word with the task. It begins: {quoted(text)}",
        ]
        if not asked & answered:
            evidence.append(f"The answer shares no word with the task: {quoted(run.output)}")
        problem = f"{call.tool} filled the prompt with text that has little to do with the task."
        fix = f"Return only what was asked for: filter in the tool, or set policy.tools.{call.tool}.fields."
        yield Finding("off_topic", call.tool, problem, evidence, fix, [run.id])
