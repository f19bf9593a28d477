"""The loop: ask the model, check and run the tools that it wants, and repeat until its answer passes review.

Every step is first looked up in the journal and only done if it is not there. So a run that is recovered,
approved or retried simply goes through the loop again from its start.
"""

from dataclasses import replace

from runward.engine.answer import Reviewer
from runward.engine.conversation import add_earlier_sources, record_earlier_calls, restore_earlier_turns
from runward.engine.executors import ToolExecutor
from runward.engine.files import add_task_files
from runward.engine.model import ModelError
from runward.engine.model_call import ModelCaller
from runward.engine.outcomes import Finished, Interruption, LimitReached, Outcome
from runward.engine.resolved_agent import ResolvedAgent
from runward.engine.rounds import Rounds
from runward.engine.router import route
from runward.engine.state import RunState
from runward.engine.tool_call import ToolCaller
from runward.errors import InvalidTaskError


async def run_attempt(run: RunState, resolved: ResolvedAgent, executor: ToolExecutor) -> Outcome:
    """Take a run from its start to its end, or to where it has to wait."""
    models = ModelCaller(run)
    try:
        restore_earlier_turns(run)
        resolved = await route(run, resolved, models)
        add_earlier_sources(run)
        await add_task_files(run, resolved.endpoints["main"][0])
        outcome = await _loop(run, resolved, models, executor)
    except Interruption as interruption:
        return interruption.outcome
    except LimitReached as limit:
        run.journal.record_verdicts(run.latest_seq(), [limit.verdict])
        outcome = replace(run.best_answer, reason=limit.reason, detail=limit.detail)
    except InvalidTaskError as error:
        return Finished("failed", "invalid_task", str(error))
    except ModelError as error:
        reason = error.kind if error.kind in ("moderation", "context_length") else "model_error"
        return Finished("failed", reason, str(error))
    record_earlier_calls(run, [citation.source for citation in outcome.citations])
    return outcome


async def _loop(run: RunState, resolved: ResolvedAgent, models: ModelCaller, executor: ToolExecutor) -> Finished:
    rounds = await run.compute(lambda: Rounds(run, resolved, models))
    tools = ToolCaller(run, resolved, models, executor)
    reviewer = Reviewer(run, resolved, models, rounds.system_prompt)
    while True:
        reply = await rounds.next_reply(tools.idle_rounds)
        if tools.are_due(reply):
            results = await tools.call(reply)
            await rounds.add_results(reply, results)
            continue
        review = await reviewer.review(reply, has_called_tools=bool(tools.idle_rounds))
        if isinstance(review, Finished):
            return review
        rounds.send_back(reply, review.feedback)
