"""Stands in for people, other systems and the clock when a test or an evaluation runs an agent."""

from contextlib import suppress
from functools import partial
from typing import Annotated

from pydantic import ConfigDict, Field, JsonValue
from sqlalchemy import Connection, select

from runward.contract import Approval, Run
from runward.engine.waits import FOR_A_TIME
from runward.errors import ConflictError
from runward.store.db.database import Database
from runward.store.db.tables import IS_PENDING, waits
from runward.store.queries.trees import below
from runward.store.queue import control, signals
from runward.store.queue.waits import resolve
from runward.text import storable, to_json
from runward_policies.verdict import Rules


class Replies(Rules):
    """What a run gets when it waits. For anything else it is left waiting."""

    model_config = ConfigDict(coerce_numbers_to_str=True)

    approve: bool | None = None  # approves or rejects every held call
    changes: dict[str, dict[str, JsonValue]] = {}  # approves a tool's held calls with these values at these paths
    answers: list[Annotated[str, Field(pattern=r"\S")]] = []  # one for each question, in order
    signals: dict[str, JsonValue] = {}  # payloads, by the signal's name
    skip_time: bool | None = None  # None skips timers, and True also the time until any deadline


class Replier:
    def __init__(self, database: Database, replies: Replies, by: str) -> None:
        self._persist = database.persist
        self._replies = replies
        self._by = by
        self._answers = iter(storable(replies.answers))

    async def reply(self, run: Run) -> bool:
        """Resolve what the run waits for. Returns False if there is no reply to any of it."""
        decided = [await self._decide(approval) for approval in run.approvals if approval.status == "pending"]
        return any(decided) or await self._persist(partial(self._signal_or_skip, run_id=run.id))

    async def _decide(self, approval: Approval) -> bool:
        approve, values = self._replies.approve, self._replies.changes.get(approval.tool)
        decide = partial(control.decide, approval_id=approval.id, by=self._by, note=None)
        if approval.reason == "question" and (answer := next(self._answers, None)):
            decide = partial(decide, ruling="answered", note=answer)
        elif approval.reason == "approval" and (values or approve is not None):
            decide = partial(decide, ruling="approved" if values or approve else "rejected", values=storable(values))
        else:
            return False
        with suppress(ConflictError):  # it has expired meanwhile
            await self._persist(decide)
        return True

    def _signal_or_skip(self, connection: Connection, run_id: str) -> bool:
        """Only this tree's waits are touched: an evaluation shares its database with real runs."""
        replies = self._replies
        tree = [run_id, *(run.id for run in below(connection, [run_id]))]
        pending = connection.execute(select(waits).where(waits.c.run_id.in_(tree), IS_PENDING)).all()
        for wait in pending:
            if wait.reason == "signal" and (name := signals.name_of(wait.subject)) in replies.signals:
                signals.deliver(connection, [wait.id], to_json(storable(replies.signals[name])), self._by)
                return True
        for wait in pending:
            is_timer = wait.reason in FOR_A_TIME
            if wait.expires_at and (replies.skip_time or (is_timer and replies.skip_time is None)):
                resolve(connection, waits.c.id == wait.id, "expired")
                return True
        return False
