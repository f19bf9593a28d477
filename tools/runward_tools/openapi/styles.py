"""How OpenAPI writes a value into a path, a query, a header or a form."""

import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any
from urllib.parse import quote

from runward_tools.openapi.schemas import is_true

# Each place's styles, the default first.
STYLES = {
    "path": ("simple", "label", "matrix"),
    "query": ("form", "spaceDelimited", "pipeDelimited", "deepObject"),
    "header": ("simple",),
    "cookie": ("form",),
}
_DELIMITERS = {"spaceDelimited": "%20", "pipeDelimited": "%7C"}
# Whatever `allowReserved` says, or a value could end its own part of the URL.
escaped: Callable[[str], str] = partial(quote, safe="", errors="replace")


@dataclass(frozen=True, slots=True)
class Parameter:
    name: str
    place: str
    style: str
    explode: bool
    as_json: bool = False

    @classmethod
    def of(cls, name: str, place: str, fields: dict[str, Any]) -> "Parameter":
        style = fields.get("style") or STYLES[place][0]
        if style not in STYLES[place]:
            raise ValueError(f"{name} has the style {style!r:.40}, which a {place} cannot have. Correct the document")
        as_json = "json" in str(fields.get("contentType") or next(iter(fields.get("content") or ()), ""))
        return cls(name, place, style, is_true(fields.get("explode", style == "form")), as_json)

    def text(self, value: Any) -> str:
        """For a path or a header."""
        escape = escaped if self.place == "path" else str
        if self.style == "matrix":
            return "".join(f";{name}={text}" for name, text in self.pairs(value))
        if isinstance(value, dict) and self.explode and not self.as_json:
            items = [f"{escape(key)}={escape(as_text(item))}" for key, item in value.items()]
        else:
            items = [escape(item) for item in self._items(value)]
        return "." + ("." if self.explode else ",").join(items) if self.style == "label" else ",".join(items)

    def pairs(self, value: Any) -> list[tuple[str, str]]:
        """Escaped names and values, for a query, a cookie or a form."""
        if self.style == "deepObject" and not self.as_json:
            pairs = list(_bracketed(self.name, value))
        elif not self.explode or self.as_json:
            return [(escaped(self.name), _DELIMITERS.get(self.style, ",").join(map(escaped, self._items(value))))]
        elif isinstance(value, dict):
            pairs = [(key, text) for key, item in value.items() for text in self._items(item, nested=True)]
        else:
            pairs = [(self.name, text) for text in self._items(value)]
        return [(escaped(name), escaped(text)) for name, text in pairs]

    def _items(self, value: Any, *, nested: bool = False) -> list[str]:
        if self.as_json:
            return [as_json(value)]
        if isinstance(value, dict) and not nested:
            value = [part for pair in value.items() for part in pair]
        return [as_text(item) for item in (value if isinstance(value, list) else [value])]


def as_json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def as_text(value: Any) -> str:
    return value if isinstance(value, str) else "" if value is None else as_json(value)


def _bracketed(name: str, value: Any) -> Iterator[tuple[str, str]]:
    if isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _bracketed(f"{name}[{key}]", item)
    else:
        yield name, as_text(value)
