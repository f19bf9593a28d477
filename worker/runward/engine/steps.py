"""The records that a run is made of: one type for each kind of step."""

import time
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any, ClassVar, Literal, NamedTuple, Self

from runward.engine.model import BatchResult, Reply, Usage
from runward_policies.calls.budget import Price
from runward_policies.citations.resolution import Citation
from runward_policies.origins.origin import Origin
from runward_policies.source import Image, Source
from runward_policies.verdict import Verdict
from runward_tools.core.results import Document, Hit

StepStatus = Literal[
    "started",  # committed before it is sent; a step that is still so after a crash becomes lost or unknown
    "batched",  # a model call that is in a provider batch, and outlasts the attempt that made it
    "ok",
    "error",
    "timeout",
    "denied",  # a rule refused it
    "repeated",  # answered with the result of an identical earlier call
    "held",  # waits for approval
    "waiting",  # its result is an answer, a signal, a time or the end of a child run that has yet to come
    "rejected",
    "lost",  # its outcome was lost, and it is safe to do again
    "unknown",  # only a person can tell whether it happened
]
FILE = "file"  # the `tool` of a source that came with the task
WRITE_EFFECTS = ("write", "idempotent")
ErrorJson = dict[str, Any]  # {"error": CODE, "message": TEXT, …}


# The substeps of a reply and of its calls. They are stored, so a number never changes.
AUDIT_SUBSTEP, REVIEW_SUBSTEP, JUDGE_SUBSTEP = 1, 2, 3
RULES_SUBSTEP, RULES_AFTER_CHANGE_SUBSTEP = -1, -2


class Position(NamedTuple):
    """Where a step stands in its run. Recovery finds steps by this, never by their content."""

    round: int  # 0 is what comes before the loop
    call: int = 0  # 0 is the round's model call; its tool calls count from 1
    substep: int = 0  # a step on behalf of that call; a tool's own model calls count from 1

    @property
    def as_path(self) -> str:
        """One step of the way from a run to a descendant."""
        return f"/{self.round}.{self.call}"


@dataclass(frozen=True, slots=True)
class Data:
    """Text or JSON, as a tool returned it."""

    value: Any


@dataclass(frozen=True, slots=True)
class Attachment:
    """A file that a tool returned, as readers get it."""

    name: str
    media_type: str
    size: int
    sha256: str
    data: bytes = field(default=b"", repr=False, compare=False)  # only on its way to the store


Text = Data | Document | Hit  # each becomes one source
Part = Text | Image | Attachment  # images and files follow the one text that describes them


@dataclass(frozen=True, kw_only=True)
class Step:
    """One attempt at one position."""

    kind: ClassVar[str]
    position: Position
    name: str
    seq: int = 0  # given by the run, with `attempt`
    attempt: int = 0
    status: StepStatus = "ok"
    started_at: float = field(default_factory=time.time)
    duration_ms: int | None = None
    untrusted: bool = False  # it brought text into the run that a stranger may have written
    inherited: bool = False  # from an earlier turn or a retried run, which paid for it

    @property
    def is_final(self) -> bool:
        """Whether the run goes on from this attempt, rather than making or awaiting another."""
        return self.status == "ok"

    @property
    def payload(self) -> object:
        """All of it that can be large."""
        return self

    def changed(self, **fields: Any) -> Self:
        """As `dataclasses.replace`, in a tenth of its time."""
        step = object.__new__(type(self))
        vars(step).update(vars(self), **fields)
        return step


@dataclass(frozen=True, slots=True)
class Failure:
    """Why a model call failed, as far as the next attempt needs to know."""

    endpoint: str
    kind: str
    retry_at: float


@dataclass(frozen=True, slots=True)
class BatchedCall:
    endpoint: str
    request: str
    result: BatchResult | None = None


@dataclass(frozen=True, kw_only=True)
class ModelStep(Step):
    kind = "model"
    purpose: str  # loop, best_answer, route, summary, judge or audit
    tools: Sequence[str] = ()  # on offer
    max_output_tokens: int = 0
    lowered_by: str | None = None  # the cap that lowered `max_output_tokens`
    limit: Verdict | None = None  # what made this round the last
    dropped: int = 0  # how many rounds and turns the prompt held only as a memo
    reply: Reply = field(default_factory=lambda: Reply(""))
    withheld: bool = False  # readers get none of the reply's text
    error: ErrorJson | None = None
    failure: Failure | None = None
    usage: Usage = field(default_factory=Usage)
    price: Price | None = None
    usd: Decimal | None = Decimal(0)

    @property
    def payload(self) -> object:
        return self.reply if self.status == "ok" else self.error


@dataclass(frozen=True, slots=True)
class Awaited:
    """What a tool has asked its run to wait for."""

    reason: Literal["question", "signal", "timer"]
    signal: str | None = None
    until: float | None = None
    expired: bool = False  # the result then only says so


@dataclass(frozen=True, slots=True)
class EarlierCall:
    tool: str
    arguments: Any
    sources: Sequence[Source] = ()
    error: ErrorJson | None = None
    inherited: bool = False  # a turn before its own made it


@dataclass(frozen=True, slots=True)
class ChildResult:
    """What a parent keeps of a child run besides its answer, so that it needs nothing more from that run."""

    run_id: str
    tokens: int  # this and `usd` count the child's descendants too
    usd: Decimal
    succeeded: bool
    writes: Mapping[str, str]  # the tools of those that it or its descendants may have made, by fingerprint
    calls: Sequence[EarlierCall] = ()  # with their sources, masked and under the child's numbers
    cited: Sequence[str] = ()  # the numbers that the answer cites
    refuted: Sequence[str] = ()  # its claims that failed their check
    files: Sequence[Attachment] = ()  # that its tools and its descendants' made
    unclear_writes: Sequence[str] = ()  # the fingerprints of those `writes` that may or may not have happened


@dataclass(frozen=True, slots=True)
class EndedChild:
    status: str
    reason: str | None
    output: str | None
    tainted: bool
    result: ChildResult


@dataclass(frozen=True, kw_only=True)
class ToolStep(Step):
    kind = "tool"
    effect: str | None = None  # None where the agent has no such tool
    arguments: Any = None
    fingerprint: str = ""  # equal for calls that mean the same
    content: Sequence[Part] = ()
    computed: bool = False  # code derived the content from its inputs
    error: ErrorJson | None = None
    unclear: bool = False  # a write that failed without proof that it had no effect
    repeat_of: int | None = None  # the step whose content answers this one
    awaited: Awaited | None = None
    changes: Mapping[str, Any] | None = None  # the arguments that its approver set, by name
    note: str | None = None  # its approver's
    child: ChildResult | None = None
    origins: Sequence[Origin] = ()  # of a write
    off_record: bool = False  # in a backtest: the original run did not make this call

    @property
    def is_final(self) -> bool:
        return self.status not in ("started", "held", "waiting", "lost", "unknown")

    @property
    def writes(self) -> bool:
        return self.effect in WRITE_EFFECTS


@dataclass(frozen=True, kw_only=True)
class FileStep(ToolStep):
    """The reading of one of the task's files. No model asked for it."""


@dataclass(frozen=True, kw_only=True)
class RouteStep(Step):
    """`name` is the specialist that a router chose."""

    kind = "route"
    decided_by: str
    reason: str


@dataclass(frozen=True, kw_only=True)
class RuleStep(Step):
    """What the user's own rules said about the call or the answer at its position."""

    kind = "rule"
    verdicts: Mapping[str, Verdict | None] = field(default_factory=dict)  # by the rule's name; None lets it pass


@dataclass(frozen=True, kw_only=True)
class ReviewStep(Step):
    """What was decided about a reply that calls no tool. `name` is the check that objected, or `accepted`."""

    kind = "review"
    feedback: str | None = None  # sends the reply back to the model; with none, the run ends here
    reason: str | None = None  # why it is then stopped, and has not succeeded
    detail: str | None = None
    output: Any = None
    citations: Sequence[Citation] = ()
    findings: Sequence[str] = ()


@dataclass(frozen=True, slots=True)
class EarlierTurn:
    question: str
    answer: str
    route: str | None
    calls: Sequence[EarlierCall]
    tainted: bool = False
    untrusted_input: bool = False
    unclear_writes: Sequence[str] = ()  # the fingerprints of those that may have happened, and no later turn settled


@dataclass(frozen=True, kw_only=True)
class TurnStep(Step):
    """Refers to one earlier turn of the conversation, whose sources have the numbers that its own run gave them."""

    kind = "turn"
    turn: EarlierTurn


@dataclass(frozen=True, kw_only=True)
class ConversationStep(Step):
    """Says that all earlier turns have been recorded."""

    kind = "conversation"
    inherits_taint: bool
    copied_turns: Sequence[dict[str, Any]] = ()  # schema 0001 kept them here, and their sources as tool steps


def images_of(step: Step) -> tuple[Image, ...]:
    if isinstance(step, TurnStep):
        return tuple(image for call in step.turn.calls for source in call.sources for image in source.images)
    return tuple(part for part in step.content if isinstance(part, Image)) if isinstance(step, ToolStep) else ()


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
    acting = [step for step in ordered if isinstance(step, ModelStep) and step.purpose == "loop" and step.reply.calls]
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
    # What its descendants have spent counts against its budget, but stays out of its own totals.
    children_tokens: int = 0
    children_usd: Decimal = Decimal(0)

    @property
    def tokens(self) -> int:
        return self.input_tokens + self.output_tokens

    @property
    def usd(self) -> Decimal | None:
        return None if self.unpriced_calls else self.known_usd

    def count(self, step: Step, sign: Literal[1, -1] = 1) -> None:
        if step.inherited:
            return
        self.tool_calls += sign * (isinstance(step, ToolStep) and step.attempt == 1 and step.position.round > 0)
        if isinstance(step, ToolStep) and step.child:
            self.children_tokens += sign * step.child.tokens
            self.children_usd += sign * step.child.usd
        if isinstance(step, ModelStep):
            self.rounds += sign * (step.purpose in ("loop", "best_answer") and step.status == "ok")
            self.input_tokens += sign * step.usage.input_tokens
            self.output_tokens += sign * step.usage.output_tokens
            self.known_usd += sign * (step.usd or 0)
            self.unpriced_calls += sign * (step.usd is None)
