"""A slice is one reservation for all the model calls of an attempt, made with its claim while a cap has much room.

The run spends it without asking the database. What it has used rides in the commit that precedes each call anyway,
and is all that counts once the attempt is over. So a crash neither exceeds a cap nor wastes any of it.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import Any

from sqlalchemy import Connection

from runward.engine.ports import Plan
from runward.store.db.columns import new_id, now
from runward.store.limits import ledgers
from runward.store.limits.ledgers import Amount, BatchName
from runward_policies.calls.budget import Allowance, Reservation

_RULE = "slice"


@dataclass(slots=True, eq=False)
class Slice:
    size: Allowance
    day: date  # of the tenant's budget
    batch_cap: Allowance | None  # as it stood then
    id: str = field(default_factory=new_id)
    used: Amount = field(default_factory=Amount)
    open_calls: dict[int, Amount] = field(default_factory=dict)  # by seq, each at its reservation
    is_closed: bool = False  # it takes no further call, and goes back once its open ones have ended

    def reserve(self, seq: int, plan: Plan) -> Reservation | None:
        """None unless the call fits as it is. Only the limiter may shorten or refuse one."""
        if self.is_closed or self.day != now().date():
            return None
        tokens, usd = self.size.tokens, self.size.usd
        left = Allowance(_RULE, tokens and tokens - self.used.tokens, usd and usd - self.used.usd)
        planned = plan([left])
        if not isinstance(planned, Reservation) or planned.lowered_by == _RULE:
            return None
        self.open_calls[seq] = Amount().plus(planned.input_tokens + planned.output_tokens, planned.usd)
        self.used = self.used.plus(*self.open_calls[seq])
        return planned

    def settle(self, seq: int, cost: Amount) -> None:
        reserved = self.open_calls.pop(seq)
        self.used = self.used.plus(cost.tokens - reserved.tokens, cost.usd - reserved.usd)

    def row(self) -> dict[str, Any]:
        return ledgers.cost_row(self.id, self.used, settled=self.is_closed and not self.open_calls)


def close_outdated(connection: Connection, slices: Sequence[tuple[BatchName, Slice]]) -> None:
    """A batch's cap can be lowered while its runs are going."""
    batches = ledgers.read_batches(connection, {name for name, _ in slices})
    for name, each in slices:
        if name in batches and ledgers.batch_cap(batches[name]) != each.batch_cap:
            each.is_closed = True
