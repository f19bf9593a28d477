"""A run from start to end: find the agent whose task it is, and take that agent through the loop."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

from runward.engine.access import CallAccess
from runward.engine.auditor import Audit
from runward.engine.conversation import add_earlier_sources, earlier_turns
from runward.engine.loop import Loop
from runward.engine.model import ModelError
from runward.engine.model_call import Asker, Endpoint
from runward.engine.outcomes import Finished, Interruption, LimitReached, Outcome
from runward.engine.rounds import Reasoner
from runward.engine.router import choose_route
from runward.engine.state import RunState
from runward.engine.steps import Step
from runward.engine.tool_call import Actor
from runward.settings.agent import Agent
from runward_policies.calls.budget import Budget
from runward_policies.verdict import Verdict
from runward_tools.builtin.read_source import read_source
from runward_tools.core.context import RunAccess, ToolContext
from runward_tools.core.definition import Tool
from runward_tools.rehearsal import rehearsed

ContextMaker = Callable[[Step, RunAccess, list[Verdict]], ToolContext]
_HINTS = {
    f"budget_{cap}": f"`runward retry` goes on with a fresh budget; for later runs, raise policy.budget.{cap}."
    for cap in Budget.model_fields
} | {
    "tenant_budget": "Raise the tenant's budget or wait for the next UTC day, and then `runward retry`.",
    "batch_budget": "Run `runward batch` again with a higher --tokens or --usd.",
}


@dataclass(frozen=True, slots=True)
class ResolvedAgent:
    """An agent with the tools and models that its names stand for."""

    agent: Agent
    tools: Sequence[Tool]
    endpoints: Mapping[str, Sequence[Endpoint]]  # by job, each model followed by its fallbacks
    specialists: Mapping[str, "ResolvedAgent"]


async def conduct(run: RunState, kit: ResolvedAgent, make_context: ContextMaker, *, rehearsal: bool) -> Outcome:
    asker, loop = Asker(run), None
    try:
        run.follow(earlier_turns(run))
        depth = 0
        while kit.specialists:
            depth += 1
            kit = kit.specialists[await choose_route(run, asker, kit.endpoints["main"], depth)]
            run.hand_to(kit.agent)
        add_earlier_sources(run)
        loop = _loop(run, asker, kit, make_context, rehearsal)
        return await loop.run()
    except Interruption as interruption:
        return interruption.outcome
    except LimitReached as limit:
        run.journal.record_verdicts(run.latest_seq(), [limit.verdict])
        best = loop.best_so_far if loop else Finished("stopped")
        rule = limit.verdict.rule
        return replace(best, reason=rule, detail=f"{limit.verdict.detail} {_HINTS.get(rule, '')}".strip())
    except ModelError as error:
        return Finished(
            "failed", error.kind if error.kind in ("moderation", "context_length") else "model_error", str(error)
        )


def _loop(run: RunState, asker: Asker, kit: ResolvedAgent, make_context: ContextMaker, rehearsal: bool) -> Loop:
    def context_for(step: Step, refusals: list[Verdict]) -> ToolContext:
        return make_context(step, CallAccess(run, asker, kit.endpoints["summary"], step.position), refusals)

    # Reading on shows nothing but what the run has been given already, so it needs no listing.
    usable = [read_source, *(map(rehearsed, kit.tools) if rehearsal else kit.tools)] if kit.tools else []
    actor = Actor(run, {name: tool for tool in usable for name in (tool.name, tool.wire_name)}, context_for)
    audit = Audit(run, asker, kit.endpoints["audit"], kit.agent.auditor) if kit.agent.auditor else None
    return Loop(run, Reasoner(run, asker, kit.endpoints["main"], kit.tools), actor, audit)
