"""`search` in runward.yaml."""

from pathlib import Path
from typing import Annotated, Self

from pydantic import BeforeValidator, Field, HttpUrl, model_validator

from runward_policies.verdict import Rules
from runward_tools.core.variables import Variable

SNIPPET_BYTES = 700


class Searxng(Rules):
    base_url: HttpUrl


class Brave(Rules):
    base_url: HttpUrl = HttpUrl("https://api.search.brave.com")
    api_key_env: Variable = "BRAVE_API_KEY"


class Tavily(Rules):
    base_url: HttpUrl = HttpUrl("https://api.tavily.com")
    api_key_env: Variable = "TAVILY_API_KEY"


def _url_alone(value: object) -> object:
    return {"base_url": value} if isinstance(value, str) else value


class SearchSettings(Rules):
    corpus: Path | None = None
    searxng: Annotated[Searxng | None, BeforeValidator(_url_alone)] = None
    brave: Brave | None = None
    tavily: Tavily | None = None
    hits: int = Field(default=5, ge=1, le=20)

    @model_validator(mode="after")
    def _one_backend(self) -> Self:
        if [self.corpus, self.searxng, self.brave, self.tavily].count(None) != 3:
            raise ValueError("set exactly one of `corpus: PATH`, `searxng: URL`, `brave: {}` and `tavily: {}`")
        return self

    def key_variables(self) -> list[str]:
        """The environment variables that hold keys."""
        return [service.api_key_env for service in (self.brave, self.tavily) if service]
