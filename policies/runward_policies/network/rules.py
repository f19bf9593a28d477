"""Which URLs and addresses a tool may reach."""

import re
from collections.abc import Collection, Iterator, Sequence
from ipaddress import ip_network
from typing import Annotated
from urllib.parse import unquote

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    HttpUrl,
    IPvAnyNetwork,
    JsonValue,
    PositiveFloat,
    PositiveInt,
)

from runward_policies import network
from runward_policies.network.addresses import (
    Address,
    AddressRange,
    covers,
    literal_address,
    plain_host,
    special_purpose,
)
from runward_policies.text.urls import comparable
from runward_policies.verdict import Rules, Verdict

WEB_PORTS = (80, 443, 8080, 8443)
MAX_REDIRECTS = 10
# Whatever a tool might cut out of an argument and use as a host: a name in any script, an ASCII name that
# touches Chinese text, an IPv6 address.
_HOST_LIKE = (
    re.compile(r"""[^\s/\\:@?#"'<>\[\](){},;=&|]+"""),
    re.compile(r"[\w.-]+", re.ASCII),
    re.compile(r"(?<![0-9a-fA-F])[0-9a-fA-F]*+:[0-9a-fA-F:.]+"),
)


def _listed_host(entry: str) -> str:
    host = plain_host(entry)
    if host is None:
        raise ValueError(
            f"{entry!r} is not a host. Write a name such as example.com, without scheme, port or *: "
            "it covers its subdomains"
        )
    return host


def _not_a_public_suffix(host: str) -> str:
    if literal_address(host) is None and network.suffixes.is_public_suffix(host):
        raise ValueError(f"{host!r} is a public suffix, where anyone can have a site. Name one, such as example.{host}")
    return host


def _plain_proxy(url: HttpUrl) -> HttpUrl:
    if url.scheme != "http" or url.username or url.password:
        raise ValueError("write the proxy as http://HOST:PORT, without a user or password")
    return url


def _address_range(entry: object) -> AddressRange:
    try:
        return ip_network(str(entry))
    except ValueError:
        raise ValueError(
            f"{entry!r} is no address range. Write its first address and its length, as in 10.2.0.0/16; "
            "a host's name cannot be opened"
        ) from None


OpenedRange = Annotated[IPvAnyNetwork, BeforeValidator(_address_range)]
Host = Annotated[str, AfterValidator(_listed_host)]


class NetworkRules(Rules):
    """An agent's `policy.network`."""

    allow: tuple[Annotated[Host, AfterValidator(_not_a_public_suffix)], ...] = ()  # empty: any public host
    deny: tuple[Host, ...] = ()
    # None: the web ports on public addresses, and any port in the ranges that the operator opened.
    ports: tuple[Annotated[int, Field(ge=1, le=65535)], ...] | None = None

    def lists(self, host: str) -> bool:
        return any(covers(entry, host) for rules in self.layers for entry in rules.allow)

    @property
    def layers(self) -> Sequence["NetworkRules"]:
        """All that a request has to satisfy."""
        return (self,)


class LayeredRules(NetworkRules):
    """Those of a child run and of its ancestors. Two allow-lists may have no host in common, so they are not merged."""

    each: tuple[NetworkRules, ...]

    @property
    def layers(self) -> Sequence[NetworkRules]:
        return self.each


class ToolNetwork(Rules):
    allow_private: tuple[OpenedRange, ...] = ()


class OperatorNetwork(Rules):
    """`network` in runward.yaml."""

    allow_private: tuple[OpenedRange, ...] = ()
    tools: dict[str, ToolNetwork] = Field(default_factory=dict)
    proxy: Annotated[HttpUrl, AfterValidator(_plain_proxy)] | None = None
    max_bytes: PositiveInt = 10_000_000
    max_seconds: PositiveFloat = 120
    fetches_per_host: PositiveInt = 4
    requests_per_host: PositiveInt = 100

    def private_ranges(self, tool_name: str) -> tuple[AddressRange, ...]:
        own = self.tools.get(tool_name)
        return self.allow_private + (own.allow_private if own else ())

    def host_limit(self, tool_name: str) -> int:
        """How many requests of one tool may be open to one host. Strangers' sites get fewer than APIs do."""
        return self.fetches_per_host if tool_name == "fetch_web_page" else self.requests_per_host


def refusal(rule: str, detail: str) -> Verdict:
    return Verdict("network", "deny", rule, detail)


def check_target(scheme: str, host: str, port: int | None, rules: NetworkRules) -> Verdict | None:
    """What can be decided before DNS is asked, which itself would tell a name's owner something."""
    if scheme not in ("http", "https"):
        return refusal("scheme", "Only URLs that start with http:// or https:// can be fetched.")
    plain = plain_host(host)
    port = port if port is not None else 443 if scheme == "https" else 80
    if plain is None or not 0 < port <= 65535:
        return refusal("invalid_url", "The URL has no valid host and port.")
    return next((verdict for layer in rules.layers if (verdict := _check_lists(plain, port, layer))), None)


def _check_lists(plain: str, port: int, rules: NetworkRules) -> Verdict | None:
    if any(covers(entry, plain) for entry in rules.deny):
        return refusal("host_denied", f"{plain} is on this agent's policy.network.deny list.")
    if rules.allow and not rules.lists(plain):
        return refusal(
            "host_not_allowed",
            f"{plain} is not in this agent's policy.network.allow: {_listing(rules.allow)}.",
        )
    return None if rules.ports is None else _check_port(port, rules.ports)


def check_address(
    host: str, address: Address, port: int, opened: Sequence[AddressRange], *, web_ports_only: bool
) -> Verdict | None:
    """Whether one of the addresses that a host resolved to may be connected to."""
    if is_opened(address, opened):
        return None
    purpose = special_purpose(address)
    if purpose is None:
        return _check_port(port, WEB_PORTS) if web_ports_only else None
    subject = host if host == str(address) else f"{host} resolves to {address}, which"
    if purpose == "benchmarking":
        fix = (
            "Desktop proxies such as Clash answer every DNS query from 198.18.0.0/15; behind one, the "
            "operator adds that range to network.allow_private in runward.yaml."
        )
    else:
        fix = "Only the operator can open it, with network.allow_private in runward.yaml."
    return refusal("private_address", f"{subject} is not a public address ({purpose}). {fix}")


def is_opened(address: Address, opened: Sequence[AddressRange]) -> bool:
    return any(address in block for block in opened)


def check_composed(
    url: str, host: str, rules: NetworkRules, arguments: JsonValue, seen_urls: Collection[str]
) -> Verdict | None:
    """In a tainted run, keep the model from sending data away inside a URL of its own making."""
    plain = plain_host(host) or host
    if rules.lists(plain) or comparable(url) in seen_urls or plain not in _hosts_in(arguments):
        return None
    return refusal(
        "composed_url",
        f"This run has read untrusted text, so a URL on {plain} is fetched only if it stands in the input "
        "or a source exactly as given, or its host is in policy.network.allow. Use a link from a result.",
    )


def _hosts_in(arguments: JsonValue) -> Iterator[str | None]:
    for text in _texts(arguments):
        tokens = {token for form in {text, unquote(text)} for pattern in _HOST_LIKE for token in pattern.findall(form)}
        yield from (plain_host(token.lstrip(".")) for token in tokens)


def _texts(value: JsonValue) -> Iterator[str]:
    pending = [value]
    while pending:
        item = pending.pop()
        if isinstance(item, dict):
            pending += [*item, *item.values()]
        elif isinstance(item, list):
            pending += item
        else:
            yield str(item)


def _check_port(port: int, ports: Sequence[int]) -> Verdict | None:
    if port in ports:
        return None
    return refusal("port", f"Port {port} is not in this agent's policy.network.ports: {_listing(ports)}.")


def _listing(items: Sequence[object]) -> str:
    return ", ".join(map(str, items))
