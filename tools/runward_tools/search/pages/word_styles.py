"""The settings of a Word file's paragraphs and runs: their own, or else their styles'."""

from collections.abc import Iterator
from functools import cache
from typing import Any

MAX_STYLE_DEPTH = 20


class Styles:
    def __init__(self, tree: Any) -> None:
        """The tree of styles.xml, or None."""
        self._styles = children_by(tree, "style", "styleId")
        self._inherited_look = cache(self._look_of_styles)

    def list_setting(self, paragraph: Any, name: str) -> str | None:
        holders = (paragraph, *self._chain(value_of(paragraph, "pPr", "pStyle")))
        return next((found for each in holders if (found := value_of(each, "pPr", "numPr", name)) is not None), None)

    def look(self, run: Any, paragraph_style: str | None) -> dict[str, str]:
        own = _look(run)
        return self._inherited_look(own.get("rStyle"), paragraph_style) | own

    def _look_of_styles(self, *names: str | None) -> dict[str, str]:
        styles = [style for name in names for style in self._chain(name)]
        return {setting: value for style in reversed(styles) for setting, value in _look(style).items()}

    def _chain(self, name: str | None) -> Iterator[Any]:
        for _ in range(MAX_STYLE_DEPTH):
            if name is None or (style := self._styles.get(name)) is None:
                return
            yield style
            name = value_of(style, "basedOn")


def _look(holder: Any) -> dict[str, str]:
    settings = holder.iterfind("{*}rPr/*")
    return {each.tag.rpartition("}")[2]: attribute(each, "val") or "on" for each in settings}


def is_on(value: str | None) -> bool:
    return value not in (None, "0", "false", "off")


def children_by(parent: Any, tag: str, key: str) -> dict[str, Any]:
    children = () if parent is None else parent.iterfind(f"{{*}}{tag}")
    return {attribute(child, key) or "": child for child in children}


def value_of(parent: Any, *path: str) -> str | None:
    found = None if parent is None else parent.find("/".join(f"{{*}}{tag}" for tag in path))
    return None if found is None else attribute(found, "val")


def attribute(element: Any, name: str) -> str | None:
    """In whichever namespace: Word's strict format has its own."""
    return next((value for key, value in element.items() if key.rpartition("}")[2] == name), None)
