"""A run's trace in the form that analyses need: by round, with the sources and verdicts of each call."""

import json
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import ColumnElement, Connection, func, select

from runward.contract import TracedRun
from runward.settings.agent import Agent
from runward.store.db.database import AnyRow
from runward.store.db.tables import runs, steps, texts
from runward.store.queries.stored_runs import get_traced_run
from runward.store.queue.intake import pinned_agent


@dataclass(frozen=True, slots=True)
class TracedCall:
    """The latest attempt at one tool call. All its text is masked, but for `verbatim_arguments`."""

    seq: int
    round: int
    tool: str
    status: str
    writes: bool
    arguments: Any
    error: dict[str, Any]  # empty unless the model was given one
    sources: list[dict[str, Any]]
    rules: list[str]  # of the policies that held or refused it
    own_tokens: int  # of the model calls that the tool made itself
    fingerprint: str
    # To compare, never to show: masking makes different values look the same.
    verbatim_arguments: Any = field(repr=False)

    @property
    def text(self) -> str:
        return "\n".join(source["content"] or "" for source in self.sources)


@dataclass(frozen=True, slots=True)
class TracedRound:
    seq: int
    number: int
    offered: list[str]  # tools
    input_tokens: int
    output_tokens: int
    estimated: bool
    dropped: int  # how many of the first rounds had been trimmed from its prompt


@dataclass(frozen=True, slots=True)
class Trace:
    run: TracedRun
    agent: Agent | None  # the one that answered, as it was then; None for an invalid task
    pinned: Agent | None  # the one that was asked, which may be a router
    rehearsal: bool
    active_seconds: float
    rounds: list[TracedRound]
    calls: list[TracedCall]


def get_trace(connection: Connection, run_id: str) -> Trace:
    # Before the steps as readers get them, so that each of these has its masked twin while the run goes on.
    private = connection.execute(select(steps).where(steps.c.run_id == run_id).order_by(steps.c.seq)).all()
    run = get_traced_run(connection, run_id)
    about = select(runs.c.agent_version, runs.c.rehearsal, runs.c.active_seconds).where(runs.c.id == run_id)
    version, rehearsal, active_seconds = connection.execute(about).one()
    pinned = pinned_agent(connection, version) if version else None
    agent = pinned and answering(pinned, (hop["route"] for hop in run.routes))
    turns = _earlier_turns(connection, private)
    rounds = [_round(row, turns) for row in private if row.purpose in ("loop", "best_answer") and row.status == "ok"]
    return Trace(run, agent, pinned, rehearsal, active_seconds, rounds, _calls(run, private))


def answering(agent: Agent, routes: Iterable[str]) -> Agent:
    """The specialist at the end of these routes. Another way to the same one may tighten its policy differently."""
    for route in routes:
        agent = agent.specialists.get(route, agent)
    return agent


def sent_or_routed_to(agent: str) -> ColumnElement[bool]:
    return (runs.c.agent == agent) | (runs.c.route == agent)


def recent_run_ids(connection: Connection, agent: str, limit: int) -> list[str]:
    """Of runs that have ended, the newest first."""
    ended = select(runs.c.id).where(sent_or_routed_to(agent), runs.c.finished_at.is_not(None), runs.c.rounds > 0)
    return list(connection.scalars(ended.order_by(runs.c.id.desc()).limit(limit)))


def agents_with_runs(connection: Connection) -> Sequence[AnyRow]:
    """Each `agent` that was asked, with the one that is `answering`: itself, or a router's specialist."""
    pairs = select(runs.c.agent, func.coalesce(runs.c.route, runs.c.agent).label("answering"))
    return connection.execute(pairs.where(runs.c.rounds > 0).distinct()).all()


def _earlier_turns(connection: Connection, private: Sequence[AnyRow]) -> int:
    recalled = [row.result_sha256 for row in private if row.kind == "conversation"]
    listed = connection.scalar(select(texts.c.content).where(texts.c.sha256.in_(recalled))) if recalled else None
    return len(json.loads(listed or "[]"))


def _round(row: AnyRow, earlier_turns: int) -> TracedRound:
    offered = json.loads(row.arguments)["tools"]
    dropped = max(json.loads(row.detail).get("dropped", 0) - earlier_turns, 0)  # those are trimmed first
    return TracedRound(row.seq, row.round, offered, row.input_tokens, row.output_tokens, row.estimated, dropped)


def _calls(run: TracedRun, private: Sequence[AnyRow]) -> list[TracedCall]:
    shown = {step["seq"]: step for step in run.steps}
    sources, rules = defaultdict(list), defaultdict(list)
    for source in run.sources:
        sources[source["seq"]].append(source)
    for decision in run.decisions:
        rules[decision["seq"]].append(decision["rule"])
    tokens: dict[tuple[int, int], int] = defaultdict(int)
    for row in private:
        tokens[row.round, row.call] += row.input_tokens + row.output_tokens
    latest = {(row.round, row.call): row for row in private if row.kind == "tool" and row.purpose != "earlier_turn"}
    return [
        TracedCall(
            seq=row.seq,
            round=row.round,
            tool=row.name,
            status=row.status,
            writes=row.effect in ("write", "idempotent"),
            arguments=shown[row.seq]["arguments"],
            error=_error(shown[row.seq]),
            sources=sources[row.seq],
            rules=rules[row.seq],
            own_tokens=tokens[position],
            fingerprint=json.loads(row.detail)["fingerprint"],
            verbatim_arguments=json.loads(row.arguments),
        )
        for position, row in sorted(latest.items())
    ]


def _error(step: dict[str, Any]) -> dict[str, Any]:
    return {} if step["status"] == "ok" or not step["result"] else dict(json.loads(step["result"]))
