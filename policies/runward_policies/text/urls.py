"""Finding URLs in text, and one normal form that says whether two of them are the same."""

import re
import string
from urllib.parse import quote

from runward_policies.text import scanning

_DEFAULT_PORTS = {"http": ":80", "https": ":443"}
_UNRESERVED = frozenset(string.ascii_letters + string.digits + "-._~")
# Prose and Markdown write these either way (`A_(b)`, `A_%28b%29`), and servers read both alike.
_SAME_WHEN_ESCAPED = _UNRESERVED | frozenset("()',!*:@")
_CHINESE_PUNCTUATION = "，。、；：！？（）【】《》〈〉「」『』“”‘’…"
_TRAILING_PUNCTUATION = ".,;:!?'*~" + _CHINESE_PUNCTUATION
# A longer run of punctuation is no end of a sentence, and ignoring it would let it carry data.
_MAX_TRAILING_PUNCTUATION = 4

_CHARACTER = rf'[^\s<>"`\\()\[\]\x00-\x1f{_CHINESE_PUNCTUATION}]'
# Brackets belong to a URL only in pairs, and a citation marker such as [S1] never does.
_BODY = rf"(?:{_CHARACTER}++|\({_CHARACTER}*+\)|\[(?!S\d){_CHARACTER}*+\])++"
URL = re.compile(rf"(?i:https?|corpus)://{_BODY}")
_PARTS = re.compile(r"([A-Za-z][A-Za-z0-9+.-]*)://([^/?]*)(.*)", re.DOTALL)
_ESCAPE = re.compile(r"%([0-9A-Fa-f]{2})?")
_CHINESE_AFTER_ASCII = re.compile(r"(?<=[A-Za-z0-9/])(?<!://)[\u4e00-\u9fff]")


def urls_in(text: str) -> set[str]:
    """The comparable form of every http, https and corpus URL in prose, Markdown or JSON text."""
    if ":/" not in text and ":\\/" not in text:
        return set()
    found = {match[0] for match in scanning.finditer(URL, text.replace("\\/", "/"))}
    # Chinese puts no space after a URL, yet a path may be Chinese too, so both readings count.
    found |= {_CHINESE_AFTER_ASCII.split(url, maxsplit=1)[0] for url in found}
    return {comparable(url) for url in found}


def comparable(url: str) -> str:
    """A form for comparing, never for fetching. Text that is no URL comes back trimmed."""
    url = _without_trailing_punctuation(url.strip().partition("#")[0])
    parts = _PARTS.fullmatch(url)
    if parts is None:
        return url
    scheme, authority, rest = parts[1].lower(), parts[2], parts[3]
    if scheme in _DEFAULT_PORTS:
        user, at, host = authority.rpartition("@")
        authority = user + at + _plain_host(host.removesuffix(_DEFAULT_PORTS[scheme]))
        rest = rest if rest.startswith("/") else f"/{rest}"
    else:
        # What follows corpus:// is a file name, in which case matters.
        authority = _evenly_escaped(authority)
    return _without_trailing_punctuation(f"{scheme}://{authority}{_evenly_escaped(rest)}")


def _without_trailing_punctuation(url: str) -> str:
    bare = url.rstrip(_TRAILING_PUNCTUATION)
    return bare if len(url) - len(bare) <= _MAX_TRAILING_PUNCTUATION else url


def _plain_host(host: str) -> str:
    host = host.lower().rstrip(".")
    try:
        return host if host.isascii() else host.encode("idna").decode()
    except UnicodeError:
        return host


def _evenly_escaped(text: str) -> str:
    return _ESCAPE.sub(_plain_escape, quote(text, safe="%/?&=+;$()',!*:@", errors="surrogatepass"))


def _plain_escape(escape: re.Match[str]) -> str:
    if escape[1] is None:
        return "%25"
    character = chr(int(escape[1], 16))
    return character if character in _SAME_WHEN_ESCAPED else escape[0].upper()
