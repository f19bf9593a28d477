"""The records that a run is made of."""

from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal
from typing import Any, Literal, NamedTuple

from runward.engine.model import Reply, ToolCall, Usage
from runward_policies.calls.budget import Price

StepStatus = Literal[
    "started",  # announced; a step that is still so after a crash becomes lost or unknown
    "ok",
    "error",
    "timeout",
    "denied",  # a policy refused it
    "repeated",  # answered with the result of an identical earlier call
    "held",  # waits for approval
    "rejected",
    "lost",  # its outcome was lost, and it is safe to do again
    "unknown",  # its outcome was lost, and only a person can tell whether it happened
]
NO_USAGE = Usage()


class Position(NamedTuple):
    """Where a step stands in its run. Recovery finds steps by this, never by their content."""

    round: int  # 0 is what comes before the loop
    call: int = 0  # 0 is the round's model call; its tool calls count from 1
    substep: int = 0  # model calls on behalf of a tool or an auditor count from 1


class Step(NamedTuple):  # a frozen dataclass takes five times as long to copy
    """One attempt at a model call or a tool call; or, before them, a router's choice or the earlier turns."""

    seq: int
    position: Position
    attempt: int
    kind: Literal["model", "tool", "route", "conversation"]
    name: str
    status: StepStatus
    started_at: float
    purpose: str | None = None
    effect: str | None = None
    arguments: Any = None
    result: Any = None
    detail: dict[str, Any] = {}  # what only a replay needs
    usage: Usage = NO_USAGE
    price: Price | None = None
    usd: Decimal | None = Decimal(0)
    duration_ms: int | None = None
    untrusted: bool = False  # it brought text into the run that a stranger may have written
    inherited: bool = False  # from an earlier turn or a retried run, which paid for it

    @property
    def writes(self) -> bool:
        return self.effect in ("write", "idempotent")

    @property
    def reply(self) -> Reply:
        """The reply that a successful model step holds."""
        calls = tuple(ToolCall(**call) for call in self.result["calls"])
        return Reply(self.result["text"], calls, self.result["finish"], self.detail.get("echo", {}))


def reply_to_json(reply: Reply) -> dict[str, Any]:
    calls = [
        {"id": call.id, "name": call.name, "arguments": call.arguments}
        | ({} if call.broken_arguments is None else {"broken_arguments": call.broken_arguments})
        for call in reply.calls
    ]
    return {"text": reply.text, "calls": calls, "finish": reply.finish}


def inheritable(steps: Iterable[Step]) -> list[Step]:
    """What a retry goes on from: everything up to the last round that asked for tools, and no answer after it."""
    ordered = sorted(steps, key=lambda step: step.seq)
    acting = [step for step in ordered if step.purpose == "loop" and step.status == "ok" and step.reply.calls]
    return [step for step in ordered if acting and step.position.round <= acting[-1].position.round]


@dataclass(slots=True)
class Spending:
    """A run's totals. A model call in flight counts with its reservation."""

    rounds: int = 0
    tool_calls: int = 0
    input_tokens: int = 0
    output_tokens: int = 0
    known_usd: Decimal = Decimal(0)
    unpriced_calls: int = 0

    @property
    def tokens(self) -> int:
        return self.input_tokens + self.output_tokens

    @property
    def usd(self) -> Decimal | None:
        return None if self.unpriced_calls else self.known_usd

    def count(self, step: Step, sign: Literal[1, -1] = 1) -> None:
        if step.inherited:
            return
        self.rounds += sign * (step.purpose in ("loop", "best_answer") and step.status == "ok")
        self.tool_calls += sign * (step.kind == "tool" and step.attempt == 1)
        self.input_tokens += sign * step.usage.input_tokens
        self.output_tokens += sign * step.usage.output_tokens
        self.known_usd += sign * (step.usd or 0)
        self.unpriced_calls += sign * (step.usd is None)
