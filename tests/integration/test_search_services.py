"""SearXNG, Brave and Tavily, each played by a server on loopback."""

import asyncio
import json
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import pytest
from pydantic import ValidationError

from runward_tools.core.results import Hit, ToolError
from runward_tools.search import SearchSettings, open_search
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
        ("brave", reply(status=429), "Try again later"),
        ("tavily", reply(status=401), "check the key"),
        ("tavily", reply(status=432), "plan's limit"),
        ("tavily", reply({"results": [None]}), "no search results"),
    ],
)
def test_failures_name_the_fix(service, name, answer, advice):
    with pytest.raises(ToolError, match=advice):
        find(name, service, answer)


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
