"""The shapes that other programs rely on: a task goes in, a run comes out."""

from collections.abc import Mapping
from datetime import UTC, datetime
from typing import Annotated, Any, Literal, TypeVar

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    JsonValue,
    PositiveInt,
    TypeAdapter,
    ValidationError,
    field_validator,
)

from runward.errors import ConflictError, InvalidArgumentError, InvalidTaskError
from runward.problems import describe, validated
from runward.task_files import FILES_AS_SENT, TaskFile, parse_files
from runward.text import storable, to_json
from runward_policies.calls.budget import Seconds, Usd
from runward_policies.origins.origin import OriginKind
from runward_policies.output.structured import nests_deeper_than
from runward_policies.verdict import Rules

T = TypeVar("T")
MAX_TASK_BYTES = 1_000_000
MAX_TASK_DEPTH = 64
MAX_NOTE_CHARS = 4000
MAX_SCORE = 10**15
KEYLESS_NAME = "(no key)"  # who is recorded on a server without keys. No key can have this name
SKIPPED_STEPS = "Only calls are listed. Routing, rules, checks of the answer and a conversation also take step numbers."

Status = Literal["queued", "running", "waiting", "succeeded", "stopped", "failed", "cancelled"]
FINAL: frozenset[Status] = frozenset({"succeeded", "stopped", "failed", "cancelled"})
UNDER_WAY: frozenset[Status] = frozenset({"queued", "running"})  # it goes on without a person
MAX_NAME_CHARS = 200
Name = Annotated[str, Field(min_length=1, max_length=MAX_NAME_CHARS)]


def zoned_time(given: object) -> datetime:
    """In UTC. A time without a zone is refused, since the sender's and the worker's may differ."""
    try:
        moment = datetime.fromisoformat(given) if isinstance(given, str) else given
        if isinstance(moment, datetime) and moment.utcoffset() is not None:
            return moment.astimezone(UTC)
    except (ValueError, OverflowError):
        moment = None
    problem = "has no time zone" if isinstance(moment, datetime) else "is no ISO 8601 time"
    raise ValueError(f"{problem}; write it as 2026-03-02T09:00+01:00, or with Z for UTC")


class TaskBudget(Rules):
    rounds: PositiveInt | None = None
    tokens: PositiveInt | None = None
    usd: Usd | None = None
    seconds: Seconds | None = None


class Task(Rules):
    # Ticket and user ids are numbers in many of the systems that send them.
    model_config = ConfigDict(coerce_numbers_to_str=True)

    agent: Name
    input: JsonValue
    key: Name | None = None
    tenant: Name | None = None
    user: Name | None = None
    conversation: Name | None = None
    context: dict[str, JsonValue] = {}
    budget: TaskBudget = TaskBudget()
    labels: dict[str, JsonValue] = {}
    webhook: Name | None = None
    files: Annotated[list[TaskFile], FILES_AS_SENT] = []
    not_before: Annotated[datetime, BeforeValidator(zoned_time)] | None = None

    @field_validator("input")
    @classmethod
    def _not_blank(cls, value: JsonValue) -> JsonValue:
        if value is None or (isinstance(value, str) and not value.strip()):
            raise ValueError("is empty; give the text or JSON that the agent should work on")
        return value


def parse_task(sent: object, secrets: tuple[str, ...] = (), unknown_fields: Literal["ignore"] | None = None) -> Task:
    """The one validation behind every way in. A field that is null counts as left out."""
    if not isinstance(sent, Mapping):
        raise InvalidTaskError('A task is a JSON object, such as {"agent": "research", "input": "…"}.')
    given: dict[str, Any] = {name: value for name, value in sent.items() if value is not None}
    files = given.pop("files", None)
    if nests_deeper_than(given, MAX_TASK_DEPTH):
        raise InvalidTaskError(f"The task nests deeper than {MAX_TASK_DEPTH} levels. Flatten it.")
    task = validated(Task, storable(given, secrets), InvalidTaskError, "Invalid task: ", extra=unknown_fields)
    if len(task.model_dump_json().encode()) > MAX_TASK_BYTES:
        raise InvalidTaskError(
            f"The task is larger than {MAX_TASK_BYTES:,} bytes. Send a reference that a tool can read instead."
        )
    return task if files is None else task.model_copy(update={"files": parse_files(files, secrets, unknown_fields)})


def plain_fields(fields: Mapping[str, Any], secrets: tuple[str, ...]) -> dict[str, str] | None:
    """A task's `input`, `key` and `user` as `parse_task` leaves them, if all are short text. Otherwise ask that.

    Nearly every row of a batch is such a task, and this takes a tenth of the time.
    """
    plain = {}
    for name, value in fields.items():
        if not isinstance(value, str):
            return None
        plain[name] = text = storable(str(value), secrets)
        # A character takes up to six bytes of JSON.
        if not text.strip() or len(text) > (MAX_TASK_BYTES // 10 if name == "input" else MAX_NAME_CHARS):
            return None
    return plain


class NewScore(Rules):
    name: str = Field(min_length=1, max_length=100)
    value: float = Field(ge=-MAX_SCORE, le=MAX_SCORE, allow_inf_nan=False)
    note: str | None = Field(None, max_length=MAX_NOTE_CHARS)

    @field_validator("name")
    @classmethod
    def _fits_a_filter(cls, name: str) -> str:
        if not name.strip() or not name.isprintable() or set(name) & set("<=>"):
            raise ValueError("must be visible text without <, = or >, such as quality")
        return name.strip()


class _Record(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)


class Usage(_Record):
    rounds: int
    tool_calls: int
    input_tokens: int
    output_tokens: int
    usd: float | None


class Citation(_Record):
    claim: str
    source: str
    tool: str | None
    raw_source: str | None
    url: str | None
    quote: str | None
    verified: bool | None
    page: int | None = None
    checked_by: str = "text"  # or judge


class RunFile(_Record):
    """A file that a tool returned."""

    name: str
    media_type: str
    size: int
    sha256: str


class ArgumentOrigin(_Record):
    """One value in a write's arguments, and where it came from: a row of `argument_facts`."""

    run_id: str
    seq: int
    path: str
    value: JsonValue
    origin: OriginKind
    source: str | None
    untrusted: bool
    number: int
    source_run_id: str | None  # the ancestor that has that source or input, if the run itself does not
    calculated_from: str | None


def origin_in_words(found: ArgumentOrigin) -> str:
    if found.origin in ("model", "schema"):
        return "found nowhere" if found.origin == "model" else "a default or a fixed choice"
    place = {"source": found.source, "person": "a person"}.get(found.origin, f"the {found.origin}")
    calculated = f"calculated from {found.calculated_from} in" if found.calculated_from else "from"
    return f"{calculated} {place}{' of a parent run' * bool(found.source_run_id)}{', untrusted' * found.untrusted}"


class Approval(_Record):
    """A call that a person has to decide on or to answer, or has done so."""

    id: str
    run_id: str  # whose call it is: a run also lists the pending calls of its descendants
    reason: Literal["approval", "outcome_unknown", "question"]
    tool: str
    arguments: JsonValue  # as the model gave them
    status: Literal["pending", "approved", "rejected", "expired", "happened", "run_again", "answered", "cancelled"]
    detail: str
    tainted_by: list[dict[str, str | None]]
    late_outcome: JsonValue
    created_at: datetime
    expires_at: datetime | None
    decided_by: str | None
    decided_at: datetime | None
    note: str | None  # of a question, its answer
    changed_arguments: JsonValue = None  # as they were approved, if the approver changed any
    origins: list[ArgumentOrigin] = []


def actor_in_words(name: str) -> str:
    """For a `decided_by` or a `scored_by`."""
    return "a local user" if name == KEYLESS_NAME else name


class Signal(_Record):
    """What became of a signal."""

    name: str
    tenant: str | None
    woken: int  # how many runs were waiting for it
    kept_until: datetime | None  # if none was


class Score(_Record):
    """A number that a person or a program has given a run."""

    run_id: str
    name: str
    value: float
    note: str | None
    scored_by: str
    created_at: datetime


class Run(_Record):
    id: str
    agent: str
    key: str | None
    tenant: str | None
    user: str | None
    conversation: str | None
    batch: str | None
    retry_of: str | None
    parent: str | None
    fork_of: str | None
    rehearsal: bool
    route: str | None
    labels: dict[str, JsonValue]
    input: JsonValue
    status: Status
    reason: str | None
    detail: str | None
    output: JsonValue
    usage: Usage
    citations: list[Citation]
    approvals: list[Approval]
    findings: list[str]
    files: list[RunFile] = []
    created_at: datetime
    started_at: datetime | None
    finished_at: datetime | None

    def output_as(self, model: type[T]) -> T:
        """The output of a run that has succeeded, as its agent's `output` type or any other that pydantic reads."""
        if self.status != "succeeded":
            why = self.detail or self.reason or "Wait for it with `Client.wait`."
            raise ConflictError(f"Run {self.id} has no checked output: its status is {self.status}. {why}")
        try:
            return TypeAdapter(model).validate_json(to_json(self.output))
        except ValidationError as error:
            problem = describe(error, model if isinstance(model, type) and issubclass(model, BaseModel) else _Record)
            raise InvalidArgumentError(f"The output of run {self.id} is no {error.title}: {problem}") from None


class TracedRun(Run):
    """A run with its rows of `step_facts`, `source_facts`, `route_facts`, `decision_facts` and `score_facts`."""

    steps: list[dict[str, Any]]
    sources: list[dict[str, Any]]
    routes: list[dict[str, Any]]
    decisions: list[dict[str, Any]]
    scores: list[Score] = []
