"""Puts a reply that is meant as the answer before the output and citation policies."""

import asyncio
from functools import partial

from runward.engine.state import RunState
from runward.engine.steps import Step
from runward_policies.answer.review import Review, review_answer

# Checking citations takes about a millisecond a kilobyte, which beyond this would hold up the other runs.
MAX_CHARS_ON_THE_LOOP = 32_000
# No pattern finds these in the stored reply, so readers of the trace get none of it.
_UNMASKABLE = ("prompt_leak", "unseen_link")


async def review_step(run: RunState, step: Step, answer: str, system_prompt: str) -> Review:
    sources = run.sources.by_number
    check = partial(
        review_answer,
        answer,
        rules=run.agent.policy.output,
        schema=run.agent.output_schema,
        instructions=system_prompt,
        task_text=run.everything_asked,
        sources=sources,
        seen_urls=run.sources.seen_urls,
    )
    if sum(len(source.content) for number, source in sources.items() if number in answer) > MAX_CHARS_ON_THE_LOOP:
        _withhold(run, step, True)  # it is stored while it is being checked
        review = await asyncio.to_thread(check)
    else:
        review = check()
    run.journal.record_verdicts(step.seq, review.verdicts)
    _withhold(run, step, any(verdict.rule in _UNMASKABLE for verdict in review.verdicts))
    return review


def _withhold(run: RunState, step: Step, withheld: bool) -> None:
    if run.journal.steps[step.seq].detail.get("withheld", False) != withheld:
        run.journal.record(step._replace(detail=step.detail | {"withheld": withheld}))
