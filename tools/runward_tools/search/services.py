"""SearXNG, Brave and Tavily. The operator names these endpoints, so the address check does not apply."""

import asyncio
import html
import re
import time
from abc import ABC, abstractmethod
from collections.abc import Mapping
from functools import cached_property
from itertools import repeat
from typing import Any, ClassVar

import httpx
from pydantic import HttpUrl

from runward_tools.core.excerpt import excerpt
from runward_tools.core.isolation import in_own_thread
from runward_tools.core.pace import Pace
from runward_tools.core.results import Hit, ToolError
from runward_tools.http.clients import USER_AGENT
from runward_tools.http.retry_after import retry_after
from runward_tools.search.pages.reader import short_title
from runward_tools.search.settings import SNIPPET_BYTES

MAX_QUERY_CHARS = 400
MAX_QUERY_WORDS = 50
TIMEOUT_SECONDS = 20  # for one request
TOTAL_SECONDS = 55  # for all tries, within research_search's timeout
BACKOFF_SECONDS = (0.25, 0.5, 1, 2, 4)
MAX_PAUSE_SECONDS = 60  # a used-up plan may be raised long before its month ends
_HIGHLIGHT = re.compile(r"</?(?:strong|b|em)>")
_CHECK_SETTINGS = "The operator must check `search` in runward.yaml."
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
        self._pace = Pace(self._least_interval())

    @abstractmethod
    async def _ask(self, query: str) -> httpx.Response: ...

    def _results(self, answer: Any) -> Any:
        return answer["results"]

    def _least_interval(self) -> float:
        return 0

    def _read_limits(self, response: httpx.Response) -> float:
        """The seconds that the service asks us to wait, if it has refused the request."""
        return retry_after(response.headers) or 0

    async def find(self, query: str) -> list[Hit]:
        query = " ".join(query.split()[:MAX_QUERY_WORDS])[:MAX_QUERY_CHARS]
        try:
            async with asyncio.timeout(TOTAL_SECONDS):
                response = await self._ask_with_retries(query, time.monotonic() + TOTAL_SECONDS)
        except TimeoutError:
            raise self._failure(f"is busy, and gave no results in {TOTAL_SECONDS} s. Try again later.") from None
        except httpx.HTTPError as error:
            raise self._failure(
                f"could not be reached ({type(error).__name__}). If this lasts, the operator must check "
                "`search` in runward.yaml."
            ) from error
        if not response.is_success:
            status = response.status_code
            usual = "Try again later." if response.is_server_error else _CHECK_SETTINGS
            raise self._failure(f"answered HTTP {status}. {self.advice.get(status, usual)}")
        try:
            return await in_own_thread(lambda: self._best(self._results(response.json()), query), "search results")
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

    async def _ask_with_retries(self, query: str, deadline: float) -> httpx.Response:
        waits, pauses = list(BACKOFF_SECONDS), iter(BACKOFF_SECONDS)
        while self._pace.ready_at < deadline:
            await self._wait_in_line()
            response = await self._ask(query)
            asked_for = self._read_limits(response)
            if response.status_code == httpx.codes.TOO_MANY_REQUESTS:
                pause = min(asked_for, MAX_PAUSE_SECONDS) or next(pauses, BACKOFF_SECONDS[-1])
                self._pace.slow_down(time.monotonic(), pause)
            elif response.is_server_error and waits and time.monotonic() + asked_for < deadline:
                await asyncio.sleep(max(waits.pop(0), asked_for))
            else:
                return response
        raise self._failure(
            "answered HTTP 429 and asks for a long pause. Try again later; if this lasts, the operator must "
            "raise the plan's limit."
        )

    async def _wait_in_line(self) -> None:
        async with self._pace.line:
            while (left := self._pace.ready_at - time.monotonic()) > 0:
                await asyncio.sleep(min(left, 0.1))  # an answer may tell of a higher limit meanwhile
            self._pace.send(time.monotonic())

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


def _numbers(response: httpx.Response, header: str) -> list[float]:
    values = response.headers.get_list(header, split_commas=True)
    return [float(value) for value in values if re.fullmatch(r"[0-9]+(\.[0-9]+)?", value)]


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

    def _least_interval(self) -> float:
        return 1  # as the smallest plan demands, until an answer tells ours

    def _read_limits(self, response: httpx.Response) -> float:
        # Each header has a number for each window, the second first. A limit of 0 is no limit.
        limits, left, resets = (_numbers(response, f"X-RateLimit-{name}") for name in ("Limit", "Remaining", "Reset"))
        self._pace.least_interval = 1.05 / limits[0] if limits and limits[0] else 0
        windows = zip(limits or repeat(1), left, resets, strict=False)
        used_up = [reset for limit, rest, reset in windows if limit and not rest]
        return max([super()._read_limits(response), *(used_up or resets[:1])])


class TavilySearch(ServiceSearch):
    name = "Tavily"
    advice: ClassVar = {401: _CHECK_KEY, 432: _PLAN_USED_UP, 433: _PLAN_USED_UP}

    def _least_interval(self) -> float:
        return 0.6 if self._key.startswith("tvly-dev-") else 0  # a development key allows 100 a minute

    async def _ask(self, query: str) -> httpx.Response:
        return await self._client.post(
            "search",
            json={"query": query, "max_results": self._hits},
            headers={"Authorization": f"Bearer {self._key}"},
        )
