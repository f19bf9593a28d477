"""Writes what runs have recorded. This is the only way in which a worker changes a run, and it is fenced."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import Connection, delete

from runward.engine.outcomes import Finished, Outcome, Waiting
from runward.store.db.bulk import Rows, insert_missing, insert_or_replace, update_by_id
from runward.store.db.database import AnyRow
from runward.store.db.files import store_files
from runward.store.db.tables import (
    arguments,
    batch_calls,
    citations,
    decisions,
    late_outcomes,
    run_files,
    runs,
    sources,
    steps,
    waits,
)
from runward.store.db.texts import store_texts
from runward.store.journal import children
from runward.store.limits import ledgers
from runward.store.limits.slices import close_outdated
from runward.store.queue import leases, outbox, signals
from runward.store.queue.batch_calls import forget
from runward.store.queue.claims import Claim
from runward.store.queue.transitions import citation_rows, close_open_steps, columns_after
from runward.store.queue.waits import end_children, refresh_ancestors, wait_row
from runward_policies.output.rules import OutputRules


@dataclass(slots=True)
class Commit:
    """What one run has recorded since its last commit. Writing it twice does no harm."""

    claim: Claim
    masking: OutputRules
    run_columns: dict[str, Any]  # its totals so far
    texts: dict[str, str] = field(default_factory=dict)
    files: dict[str, bytes] = field(default_factory=dict)
    run_files: Rows = field(default_factory=list)
    steps: Rows = field(default_factory=list)
    arguments: Rows = field(default_factory=list)
    edited: Sequence[int] = ()  # the steps whose arguments an approver has changed
    sources: Rows = field(default_factory=list)
    decisions: Rows = field(default_factory=list)
    late: Rows = field(default_factory=list)  # kept in any case
    late_if_fenced: Rows = field(default_factory=list)  # the outcomes of writes among `steps`
    costs: Rows = field(default_factory=list)  # of reservations
    batch_calls: Rows = field(default_factory=list)
    calls_read: Sequence[int] = ()  # batched steps that have their outcome among `steps`
    outcome: Outcome | None = None
    leaves_open_steps: bool = False


def write(connection: Connection, commits: Sequence[Commit], lease_seconds: float) -> list[bool]:
    """Write many runs' commits in one transaction. Returns for each whether its attempt still had the run."""
    suspending = [commit.outcome for commit in commits if isinstance(commit.outcome, Waiting)]
    awaited = [wait.subject or "" for outcome in suspending for wait in outcome.waits if wait.reason == "signal"]
    signals.lock_names(connection, awaited)
    current = leases.lock(connection, [commit.claim for commit in commits])
    statuses = [current.get((commit.claim.id, commit.claim.attempt)) for commit in commits]
    live = [commit for commit, status in zip(commits, statuses, strict=True) if status == "running"]
    # Only its own outcome ends an attempt and leaves its number: that was stored, and the answer to it got lost.
    accepted = [
        status == "running" or bool(status and commit.outcome) for commit, status in zip(commits, statuses, strict=True)
    ]
    fenced = [commit for commit, is_accepted in zip(commits, accepted, strict=True) if not is_accepted]

    _store_steps(connection, live)
    _store_late_outcomes(connection, commits, fenced, existing={run_id for run_id, _ in current})
    _settle_model_calls(connection, live)
    # After everything that can wait for a lock, or the new leases could have run out already.
    update_by_id(connection, runs, [_run_columns(commit, lease_seconds) for commit in live])
    _conclude(connection, [commit for commit in live if commit.outcome], lease_seconds)
    return accepted


def _store_steps(connection: Connection, live: Sequence[Commit]) -> None:
    store_texts(connection, {digest: content for commit in live for digest, content in commit.texts.items()})
    store_files(connection, {digest: content for commit in live for digest, content in commit.files.items()})
    insert_missing(connection, run_files, [row for commit in live for row in commit.run_files])
    insert_or_replace(connection, steps, [row for commit in live for row in commit.steps])
    for commit in (commit for commit in live if commit.edited):
        connection.execute(
            delete(arguments).where(arguments.c.run_id == commit.claim.id, arguments.c.seq.in_(commit.edited))
        )
    insert_missing(connection, arguments, [row for commit in live for row in commit.arguments])
    insert_or_replace(connection, sources, [row for commit in live for row in commit.sources])
    insert_missing(connection, decisions, [row for commit in live for row in commit.decisions])


def _store_late_outcomes(
    connection: Connection, commits: Sequence[Commit], fenced: Sequence[Commit], existing: set[str]
) -> None:
    late = [row for commit in commits for row in commit.late]
    late += [row for commit in fenced for row in commit.late_if_fenced]
    # A run may have been erased while its write was still going.
    insert_missing(connection, late_outcomes, [row for row in late if row["run_id"] in existing])


def _settle_model_calls(connection: Connection, live: Sequence[Commit]) -> None:
    insert_missing(connection, batch_calls, [row for commit in live for row in commit.batch_calls])
    forget(connection, [(commit.claim.id, seq) for commit in live for seq in commit.calls_read])
    ledgers.settle(connection, [row for commit in live for row in commit.costs])
    spending = [commit.claim for commit in live if commit.costs and not commit.outcome]
    close_outdated(connection, [(ledgers.BatchName(it.tenant, it.batch), it.slice) for it in spending if it.slice])


def _conclude(connection: Connection, ended: Sequence[Commit], lease_seconds: float) -> None:
    finished = [(end, end.outcome) for end in ended if isinstance(end.outcome, Finished)]
    waiting = [(end, end.outcome) for end in ended if isinstance(end.outcome, Waiting)]
    cited = [row for end, outcome in finished for row in citation_rows(end.claim.id, outcome, end.masking)]
    insert_missing(connection, citations, cited)
    # Waits appear with the status, so nobody can resolve one of a run that is still moving.
    pending = [
        wait_row(end.claim.id, wait, end.masking)
        for end, outcome in waiting
        for wait in children.start(connection, end.claim, outcome, lease_seconds)
    ]
    insert_missing(connection, waits, pending)
    real = {end.claim.id for end, _ in waiting if not end.claim.rehearsal}
    signals.use_kept(connection, [row for row in pending if row["reason"] == "signal" and row["run_id"] in real])
    end_children(connection, [end.claim.id for end, _ in finished if end.claim.root])
    news: dict[str, AnyRow | Claim] = {end.claim.id: end.claim for end, _ in finished}
    for end, outcome in waiting:
        ancestors = refresh_ancestors(connection, [end.claim.id]) if end.claim.root else []
        if outcome.needs_person:
            news |= {end.claim.id: end.claim, **{run.id: run for run in ancestors}}
    outbox.record(connection, news.values())
    if unfinished := [end.claim.id for end in ended if end.leaves_open_steps]:
        close_open_steps(connection, unfinished)


def _run_columns(commit: Commit, lease_seconds: float) -> dict[str, Any]:
    return {
        "id": commit.claim.id,
        **commit.run_columns,
        # Renewal skips the rows that a commit has locked, so a commit renews them itself.
        "lease_until": time.time() + lease_seconds,
        **(columns_after(commit.outcome, commit.masking) if commit.outcome else {}),
    }
