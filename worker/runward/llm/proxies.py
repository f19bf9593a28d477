"""The proxy that the environment names for a model.

NO_PROXY is read as the openai SDK reads it. The reader in urllib and aiohttp knows no ranges and no `*.`.
"""

from contextlib import suppress
from ipaddress import ip_address, ip_network
from urllib.parse import SplitResult, urlsplit
from urllib.request import getproxies

import httpx2

from runward.errors import PERCENT_ENCODE, SettingsError

THIS_MACHINE = ("localhost", "127.0.0.1", "::1")


def proxy_for(base_url: str) -> str | None:
    """Raises `SettingsError` for one that is malformed."""
    url, proxies = urlsplit(base_url), getproxies()
    scheme = url.scheme if url.scheme in proxies else "all"
    is_exempt = any(_covers(entry.strip(), url) for entry in proxies.get("no", "").split(","))
    if scheme not in proxies or url.hostname in THIS_MACHINE or is_exempt:
        return None
    try:  # httpx2 escapes characters in a password that aiohttp would refuse
        proxy = httpx2.URL(proxies[scheme] if "://" in proxies[scheme] else f"http://{proxies[scheme]}")
    except httpx2.InvalidURL:  # its text may quote the password
        form = "http://USER:PASSWORD@HOST:PORT"
        raise SettingsError(f"{scheme.upper()}_PROXY is malformed. Write it as {form}. {PERCENT_ENCODE}") from None
    return str(proxy) if proxy.host else None


def _covers(entry: str, url: SplitResult) -> bool:
    """Whether an entry of NO_PROXY applies to the URL. One that cannot be read applies to none."""
    host, own_port = url.hostname or "", url.port or (443 if url.scheme == "https" else 80)
    with suppress(ValueError):
        return ip_address(host) in ip_network(entry, strict=False)
    try:
        pattern = urlsplit(entry if "://" in entry else f"//{entry}")
        name, port = pattern.hostname or "", pattern.port
    except ValueError:
        return False
    if not name or port not in (None, own_port) or pattern.scheme not in ("", "all", url.scheme):
        return False
    if name.startswith(("*.", ".")):
        return host.endswith(name.removeprefix("*"))
    return name in ("*", host) or (not pattern.scheme and host.endswith(f".{name}"))
