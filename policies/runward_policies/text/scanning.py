"""Regular expressions over long text. `re` holds the GIL for a whole search, so these search a window at a time."""

import re
from collections.abc import Iterator

WINDOW = 256_000
OVERLAP = 32_000  # a pattern must be able to match within this many characters; the match may then be longer


def search(pattern: re.Pattern[str], text: str, position: int = 0) -> re.Match[str] | None:
    while position + WINDOW + OVERLAP < len(text):
        found = pattern.search(text, position, position + WINDOW + OVERLAP)
        if found is None or found.start() >= position + WINDOW:
            position += WINDOW
        elif whole := pattern.match(text, found.start()):  # the window's end may have cut it short, or made it match
            return whole
        else:
            position = found.start() + 1
    return pattern.search(text, position)


def finditer(pattern: re.Pattern[str], text: str) -> Iterator[re.Match[str]]:
    """For patterns that never match empty text."""
    position = 0
    while position + WINDOW + OVERLAP < len(text):
        if (match := search(pattern, text, position)) is None:
            return
        yield match
        position = match.end()
    yield from pattern.finditer(text, position)
