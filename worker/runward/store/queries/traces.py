"""One stored run with all that belongs to it, for `show`, the viewer, evals and replays.

Everything but `Trace.verbatim` is read from the public views, so a reader never gets more than SQL would give.
"""

import json
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import Any, Literal, NamedTuple

from sqlalchemy import ColumnClause, ColumnElement, Connection, Select, TableClause, bindparam, func, select, text

from runward.contract import ArgumentOrigin, Run, Score, TaskBudget, TracedRun
from runward.errors import NotFoundError
from runward.settings.agent import Agent
from runward.store.db.database import AnyRow
from runward.store.db.tables import agent_versions, runs, steps, texts
from runward.store.queries.approvals import verbatim_approvals
from runward.store.queries.calls import TracedCall, TracedRound
from runward.store.queries.facts import columns_of, typed_view
from runward.store.queries.origins import origins_of
from runward.store.queries.scores import scores_of
from runward.store.queries.stored_runs import get_run
from runward.store.queries.trees import below
from runward_policies.calls.budget import Budget

PREVIEW_CHARS = 4000
StepPart = Literal["arguments", "result"]
_ORDER = {
    "step_facts": "seq",
    "source_facts": "length(source), source",
    "route_facts": "seq",
    # A hold comes before what became of the call. The databases disagree on where nulls go.
    "decision_facts": "seq NULLS LAST, verdict <> 'hold', policy, rule",
}
_JSON_COLUMNS = ("arguments", "parents", "late_outcome")
_PREVIEW_LENGTHS = {
    # One character more than is shown, to tell that there is more.
    **dict.fromkeys(("arguments", "result", "late_outcome"), PREVIEW_CHARS + 1),
    "title": 300,
    "reason": 600,
}


class Preview(NamedTuple):
    """Asks for some steps, the beginnings of long texts and no source's content: quick however large the run is."""

    steps: int
    after: int = 0  # a step's `seq`


class Verbatim(NamedTuple):
    """Not masked, so it is for comparing and replaying, and never for showing."""

    task: str  # as JSON, unless it is invalid
    steps: Sequence[AnyRow]  # of every kind, without their texts
    approvals: dict[tuple[int, str], AnyRow]  # by the step's `seq` and the reason
    earlier_turns: int  # how many its prompt began with
    handover: str | None


@dataclass(frozen=True)
class Trace:
    """Steps, sources, routes and decisions are rows of their views. Citations and approvals are in `run`."""

    run: Run
    version: str | None
    definition: str | None  # of the agent that was asked, as it was then; None for an invalid task
    task_budget: TaskBudget
    rehearsal: bool
    retried_by: str | None
    active_seconds: float
    steps: Sequence[AnyRow]
    sources: dict[str, AnyRow]  # by number, such as S1
    routes: Sequence[AnyRow]
    decisions: Sequence[AnyRow]
    origins: dict[int, list[ArgumentOrigin]]  # by the `seq` of a write
    descendants: Sequence[AnyRow]
    scores: list[Score]
    _verbatim: Verbatim | None = field(repr=False)

    @property
    def verbatim(self) -> Verbatim:
        if self._verbatim is None:
            raise ValueError("This trace is masked. Load it with verbatim=True.")
        return self._verbatim

    @cached_property
    def pinned(self) -> Agent | None:
        return Agent.model_validate_json(self.definition) if self.definition else None

    @property
    def agent(self) -> Agent | None:
        """The one that answered. Another route to the same specialist may tighten its policy differently."""
        agent = self.pinned
        for hop in self.routes:
            agent = agent and agent.specialists.get(hop.route, agent)
        return agent

    @property
    def budget(self) -> Budget | None:
        return self.agent.policy.budget.lowered(**dict(self.task_budget)) if self.agent else None

    @cached_property
    def sources_of(self) -> dict[int | None, list[AnyRow]]:
        return _by_step(list(self.sources.values()))

    @cached_property
    def decisions_of(self) -> dict[int | None, list[AnyRow]]:
        return _by_step(self.decisions)

    @cached_property
    def rounds(self) -> list[TracedRound]:
        return [
            TracedRound(row, self.verbatim.earlier_turns)
            for row in self.verbatim.steps
            if row.kind == "model" and row.purpose in ("loop", "best_answer") and row.status == "ok"
        ]

    @cached_property
    def calls(self) -> list[TracedCall]:
        rows, masked = self.verbatim.steps, {step.seq: step for step in self.steps}
        tokens: Counter[tuple[int, int]] = Counter()
        for row in rows:
            tokens[row.round, row.call] += row.input_tokens + row.output_tokens
        latest = {(row.round, row.call): row for row in rows if row.kind == "tool" and row.round}
        return [
            TracedCall(masked[row.seq], row, self.sources_of[row.seq], self.decisions_of[row.seq], tokens[position])
            for position, row in sorted(latest.items())
        ]

    def lineage(self, *numbers: str) -> list[AnyRow]:
        """These sources, and then all that they were made from."""
        found = [number for number in numbers if number in self.sources]
        for number in found:  # grows as it goes
            parents = dict.fromkeys(json.loads(self.sources[number].parents or "[]"))
            found += [parent for parent in parents if parent in self.sources and parent not in found]
        return [self.sources[number] for number in found]


def get_trace(connection: Connection, run_id: str, *, verbatim: bool = False, preview: Preview | None = None) -> Trace:
    run = get_run(connection, run_id)  # first: whatever belongs to its status was committed with that
    columns = runs.c["id", "task", "handover", "agent_version", "rehearsal", "retried_by", "active_seconds"]
    definition = select(agent_versions.c.definition).where(agent_versions.c.version == runs.c.agent_version)
    about = select(*columns, definition.label("definition")).where(runs.c.id == run_id)
    if (row := connection.execute(about).first()) is None:
        raise NotFoundError.of_run(run_id)
    return Trace(
        # Before the views, so that while the run goes on every verbatim step is among the masked ones too.
        _verbatim=_verbatim(connection, row) if verbatim else None,
        run=run,
        version=row.agent_version,
        definition=row.definition,
        task_budget=TaskBudget.model_validate(json.loads(row.task).get("budget", {}) if row.agent_version else {}),
        rehearsal=row.rehearsal,
        retried_by=row.retried_by,
        active_seconds=row.active_seconds,
        steps=_rows(connection, "step_facts", run_id, preview),
        sources={source.source: source for source in _rows(connection, "source_facts", run_id, preview)},
        routes=_rows(connection, "route_facts", run_id, preview),
        decisions=_rows(connection, "decision_facts", run_id),
        origins={seq: found for (_, seq), found in origins_of(connection, [run_id]).items()},
        descendants=below(connection, [run_id]),
        scores=scores_of(connection, run_id),
    )


def get_traced_run(connection: Connection, run_id: str) -> TracedRun:
    """The trace as the contract gives it."""
    trace = get_trace(connection, run_id)
    parts = {
        "steps": trace.steps,
        "sources": trace.sources.values(),
        "routes": trace.routes,
        "decisions": trace.decisions,
    }
    listed = {name: list(map(_as_json, rows)) for name, rows in parts.items()}
    return TracedRun.model_validate(dict(trace.run) | listed | {"scores": trace.scores})


def get_steps(connection: Connection, run_id: str) -> list[dict[str, Any]]:
    """Only the `steps` of the traced run, for those who follow a run while it goes on."""
    return list(map(_as_json, _rows(connection, "step_facts", run_id)))


def source_text(connection: Connection, run_id: str, number: str) -> str:
    return _whole_text(connection, run_id, "source", "content", "source", number)


def step_text(connection: Connection, run_id: str, seq: int, part: StepPart) -> str:
    return _whole_text(connection, run_id, "step", part, "seq", seq)


def _whole_text(connection: Connection, run_id: str, noun: str, column: str, key: str, wanted: object) -> str:
    query = text(f"SELECT {column} FROM {noun}_facts WHERE run_id = :run AND {key} = :wanted")
    if (row := connection.execute(query, {"run": run_id, "wanted": wanted}).first()) is None:
        raise NotFoundError(f"Run {run_id} has no {noun} {wanted}. The run's page lists those that it has.")
    return row[0] or ""


def _rows(connection: Connection, view: str, run_id: str, preview: Preview | None = None) -> Sequence[AnyRow]:
    facts, query = _view_query(view, *columns_of(connection, view).items())
    if preview:
        query = query.with_only_columns(*(_beginning(column) for column in facts.c if column.name != "content"))
    if preview and view == "step_facts":
        query = query.where(facts.c.seq > preview.after).limit(preview.steps)
    return connection.execute(query, {"run": run_id}).all()


@cache
def _view_query(view: str, *columns: tuple[str, type]) -> tuple[TableClause, Select[*tuple[Any, ...]]]:
    """Building it costs more than running it."""
    facts = typed_view(view, dict(columns))
    return facts, select(facts).where(facts.c.run_id == bindparam("run")).order_by(text(_ORDER[view]))


def _beginning(column: ColumnClause[Any]) -> ColumnElement[Any]:
    length = _PREVIEW_LENGTHS.get(column.name)
    return func.substr(column, 1, length).label(column.name) if length else column


def _verbatim(connection: Connection, run: AnyRow) -> Verbatim:
    rows = connection.execute(select(steps).where(steps.c.run_id == run.id).order_by(steps.c.seq)).all()
    recalled = [row.result_sha256 for row in rows if row.kind == "conversation"]
    turns = connection.scalar(select(texts.c.content).where(texts.c.sha256.in_(recalled))) if recalled else None
    count = len(json.loads(turns or "[]")) + sum(row.kind == "turn" for row in rows)  # schema 0001 had the list
    return Verbatim(run.task, rows, verbatim_approvals(connection, run.id), count, run.handover)


def _as_json(row: AnyRow) -> dict[str, Any]:
    return {name: json.loads(cell) if cell and name in _JSON_COLUMNS else cell for name, cell in row._asdict().items()}


def _by_step(rows: Sequence[AnyRow]) -> dict[int | None, list[AnyRow]]:
    grouped = defaultdict(list)
    for row in rows:
        grouped[row.seq].append(row)
    return grouped
