"""What a run can wait for. While it waits, it holds no slot and uses none of its time."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True, slots=True)
class WaitKind:
    # What a person may resolve it with. With none, code or the deadline resolves it.
    rulings: tuple[str, ...] = ()
    hint: str = ""  # for a person who gives another ruling


MODEL_UNAVAILABLE = "model_unavailable"
CHILDREN = "children"  # the subject of such a wait is the child's id
PROVIDER_BATCH = "provider_batch"
# By the `reason` that they give a run. A kind that is not listed is ended by code or by its deadline.
WAIT_KINDS = {
    "outcome_unknown": WaitKind(
        ("happened", "run_again"), "has an unknown outcome: resolve it as happened, or to run again"
    ),
    "approval": WaitKind(("approved", "rejected"), "waits for approval: approve or reject it"),
    "question": WaitKind(("answered",), "is a question: answer it"),
    "signal": WaitKind(),
    CHILDREN: WaitKind(),
    "timer": WaitKind(),
    "not_before": WaitKind(),
    MODEL_UNAVAILABLE: WaitKind(),
    PROVIDER_BATCH: WaitKind(),
}
FOR_A_PERSON = [reason for reason, kind in WAIT_KINDS.items() if kind.rulings]
# Someone outside has to act, so the run is `waiting`. For any other reason it goes on by itself, and is `queued`.
FROM_OUTSIDE = [*FOR_A_PERSON, "signal"]
FOR_A_TIME = ["timer", "not_before"]


@dataclass(frozen=True, slots=True)
class Wait:
    reason: str
    seq: int  # the step that waits; it can wait once for each reason
    detail: str
    seconds: float | None = None  # after which it is resolved as `expired`
    subject: str | None = None  # by which code finds all that wait for the same thing
    tainted_by: Sequence[Mapping[str, str | None]] = ()
    until: float | None = None  # in place of `seconds`: a time that was fixed before the run suspended
    call: Mapping[str, Any] | None = None  # of an approval: the `schema`, complete `arguments` and argument `limits`


@dataclass(frozen=True, slots=True)
class Resolution:
    status: str
    note: str | None = None
    changes: Mapping[str, Any] | None = None  # the arguments that an approver has set, by name
    payload: Any = None  # a signal's
    trusted: bool = False  # the operator vouches for that payload


def shown_reason(pending: Collection[str]) -> str | None:
    """Of the reasons of a run's pending waits, the first in `WAIT_KINDS`. One that is not listed comes last."""
    return next((reason for reason in (*WAIT_KINDS, *pending) if reason in pending), None)
