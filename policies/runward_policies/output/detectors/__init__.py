"""What secrets, personal data and blocked words look like.

Every built-in pattern starts at a fixed word or at the edge of a run, and none can retry a long run,
which keeps a scan linear.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from runward_policies.text import scanning

# What stands between a label and its value, in prose, JSON and a Markdown table.
IS = r"""\\?["']?[*`]{0,2}(?:[ \t]{0,8}[:=]|[ ]\|[ ]|[ ]is\b:?|[是为]:?)[*`]{0,2}[ \t]{0,8}"""
OPENING_QUOTE = r"""(?:\\?["'`“「])?"""


@dataclass(frozen=True, slots=True)
class Detector:
    rule: str
    pattern: re.Pattern[str]
    confirm: Callable[[re.Match[str]], bool] | None = None
    keeps_label: bool = False  # only the group `value` is hidden
    windowed: bool = True  # False for a user's pattern, which may need to see any length of text

    def spans(self, text: str) -> Iterator[tuple[int, int]]:
        for match in scanning.finditer(self.pattern, text) if self.windowed else self.pattern.finditer(text):
            if match[0] and (self.confirm is None or self.confirm(match)):
                yield match.span("value" if self.keeps_label else 0)


def built_in(rule: str, pattern: str, confirm: Callable[[re.Match[str]], bool] | None = None) -> Detector:
    # ASCII, so that Chinese text right beside a match counts as a word boundary.
    return Detector(rule, re.compile(pattern, re.ASCII), confirm, keeps_label="(?P<value>" in pattern)
