"""Stored runs under another policy.

Each run goes through the live loop twice, with stand-ins that answer from its stored steps: under the policy that
it pinned, which has to give what is stored, and under the new one. The report is the difference.
"""

from runward.analysis.whatif.comparison import compare, is_faithful
from runward.analysis.whatif.proposal import Proposal
from runward.analysis.whatif.recording import Recording
from runward.analysis.whatif.replay import replay
from runward.analysis.whatif.report import ChangedRun, Report, Saving
from runward.client.service import RunService
from runward.engine.loop import ResolvedAgent
from runward.errors import NotFoundError, SettingsError
from runward.runner.toolbox import Toolbox
from runward.store.db.step_rows import load_steps
from runward.store.queries.agents import pinned_agent, replayable_ids
from runward.store.queries.lookups import RunFilter
from runward.store.queries.traces import get_trace
from runward_policies.policy import hiding_all

__all__ = ["Proposal", "Report", "what_if"]

UNFAITHFUL = "Its own policy no longer gives what is stored: a tool's definition or a model's settings have changed."


async def what_if(service: RunService, toolbox: Toolbox, proposal: Proposal, wanted: RunFilter, limit: int) -> Report:
    trial = _Trial(service, toolbox, proposal)
    await trial.check_proposal()
    with service.database.reading() as connection:
        run_ids = replayable_ids(connection, proposal.agent, wanted, limit + 1)
    trial.report.has_more = len(run_ids) > limit
    for run_id in run_ids[:limit]:
        try:
            with service.database.reading() as connection:
                recording = Recording(get_trace(connection, run_id, verbatim=True), load_steps(connection, run_id))
        except NotFoundError:  # it has just been pruned
            continue
        try:
            await trial.add(recording)
        except SettingsError as error:
            trial.report.skipped[run_id] = str(error)
    return trial.report


class _Trial:
    def __init__(self, service: RunService, toolbox: Toolbox, proposal: Proposal) -> None:
        self.report = Report(replaces=proposal.whole is not None)
        self._service = service
        self._toolbox = toolbox
        self._proposal = proposal
        self._versions: dict[tuple[str, str], tuple[ResolvedAgent, ResolvedAgent]] = {}

    async def check_proposal(self) -> None:
        """A mistake in the file is an error, and not a reason to skip every run."""
        name, project = self._proposal.agent, self._service.project
        changed = self._proposal.applied(name, project.agent(name), project)
        self._service.check_prices(changed)
        await self._toolbox.resolve(changed)

    async def add(self, recording: Recording) -> None:
        project = self._service.project
        pinned, changed = await self._both(recording.run.agent, str(recording.trace.version))
        before = await replay(recording, pinned, pinned.agent, project)
        if not is_faithful(recording, before):
            raise SettingsError(UNFAITHFUL)
        after = await replay(recording, changed, pinned.agent, project)
        self.report.replayed += 1
        if (found := compare(before, after)).differences:
            saved = Saving.between(before.journal.spent, after.journal.spent)
            masking = hiding_all(pinned.agent.masking, changed.agent.masking)
            self.report.changed.append(ChangedRun.of(recording, found, saved, masking))

    async def _both(self, name: str, version: str) -> tuple[ResolvedAgent, ResolvedAgent]:
        if (name, version) not in self._versions:
            with self._service.database.reading() as connection:
                pinned = pinned_agent(connection, version)
            changed = self._proposal.applied(name, pinned, self._service.project)
            self._service.check_prices(changed)
            self._versions[name, version] = await self._toolbox.resolve(pinned), await self._toolbox.resolve(changed)
        return self._versions[name, version]
