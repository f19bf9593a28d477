"""The numbers that Word puts before clauses and list items. Its files hold only the rules for counting them."""

import re
from collections import defaultdict
from typing import Any

from runward_tools.search.pages.notation import roman
from runward_tools.search.pages.word_styles import Styles, children_by, value_of


class Numbering:
    def __init__(self, definitions: Any, styles: Styles) -> None:
        """`definitions` is the tree of numbering.xml, or None."""
        self._lists = children_by(definitions, "num", "numId")
        self._schemes = children_by(definitions, "abstractNum", "abstractNumId")
        self._setting = styles.list_setting
        self._counts: dict[str, dict[int, int]] = defaultdict(dict)  # lists of one scheme count on together
        self._begun: set[tuple[str, int]] = set()

    def label(self, paragraph: Any) -> str:
        """Such as "4.2" or "(b)". Each paragraph is to be asked about once, in order."""
        list_id, depth = self._setting(paragraph, "numId"), int(self._setting(paragraph, "ilvl") or 0)
        if not list_id or (scheme := value_of(self._lists.get(list_id), "abstractNumId")) is None:
            return ""
        overrides = children_by(self._lists[list_id], "lvlOverride", "ilvl")
        levels = children_by(self._schemes.get(scheme), "lvl", "ilvl")
        levels |= {at: level for each in overrides.values() for at, level in children_by(each, "lvl", "ilvl").items()}
        counts = self._counts[scheme] = {at: count for at, count in self._counts[scheme].items() if at <= depth}

        def start(at: int) -> int:
            return int(value_of(overrides.get(str(at)), "startOverride") or value_of(levels.get(str(at)), "start") or 1)

        restarts = (list_id, depth) not in self._begun and value_of(overrides.get(str(depth)), "startOverride")
        counts[depth] = start(depth) if restarts or depth not in counts else counts[depth] + 1
        self._begun.add((list_id, depth))
        level = levels.get(str(depth))
        if value_of(level, "numFmt") in ("bullet", None):
            return "" if level is None else "-"

        def number(found: re.Match[str]) -> str:
            at = int(found[1]) - 1
            is_legal = level is not None and level.find("{*}isLgl") is not None  # "Article IV" has "Section 4.1"
            return _spelt(counts.setdefault(at, start(at)), "" if is_legal else value_of(levels.get(str(at)), "numFmt"))

        return re.sub(r"%([1-9])", number, value_of(level, "lvlText") or "")


def _spelt(count: int, form: str | None) -> str:
    text = str(count)
    if form in ("lowerLetter", "upperLetter") and 0 < count < 100:
        text = chr(ord("a") + (count - 1) % 26) * ((count + 25) // 26)
    elif form in ("lowerRoman", "upperRoman") and 0 < count < 100:
        text = roman(count)
    elif form == "decimalZero":
        text = text.zfill(2)
    return text.upper() if (form or "").startswith("upper") else text
