"""The numbers that Word puts before clauses and list items. Its files hold only the rules for counting them."""

import re
from collections import defaultdict
from typing import Any

MAX_STYLE_DEPTH = 20
_UNITS, _TENS = (
    ["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"],
    ["", "x", "xx", "xxx", "xl", "l", "lx", "lxx", "lxxx", "xc"],
)


class Numbering:
    def __init__(self, definitions: Any, styles: Any) -> None:
        """The trees of numbering.xml and styles.xml, or None."""
        self._lists = _by(definitions, "num", "numId")
        self._schemes = _by(definitions, "abstractNum", "abstractNumId")
        self._styles = _by(styles, "style", "styleId")
        self._counts: dict[str, dict[int, int]] = defaultdict(dict)  # lists of one scheme count on together
        self._begun: set[tuple[str, int]] = set()

    def label(self, paragraph: Any) -> str:
        """Such as "4.2" or "(b)". Each paragraph is to be asked about once, in order."""
        list_id, depth = self._setting(paragraph, "numId"), int(self._setting(paragraph, "ilvl") or 0)
        if not list_id or (scheme := _value(self._lists.get(list_id), "abstractNumId")) is None:
            return ""
        overrides = _by(self._lists[list_id], "lvlOverride", "ilvl")
        levels = _by(self._schemes.get(scheme), "lvl", "ilvl")
        levels |= {at: level for each in overrides.values() for at, level in _by(each, "lvl", "ilvl").items()}
        counts = self._counts[scheme] = {at: count for at, count in self._counts[scheme].items() if at <= depth}

        def start(at: int) -> int:
            return int(_value(overrides.get(str(at)), "startOverride") or _value(levels.get(str(at)), "start") or 1)

        restarts = (list_id, depth) not in self._begun and _value(overrides.get(str(depth)), "startOverride")
        counts[depth] = start(depth) if restarts or depth not in counts else counts[depth] + 1
        self._begun.add((list_id, depth))
        level = levels.get(str(depth))
        if _value(level, "numFmt") in ("bullet", None):
            return "" if level is None else "-"

        def number(found: re.Match[str]) -> str:
            at = int(found[1]) - 1
            is_legal = level is not None and level.find("{*}isLgl") is not None  # "Article IV" has "Section 4.1"
            return _spelt(counts.setdefault(at, start(at)), "" if is_legal else _value(levels.get(str(at)), "numFmt"))

        return re.sub(r"%([1-9])", number, _value(level, "lvlText") or "")

    def _setting(self, paragraph: Any, name: str) -> str | None:
        """The paragraph's own, or else its style's."""
        holder, style = paragraph, _value(paragraph, "pPr", "pStyle")
        for _ in range(MAX_STYLE_DEPTH):
            if (value := _value(holder, "pPr", "numPr", name)) is not None or style is None:
                return value
            holder = self._styles.get(style)
            style = _value(holder, "basedOn")
        return None


def _spelt(count: int, form: str | None) -> str:
    text = str(count)
    if form in ("lowerLetter", "upperLetter") and 0 < count < 100:
        text = chr(ord("a") + (count - 1) % 26) * ((count + 25) // 26)
    elif form in ("lowerRoman", "upperRoman") and 0 < count < 100:
        text = _TENS[count // 10] + _UNITS[count % 10]
    elif form == "decimalZero":
        text = text.zfill(2)
    return text.upper() if (form or "").startswith("upper") else text


def _by(parent: Any, tag: str, key: str) -> dict[str, Any]:
    children = () if parent is None else parent.iterfind(f"{{*}}{tag}")
    return {_attribute(child, key) or "": child for child in children}


def _value(parent: Any, *path: str) -> str | None:
    found = None if parent is None else parent.find("/".join(f"{{*}}{tag}" for tag in path))
    return None if found is None else _attribute(found, "val")


def _attribute(element: Any, name: str) -> str | None:
    """In whichever namespace: Word's strict format has its own."""
    return next((value for key, value in element.items() if key.rpartition("}")[2] == name), None)
