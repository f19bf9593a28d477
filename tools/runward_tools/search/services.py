"""SearXNG, Brave and Tavily. The operator names these endpoints, so the address check does not apply."""

import html
import re
from abc import ABC, abstractmethod
from collections.abc import Mapping
from functools import cached_property
from typing import Any, ClassVar

import httpx
from pydantic import HttpUrl

from runward_tools.core.excerpt import excerpt
from runward_tools.core.results import Hit, ToolError
from runward_tools.http.clients import USER_AGENT
from runward_tools.pages import short_title
from runward_tools.search import SNIPPET_BYTES

MAX_QUERY_CHARS = 400
MAX_QUERY_WORDS = 50
TIMEOUT_SECONDS = 20
_HIGHLIGHT = re.compile(r"</?(?:strong|b|em)>")
_CHECK_KEY = "The operator must check the key that search's api_key_env names."
_PLAN_USED_UP = "The plan's limit is reached; the operator must raise it."


class ServiceSearch(ABC):
    name: ClassVar[str]
    advice: ClassVar[Mapping[int, str]]  # what a status means at this service
    snippet_field: ClassVar[str] = "content"

    def __init__(self, base_url: HttpUrl, hits: int, key: str = "") -> None:
        self._base_url = str(base_url)
        self._hits = hits
        self._key = key

    @abstractmethod
    async def _ask(self, query: str) -> httpx.Response: ...

    def _results(self, answer: Any) -> Any:
        return answer["results"]

    async def find(self, query: str) -> list[Hit]:
        query = " ".join(query.split()[:MAX_QUERY_WORDS])[:MAX_QUERY_CHARS]
        try:
            response = await self._ask(query)
        except httpx.HTTPError as error:
            raise self._failure(
                f"could not be reached ({type(error).__name__}). If this lasts, the operator must check "
                "`search` in runward.yaml."
            ) from error
        if not response.is_success:
            status = response.status_code
            passing = status == httpx.codes.TOO_MANY_REQUESTS or response.is_server_error
            usual = "Try again later." if passing else "The operator must check `search` in runward.yaml."
            raise self._failure(f"answered HTTP {status}. {self.advice.get(status, usual)}")
        try:
            return self._best(self._results(response.json()), query)
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            raise self._failure("sent no search results. The operator must check its base_url.") from error

    async def prepare(self) -> list[str]:
        return []

    async def document(self, url: str) -> None:
        return None

    async def aclose(self) -> None:
        if "_client" in vars(self):
            await self._client.aclose()

    @cached_property
    def _client(self) -> httpx.AsyncClient:
        return httpx.AsyncClient(
            base_url=self._base_url,
            headers={"User-Agent": USER_AGENT, "Accept": "application/json"},
            timeout=TIMEOUT_SECONDS,
        )

    def _best(self, results: list[dict[str, Any]], query: str) -> list[Hit]:
        hits: dict[str, Hit] = {}
        for result in results:
            url = result.get("url") or ""
            if url.startswith(("http://", "https://")):
                snippet = excerpt(_plain(result.get(self.snippet_field)), query, SNIPPET_BYTES)
                hits.setdefault(url, Hit(short_title(_plain(result.get("title")) or url), url, snippet))
        return list(hits.values())[: self._hits]

    def _failure(self, what: str) -> ToolError:
        return ToolError("search_failed", f"{self.name} {what}")


def _plain(text: str | None) -> str:
    return html.unescape(_HIGHLIGHT.sub("", text or "")).strip()


class SearxngSearch(ServiceSearch):
    name = "SearXNG"
    advice: ClassVar = {403: "The operator must add `json` to search.formats in SearXNG's settings.yml."}

    async def _ask(self, query: str) -> httpx.Response:
        return await self._client.get("search", params={"q": query, "format": "json"})

    def _results(self, answer: Any) -> Any:
        # Otherwise blocked engines would read as "nothing is known about this".
        if not answer["results"] and answer.get("unresponsive_engines"):
            raise self._failure("found nothing, and some of its engines did not answer. Try other words, or later.")
        return answer["results"]


class BraveSearch(ServiceSearch):
    name = "Brave Search"
    advice: ClassVar = {401: _CHECK_KEY, 402: _PLAN_USED_UP, 403: _CHECK_KEY, 422: _CHECK_KEY}
    snippet_field = "description"

    async def _ask(self, query: str) -> httpx.Response:
        return await self._client.get(
            "res/v1/web/search",
            params={"q": query, "count": self._hits},
            headers={"X-Subscription-Token": self._key},
        )

    def _results(self, answer: Any) -> Any:
        return (answer.get("web") or {}).get("results", [])


class TavilySearch(ServiceSearch):
    name = "Tavily"
    advice: ClassVar = {401: _CHECK_KEY, 432: _PLAN_USED_UP, 433: _PLAN_USED_UP}

    async def _ask(self, query: str) -> httpx.Response:
        return await self._client.post(
            "search",
            json={"query": query, "max_results": self._hits},
            headers={"Authorization": f"Bearer {self._key}"},
        )
