"""Where `research_search` looks: a local corpus or a search service."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Self

from pydantic import BeforeValidator, Field, HttpUrl, model_validator

from runward_policies.verdict import Rules
from runward_tools.core.context import Search
from runward_tools.core.variables import Variable, key_in

__all__ = ["CORPUS_SCHEME", "SNIPPET_BYTES", "Search", "SearchSettings", "open_search"]

CORPUS_SCHEME = "corpus://"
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
    """`search` in runward.yaml."""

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


def open_search(settings: SearchSettings, *, root: Path, state_dir: Path, env: Mapping[str, str]) -> Search:
    """Reads and connects to nothing yet. Raises ValueError if the corpus or a key is missing."""
    if settings.corpus is not None:
        from runward_tools.search.corpus import CorpusSearch

        return CorpusSearch(_corpus_path(root, settings.corpus), state_dir, settings.hits)

    from runward_tools.search.services import BraveSearch, SearxngSearch, TavilySearch

    if settings.brave:
        return BraveSearch(settings.brave.base_url, settings.hits, key_in(env, settings.brave.api_key_env, "Brave"))
    if settings.tavily:
        return TavilySearch(settings.tavily.base_url, settings.hits, key_in(env, settings.tavily.api_key_env, "Tavily"))
    assert settings.searxng
    return SearxngSearch(settings.searxng.base_url, settings.hits)


def _corpus_path(root: Path, corpus: Path) -> Path:
    path = (root / corpus.expanduser()).resolve()
    if not path.exists():
        raise ValueError(
            f"The search corpus {path} does not exist. Point search.corpus in runward.yaml, or "
            "RUNWARD_CORPUS, at a folder or a JSONL file."
        )
    return path
