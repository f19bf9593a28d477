"""Takes a stored run through the live loop again, until it ends or needs something that is not on record."""

from dataclasses import dataclass
from functools import partial

from runward.analysis.whatif.recorded_model import recorded_endpoints
from runward.analysis.whatif.recorded_tools import RecordedExecutor
from runward.analysis.whatif.recording import Recording
from runward.analysis.whatif.state import ReplayedRun, ReplayJournal
from runward.engine.loop import run_attempt
from runward.engine.outcomes import Outcome, Waiting
from runward.engine.resolved_agent import ResolvedAgent
from runward.engine.steps import Step
from runward.engine.waits import CHILDREN, Resolution, Wait
from runward.settings.agent import Agent
from runward.settings.project import Project
from runward.store.queries.approvals import resolution_of


@dataclass(frozen=True, slots=True)
class Replay:
    journal: ReplayJournal
    outcome: Outcome  # `Deferred` where the record ran out


async def replay(recording: Recording, resolved: ResolvedAgent, pinned: Agent, project: Project) -> Replay:
    journal = ReplayJournal(recording)
    while True:  # once for each time that the run waited for a person
        run = ReplayedRun(recording, resolved.agent, pinned, journal)
        outcome = await run_attempt(
            run, resolved.with_models(partial(recorded_endpoints, run, project)), RecordedExecutor(run)
        )
        if not isinstance(outcome, Waiting):
            return Replay(journal, outcome)
        for wait in outcome.waits:
            resolution = _resolution(recording, journal.steps[wait.seq], wait)
            if resolution is None:
                return Replay(journal, outcome)
            journal.resolutions[wait.seq, wait.reason] = resolution


def _resolution(recording: Recording, step: Step, wait: Wait) -> Resolution | None:
    """What the person said. A call that nobody was asked about is taken as approved, to see what follows."""
    twin = recording.twin(step)
    asked = twin and recording.trace.verbatim.approvals.get((twin.seq, wait.reason))
    if not asked:
        return Resolution("approved") if wait.reason == "approval" else None
    if asked.decided_at is None or wait.reason == CHILDREN:  # the stored run has yet to read the child's answer
        return None
    if asked.status == "expired":
        waits_longer = wait.seconds is None or wait.seconds > (asked.expires_at - asked.created_at).total_seconds()
        return None if waits_longer else Resolution("expired")
    if wait.seconds and (asked.decided_at - asked.created_at).total_seconds() > wait.seconds:
        return Resolution("expired")
    return resolution_of(asked)
