"""The shapes that other programs rely on: a task goes in, a run comes out."""

from base64 import b64decode
from collections.abc import Iterable, Mapping
from datetime import UTC, datetime
from pathlib import Path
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
    WithJsonSchema,
    field_validator,
)

from runward.errors import ConflictError, InvalidArgumentError, InvalidTaskError
from runward.problems import describe, validated
from runward.text import SECRET_MARK, nests_deeper_than, storable, to_json
from runward_policies.calls.budget import Seconds, Usd
from runward_policies.origins.origin import OriginKind
from runward_policies.verdict import Rules
from runward_tools.core.files import HTML, MAX_FILES, MAX_FILES_BYTES, TEXT, File

T = TypeVar("T")
MAX_TASK_BYTES = 1_000_000
MAX_TASK_DEPTH = 64
MAX_NOTE_CHARS = 4000
MAX_SCORE = 10**15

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


class _SentFile(Rules):
    name: str = Field(min_length=1)
    data: bytes

    @field_validator("data", mode="before")
    @classmethod
    def _decoded(cls, data: object) -> object:
        try:  # `base64` and MIME break it into lines
            return b64decode("".join(data.split()), validate=True) if isinstance(data, str) else data
        except ValueError:
            raise ValueError("is not base64; encode the file's bytes, and put nothing before them") from None


class _SentFiles(Rules):
    files: list[_SentFile]


class TaskFile(Rules):
    """A stored task names its files by their hashes. A sender cannot, or it could read another tenant's."""

    name: str
    sha256: str
    data: bytes = Field(b"", exclude=True, repr=False)  # only on its way in


_FILES_AS_SENT = WithJsonSchema(
    {
        "type": "array",
        "maxItems": MAX_FILES,
        "items": {
            "type": "object",
            "required": ["name", "data"],
            "properties": {"name": {"type": "string"}, "data": {"type": "string", "contentEncoding": "base64"}},
        },
    }
)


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
    files: Annotated[list[TaskFile], _FILES_AS_SENT] = []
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
    return task if files is None else task.model_copy(update={"files": _parse_files(files, secrets, unknown_fields)})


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


def _parse_files(sent: object, secrets: tuple[str, ...], unknown_fields: Literal["ignore"] | None) -> list[TaskFile]:
    if isinstance(sent, list | tuple):
        if any(isinstance(each, str | Path) for each in sent):
            fix = "in Python File(path.name, path.read_bytes()), and in JSON {name, data} with the data in base64"
            raise InvalidTaskError(f"A task carries its files' content, not their paths. Write, {fix}.")
        if len(sent) > MAX_FILES:
            raise InvalidTaskError(f"The task has {len(sent)} files, and may have {MAX_FILES}. Split it.")
        sent = [{"name": each.name, "data": each.data} if isinstance(each, File) else each for each in sent]
    given = validated(_SentFiles, {"files": sent}, InvalidTaskError, "Invalid task: ", extra=unknown_fields).files
    require_files_fit(sum(len(each.data) for each in given))
    files = [_without_secrets(File(storable(each.name, secrets), each.data), secrets) for each in given]
    for file in files:
        if problem := file.problem():
            raise InvalidTaskError(f"The file {file.name} cannot be used. {problem}")
    return [TaskFile(name=file.name, sha256=file.sha256, data=file.data) for file in files]


def _without_secrets(file: File, secrets: tuple[str, ...]) -> File:
    for secret in secrets if file.read_as in (TEXT, HTML) else ():
        file = File(file.name, file.data.replace(secret.encode(errors="replace"), SECRET_MARK.encode()))
    return file


def require_files_fit(size: int) -> None:
    if size > MAX_FILES_BYTES:
        raise InvalidTaskError(f"The task's files are larger than {MAX_FILES_BYTES >> 20} MB in all. Split the task.")


def no_vision(file_name: str, model: str) -> InvalidTaskError:
    return InvalidTaskError(
        f"The file {file_name} is an image or has scanned pages, and the model cannot see images. "
        f"If it can, set `vision: true` under models.{model} in runward.yaml. Otherwise send the file's text."
    )


def files_at(paths: Iterable[Path]) -> list[File]:
    """One task's files. No more is read than a task may carry."""
    files: list[File] = []
    room = MAX_FILES_BYTES
    for path in paths:
        try:
            with path.open("rb") as file:
                files.append(File(path.name, file.read(room + 1)))
        except OSError as error:
            raise InvalidTaskError(
                f"{path} cannot be read ({error.strerror}). Check the path and its rights."
            ) from None
        room -= len(files[-1].data)
        require_files_fit(MAX_FILES_BYTES - room)
    return files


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

    def in_words(self) -> str:
        if self.origin in ("model", "schema"):
            return "found nowhere" if self.origin == "model" else "a default or a fixed choice"
        place = {"source": self.source, "person": "a person"}.get(self.origin, f"the {self.origin}")
        calculated = f"calculated from {self.calculated_from} in" if self.calculated_from else "from"
        return f"{calculated} {place}{' of a parent run' * bool(self.source_run_id)}{', untrusted' * self.untrusted}"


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
