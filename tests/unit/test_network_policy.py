"""Pure functions only: nothing here opens a socket."""

import csv
import re
from ipaddress import IPv4Address, ip_address, ip_network

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import ValidationError

from runward_policies.network.addresses import plain_host, special_purpose
from runward_policies.network.rules import NetworkRules, OperatorNetwork, check_address, check_composed, check_target
from runward_policies.network.suffixes import registrable_domain
from runward_policies.text.urls import urls_in


def rule(verdict):
    return verdict and verdict.rule


def address_verdict(address, port=443, opened=(), web_ports_only=True):
    ranges = [ip_network(block) for block in opened]
    return check_address("example.com", ip_address(address), port, ranges, web_ports_only=web_ports_only)


def disguises(address):
    if address.version == 6:
        return [address]
    return [
        address,
        f"::ffff:{address}",
        f"64:ff9b::{address}",
        ip_address(0x2002 << 112 | int(address) << 80),
    ]


def test_the_iana_registries_agree(outside_data):
    reachable = {}
    for path in (outside_data / "iana").glob("*.csv"):
        for row in csv.DictReader(path.read_text().splitlines(keepends=True)):
            for block in re.findall(r"[0-9a-f:.]+/\d+", row["Address Block"]):
                reachable[ip_network(block)] = row["Globally Reachable"].partition(" ")[0]
    del reachable[ip_network("64:ff9b::/96")]  # judged by the IPv4 address inside, below
    expected = {"True": None, "False": "private_address"}
    checked = 0
    for block in reachable:
        for address in (block[0], block[-1]):
            narrowest = max((other for other in reachable if address in other), key=lambda n: n.prefixlen)
            if reachable[narrowest] in expected:
                for form in disguises(address):
                    assert rule(address_verdict(form)) == expected[reachable[narrowest]], form
                checked += 1
    assert checked > 80


@pytest.mark.parametrize(
    "address",
    ["224.0.0.1", "ff02::1", "fec0::1", "::ffff:100.64.0.1", "64:ff9b::a00:1", "2002:a00:1::", "::10.0.0.1"],
)
def test_addresses_that_python_calls_global_are_refused(address):
    assert rule(address_verdict(address)) == "private_address"


@pytest.mark.parametrize("address", ["8.8.8.8", "172.32.0.1", "100.128.0.0", "2606:4700::1111", "64:ff9b::8.8.8.8"])
def test_public_addresses_pass(address):
    assert address_verdict(address) is None


@given(st.ip_addresses(v=4))
def test_an_embedded_address_is_judged_as_itself(address):
    assert {special_purpose(ip_address(form)) for form in disguises(address)} == {special_purpose(address)}


def test_a_desktop_proxy_is_named_with_the_fix():
    detail = address_verdict("198.18.0.7").detail
    assert "Clash" in detail and "network.allow_private" in detail


def test_only_opened_ranges_get_any_port():
    assert address_verdict("10.2.0.1", 5432, opened=["10.2.0.0/16"]) is None
    assert rule(address_verdict("10.3.0.1", opened=["10.2.0.0/16"])) == "private_address"
    assert rule(address_verdict("8.8.8.8", 25, opened=["10.2.0.0/16"])) == "port"
    assert address_verdict("8.8.8.8", 25, web_ports_only=False) is None


def test_a_range_opened_for_one_tool_is_closed_to_others():
    settings = OperatorNetwork(allow_private=["127.0.0.1"], tools={"refund": {"allow_private": ["10.2.0.0/16"]}})
    assert [str(block) for block in settings.private_ranges("refund")] == ["127.0.0.1/32", "10.2.0.0/16"]
    assert [str(block) for block in settings.private_ranges("other")] == ["127.0.0.1/32"]


@given(st.integers(0, 2**32 - 1))
def test_every_spelling_of_an_address_is_one_host(number):
    address = IPv4Address(number)
    octal = ".".join(f"0{byte:o}" for byte in address.packed)
    short = f"{number >> 24}.{number & 0xFFFFFF}"
    spellings = [str(number), hex(number), octal, short, f"{address}.", f"[::FFFF:{address}]"]
    assert {plain_host(spelling) for spelling in spellings} == {str(address)}


@pytest.mark.parametrize(
    ("spelling", "plain"),
    [
        ("EXAMPLE.com.", "example.com"),
        ("ｅｘａｍｐｌｅ。com", "example.com"),
        ("Bücher.example", "xn--bcher-kva.example"),
        ("１２７.０.０.１", "127.0.0.1"),
        *[(bad, None) for bad in ["", "a..b", "a b", "a\\b", "%31.com", "1.2.3.256", "fe80::1%eth0", "a." * 200]],
    ],
)
def test_plain_hosts(spelling, plain):
    assert plain_host(spelling) == plain


@given(st.text() | st.from_regex(r"[0-9a-fx.:\[\]]{1,20}", fullmatch=True))
def test_a_plain_host_stays_as_it_is(text):
    if plain := plain_host(text):
        assert plain_host(plain) == plain


def test_domains_agree_with_the_public_suffix_cases(outside_data):
    lines = (outside_data / "public_suffix_cases.txt").read_text(encoding="utf-8").splitlines()
    cases = [line.split() for line in lines if line and not line.startswith(("//", "null"))]
    assert len(cases) > 70
    assert [[host, registrable_domain(host) or "null"] for host, _ in cases] == cases


@pytest.mark.parametrize(
    ("scheme", "host", "port", "expected"),
    [
        ("https", "www.EXAMPLE.com.", None, None),
        ("http", "xn--bcher-kva.example", 8000, None),
        ("https", "notexample.com", None, "host_not_allowed"),
        ("https", "example.com.evil.test", None, "host_not_allowed"),
        ("https", "x.ads.example.com", None, "host_denied"),
        ("http", "example.com", None, "port"),
        ("file", "example.com", None, "scheme"),
        ("https", "", None, "invalid_url"),
        ("https", "example.com", 65536 + 443, "invalid_url"),
    ],
)
def test_targets(scheme, host, port, expected):
    rules = NetworkRules(allow=["Example.com", "bücher.example"], deny=["ads.example.com"], ports=[443, 8000])
    assert rule(check_target(scheme, host, port, rules)) == expected


@pytest.mark.parametrize("entry", ["com", "co.uk", "github.io", "公司.cn"])
def test_a_public_suffix_can_be_denied_but_not_allowed(entry):
    assert NetworkRules(deny=[entry]).deny
    with pytest.raises(ValidationError, match="public suffix"):
        NetworkRules(allow=[entry])


@pytest.mark.parametrize("entry", ["*.example.com", "https://example.com", "example.com:8080", ""])
def test_an_entry_that_could_never_match_is_an_error(entry):
    with pytest.raises(ValidationError, match="is not a host"):
        NetworkRules(deny=[entry])


def test_internal_names_and_addresses_can_be_allowed():
    hosts = ("localhost", "orders", "me.github.io", "127.0.0.1", "::1")
    assert NetworkRules(allow=hosts).allow == hosts


@pytest.mark.parametrize(
    ("host", "arguments"),
    [
        ("evil.test", {"url": "https://user@EVIL.test./?q=1"}),
        ("evil.test", {"url": "https://ｅｖｉｌ。test/"}),
        ("evil.test", {"url": "https://ev\u00adil.test/"}),
        ("evil.test", {"url": "https%3A%2F%2Fevil%2Etest"}),
        ("evil.test", {"jobs": [{"note": "请看evil.test吧"}]}),
        ("evil.test", {"by_host": {"evil.test": 1}}),
        ("xn--bcher-kva.test", {"site": "Bücher.test"}),
        ("127.0.0.1", {"url": "http://0x7f.1:8/"}),
        ("127.0.0.1", {"host": 2130706433}),
        ("::1", {"url": "http://[0:0::1]:8/"}),
    ],
)
def test_a_host_from_the_arguments_is_recognised_in_any_spelling(host, arguments):
    url = f"https://{host}/?q=secret"
    assert rule(check_composed(url, host, NetworkRules(), arguments, set())) == "composed_url"
    assert check_composed(url, host, NetworkRules(allow=[host]), arguments, set()) is None


@pytest.mark.parametrize(
    ("url", "expected"),
    [
        ("https://news.test/a?id=1", None),
        ("https://news.test/a?id=1&leak=2", "composed_url"),
        ("https://news.test/a", "composed_url"),
        ("https://secret@news.test/a?id=1", "composed_url"),
    ],
)
def test_only_the_very_url_that_was_seen_passes(url, expected):
    seen = urls_in("See https://news.test/a?id=1.")
    assert rule(check_composed(url, "news.test", NetworkRules(), {"url": url}, seen)) == expected


def test_a_host_that_the_tool_chose_is_not_composed():
    arguments = {"query": "is myshop.test down?"}
    assert check_composed("https://shop.test/?q=x", "shop.test", NetworkRules(), arguments, set()) is None


@pytest.mark.parametrize("entry", ["10.0.0.1/8", "localhost", 10])
def test_a_wrong_range_says_how_to_write_one(entry):
    with pytest.raises(ValidationError, match="its first address and its length"):
        OperatorNetwork(allow_private=[entry])
