"""The shapes that other programs rely on: a task goes in, a run comes out."""

from collections.abc import Mapping
from datetime import datetime
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, JsonValue, PositiveInt, field_validator

from runward.errors import InvalidTaskError
from runward.problems import validated
from runward.text import nests_deeper_than, storable
from runward_policies.calls.budget import Seconds, Usd
from runward_policies.verdict import Rules

MAX_TASK_BYTES = 1_000_000
MAX_TASK_DEPTH = 64

Status = Literal["queued", "running", "waiting", "succeeded", "stopped", "failed", "cancelled"]
FINAL: frozenset[Status] = frozenset({"succeeded", "stopped", "failed", "cancelled"})
UNDER_WAY: frozenset[Status] = frozenset({"queued", "running"})  # it goes on without a person
Name = Annotated[str, Field(min_length=1, max_length=200)]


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
    if nests_deeper_than(given, MAX_TASK_DEPTH):
        raise InvalidTaskError(f"The task nests deeper than {MAX_TASK_DEPTH} levels. Flatten it.")
    task = validated(Task, storable(given, secrets), InvalidTaskError, "Invalid task: ", extra=unknown_fields)
    if len(task.model_dump_json().encode()) > MAX_TASK_BYTES:
        raise InvalidTaskError(
            f"The task is larger than {MAX_TASK_BYTES:,} bytes. Send a reference that a tool can read instead."
        )
    return task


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


class Approval(_Record):
    """A call that a person has to decide on, or has decided on."""

    id: str
    reason: Literal["approval", "outcome_unknown"]
    tool: str
    arguments: JsonValue
    status: Literal["pending", "approved", "rejected", "expired", "happened", "run_again", "cancelled"]
    detail: str
    tainted_by: list[dict[str, str | None]]
    late_outcome: JsonValue
    created_at: datetime
    expires_at: datetime | None
    decided_by: str | None
    decided_at: datetime | None
    note: str | None


class Run(_Record):
    id: str
    agent: str
    key: str | None
    tenant: str | None
    user: str | None
    conversation: str | None
    batch: str | None
    retry_of: str | None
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
    created_at: datetime
    started_at: datetime | None
    finished_at: datetime | None


class TracedRun(Run):
    """A run with its rows of `step_facts`, `source_facts`, `route_facts` and `decision_facts`."""

    steps: list[dict[str, Any]]
    sources: list[dict[str, Any]]
    routes: list[dict[str, Any]]
    decisions: list[dict[str, Any]]
