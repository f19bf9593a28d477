"""Runs that read pages."""

import pytest

from runward.testing import call
from support.projects import results_sent, rules_of
from support.sites import Site, reply


def page(html):
    return reply(html, headers={"Content-Type": "text/html"})


@pytest.fixture
def site(project):
    project.configure(network={"allow_private": ["127.0.0.1/32"]})
    with Site() as site:
        yield site


def test_links_are_followed_and_a_struck_out_price_supports_nothing(project, site):
    site.routes = {
        "/shop/kettle": page("<nav><a href=/shop>All</a></nav><p>See the <a href='/prices/70'>prices</a>.</p>"),
        "/shop": page("<p>All our goods.</p>"),
        "/prices/70": page("<meta http-equiv=refresh content='0; url=/now'>"),
        "/now": page("<p>The kettle costs <del>$80</del> $60.</p><p hidden>It costs $90.</p><a href=/70>More</a>"),
    }
    answer = " ".join(f"The kettle costs ${price} [S3]." for price in (60, 70, 80, 90))
    fetches = [call("fetch_web_page", url=site.url(path)) for path in ("/shop/kettle", "/shop", "/prices/70")]
    model = project.model(*fetches, answer)
    project.agent("fetch_web_page")
    run = project.run(f"What does {site.url('/shop/kettle')} cost?")
    assert f"- prices: {site.url('/prices/70')}" in results_sent(model.requests[1])[0]
    assert [request.path for request in site.received] == list(site.routes)
    assert [citation.verified for citation in run.citations] == [True, False, False, False]
    assert run.citations[0].quote == "The kettle costs ~~$80~~ $60."


def test_a_refresh_is_checked_and_counted_as_a_redirect(project, site):
    site.routes = {
        "/away": page("<meta http-equiv=refresh content='0; url=http://ads.example/'>"),
        "/a": page("<meta http-equiv=refresh content='0; url=/b'>"),
        "/b": reply(headers={"Refresh": "0; url=/a"}),
    }
    project.model(*(call("fetch_web_page", url=site.url(path)) for path in ("/away", "/a")), "Nothing.")
    project.agent("fetch_web_page", policy={"network": {"deny": ["ads.example"]}})
    run = project.run(f"Read {site.url('/away')} and {site.url('/a')}")
    assert rules_of(run) == ["host_denied", "too_many_redirects"]
