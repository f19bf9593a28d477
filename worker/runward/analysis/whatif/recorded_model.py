"""A model that looks to the loop like the real one, and answers from the record."""

import math
import sys
from dataclasses import replace

from runward.analysis.whatif.recording import SHARED_CAPS, OffRecord
from runward.analysis.whatif.state import ReplayedRun, current_step
from runward.engine.endpoint import Endpoint
from runward.engine.model import ModelError, Prompt, Reply, Usage
from runward.engine.steps import ModelStep
from runward.llm.prices import context_tokens_of, price_of
from runward.settings.agent import Agent
from runward.settings.models import ModelSettings
from runward.settings.project import Job, Project
from runward_policies.calls.budget import Price

_MAIN_PURPOSES = ("route", "loop", "best_answer")  # any other job has one purpose, of its own name
_AT_ONCE = 1e-9  # seconds to wait before a model is asked again


def recorded_endpoints(run: ReplayedRun, project: Project, agent: Agent, job: Job) -> list[Endpoint]:
    """One endpoint for a model and its fallbacks. The stored steps say which answered, and when to give up."""
    chain = [project.model(name) for name in project.with_fallbacks(project.model_for(agent, job))]
    settings = chain[0].model_copy(update={"retries": sys.maxsize, "timeout": math.inf})
    purposes = _MAIN_PURPOSES if job == "main" else (job,)
    calls = [step for step in run.recording.made if isinstance(step, ModelStep) and step.purpose in purposes]
    return [Endpoint(job, settings, _RecordedModel(run, calls, chain))]


class _RecordedModel:
    def __init__(self, run: ReplayedRun, calls: list[ModelStep], chain: list[ModelSettings]) -> None:
        self.context_tokens = min(map(context_tokens_of, chain))
        self._run = run
        self._calls = calls
        self._settings = chain[0]

    @property
    def name(self) -> str:
        return due.name if (due := self._due()) else self._settings.name

    def price(self, input_tokens: int) -> Price | None:
        return due.price if (due := self._due()) and due.price else price_of(self._settings, input_tokens)

    async def complete(self, prompt: Prompt, max_output_tokens: int) -> tuple[Reply, Usage]:
        """What the model did when it was asked the question that is being asked now."""
        step = current_step.get()
        twin = self._run.recording.twin(step)
        assert isinstance(step, ModelStep)
        if not isinstance(twin, ModelStep) or (twin.purpose == "best_answer" and step.purpose == "loop"):
            raise OffRecord
        if self._run.outlasts_budget(twin):
            raise TimeoutError
        if twin.status != "ok":
            raise self._failure(twin)
        if max_output_tokens < min(twin.max_output_tokens, twin.usage.output_tokens):
            return Reply("", finish="length"), replace(twin.usage, output_tokens=max_output_tokens)
        was_cut_by_budget = twin.reply.finish == "length" and twin.lowered_by not in (None, *SHARED_CAPS)
        if was_cut_by_budget and max_output_tokens > twin.max_output_tokens:
            raise OffRecord  # it would have gone on writing
        return twin.reply, twin.usage

    def _due(self) -> ModelStep | None:
        """The first stored call that has not been replayed, or else the last."""
        for call in self._calls:
            if sum(step.status != "started" for step in self._run.attempts(call.position)) < call.attempt:
                return call
        return self._calls[-1] if self._calls else None

    def _failure(self, twin: ModelStep) -> Exception:
        recording, billed = self._run.recording, twin.usage.input_tokens > 0
        if twin.status == "timeout":
            return OffRecord()
        message = twin.error["message"] if twin.error else "The reply was lost."
        following = recording.twin(replace(twin, attempt=twin.attempt + 1))
        fell_back = isinstance(following, ModelStep) and following.dropped == twin.dropped
        match twin.failure and twin.failure.kind:
            case "moderation":
                return ModelError("moderation", message, maybe_billed=billed)
            case "context_length" if not fell_back:
                return ModelError("context_length", message, maybe_billed=billed)
        out_of_budget = (recording.run.reason or "").startswith("budget_")
        gave_up = following is None and not recording.was_cut_short and not out_of_budget
        return ModelError("final" if gave_up else "passing", message, retry_after=_AT_ONCE, maybe_billed=billed)
