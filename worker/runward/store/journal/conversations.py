"""Reads the earlier turns of a conversation. Calls, results and answers come as their readers got them: masked."""

import json
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from sqlalchemy import Connection, exists, func, select

from runward.contract import Task
from runward.engine.context import MAX_SOURCE_BYTES
from runward.engine.steps import WRITE_EFFECTS, ChildResult, EarlierCall, EarlierTurn
from runward.store.db.database import AnyRow
from runward.store.db.step_rows import child_result, images_in
from runward.store.db.tables import runs, sources, steps, texts
from runward.store.journal.rows import masked_content
from runward.store.queries import trees
from runward.store.queries.agents import pinned_agent
from runward.store.queries.conversations import of_conversation
from runward.text import as_text
from runward_policies.output.masks import mask_value
from runward_policies.output.rules import OutputRules
from runward_policies.source import Source
from runward_tools.core.excerpt import excerpt

MAX_TURNS = 500
MIN_TURNS = 20  # those of them that do not fit the context still get a line in the memo
BYTES_PER_TOKEN = 4
_TAINTED = exists().where(steps.c.run_id == runs.c.id, steps.c.untrusted).label("tainted")


def load_turns(
    connection: Connection, task: Task, rehearsal: bool, context_tokens: int, masking: OutputRules
) -> list[EarlierTurn]:
    """As many of the latest as can fit the context, the oldest first."""
    query = select(
        runs.c.id, runs.c.task, runs.c.output, runs.c.status, runs.c.route, runs.c.agent_version, _TAINTED
    ).where(
        of_conversation(task.tenant or "", task.user, task.conversation),
        runs.c.finished_at.is_not(None),
        runs.c.retried_by.is_(None),
        # A turn that never took a step was never asked, and has not passed the taint on either.
        exists().where(steps.c.run_id == runs.c.id),
        runs.c.rehearsal == rehearsal,
    )

    @cache
    def distrusts_input(version: str, route: str | None) -> bool:
        agent = pinned_agent(connection, version)
        chosen = (member.specialists[route] for member in agent.family() if route and route in member.specialists)
        return any(each.untrusted_input for each in (agent, *chosen))

    latest = connection.execute(query.order_by(runs.c.id.desc()).limit(MAX_TURNS)).all()
    ids = [run.id for run in latest]
    unclear = trees.unclear_writes(connection, [*ids, *(run.id for run in trees.below(connection, ids))]) if ids else {}
    turns: list[EarlierTurn] = []
    room = context_tokens * BYTES_PER_TOKEN
    for run in latest:
        if room < 0 and len(turns) >= MIN_TURNS:
            break
        answer = run.output or f"(There was no answer: the run ended as {run.status}.)"
        question, answer = (
            excerpt(text, "", MAX_SOURCE_BYTES) for text in (as_text(json.loads(run.task)["input"]), answer)
        )
        calls = list(load_earlier_calls(connection, run.id, masking))
        untrusted_input = run.tainted and distrusts_input(run.agent_version, run.route)
        writes = [fingerprint for fingerprint, root in unclear.items() if root == run.id]
        turns.append(EarlierTurn(question, answer, run.route, calls, run.tainted, untrusted_input, writes))
        room -= len(question) + len(answer)
        room -= sum(min(len(source.content), MAX_SOURCE_BYTES) for call in calls for source in call.sources)
    return turns[::-1]


def load_earlier_calls(connection: Connection, run_id: str, masking: OutputRules) -> Iterator[EarlierCall]:
    """The latest attempt at each, with the calls of turns before it that the run has used, and its children's."""
    shown_error = func.coalesce(steps.c.shown_result_sha256, steps.c.result_sha256)
    query = (
        select(steps, texts.c.content.label("error"))
        .outerjoin(texts, (steps.c.status != "ok") & (texts.c.sha256 == shown_error))
        .where(steps.c.run_id == run_id, steps.c.kind == "tool", steps.c.status != "repeated")
    )
    latest = {(row.round, row.call): row for row in connection.execute(query.order_by(steps.c.seq))}
    found = defaultdict(list)
    query = select(sources, texts.c.content).join(texts, texts.c.sha256 == sources.c.content_sha256)
    query = query.where(sources.c.run_id == run_id, sources.c.seq > 0).order_by(
        func.length(sources.c.source), sources.c.source
    )
    for row in connection.execute(query) if latest else ():
        found[row.seq].append(row)
    for _, step in sorted(latest.items()):
        arguments = step.shown_arguments or step.arguments
        own = [_source(row, step, masking) for row in found[step.seq]]
        if own and (stored := json.loads(step.detail).get("child")):
            child = child_result(stored)
            yield from _child_calls(child, iter(own[1:]), masking)
            own = [replace(own[0], is_answer=True, refuted=tuple(child.refuted))]
        yield EarlierCall(step.name, json.loads(arguments), own, _error(step), inherited=step.purpose == "earlier_turn")


def _child_calls(child: ChildResult, adopted: Iterator[Source], masking: OutputRules) -> Iterator[EarlierCall]:
    """With their sources as the parent has numbered them, which it did in this order."""
    for call in child.calls:
        renumbered = [
            replace(source, number=own.number, content=own.content, parents=own.parents)
            for source, own in zip(call.sources, adopted, strict=False)
        ]
        yield replace(call, arguments=mask_value(call.arguments, masking), sources=renumbered)


def _error(step: AnyRow) -> dict[str, str] | None:
    if step.status in ("unknown", "lost"):
        return {"error": "outcome_unknown", "message": "The call may or may not have taken effect."}
    if step.status == "waiting":
        return {"error": "no_result", "message": "The call was made, and the run ended while it waited for the result."}
    if step.status == "held":
        return {"error": "not_run", "message": "The run ended before the call was made."}
    return json.loads(step.error) if step.error else None


def _source(row: AnyRow, step: AnyRow, masking: OutputRules) -> Source:
    detail = json.loads(step.detail)
    return Source(
        number=row.source,
        seq=0,
        tool=step.name,
        content=masked_content(row.content, masking),  # this run's agent may hide more than that run's did
        title=row.title,
        url=row.url,
        final_url=row.final_url,
        parents=tuple(json.loads(row.parents or "[]")),
        untrusted=row.untrusted,
        computed=detail.get("computed", False),
        wrote=step.effect in WRITE_EFFECTS,
        fetched_at=step.started_at.timestamp(),
        images=images_in(detail),
    )
