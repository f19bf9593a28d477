"""Decides a backtest's held calls as people decided them then."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import cast

from sqlalchemy import Connection

from runward.contract import Run
from runward.engine.record import RecordedCall, nearest
from runward.engine.waits import Resolution
from runward.errors import ConflictError, InvalidArgumentError
from runward.runner.replies import Replier, Replies
from runward.store.db.database import Database
from runward.store.db.tables import waits
from runward.store.queries.records import load_calls, load_record
from runward.store.queue import control
from runward.store.queue.waits import resolve

BY = "runward backtest"
# For a call that nobody was asked about then, to see what follows.
_UNASKED = {"approval": Resolution("approved"), "outcome_unknown": Resolution("happened")}


class RecordedReplier(Replier):
    """What is still pending in the original stays pending here. Timers take no time."""

    def __init__(self, database: Database, original: str) -> None:
        super().__init__(database, Replies(), BY)
        self._original = original

    async def reply(self, run: Run) -> bool:
        return await self._persist(partial(self._decide_all, run_id=run.id)) or await super().reply(run)

    def _decide_all(self, connection: Connection, run_id: str) -> bool:
        record, calls, decided = load_record(connection, self._original), load_calls(connection, run_id), False
        for at, call in enumerate(calls):
            for reason, (wait_id, state) in call.waits.items():
                if state.status == "pending" and reason in _UNASKED:
                    resolution = _as_decided(call, reason, calls[:at], record)
                    if resolution.status != "pending":
                        with suppress(ConflictError):  # it has expired meanwhile
                            _decide(connection, wait_id, resolution)
                        decided = True
        return decided


def _as_decided(
    call: RecordedCall, reason: str, earlier: Sequence[RecordedCall], record: Sequence[RecordedCall]
) -> Resolution:
    """The nth asking gets the nth decision, and any further one the last."""
    found = nearest([each for each in record if reason in each.waits and each.is_like(call)], call.place)
    if not found:
        return _UNASKED[reason]
    number = sum(each.place == call.place and reason in each.waits and each.is_like(call) for each in earlier)
    twin = found[min(number, len(found) - 1)]
    _, resolution = twin.waits[reason]
    never_sent_again = resolution.status == "run_again" and twin.step.status == "unknown"
    return _UNASKED[reason] if resolution.status == "cancelled" or never_sent_again else resolution


def _decide(connection: Connection, wait_id: str, resolution: Resolution) -> None:
    if resolution.status == "expired":
        resolve(connection, waits.c.id == wait_id, "expired")
        return
    decide = partial(control.decide, connection, wait_id, by=BY)
    try:
        decide(cast(control.Ruling, resolution.status), note=resolution.note, values=resolution.changes)
    except InvalidArgumentError as error:  # the new policy refuses the values that the approver set
        decide("rejected", note=str(error))
