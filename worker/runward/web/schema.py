"""The bodies that only HTTP has."""

from typing import Any, Generic, TypeVar

from pydantic import BaseModel, ConfigDict, Field, JsonValue, StrictBool, StrictInt

from runward.client.arguments import MAX_ANSWER_CHARS
from runward.contract import MAX_NOTE_CHARS, Approval, Run, Score
from runward.store.queries.approvals import PendingApproval

DEFAULT_PAGE, MAX_PAGE = 50, 200
Item = TypeVar("Item")
Listed = TypeVar("Listed", bound=Run | Approval)


class Page(BaseModel, Generic[Item]):
    items: list[Item]
    next_cursor: str | None = Field(None, description="The `cursor` of the next page; null on the last.")


def page_of(found: list[Listed], limit: int) -> Page[Listed]:
    """`found` was asked for with one more than `limit`, to tell whether there is a next page."""
    return Page(items=found[:limit], next_cursor=found[limit - 1].id if len(found) > limit else None)


class Decision(BaseModel):
    model_config = ConfigDict(extra="forbid")

    note: str | None = Field(
        None, max_length=MAX_NOTE_CHARS, description="The model reads that of an approval or a rejection."
    )


class ApprovalDecision(Decision):
    set: dict[str, JsonValue] = Field({}, description="Changes the call's arguments, by their paths.")


class Answer(BaseModel):
    model_config = ConfigDict(extra="forbid")

    text: str = Field(max_length=MAX_ANSWER_CHARS, description="It becomes the call's result.")


class Resolution(Decision):
    happened: StrictBool = Field(description="Whether the call took effect. If not, it is sent again.")


class Retry(BaseModel):
    # Unknown fields are ignored, as they were when a retry had none.
    latest: StrictBool = Field(False, description="Go on under today's agent file, not the pinned one.")


class Fork(Retry):
    model_config = ConfigDict(extra="forbid")

    at: StrictInt = Field(description="The `seq` of the first step to take anew.")
    live: StrictBool = Field(False, description="Perform its writes. Otherwise they are only recorded.")


class AgentSummary(BaseModel):
    name: str
    description: str
    version: str
    tools: list[str]
    output_schema: dict[str, Any] | None


# Generated clients take their types' names from these.


class RunPage(Page[Run]): ...


class StepPage(Page[dict[str, Any]]): ...


class ScorePage(Page[Score]): ...


class ApprovalPage(Page[PendingApproval]): ...


class AgentPage(Page[AgentSummary]): ...
