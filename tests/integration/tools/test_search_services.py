"""SearXNG, Brave and Tavily, each played by a server on loopback."""

import asyncio
import json
import selectors
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import parse_qs, urlsplit

import httpx
import pytest
from pydantic import ValidationError

from runward_tools.core.results import Hit, ToolError
from runward_tools.search import SearchSettings, open_search, services
from support.sites import Site, hang_up, reply

KEYS = {"BRAVE_API_KEY": "brave-key", "TAVILY_API_KEY": "tavily-key"}


@pytest.fixture
def service(monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    with Site() as site:
        yield site


def find(name, service, answer, query="otters"):
    async def once():
        settings = SearchSettings(**{name: {"base_url": service.url("/base")}}, hits=2)
        search = open_search(settings, root=Path(), state_dir=Path(), env=KEYS)
        try:
            return await search.find(query)
        finally:
            await search.aclose()

    service.fallback = answer
    return asyncio.run(once())


def parameters(request):
    return {name: values[0] for name, values in parse_qs(urlsplit(request.path).query).items()}


def test_searxng_gives_the_best_distinct_web_links(service):
    results = [
        {"url": "https://a.test/", "title": "A", "content": "First"},
        {"url": "https://a.test/", "title": "Again"},
        {"url": "magnet:?xt=1", "title": "No page"},
        {"url": "https://b.test/", "title": None},
        {"url": "https://c.test/", "title": "Too many"},
    ]
    assert find("searxng", service, reply({"results": results})) == [
        Hit("A", "https://a.test/", "First"),
        Hit("https://b.test/", "https://b.test/", ""),
    ]
    assert service.received[0].path == "/base/search?q=otters&format=json"


def test_brave_gets_a_query_it_accepts_and_its_markup_is_removed(service):
    result = {
        "url": "https://a.test/",
        "title": "A &amp; B",
        "description": "<strong>Otters</strong> aren&#x27;t",
    }
    hits = find("brave", service, reply({"web": {"results": [result]}}), query="extraordinary " * 100)
    assert hits == [Hit("A & B", "https://a.test/", "Otters aren't")]
    [request] = service.received
    assert request.path.startswith("/base/res/v1/web/search?") and len(parameters(request)["q"]) == 400
    assert request.headers["X-Subscription-Token"] == "brave-key"
    assert find("brave", service, reply({"type": "search"})) == []


def test_tavily(service):
    result = {"url": "https://a.test/", "title": "A", "content": "First", "score": 0.9}
    assert find("tavily", service, reply({"results": [result]})) == [Hit("A", "https://a.test/", "First")]
    [request] = service.received
    assert (request.method, request.path) == ("POST", "/base/search")
    assert request.headers["Authorization"] == "Bearer tavily-key"
    assert json.loads(request.body) == {"query": "otters", "max_results": 2}


@pytest.mark.parametrize(
    ("name", "answer", "advice"),
    [
        ("searxng", reply(status=403), "add `json` to search.formats"),
        ("searxng", reply({"results": [], "unresponsive_engines": [["a", "CAPTCHA"]]}), "did not answer"),
        ("searxng", reply("<html>Login</html>"), "check its base_url"),
        ("searxng", hang_up, "could not be reached"),
        ("brave", reply(status=429, headers={"Retry-After": 3600}), "Try again later"),
        ("tavily", reply(status=401), "check the key"),
        ("tavily", reply(status=432), "plan's limit"),
        ("tavily", reply({"results": [None]}), "no search results"),
    ],
)
def test_failures_name_the_fix(service, name, answer, advice):
    with pytest.raises(ToolError, match=advice):
        find(name, service, answer)


class SkippingSelector(selectors.DefaultSelector):
    """Moves a clock forward instead of waiting for it."""

    now = 0.0

    def select(self, timeout=None):
        self.now += timeout + 1e-9 if timeout else 0
        return super().select(0)


@pytest.fixture
def searches(monkeypatch):
    """Searches at once, in simulated time. `answer` gets the times of all requests so far."""

    async def at_once(work, name):
        return work()

    def run(name, answer, count=1, env=KEYS):
        selector, sent = SkippingSelector(), []
        loop = asyncio.SelectorEventLoop(selector)
        loop.time = lambda: selector.now
        monkeypatch.setattr(services, "time", SimpleNamespace(monotonic=loop.time))
        monkeypatch.setattr(services, "in_own_thread", at_once)

        def respond(request):
            sent.append(loop.time())
            status, headers = answer(sent)
            return httpx.Response(status, headers=headers, json={"results": []})

        async def main():
            search = open_search(SearchSettings(**{name: {}}), root=Path(), state_dir=Path(), env=env)
            search._client = httpx.AsyncClient(base_url="http://search.test", transport=httpx.MockTransport(respond))
            return await asyncio.gather(*(search.find("otters") for _ in range(count)), return_exceptions=True)

        with asyncio.Runner(loop_factory=lambda: loop) as runner:
            return runner.run(main()), sent

    return run


@pytest.mark.parametrize("allowed", [1, 20])
def test_brave_is_paced_by_the_limit_that_it_reports(searches, allowed):
    headers = {"X-RateLimit-Limit": f"{allowed}, 0", "X-RateLimit-Remaining": "0, 0", "X-RateLimit-Reset": "1, 99999"}
    results, sent = searches("brave", lambda sent: (200, headers), count=40)
    assert results == [[]] * 40
    assert sent[-1] == pytest.approx(39 * 1.05 / allowed, abs=0.01)


@pytest.mark.parametrize(("remaining", "times"), [("0, 500", [0, 3]), ("0, 0", [0])])
def test_brave_is_asked_again_when_its_used_up_window_resets(searches, remaining, times):
    headers = {"X-RateLimit-Limit": "1, 2000", "X-RateLimit-Remaining": remaining, "X-RateLimit-Reset": "3, 99999"}
    [result], sent = searches("brave", lambda sent: (429 if len(sent) == 1 else 200, headers))
    assert sent == pytest.approx(times, abs=0.01)
    assert result == [] if len(times) == 2 else "plan's limit" in str(result)


def test_a_limit_that_is_not_reported_is_found(searches):
    served = []

    def two_a_second(sent):
        if sum(time > sent[-1] - 1 for time in served) == 2:
            return 429, {}
        served.append(sent[-1])
        return 200, {}

    results, sent = searches("tavily", two_a_second, count=60)
    assert results == [[]] * 60 and len(sent) < 90


def test_a_development_key_gets_a_hundred_a_minute(searches):
    _, sent = searches("tavily", lambda sent: (200, {}), count=11, env={"TAVILY_API_KEY": "tvly-dev-1"})
    assert sent[-1] == pytest.approx(6, abs=0.01)


@pytest.mark.parametrize("status", [429, 503])
def test_passing_failures_are_retried_within_the_time_of_the_tool(searches, status):
    assert searches("tavily", lambda sent: (status if len(sent) < 4 else 200, {}))[0] == [[]]
    [error], sent = searches("tavily", lambda sent: (status, {}))
    assert "Try again later" in str(error) and sent[-1] < 60


@pytest.mark.parametrize("settings", [{}, {"corpus": "docs", "brave": {}}])
def test_exactly_one_backend_is_set(settings):
    with pytest.raises(ValidationError, match="exactly one"):
        SearchSettings(**settings)


def test_a_key_in_place_of_its_variable_is_refused():
    with pytest.raises(ValidationError, match="not the secret itself"):
        SearchSettings(tavily={"api_key_env": "tvly-abc123"})


def test_a_missing_key_names_its_variable():
    settings = SearchSettings(brave={"api_key_env": "MY_KEY"})
    assert settings.key_variables() == ["MY_KEY"]
    assert SearchSettings(searxng="http://127.0.0.1:8888").key_variables() == []
    with pytest.raises(ValueError, match="needs the key in MY_KEY"):
        open_search(settings, root=Path(), state_dir=Path(), env=KEYS)
