"""Takes a stored run through the live loop again, until it ends or needs something that is not on record."""

from collections.abc import Sequence
from dataclasses import dataclass

from runward.analysis.whatif.journal import MemoryJournal
from runward.analysis.whatif.recording import Recording
from runward.analysis.whatif.stand_ins import closed_context, stored_endpoint, stored_tool
from runward.analysis.whatif.state import ReplayedRun
from runward.engine.outcomes import Outcome, Waiting
from runward.engine.ports import Decision
from runward.engine.run import ResolvedAgent, conduct
from runward.engine.steps import Step
from runward.runner.toolbox import Toolbox
from runward.settings.agent import Agent
from runward.settings.project import Job, Project
from runward_tools.core.definition import Tool

_JOBS: tuple[Job, ...] = ("main", "summary", "audit")


@dataclass(frozen=True, slots=True)
class Equipped:
    """An agent with the definitions of its tools."""

    agent: Agent
    tools: Sequence[Tool]
    specialists: dict[str, "Equipped"]

    @classmethod
    async def of(cls, agent: Agent, toolbox: Toolbox) -> "Equipped":
        tools = await toolbox.allowed(agent.tools)
        policy = agent.policy.model_copy(update={"tools": await toolbox.rules_by_tool(agent.policy.tools, tools)})
        specialists = {name: await cls.of(specialist, toolbox) for name, specialist in agent.specialists.items()}
        return cls(agent.model_copy(update={"policy": policy}), tools, specialists)


@dataclass(frozen=True, slots=True)
class Replay:
    journal: MemoryJournal
    outcome: Outcome  # `Deferred` where the record ran out


async def replay(recording: Recording, equipped: Equipped, pinned: Agent, project: Project) -> Replay:
    journal = MemoryJournal(recording.given)
    journal.clock.reach(recording.seconds_at_start)
    while True:  # once for each time that the run waited for a person
        run = ReplayedRun(recording, equipped.agent, pinned, journal)
        outcome = await conduct(run, _kit(equipped, run, recording, project), closed_context, rehearsal=False)
        if not isinstance(outcome, Waiting):
            return Replay(journal, outcome)
        for step in outcome.steps:
            decision = _decision(recording, step, outcome.approve_within_seconds)
            if decision is None:
                return Replay(journal, outcome)
            journal.decisions[step.seq, step.status] = decision


def _kit(equipped: Equipped, run: ReplayedRun, recording: Recording, project: Project) -> ResolvedAgent:
    chains = {job: project.with_fallbacks(project.model_for(equipped.agent, job)) for job in _JOBS}
    return ResolvedAgent(
        equipped.agent,
        [stored_tool(tool, run) for tool in equipped.tools],
        {job: [stored_endpoint(run, recording, job, list(map(project.model, chain)))] for job, chain in chains.items()},
        {name: _kit(specialist, run, recording, project) for name, specialist in equipped.specialists.items()},
    )


def _decision(recording: Recording, step: Step, within_seconds: float | None) -> Decision | None:
    """What the person said. A call that nobody was asked about is taken as approved, to see what follows."""
    twin, held = recording.twin(step), step.status == "held"
    asked = twin and recording.trace.verbatim.approvals.get((twin.seq, "approval" if held else "outcome_unknown"))
    if not asked:
        return Decision("approved") if held else None
    if asked.decided_at is None:
        return None
    if asked.status == "expired":
        waits_longer = within_seconds is None or within_seconds > (asked.expires_at - asked.created_at).total_seconds()
        return None if waits_longer else Decision("expired")
    if held and within_seconds and (asked.decided_at - asked.created_at).total_seconds() > within_seconds:
        return Decision("expired")
    return Decision(asked.status, asked.note)
