"""What a host is, however it is spelt, and whether an address is on the public internet."""

import re
import socket
from contextlib import suppress
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address, ip_network

import idna

Address = IPv4Address | IPv6Address
AddressRange = IPv4Network | IPv6Network

MAX_HOST_LENGTH = 253
_NAME = re.compile(r"[a-z0-9_-]{1,63}(\.[a-z0-9_-]{1,63})*")
_ENDS_IN_NUMBER = re.compile(r"(^|\.)([0-9]+|0x[0-9a-f]*)$")
_NAT64 = IPv6Network("64:ff9b::/96")

# IANA's special-purpose registries, plus multicast and unallocated IPv6 space. Python's `is_global` is wrong
# for several of these, and differently so in each version. None marks a public block.
_PURPOSES = {
    "0.0.0.0/0": None,
    "0.0.0.0/8": "this network",
    "10.0.0.0/8": "private use",
    "100.64.0.0/10": "shared address space",
    "127.0.0.0/8": "loopback",
    "169.254.0.0/16": "link-local",
    "172.16.0.0/12": "private use",
    "192.0.0.0/24": "protocol assignments",
    "192.0.0.9/32": None,
    "192.0.0.10/32": None,
    "192.0.2.0/24": "documentation",
    "192.88.99.0/24": "6to4 relays",
    "192.168.0.0/16": "private use",
    "198.18.0.0/15": "benchmarking",
    "198.51.100.0/24": "documentation",
    "203.0.113.0/24": "documentation",
    "224.0.0.0/4": "multicast",
    "240.0.0.0/4": "reserved",
    "::/0": "reserved",
    "::1/128": "loopback",
    "2000::/3": None,
    "2001::/23": "protocol assignments",
    "2001:1::1/128": None,
    "2001:1::2/127": None,
    "2001:3::/32": None,
    "2001:4:112::/48": None,
    "2001:20::/28": None,
    "2001:30::/28": None,
    "2001:db8::/32": "documentation",
    "3fff::/20": "documentation",
    "fc00::/7": "private use",
    "fe80::/10": "link-local",
    "ff00::/8": "multicast",
}
_NARROWEST_FIRST = sorted(
    ((ip_network(block), purpose) for block, purpose in _PURPOSES.items()),
    key=lambda entry: -entry[0].prefixlen,
)


def special_purpose(address: Address) -> str | None:
    """Why an address is not public, such as "loopback". None if it is public."""
    if isinstance(address, IPv6Address):
        address = _embedded_ipv4(address) or address
    return next(purpose for block, purpose in _NARROWEST_FIRST if address in block)


def _embedded_ipv4(address: IPv6Address) -> IPv4Address | None:
    if address in _NAT64:
        return IPv4Address(address.packed[-4:])
    return address.ipv4_mapped or address.sixtofour


def literal_address(host: str) -> Address | None:
    """The address that a host spells out, or None for a name. An IPv4-mapped address is its IPv4 address."""
    try:
        address = ip_address(host)
    except ValueError:
        return None
    return (address.ipv4_mapped or address) if isinstance(address, IPv6Address) else address


def plain_host(host: str) -> str | None:
    """The spelling that checks and connections use: a lower-case ASCII name or an address, else None."""
    if len(host) > MAX_HOST_LENGTH or "%" in host:
        return None
    if ":" in host:
        address = literal_address(host.removeprefix("[").removesuffix("]"))
        return str(address) if address else None
    name = _ascii(host).rstrip(".")
    if not _NAME.fullmatch(name):
        return None
    if not _ENDS_IN_NUMBER.search(name):
        return name
    # The system's resolver reads 2130706433, 0x7f.1 and 0177.0.0.1 as addresses, so the checks must too.
    with suppress(OSError):
        return socket.inet_ntoa(socket.inet_aton(name))
    return None


def _ascii(name: str) -> str:
    if name.isascii():
        return name.lower()
    try:
        return idna.encode(name, uts46=True).decode()
    except UnicodeError:
        return ""


def covers(entry: str, host: str) -> bool:
    """Whether a host is the listed one or a subdomain of it. Both are plain."""
    return host == entry or host.endswith(f".{entry}")
