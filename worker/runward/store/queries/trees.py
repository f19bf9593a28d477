"""A run with its descendants."""

import json
from collections.abc import Collection, Sequence
from typing import Any

from sqlalchemy import ColumnElement, Connection, exists, func, select

from runward.store.db.database import AnyRow
from runward.store.db.tables import decisions, late_outcomes, runs, steps

# The statuses of a write that was made, or may have been.
_MAYBE_SENT = ("started", "ok", "waiting", "timeout", "lost", "unknown")
_MEMBER = runs.c["id", "parent", "ancestors", "agent", "status", "reason", "input_tokens", "output_tokens", "usd"]
_top = runs.alias("top")  # made once, as an alias copies every column


def below(connection: Connection, run_ids: Collection[str], *conditions: ColumnElement[bool]) -> Sequence[AnyRow]:
    """The descendants of these runs, each after its parent."""
    if not run_ids:
        return []
    wanted = set(run_ids)
    roots = select(func.coalesce(_top.c.root, _top.c.id)).where(_top.c.id.in_(wanted))
    members = connection.execute(select(*_MEMBER).where(runs.c.root.in_(roots), *conditions).order_by(runs.c.id))
    return [run for run in members if not wanted.isdisjoint(run.ancestors.split())]


def writes_beyond(connection: Connection, run_id: str, inherited: Collection[int]) -> dict[str, str]:
    """As `writes_of`, for a run with its retries and all their descendants, but for the steps that a fork inherits."""
    tries, is_over = [], True
    query = select(runs.c.id, runs.c.retried_by, runs.c.finished_at)
    run = connection.execute(query.where(runs.c.id == run_id)).first()
    while run:
        tries.append(run.id)
        is_over = run.finished_at is not None
        run = connection.execute(query.where(runs.c.id == run.retried_by)).first()
    theirs = steps.c.run_id.in_([*tries, *(run.id for run in below(connection, tries))])
    is_inherited = steps.c.seq.in_(inherited) & ((steps.c.run_id == run_id) | steps.c.inherited)
    return writes_of(connection, theirs, ~is_inherited, or_held=not is_over)


def writes_of(connection: Connection, *which: ColumnElement[bool], or_held: bool = False) -> dict[str, str]:
    """The tools of those writes among these steps that were made or may have been, by the calls' fingerprints.

    `or_held` adds those that a person may yet approve.
    """
    query = select(steps.c.name, steps.c.status, steps.c.detail).where(steps.c.effect != "read", *which)
    writes = {}
    for name, status, stored in connection.execute(query):
        detail = json.loads(stored)
        is_unclear = status == "error" and _is_unclear(detail)
        if status in _MAYBE_SENT or is_unclear or (or_held and status == "held"):
            writes[detail["fingerprint"]] = name
    return writes


def unclear_writes(connection: Connection, run_ids: Collection[str]) -> dict[str, str]:
    """The writes that may or may not have happened when last tried: the root of that run, by the call's fingerprint."""
    query = (
        select(func.coalesce(runs.c.root, runs.c.id), steps.c.status, steps.c.detail)
        .join_from(steps, runs)
        .where(steps.c.run_id.in_(run_ids), steps.c.effect != "read", steps.c.status.in_([*_MAYBE_SENT, "error"]))
    )
    unclear: dict[str, str] = {}
    for root, status, stored in connection.execute(query.order_by(steps.c.started_at)):
        detail = json.loads(stored)
        if status in ("ok", "waiting") or (status == "error" and not _is_unclear(detail)):
            unclear.pop(detail["fingerprint"], None)
        else:
            unclear[detail["fingerprint"]] = root
    return unclear


def unconfirmed_writes(connection: Connection, run_ids: Collection[str]) -> Sequence[AnyRow]:
    """The writes of these runs that were sent and may have been done, with what they reported late, if anything."""
    # A repeat of a write that failed unclearly also has the status `unknown`, but has not been sent.
    is_held_repeat = exists().where(
        decisions.c.run_id == steps.c.run_id,
        decisions.c.seq == steps.c.seq,
        decisions.c.rule == "outcome_unknown",
        decisions.c.policy == "repeats",
    )
    later = steps.alias("later")
    was_sent_again = exists().where(
        *(later.c[name] == steps.c[name] for name in ("run_id", "round", "call", "substep")),
        later.c.attempt > steps.c.attempt,
    )
    query = (
        select(*steps.c["run_id", "seq", "name", "status", "detail"], late_outcomes.c.outcome)
        .join_from(steps, runs)
        .outerjoin(late_outcomes, (late_outcomes.c.run_id == steps.c.run_id) & (late_outcomes.c.seq == steps.c.seq))
        .where(steps.c.run_id.in_(run_ids), steps.c.effect != "read", ~runs.c.rehearsal, ~was_sent_again)
        .where(steps.c.status.in_(["started", "lost", "unknown", "error"]), ~is_held_repeat)
    )
    found = connection.execute(query.order_by(steps.c.run_id, steps.c.seq))
    return [write for write in found if write.status != "error" or _is_unclear(json.loads(write.detail))]


def _is_unclear(detail: dict[str, Any]) -> bool:
    """Of a write that failed. Schema 0001 did not say whether one was certain not to have happened."""
    return bool(detail.get("unclear", True))
