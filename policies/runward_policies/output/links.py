"""The links and images that a Markdown or HTML viewer would make of an answer."""

import html
import re
from collections.abc import Callable, Iterable

from runward_policies.text.urls import URL, comparable, urls_in

# A viewer takes these whole, with characters that would end a URL in prose.
_LINK_CUES = ("(", "]:", "=", "://")  # every target and URL has one
_TARGET = re.compile(
    r"\]\(\s*+<([^<>\n]*+)>"
    r"|\]\(\s*+((?:\\.|[^\s()]|\([^\s()]*+\))++\(?)"
    r"|(?m:^)[ >]{0,8}\[[^\[\]\n]++\]:\s*+<?([^\s<>]++)"
    r"|<([a-z][a-z0-9+.-]{1,30}://[^\s<>]*+)>"
    r"""|\b(?:src|srcset|href|action|poster|background|data)\s*+=\s*+(?:"([^"]*+)"|'([^']*+)'|([^\s<>]++))"""
    r"""|\burl\(\s*+["']?([^\s"'()]++)""",
    re.IGNORECASE,
)
_WWW = re.compile(r"(?<![\w/.@-])www\.[\w-]++\.[!#-'*-;=?-Z_a-z~]++", re.IGNORECASE | re.ASCII)
_LEAVES_THE_PAGE = re.compile(r"[/\\]{2}|[a-z][a-z0-9+.-]*+:.", re.IGNORECASE)
_CONTACT = re.compile(r"(?:mailto|tel):[^?]*+", re.IGNORECASE)
_ENTITY = re.compile(r"&#\w{1,10};?|&\w{1,30};")
_IGNORED_BY_BROWSERS = re.compile(r"[\x00-\x1f]|\\(?=[!-.:-@_])")


def unseen_links(answer: str, seen_urls: Callable[[], set[str]], texts: Iterable[str], instructions: str) -> list[str]:
    """Links neither seen nor in the instructions. A bare `www.` address may also stand in `texts`."""
    links = _links(answer)
    bare = {comparable(f"https://{address}"): address for address in _WWW.findall(answer)}
    if not links and not bare:
        return []
    known = seen_urls() | urls_in(instructions)
    if bare:
        known_bare = {
            comparable(f"https://{address}") for text in (instructions, *texts) for address in _WWW.findall(text)
        }
        links |= {link for link in bare.keys() - known_bare if link.replace("https", "http", 1) not in known}
    return sorted(links - known)


def without_links(text: str) -> str:
    """`text` with nothing left that a viewer would follow or load."""
    return re.sub(r"[\[\]<>]", " ", _WWW.sub("", URL.sub("", text)))


def _links(answer: str) -> set[str]:
    if not any(cue in answer for cue in _LINK_CUES):
        return set()
    targets = (_as_a_browser_reads("".join(groups)) for groups in _TARGET.findall(answer))
    outward = (target for target in targets if _LEAVES_THE_PAGE.match(target) and not _CONTACT.fullmatch(target))
    return {comparable(link) for link in (*outward, *URL.findall(answer))}


def _as_a_browser_reads(target: str) -> str:
    # Only complete entities: html.unescape alone would read `&copy=1` in a query as ©.
    return _IGNORED_BY_BROWSERS.sub("", _ENTITY.sub(lambda entity: html.unescape(entity[0]), target)).strip()
