"""Makes a row's input from its columns. A name in braces is looked up, never evaluated."""

import re
import unicodedata
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from runward.errors import InvalidTaskError
from runward.text import as_text

NAMING_COLUMNS = ("key", "user")
FILES_ONLY = "Work on the attached files."  # the input of a row that has no other
_PART = re.compile(r"\{\{|\}\}|\{([^{}]+)\}")


@lru_cache(maxsize=4096)
def folded(heading: str) -> str:
    """The same for headings that differ only in case, width or spacing."""
    return " ".join(unicodedata.normalize("NFKC", heading).casefold().replace("_", " ").replace("\ufeff", "").split())


def is_blank(cell: Any) -> bool:
    return cell is None or (isinstance(cell, str) and not cell.strip())


class Template:
    """Without a text, the input is the column `input` as it is. `defaults` stand in for columns that a file lacks.

    A row that names its files under `file_column` needs no other column.
    """

    def __init__(
        self, text: str | None, defaults: Mapping[str, str] | None = None, file_column: str | None = None
    ) -> None:
        self.text = text
        self.file_column = folded(file_column) if file_column else None
        self._defaults = {**(defaults or {}), **({"input": FILES_ONLY} if file_column and text is None else {})}
        names = ["input"] if text is None else [name for name in _PART.findall(text) if name]
        columns = list(dict.fromkeys(map(folded, [*names, file_column] if file_column else names)))
        self.used = {*columns, *NAMING_COLUMNS}
        self.required = [name for name in columns if name not in self._defaults]
        if not self.required:
            raise InvalidTaskError("The template names no column. Put one in single braces, as in 'Sum up {review}'.")
        # A row needs something under one of these.
        self._essential = {*self.required, *(["input"] if text is None else [])}

    def fill(self, cells: Mapping[str, Any]) -> Any:
        """`cells` go by their folded headings."""
        for name in self.required:
            if name not in cells:
                raise InvalidTaskError(f"It has no field {name!r}. Add it, or name other fields in a template.")
        if all(map(is_blank, map(cells.get, self._essential))):
            raise InvalidTaskError(f"It has nothing under {', '.join(self.required)}. Fill that in, or remove the row.")
        if self.text is None:
            return FILES_ONLY if is_blank(cells.get("input")) else cells["input"]
        values = {**self._defaults, **cells}
        return _PART.sub(lambda part: _as_text(values[folded(part[1])]) if part[1] else part[0][0], self.text)


def _as_text(cell: Any) -> str:
    return "" if cell is None else as_text(cell)
