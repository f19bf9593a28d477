"""A past run beside its backtest. All that is shown of either is masked, as in the views."""

from collections.abc import Sequence
from dataclasses import dataclass, field, fields
from functools import cached_property
from typing import Any

from sqlalchemy import Connection

from runward.contract import Score
from runward.engine.backtest import NOT_ON_RECORD
from runward.engine.record import RecordedCall
from runward.evals.capture import behaviour_of
from runward.evals.rehearsal import CANCELLED, get_tree, shared_cap_of
from runward.store.queries.records import load_calls, tries_of
from runward.text import to_json
from runward_policies.output.masks import mask_value

KINDS = ("writes", "status", "route", "answer")  # of change, the weightiest first
_OUTCOMES = {"ok": "made", "waiting": "made", "error": "failed", "timeout": "failed", "started": "held"}


@dataclass(frozen=True, slots=True)
class Totals:
    """With the runs' children."""

    succeeded: int = 0
    writes: int = 0  # that were made, or would have been
    usd: float | None = 0
    tokens: int = 0
    rounds: int = 0
    citations: int = 0
    verified_citations: int = 0

    def __add__(self, other: "Totals") -> "Totals":
        pairs = ((getattr(self, each.name), getattr(other, each.name)) for each in fields(self))
        sums: list[Any] = [None if None in pair else round(sum(pair), 12) for pair in pairs]
        return Totals(*sums)


@dataclass(frozen=True, slots=True)
class Write:
    call: RecordedCall = field(repr=False)

    @property
    def tool(self) -> str:
        return self.call.step.name

    @property
    def arguments(self) -> Any:
        return mask_value(self.call.step.arguments, self.call.masking)

    @property
    def asked(self) -> Any:
        """What the model asked for, if an approver changed it."""
        return mask_value(self.call.asked, self.call.masking) if self.call.step.changes else None

    @property
    def outcome(self) -> str:
        """made, failed, held, rejected, denied or unknown."""
        return _OUTCOMES.get(self.call.step.status, self.call.step.status)

    def is_like(self, other: "Write") -> bool:
        return self.outcome == other.outcome and self.call.is_like(other.call) and self.call.is_for(other.call.step)

    def __str__(self) -> str:
        notes = [self.outcome] * (self.outcome != "made") + [f"edited from {to_json(self.asked)}"] * bool(self.asked)
        return f"{self.tool} {to_json(self.arguments)}" + (f" ({', '.join(notes)})" if notes else "")


@dataclass(frozen=True, slots=True)
class OffRecord:
    tool: str
    arguments: Any
    outcome: str  # refused, live or rehearsed


@dataclass(frozen=True, slots=True)
class Side:
    run_id: str
    input: Any
    status: str
    reason: str | None
    detail: str | None
    route: str | None
    output: Any
    writes: list[Write]
    off_record: list[OffRecord]
    totals: Totals
    scores: list[Score]
    behaviour: dict[str, Any]  # as an eval case would expect it
    cut_short: str | None  # by what, if not by the agent or its own limits

    def writes_not_in(self, other: "Side") -> list[Write]:
        """In whatever order they were made, since children work at the same time."""
        unpaired, found = list(other.writes), []
        for write in self.writes:
            if (at := next((at for at, each in enumerate(unpaired) if write.is_like(each)), None)) is None:
                found.append(write)
            else:
                del unpaired[at]
        return found


@dataclass(frozen=True)
class Comparison:
    before: Side
    after: Side

    @cached_property
    def added(self) -> list[Write]:
        return self.after.writes_not_in(self.before)

    @cached_property
    def removed(self) -> list[Write]:
        return self.before.writes_not_in(self.after)

    @cached_property
    def changes(self) -> list[str]:
        before, after = self.before, self.after
        differs = (
            bool(self.added or self.removed),
            (before.status, before.reason) != (after.status, after.reason),
            before.route != after.route,
            to_json(before.output, sort_keys=True) != to_json(after.output, sort_keys=True),
        )
        return [kind for kind, is_changed in zip(KINDS, differs, strict=True) if is_changed]


def read_side(connection: Connection, run_id: str) -> Side:
    tree, calls = get_tree(connection, run_id), load_calls(connection, run_id)
    run = tree[0].run
    # A retry took its first steps over for nothing, so the runs before it count too.
    earlier = [each.id for each in tries_of(connection, run_id) if each.id < run_id] if run.retry_of else []
    usages = [
        trace.run.usage for trace in (*tree, *(trace for each in earlier for trace in get_tree(connection, each)))
    ]
    writes = [Write(call) for call in calls if call.step.writes and not _was_malformed(call)]
    counts = Totals(
        succeeded=int(run.status == "succeeded"),
        writes=sum(write.outcome == "made" for write in writes),
        citations=len(run.citations),
        verified_citations=sum(citation.verified is True for citation in run.citations),
    )
    spent = (Totals(usd=each.usd, tokens=each.input_tokens + each.output_tokens, rounds=each.rounds) for each in usages)
    return Side(
        run.id,
        run.input,
        run.status,
        run.reason,
        run.detail,
        run.route,
        run.output,
        writes,
        _off_record(calls),
        sum(spent, counts),
        tree[0].scores,
        behaviour_of(tree),
        CANCELLED if run.status == "cancelled" else shared_cap_of(tree),
    )


def _was_malformed(call: RecordedCall) -> bool:
    return (call.step.error or {}).get("error") == "invalid_arguments"


def _off_record(calls: Sequence[RecordedCall]) -> list[OffRecord]:
    def outcome(call: RecordedCall) -> str:
        refused = (call.step.error or {}).get("error") == NOT_ON_RECORD
        return "rehearsed" if call.step.writes else "refused" if refused else "live"

    left = (call for call in calls if call.step.off_record)
    return [OffRecord(call.step.name, mask_value(call.step.arguments, call.masking), outcome(call)) for call in left]
