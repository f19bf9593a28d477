"""What a parser makes of a document."""

import re
from dataclasses import dataclass, field
from urllib.parse import quote, urljoin, urlsplit

from runward_policies.source import Image
from runward_policies.text.markup import with_links
from runward_tools.core.results import ToolError

FEW_CHARS = 500  # a notice has fewer
MAX_REFRESH_SECONDS = 30
MAX_LINKS = 300
MAX_LABEL_CHARS = 80
_WEB_URL = re.compile(r"https?://[^\s/]\S{0,2000}$")
_REFRESH = re.compile(r"""\s*([0-9]{1,9})[0-9.]*\s*[;,\s]\s*(?:url\s*=\s*)?(['"]?)(.+?)\2?\s*$""", re.IGNORECASE)


class UnreadableError(ToolError):
    def __init__(self, message: str) -> None:
        super().__init__("unreadable", message)


@dataclass(frozen=True, slots=True)
class Page:
    text: str
    title: str | None = None
    links: list[tuple[str, str]] = field(default_factory=list)  # each target as written, and its label
    base: str = ""  # what the page says its relative links start from
    refresh: str = ""  # as in "0; url=/new"
    pages: list[str] | None = None  # the text again, of a PDF that was read to its end
    images: list[Image] = field(default_factory=list)

    def leads_to(self, url: str) -> str | None:
        """Where a refresh sends the reader. On a page with much to read, a slow one only ends a session."""
        found = _REFRESH.match(self.refresh)
        if not found or (self.text and int(found[1]) > (MAX_REFRESH_SECONDS if len(self.text) < FEW_CHARS else 1)):
            return None
        return self._resolve(found[3], url)

    def text_with_links(self, url: str) -> str:
        if not self.text:
            redirects = "It only redirects, and to no other page that can be read."
            empty = "It holds no text: it may be empty or scanned, or need JavaScript, which is not run."
            raise UnreadableError(redirects if _REFRESH.match(self.refresh) else empty)
        labels: dict[str, str] = {}
        for target, label in self.links:
            if len(labels) < MAX_LINKS and (resolved := self._resolve(target, url)):
                labels[resolved] = labels.get(resolved) or " ".join(label.split())[:MAX_LABEL_CHARS]
        return with_links(self.text, labels)

    def _resolve(self, target: str, url: str) -> str | None:
        """The other page on the web that a link leads to, if any."""
        try:
            resolved = _as_one_word(urljoin(urljoin(url, self.base), target.strip().replace("\\", "/")))
        except ValueError:
            return None
        return resolved if _WEB_URL.match(resolved) and resolved != _as_one_word(url) else None


def _as_one_word(url: str) -> str:
    """Spelt so that it is found whole in a text."""
    parts = urlsplit(url)
    path, query = (quote(part, safe="%/?&=+;$,:@!*'") for part in (parts.path or "/", parts.query))
    return parts._replace(path=path, query=query, fragment="").geturl()
