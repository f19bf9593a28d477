"""Runs each case so many times, and notes how each try went."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from sqlalchemy import Connection

from runward.client.service import RunService
from runward.contract import Run, Task
from runward.errors import InvalidArgumentError
from runward.evals import judge
from runward.evals.cases import Case, EvalFile, Turn
from runward.evals.checks import ToolNames, faults
from runward.evals.preflight import prepare, task_of
from runward.evals.rehearsal import CANCELLED, get_tree, rehearse, run_batch, shared_cap_of
from runward.evals.subjects import Subject
from runward.runner.foreground import ForegroundDispatcher
from runward.runner.replies import Replier
from runward.runner.runtime import Runtime
from runward.settings.agent import Agent
from runward.store.db.columns import new_id
from runward.store.queries.traces import Trace
from runward.store.queue.intake import attach_files, run_row
from runward.store.queue.rehearsals import add_run
from runward.text import quoted


@dataclass(slots=True)
class Trial:
    """One try at one case. Its figures add up the turns and their child runs, and leave out the judge."""

    repeat: int
    outcome: Literal["passed", "failed", "not_run"] = "not_run"
    reasons: list[str] = field(default_factory=lambda: [CANCELLED])
    runs: list[str] = field(default_factory=list)  # the last is the one that decided the outcome
    judge_runs: list[str] = field(default_factory=list)
    output: str | None = None  # the beginning of it, where the trial failed
    usd: float | None = 0
    tokens: int = 0
    seconds: float = 0
    rounds: int = 0

    def count(self, tree: Sequence[Trace]) -> None:
        self.runs.append(tree[0].run.id)
        for trace in tree:
            usage = trace.run.usage
            self.usd = None if self.usd is None or usage.usd is None else self.usd + usage.usd
            self.tokens += usage.input_tokens + usage.output_tokens
            self.rounds += usage.rounds
            self.seconds += trace.active_seconds


class _NotRun(Exception):
    """Something other than the agent ended the trial."""


class Evaluation:
    """`trials` is whole from the start, so that an interrupted evaluation can be reported too."""

    def __init__(self, name: str, file: EvalFile, subjects: Sequence[Subject], folder: Path = Path()) -> None:
        self.folder = folder  # where the paths of the cases' files begin
        self.name = name
        self.file = file
        self.subjects = subjects
        self.batch = f"eval-{name[:100]}-{new_id()}"
        self.trials: dict[tuple[str, str], list[Trial]] = {}  # by the subject's label and the case's name
        self.exhausted: dict[str | None, str] = {}  # by tenant, why no more of its trials can run

    async def run(self, runtime: Runtime, concurrency: int, on_trial: Callable[[Trial], object]) -> None:
        file = self.file
        names = await prepare(runtime, file, self.subjects, self.folder)
        self.trials = {
            (subject.label, case.name): [Trial(repeat + 1) for repeat in range(file.repeats)]
            for subject in self.subjects
            for case in file.cases
        }
        jobs = {tenant or "": self._trials_of(tenant) for tenant in dict.fromkeys(case.tenant for case in file.cases)}

        async def do(dispatcher: ForegroundDispatcher, job: tuple[Subject, Case, Trial]) -> None:
            subject, case, trial = job
            await _TrialRunner(self, runtime.service, dispatcher, names, subject, case, trial).run()
            on_trial(trial)

        await run_batch(runtime, self.batch, file.budget, jobs, do, concurrency)

    def _trials_of(self, tenant: str | None) -> Iterator[tuple[Subject, Case, Trial]]:
        """Every case once before any twice, so that a budget which runs out takes from all of them alike."""
        cases = [case for case in self.file.cases if case.tenant == tenant]
        for repeat in range(self.file.repeats):
            for case in cases:
                for subject in self.subjects:
                    yield subject, case, self.trials[subject.label, case.name][repeat]


@dataclass
class _TrialRunner:
    """Takes one trial through its case's turns."""

    evaluation: Evaluation
    service: RunService
    dispatcher: ForegroundDispatcher
    names: ToolNames
    subject: Subject
    case: Case
    trial: Trial

    async def run(self) -> None:
        try:
            self.trial.reasons = await self._try()
            self.trial.outcome = "failed" if self.trial.reasons else "passed"
        except _NotRun as cause:
            self.trial.reasons = [str(cause)]

    async def _try(self) -> list[str]:
        """The faults of the first turn that has any."""
        subject, case, trial = self.subject, self.case, self.trial
        if cause := self.evaluation.exhausted.get(case.tenant):
            raise _NotRun(cause)
        labels = {"eval": self.evaluation.name, "case": case.name, "repeat": trial.repeat}
        conversation = f"eval-{new_id()}" if case.turns else None
        earlier: list[Run] = []
        replier = Replier(self.service.database, case, by="runward eval")
        for number, turn in enumerate(case.all_turns, 1):
            task = task_of(
                self.service, subject, case, turn, self.evaluation.folder, labels=labels, conversation=conversation
            )
            try:
                tree = await self._rehearse(task, subject.agent, replier)
            except InvalidArgumentError as error:  # `changes` does not fit the call that the model made
                return [str(error)]
            trace = tree[0]
            trial.count(tree)
            self._require_complete(tree)
            found = faults(tree, case, turn.expect, self.names) or await self._judged(turn, trace, earlier)
            if found:
                trial.output = None if trace.run.output is None else quoted(trace.run.output)
                return [f"Turn {number}: {fault}" for fault in found] if case.turns else found
            earlier.append(trace.run)
        return []

    async def _judged(self, turn: Turn, trace: Trace, earlier: Sequence[Run]) -> list[str]:
        if turn.expect.judge is None:
            return []
        brief, run = judge.brief(turn.expect.judge, trace, earlier), trace.run
        task = Task(agent=judge.NAME, input=brief, tenant=run.tenant, labels=run.labels | {"judges": run.id})
        [judged] = await self._rehearse(task, judge.judge_agent(self.evaluation.file.judge_model))
        self.trial.judge_runs.append(judged.run.id)
        self._require_complete([judged])
        return judge.objections(judged.run)

    async def _rehearse(self, task: Task, agent: Agent, replier: Replier | None = None) -> list[Trace]:
        row = run_row(task, agent, batch=self.evaluation.batch)

        def add(connection: Connection, not_before: float) -> str:
            add_run(connection, row | {"not_before": not_before}, agent)
            attach_files(connection, {row["id"]: task})
            return str(row["id"])

        return await rehearse(self.service.database, self.dispatcher, add, replier, get_tree)

    def _require_complete(self, tree: Sequence[Trace]) -> None:
        if tree[0].run.status == "cancelled":
            raise _NotRun(CANCELLED)
        if cause := shared_cap_of(tree):
            self.evaluation.exhausted[self.case.tenant] = cause
            raise _NotRun(cause)
