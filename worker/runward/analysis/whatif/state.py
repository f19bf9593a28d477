"""A run whose calls end as those of a stored run did."""

from contextvars import ContextVar
from dataclasses import replace
from typing import Any

from runward.analysis.whatif.journal import MemoryJournal
from runward.analysis.whatif.network import check_stored_call
from runward.analysis.whatif.recording import SHARED_CAPS, OffRecord, Recording
from runward.engine.model import ModelError, Reply, Usage
from runward.engine.state import RunState
from runward.engine.steps import Position, Step, StepStatus
from runward.settings.agent import Agent
from runward_policies.verdict import Verdict
from runward_tools.http import RefusedError

_PERFORMED = ("ok", "error", "timeout", "lost", "unknown")
_AT_ONCE = 1e-9  # seconds to wait before a model is asked again
# A model is not told which step it answers, and tools ask concurrently.
_begun: ContextVar[Step] = ContextVar("begun")


class ReplayedRun(RunState):
    def __init__(self, recording: Recording, agent: Agent, pinned: Agent, journal: MemoryJournal) -> None:
        super().__init__(recording.task, agent, journal, secrets=())
        self._recording = recording
        self._pinned = pinned
        self._memory = journal
        self._outcomes: dict[int, dict[str, Any]] = {}

    def begin(self, position: Position, **fields: Any) -> Step:
        step = super().begin(position, **fields)
        self._memory.begun.add(position)
        _begun.set(step)
        return step

    def finished(self, step: Step, status: StepStatus, result: Any, detail: Any = None, **fields: Any) -> Step:
        """The engine's outcome, with what only the stored step knows in place of what a stand-in gave."""
        if twin := self._recording.twin(step):
            self._memory.clock.reach(self._recording.seconds_after(twin))
        return super().finished(step, status, result, detail, **fields)._replace(**self._outcomes.pop(step.seq, {}))

    def stored_reply(self, max_output_tokens: int) -> tuple[Reply, Usage]:
        """What the model did when it was asked the question that is being asked now."""
        step = self.journal.steps[_begun.get().seq]
        twin = self._recording.twin(step)
        if twin is None or (twin.purpose == "best_answer" and step.purpose == "loop"):
            raise OffRecord
        if self._outlasts_budget(twin):
            raise TimeoutError
        if twin.status != "ok":
            raise self._failure(twin)
        allowed_then, lowered_by = twin.arguments["max_output_tokens"], twin.detail.get("lowered_by")
        if max_output_tokens < min(allowed_then, twin.usage.output_tokens):
            return Reply("", finish="length"), replace(twin.usage, output_tokens=max_output_tokens)
        if (
            twin.reply.finish == "length"
            and max_output_tokens > allowed_then
            and lowered_by not in (None, *SHARED_CAPS)
        ):
            raise OffRecord  # it would have gone on writing
        shared = {"lowered_by": lowered_by} if lowered_by in SHARED_CAPS else {}
        self._outcomes[step.seq] = {"usd": twin.usd, "detail": step.detail | shared}
        return twin.reply, twin.usage

    def perform(self, step: Step) -> None:
        """Have a tool call end as it did, unless the network policy or the time allowed now says otherwise."""
        twin = self._recording.twin(step)
        if twin is None or twin.status not in _PERFORMED:
            raise OffRecord
        refusals = self._refusals(twin)
        self.journal.record_verdicts(step.seq, refusals)
        outcome = {name: getattr(twin, name) for name in ("status", "result", "detail", "untrusted")}
        failed = {"detail": step.detail, "untrusted": False}
        if refusals != self._stored_refusals(twin):
            outcome = failed | {"status": "error", "result": RefusedError(refusals[0]).to_json()}
        elif not step.writes and self._outlasts_budget(twin):
            outcome = failed | {"status": "timeout", "result": {"error": "timeout", "message": "Time ran out."}}
        self._outcomes[step.seq] = outcome

    def _refusals(self, twin: Step) -> list[Verdict]:
        """Only a change of verdict counts: a URL that is stored is not always one that was requested."""
        then, now = (check_stored_call(twin, agent.policy.network, self.sources) for agent in (self._was(), self.agent))
        stored = self._stored_refusals(twin)
        if now and (then is None or now.rule != then.rule):
            return [now]
        if then and not now and any(refusal.rule == then.rule for refusal in stored):
            raise OffRecord
        return stored

    def _stored_refusals(self, twin: Step) -> list[Verdict]:
        verdicts = self._recording.verdicts
        return [verdict for seq, verdict in verdicts if seq == twin.seq and verdict.policy == "network"]

    def _was(self) -> Agent:
        """The agent that has the task, as the stored run pinned it."""
        agent = self._pinned
        for step in self.journal.steps.values():
            if step.kind == "route" and step.name in agent.specialists:
                agent = agent.specialists[step.name]
        return agent

    def _outlasts_budget(self, twin: Step) -> bool:
        allowed_then = self._was().policy.budget.lowered(seconds=self.task.budget.seconds).seconds
        if twin.kind == "model" and twin.status == "timeout":
            return self.budget.seconds <= allowed_then
        return self.budget.seconds < min(allowed_then, self._recording.seconds_at_end[twin.seq])

    def _failure(self, twin: Step) -> Exception:
        recording, billed = self._recording, twin.usage.input_tokens > 0
        kind = twin.detail.get("failure", {}).get("kind")
        if twin.status == "timeout":
            return OffRecord()
        if kind in ("context_length", "moderation"):
            return ModelError(kind, twin.result["message"], maybe_billed=billed)
        message = twin.result["message"] if twin.result else "The reply was lost."
        out_of_budget = (recording.run.reason or "").startswith("budget_")
        gave_up = recording.last_at(twin.position) is twin and not recording.was_cut_short and not out_of_budget
        return ModelError("final" if gave_up else "passing", message, retry_after=_AT_ONCE, maybe_billed=billed)
