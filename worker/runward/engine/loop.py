"""The loop: ask the model, run the tools it wants, record, repeat.

Every step is first looked up in the journal and only done if it is not there. So a run that is recovered,
approved or retried simply goes through the loop again from its start.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import get_args

from runward.engine.answer import Reviewer
from runward.engine.auditor import Auditor
from runward.engine.conversation import add_earlier_sources, record_earlier_calls, restore_earlier_turns
from runward.engine.endpoint import Endpoint
from runward.engine.executors import ToolExecutor
from runward.engine.files import add_task_files
from runward.engine.judge import Judge
from runward.engine.model import ModelError
from runward.engine.model_call import ModelCaller
from runward.engine.outcomes import Finished, Interruption, LimitReached, Outcome
from runward.engine.rounds import Rounds
from runward.engine.router import choose_route
from runward.engine.state import RunState
from runward.engine.tool_call import ToolCaller
from runward.errors import InvalidTaskError
from runward.settings.agent import Agent
from runward.settings.project import Job
from runward_policies.user_rules import Rule
from runward_tools.core.definition import Tool


@dataclass(frozen=True, slots=True)
class ResolvedAgent:
    """An agent with the tools and models that its names stand for."""

    agent: Agent
    tools: Sequence[Tool]
    endpoints: Mapping[str, Sequence[Endpoint]]  # by job, each model followed by its fallbacks
    specialists: Mapping[str, "ResolvedAgent"]
    rules: Sequence[Rule] = ()

    def with_models(self, endpoints_of: Callable[[Agent, Job], Sequence[Endpoint]]) -> "ResolvedAgent":
        endpoints: dict[str, Sequence[Endpoint]] = {job: endpoints_of(self.agent, job) for job in get_args(Job)}
        specialists = {name: each.with_models(endpoints_of) for name, each in self.specialists.items()}
        return replace(self, endpoints=endpoints, specialists=specialists)

    @property
    def context_tokens(self) -> int:
        """Of the largest model that may get to answer."""
        own = (endpoint.model.context_tokens for endpoint in self.endpoints["main"])
        return max([*own, *(specialist.context_tokens for specialist in self.specialists.values())])


async def run_attempt(run: RunState, resolved: ResolvedAgent, executor: ToolExecutor) -> Outcome:
    """Take a run from its start to its end, or to where it has to wait."""
    models = ModelCaller(run)
    try:
        restore_earlier_turns(run)
        depth = 0
        while resolved.specialists:
            depth += 1
            run.hand_to(resolved.agent)
            resolved = resolved.specialists[await choose_route(run, models, resolved.endpoints["main"], depth)]
        run.hand_to(resolved.agent)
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
    rounds = await run.compute(lambda: Rounds(run, models, resolved.endpoints["main"], resolved.tools))
    tools = ToolCaller(run, resolved.tools, executor, models, resolved.endpoints["summary"], resolved.rules)
    auditor = Auditor(run, models, resolved.endpoints["audit"], run.agent.auditor) if run.agent.auditor else None
    judge = Judge(run, resolved.endpoints["judge"]) if run.agent.policy.output.judge else None
    reviewer = Reviewer(run, rounds.history.system, judge, auditor, resolved.rules)
    number = 0
    while True:
        number += 1
        step = await rounds.next_reply(number, tools.idle_rounds)
        if step.reply.finish == "paused" and not step.limit:
            continue
        if tools.are_due(step):
            await rounds.add_results(step, await tools.call(step))
        elif failed := reviewer.failure_of(step):
            return failed
        else:
            review = await reviewer.review(step, has_called_tools=bool(tools.idle_rounds))
            if review.feedback is None:
                stopped = replace(run.best_answer, reason=review.reason, detail=review.detail)
                return stopped if review.reason else replace(stopped, status="succeeded")
            rounds.history.send_back(step.reply, review.feedback)
