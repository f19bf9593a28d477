"""The guarded clients, sync and async, against real sockets that are all on loopback."""

import asyncio
import gzip
import socket
import ssl
import threading
import tracemalloc
import zlib
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import httpx
import pytest
import trustme

from runward_policies.text.urls import urls_in
from runward_tools.core.results import OutcomeUnknownError
from runward_tools.http import connections
from runward_tools.http.errors import RefusedError
from support.sites import Harness, Site, hang_up, redirect, reply, tunnel_to


@pytest.fixture(scope="module")
def authority(tmp_path_factory):
    authority = trustme.CA()
    authority.path = tmp_path_factory.mktemp("tls") / "ca.pem"
    authority.cert_pem.write_to_path(authority.path)
    return authority


@pytest.fixture(params=["sync", "async"])
def harness(request, authority, monkeypatch):
    monkeypatch.setenv("SSL_CERT_FILE", str(authority.path))
    with ExitStack() as stack:
        yield lambda **settings: stack.enter_context(Harness(request.param, **settings))


@pytest.fixture
def net(harness):
    return harness()


@pytest.fixture
def site():
    with Site() as site:
        yield site


@pytest.fixture
def other():
    with Site() as site:
        yield site


@pytest.fixture
def secure_site(authority):
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert("shop.test").configure_cert(tls)
    with Site(tls) as site:
        yield site


def refused(net, url, *args, **options):
    before = len(net.refusals)
    with pytest.raises(RefusedError) as caught:
        net.send(url, *args, **options)
    assert net.refusals[before:] == [caught.value.verdict]
    return caught.value


def test_a_request_keeps_its_name_and_says_who_sends_it(net, site):
    assert net.send(site.url(host="Shop.test.")).text == "ok"
    assert site.received[0].headers["Host"] == f"shop.test:{site.server_port}"
    assert site.received[0].headers["User-Agent"].startswith("Runward/")
    assert net.refusals == []


@pytest.mark.parametrize(
    "host",
    ["127.0.0.1", "2130706433", "0177.0.0.1", "0x7f.1", "[::ffff:7f00:1]", "a.test@127.1", "shop.test"],
)
def test_loopback_gets_one_verdict_in_every_spelling(harness, site, host):
    error = refused(harness(allow_private=[]), site.url(host=host))
    assert error.verdict.rule == "private_address" and not isinstance(error, OutcomeUnknownError)
    assert site.received == []
    assert harness().send(site.url(host=host)).text == "ok"


def test_a_connection_opened_for_one_tool_does_not_serve_another(harness, site):
    net = harness(allow_private=[], tools={"refund": {"allow_private": ["127.0.0.1/32"]}})
    net.send(site.url(), net.guard("refund"))
    refused(net, site.url(), net.guard("lookup"))
    assert len(site.received) == 1


def test_one_closed_address_among_the_answers_refuses_the_name(net, site):
    net.names["shop.test"] = ["127.0.0.1", "127.0.0.2"]
    assert "127.0.0.2" in str(refused(net, site.url(host="shop.test")))
    assert site.received == []


def test_localhost_works_with_one_family_opened(net, site):
    net.names["localhost"] = ["::1", "127.0.0.1"]
    assert net.send(site.url(host="localhost")).text == "ok"


def test_the_next_address_is_tried_when_one_is_down(harness, site):
    net = harness(allow_private=["127.0.0.0/8"])
    net.names["shop.test"] = ["127.0.0.2", "127.0.0.1"]
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.2", site.server_port))
        assert net.send(site.url(host="shop.test")).text == "ok"


def test_a_rebound_name_is_dialled_as_checked_and_checked_when_dialled_again(net, site):
    site.fallback = reply("ok", headers={"Connection": "close"})
    net.names["shop.test"] = iter([["127.0.0.1"], ["127.0.0.2"]]).__next__
    assert net.send(site.url(host="shop.test")).text == "ok"
    assert net.lookups == ["shop.test"]
    assert refused(net, site.url(host="shop.test")).verdict.rule == "private_address"


def test_a_denied_name_is_not_even_looked_up(net, site):
    refused(net, site.url(host="secret.evil.test"), net.guard(deny=["evil.test"]))
    assert net.lookups == []


def test_ports_that_an_agent_lists_bind_opened_ranges_too(net, site, other):
    guard = net.guard(ports=[site.server_port])
    assert net.send(site.url(), guard).text == "ok"
    assert refused(net, other.url(), guard).verdict.rule == "port"


def test_tls_is_verified_for_each_name_on_a_shared_address(net, secure_site):
    assert net.send(secure_site.url(host="shop.test")).text == "ok"
    with pytest.raises(httpx.ConnectError, match="CERTIFICATE_VERIFY_FAILED"):
        net.send(secure_site.url(host="bank.test"))


def test_calls_share_connections_but_no_cookies(net, site, monkeypatch):
    monkeypatch.setitem(connections._POOL_LIMITS, "keepalive_expiry", None)
    site.fallback = reply(headers={"Set-Cookie": "session=1"})
    net.send(site.url())
    net.send(site.url())
    first, second = site.received
    assert first.client_port == second.client_port and "Cookie" not in second.headers


def test_clients_survive_being_closed(site):
    async def twice(client):
        for _ in range(2):
            async with client as opened:
                await opened.get(site.url())
            await client.aclose()

    with Harness() as net:
        client = net.guard().client()
        for _ in range(2):
            with client as opened:
                opened.get(site.url())
            client.close()
        net.runner.run(twice(net.guard().async_client()))
    assert len(site.received) == 4


def test_a_proxy_from_the_environment_is_ignored(net, site, other, monkeypatch):
    monkeypatch.setenv("http_proxy", other.url())
    monkeypatch.setenv("no_proxy", "")
    net.send(site.url())
    assert (len(site.received), other.received) == (1, [])


def test_a_configured_proxy_is_given_the_checked_address(harness, secure_site, other, monkeypatch):
    net = harness(allow_private=[], proxy=other.url())
    url = secure_site.url(host="shop.test")
    refused(net, url)
    assert other.received == []

    # Only public addresses go through the proxy, so let loopback count as one.
    monkeypatch.setattr("runward_policies.network.rules.special_purpose", lambda address: None)
    guard = net.guard(ports=[secure_site.server_port])
    other.fallback = reply(status=403)
    with pytest.raises(httpx.ConnectError, match=r"network\.proxy.*403"):
        net.send(url, guard)
    other.fallback = tunnel_to(secure_site)
    assert net.send(url, guard).text == "ok"
    assert other.received[-1].path == f"127.0.0.1:{secure_site.server_port}"


@pytest.mark.parametrize(
    ("host", "scheme", "rule"),
    [
        ("inner.test", "http", "private_address"),
        ("ads.test", "http", "host_denied"),
        ("b.test", "ftp", "scheme"),
    ],
)
def test_every_redirect_is_checked(net, site, other, host, scheme, rule):
    net.names["inner.test"] = ["127.0.0.2"]
    site.routes["/"] = redirect(other.url(host=host).replace("http", scheme))
    error = refused(net, site.url(), net.guard(deny=["ads.test"]))
    assert error.verdict.rule == rule and other.received == []
    assert isinstance(error, OutcomeUnknownError)  # the first request did arrive


def test_a_redirect_loop_ends(net, site):
    site.routes["/"] = redirect("/")
    assert refused(net, site.url()).verdict.rule == "too_many_redirects"
    assert len(site.received) == 11


def test_credentials_follow_a_redirect_only_on_the_same_server(net, site):
    site.routes = {"/a": redirect("/b"), "/b": redirect(site.url("/c", "else.test"))}
    net.send(site.url("/a", "shop.test"), headers={"X-Api-Key": "k", "Authorization": "Bearer k", "Cookie": "k=k"})
    _, same, elsewhere = (request.headers for request in site.received)
    assert (same["X-Api-Key"], same["Authorization"]) == ("k", "Bearer k")
    assert not {"X-Api-Key", "Authorization", "Cookie"} & set(elsewhere)


def test_a_body_does_not_follow_a_redirect_to_another_server(net, site, other):
    site.routes = {"/kept": redirect(other.url(), 307), "/dropped": redirect(other.url(), 303)}
    assert refused(net, site.url("/kept"), method="POST", json={"key": "k"}).verdict.rule == "redirect_with_body"
    assert net.send(site.url("/dropped"), method="POST", json={"key": "k"}).text == "ok"
    assert [(request.method, request.body) for request in other.received] == [("GET", b"")]


def test_a_write_whose_redirect_leads_nowhere_may_have_happened(net, site):
    net.names["gone.test"] = []
    site.routes["/"] = redirect(site.url(host="gone.test"), 303)
    with pytest.raises(OutcomeUnknownError):
        net.send(site.url(), method="POST")
    with pytest.raises(httpx.ConnectError):
        net.send(site.url(host="gone.test"), method="POST")


def test_a_tainted_run_follows_seen_links_but_composes_none(net, site):
    seen, composed = site.url("/a", "news.test"), site.url("/a?leak=1", "news.test")
    site.routes["/a"] = redirect("/b?chosen=by-server")

    def tainted(url):
        return net.guard(arguments={"url": url}, seen=urls_in(seen))

    assert refused(net, composed, tainted(composed)).verdict.rule == "composed_url"
    assert net.lookups == []
    assert net.send(seen, tainted(seen)).text == "ok"
    assert net.send(composed, net.guard(arguments={"url": composed})).text == "ok"


@pytest.mark.parametrize(
    ("coding", "body"),
    [
        ("gzip", gzip.compress(b"x" * 1000)),
        ("gzip", gzip.compress(b"x" * 500) * 2),
        ("deflate", zlib.compress(b"x" * 1000)),
        ("identity", b"x" * 1000),
    ],
    ids=["gzip", "two members", "deflate", "identity"],
)
def test_an_answer_of_exactly_the_cap_is_read_and_one_byte_more_is_not(harness, site, coding, body):
    site.fallback = reply(body, headers={"Content-Encoding": coding, "Content-Length": None, "Connection": "close"})
    assert harness(max_bytes=1000).send(site.url()).content == b"x" * 1000
    assert refused(harness(max_bytes=999), site.url()).verdict.rule == "too_large"


def test_a_large_compressed_answer_arrives_whole(net, site):
    site.fallback = reply(gzip.compress(bytes(1024 * 1024)) * 2, headers={"Content-Encoding": "gzip"})
    assert net.send(site.url()).content == bytes(2 * 1024 * 1024)


def test_a_compressed_answer_is_refused_before_it_is_inflated(harness, site):
    net = harness(max_bytes=100_000)
    net.send(site.url())
    site.fallback = reply(gzip.compress(bytes(20_000_000)), headers={"Content-Encoding": "gzip"})
    tracemalloc.start()
    try:
        assert isinstance(refused(net, site.url()), OutcomeUnknownError)
        assert tracemalloc.get_traced_memory()[1] < 5_000_000
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("coding", ["br", "gzip, gzip"])
def test_compression_that_cannot_be_capped_is_refused(net, site, coding):
    site.fallback = reply("x", headers={"Content-Encoding": coding})
    assert refused(net, site.url()).verdict.rule == "content_encoding"


def test_head_may_ask_about_a_large_file(harness, site):
    site.fallback = reply("x" * 100)
    assert harness(max_bytes=10).send(site.url(), method="HEAD").headers["Content-Length"] == "100"


def test_a_lost_or_damaged_answer_is_httpx_s_own_error(net, site):
    site.routes = {
        "/lost": hang_up,
        "/cut": reply(gzip.compress(b"text")[:-6], headers={"Content-Encoding": "gzip"}),
    }
    with pytest.raises(httpx.RemoteProtocolError):
        net.send(site.url("/lost"), method="POST")
    with pytest.raises(httpx.ReadError):
        net.send(site.url("/cut"))
    assert net.refusals == []


def test_a_trickle_ends_at_the_deadline(harness, site):
    def trickle(handler):
        reply(headers={"Content-Length": 1000})(handler)
        while not threading.Event().wait(0.01):
            handler.wfile.write(b".")

    site.fallback = trickle
    with pytest.raises(httpx.TimeoutException):
        harness(max_seconds=0.15).send(site.url(), timeout=None)


def test_fetches_to_one_host_take_turns(harness, site):
    net = harness(fetches_per_host=3)  # of which one run gets two
    pair, open_now, counts = threading.Barrier(2, timeout=20), [], []

    def slow(handler):
        open_now.append(handler)
        counts.append(len(open_now))
        pair.wait()
        threading.Event().wait(0.02)
        open_now.pop()
        reply("ok")(handler)

    async def all_at_once():
        await asyncio.gather(*(net.guard("fetch_web_page").async_client().get(site.url()) for _ in range(6)))

    site.fallback = slow
    if net.mode == "async":
        net.runner.run(all_at_once())
    else:
        with ThreadPoolExecutor(6) as threads:
            list(threads.map(lambda _: net.send(site.url(), net.guard("fetch_web_page")), range(6)))
    assert (len(counts), max(counts)) == (6, 2)


def test_failures_give_their_turn_back(harness, site):
    net = harness(requests_per_host=1, max_bytes=10)
    slots = net.network.slots("lookup", "127.0.0.1")
    unannounced = reply("x" * 11, headers={"Content-Length": None, "Connection": "close"})
    for failure in (hang_up, reply("x" * 11), unannounced):
        site.fallback = failure
        with pytest.raises((RefusedError, httpx.RemoteProtocolError)):
            net.send(site.url())
        with slots.take_blocking(timeout=0), pytest.raises(httpx.PoolTimeout):
            net.send(site.url(), timeout=0.01)
