"""Text from a run, short enough to stand in a sentence."""

from typing import Any

from runward.text import as_text

MAX_QUOTED_CHARS = 160


def quoted(value: Any) -> str:
    text = " ".join(as_text(value)[: 4 * MAX_QUOTED_CHARS].split())
    return text if len(text) <= MAX_QUOTED_CHARS else f"{text[:MAX_QUOTED_CHARS]}…"
