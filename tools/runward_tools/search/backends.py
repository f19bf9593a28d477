"""Choosing the corpus or the service that the settings name."""

from collections.abc import Mapping
from pathlib import Path

from runward_tools.core.context import Search
from runward_tools.core.variables import key_in
from runward_tools.search.corpus import CorpusSearch
from runward_tools.search.services import BraveSearch, SearxngSearch, TavilySearch
from runward_tools.search.settings import SearchSettings


def open_search(settings: SearchSettings, *, root: Path, state_dir: Path, env: Mapping[str, str]) -> Search:
    """Reads and connects to nothing yet. Raises ValueError if the corpus or a key is missing."""
    if settings.corpus is not None:
        return CorpusSearch(_corpus_path(root, settings.corpus), state_dir, settings.hits)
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
