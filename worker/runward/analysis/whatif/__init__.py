"""Stored runs under another policy.

Each run goes through the live loop twice, with stand-ins that answer from its stored steps: under the policy that
it pinned, which has to give what is stored, and under the new one. The report is the difference.
"""

from runward.analysis.whatif.comparison import is_faithful
from runward.analysis.whatif.proposal import Proposal
from runward.analysis.whatif.recording import Recording
from runward.analysis.whatif.replay import replay
from runward.analysis.whatif.report import Report, changed_run
from runward.client.service import RunService
from runward.client.validation import check_prices
from runward.engine.resolved_agent import ResolvedAgent
from runward.errors import NotFoundError, SettingsError
from runward.runner.toolbox import Toolbox
from runward.settings.agent import Agent
from runward.settings.project import Project
from runward.store.db.step_rows import load_steps
from runward.store.journal.ancestors import load_ancestors
from runward.store.queries.agents import pinned_agent, replayable_ids
from runward.store.queries.lookups import RunFilter
from runward.store.queries.traces import get_trace
from runward_policies.policy import hiding_all

__all__ = ["Proposal", "Report", "what_if"]

UNFAITHFUL = (
    "Its own policy no longer gives what is stored: "
    "a tool's definition, a model's settings or Runward's own checks, such as those of citations, have changed."
)


async def what_if(service: RunService, toolbox: Toolbox, proposal: Proposal, wanted: RunFilter, limit: int) -> Report:
    project = service.project

    async def resolve_changed(name: str, agent: Agent) -> ResolvedAgent:
        changed = proposal.applied(name, agent, project)
        check_prices(service.project, changed)
        return await toolbox.resolve(changed)

    # A mistake in the file is an error, and not a reason to skip every run.
    await resolve_changed(proposal.agent, project.agent(proposal.agent))
    run_ids = service.database.read(replayable_ids, proposal.agent, wanted, limit + 1)
    report = Report(replaces=proposal.whole is not None, has_more=len(run_ids) > limit)
    agents: dict[tuple[str, str], tuple[ResolvedAgent, ResolvedAgent]] = {}  # by name and version: pinned, and changed
    for run_id in run_ids[:limit]:
        try:
            with service.database.reading() as connection:
                recording = Recording(get_trace(connection, run_id, verbatim=True), load_steps(connection, run_id))
                recording.ancestors = load_ancestors(connection, recording.handover)
        except NotFoundError:  # it has just been pruned
            continue
        name, version = recording.run.agent, str(recording.trace.version)
        try:
            if (name, version) not in agents:
                pinned = service.database.read(pinned_agent, version)
                changed = await resolve_changed(name, pinned)
                agents[name, version] = await toolbox.resolve(pinned), changed
            await _add_run(report, recording, *agents[name, version], project)
        except SettingsError as error:
            report.skipped[run_id] = str(error)
    return report


async def _add_run(
    report: Report, recording: Recording, pinned: ResolvedAgent, changed: ResolvedAgent, project: Project
) -> None:
    before = await replay(recording, pinned, pinned.agent, project)
    if not is_faithful(recording, before):
        raise SettingsError(UNFAITHFUL)
    after = await replay(recording, changed, pinned.agent, project)
    report.replayed += 1
    if found := changed_run(recording, before, after, hiding_all(pinned.agent.masking, changed.agent.masking)):
        report.changed.append(found)
