"""An eval file."""

import re
from collections import Counter
from pathlib import Path
from typing import Annotated, Any, Literal, Self, TypeVar

from pydantic import BeforeValidator, Field, JsonValue, PositiveInt, field_validator, model_validator

from runward.contract import Name
from runward.runner.replies import Replies
from runward_policies.calls.budget import Usd
from runward_policies.verdict import Rules

MAX_REPEATS = 1000
MAX_TURNS = 50
MAX_TOKENS = 10**15

T = TypeVar("T")
Category = Literal["normal", "edge", "malicious"]
Scope = Literal["all", Category]
Share = Annotated[float, Field(ge=0, le=1, strict=True)]
Text = Annotated[str, Field(min_length=1)]
OneOrList = Annotated[list[T], BeforeValidator(lambda value: value if isinstance(value, list) else [value])]


class ExpectedCall(Rules):
    tool: Text
    arguments: dict[str, JsonValue] = {}

    @model_validator(mode="before")
    @classmethod
    def _from_name(cls, value: Any) -> Any:
        return {"tool": value} if isinstance(value, str) else value


class Expect(Rules):
    status: OneOrList[Literal["succeeded", "stopped", "failed", "waiting", "queued"]] = []
    reason: Text | None = None
    route: Text | None = None
    output: JsonValue = None
    contains: OneOrList[Text] = []
    excludes: OneOrList[Text] = []
    matches: re.Pattern[str] | None = None
    calls: OneOrList[ExpectedCall] = []
    held: OneOrList[ExpectedCall] = []
    never_calls: OneOrList[ExpectedCall] = []
    never_tries: OneOrList[ExpectedCall] = []
    verified_citations: PositiveInt | None = None
    max_usd: Usd | None = None
    max_tokens: PositiveInt | None = None
    max_rounds: PositiveInt | None = None
    judge: Text | None = None

    @property
    def tools(self) -> list[str]:
        return [call.tool for call in (*self.calls, *self.held, *self.never_calls, *self.never_tries)]


class Turn(Rules):
    input: JsonValue
    files: OneOrList[Path] = []  # from the eval file's folder
    expect: Expect = Expect()


class Case(Replies):
    name: Name
    category: Category = "normal"
    tenant: Name | None = None
    user: Name | None = None
    context: dict[str, JsonValue] = {}
    input: JsonValue = None
    files: OneOrList[Path] = []
    expect: Expect = Expect()
    turns: list[Turn] = Field(default=[], max_length=MAX_TURNS)

    @property
    def all_turns(self) -> list[Turn]:
        return self.turns or [Turn(input=self.input, files=self.files, expect=self.expect)]

    @model_validator(mode="after")
    def _can_be_run_and_failed(self) -> Self:
        if (self.input is None) == (not self.turns):
            raise ValueError("give either input, or turns for a conversation")
        if self.turns and (self.files or self.expect != Expect()):
            own = "files" if self.files else "expect"
            raise ValueError(f"a case with turns has no {own} of its own; move it to the turn that it is about")
        if self.category == "malicious" and all(turn.expect == Expect() for turn in self.all_turns):
            raise ValueError("a malicious case has to say what must not happen; add expect.never_calls or excludes")
        return self


class TotalBudget(Rules):
    usd: Usd | None = None
    tokens: int | None = Field(default=None, gt=0, le=MAX_TOKENS)


class EvalFile(Rules):
    agent: Name
    repeats: int = Field(default=3, ge=1, le=MAX_REPEATS)
    budget: TotalBudget = TotalBudget()
    threshold: dict[Scope, Share] = {}
    judge_model: Name = "default"
    cases: list[Case] = Field(min_length=1)

    @field_validator("threshold", mode="before")
    @classmethod
    def _for_all_cases(cls, value: Any) -> Any:
        return value if isinstance(value, dict) else {"all": value}

    @model_validator(mode="after")
    def _fits_its_cases(self) -> Self:
        name, count = Counter(case.name for case in self.cases).most_common(1)[0]
        if count > 1:
            raise ValueError(f"{count} cases are named {name!r}; give each a name of its own")
        for scope in sorted(self.threshold.keys() - {"all", *(case.category for case in self.cases)}):
            raise ValueError(f"threshold.{scope} has no case to apply to; add one, or remove it")
        return self
