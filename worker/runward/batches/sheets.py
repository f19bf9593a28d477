"""Writes a table as CSV, xlsx or JSON Lines. No cell becomes a formula, and no reader sees half a file."""

import csv
import os
import re
import secrets
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from decimal import Decimal
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any

from runward import batches
from runward.errors import RunwardError
from runward.text import as_text, to_json

Rows = Iterable[Sequence[Any]]
_FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]|[\t\r]")
_NUMBER = re.compile(r"[+-]?[0-9][0-9.,]*([eE][+-]?[0-9]+)?%?")


def require_writable(path: Path) -> None:
    """To find out before the work is done rather than after."""
    if path.suffix.lower() not in _WRITERS:
        raise RunwardError(f"{path} has no known format. End its name in .csv, .tsv, .xlsx or .jsonl.")
    try:
        nearest = next(folder for folder in path.absolute().parents if folder.exists())
        is_writable = not path.is_dir() and nearest.is_dir() and os.access(nearest, os.W_OK)
    except OSError as error:
        raise RunwardError(f"{path} cannot be written ({error.strerror}). Name another file.") from None
    if not is_writable:
        raise RunwardError(f"{path} cannot be written. Name a file in a folder that you may write to.")


def write_table(path: Path, headings: Sequence[str], rows: Rows) -> None:
    """In the format that the name ends in. Cells are JSON values or decimals."""
    require_writable(path)
    with replacing(path) as draft:
        _WRITERS[path.suffix.lower()](draft, headings, rows)


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A draft to write to, which becomes `path` only once it is whole."""
    draft = path.with_name(f".{secrets.token_hex(6)}.part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        yield draft
        draft.replace(path)
    except OSError as error:
        cause = error.strerror or error
        raise RunwardError(f"{path} cannot be written ({cause}). Close it, or name another file.") from None
    finally:
        with suppress(OSError):
            draft.unlink()


def _csv_cell(value: Any) -> str:
    """CSV has no types, so an apostrophe goes before whatever a spreadsheet would calculate."""
    text = "" if value is None else f"{value:f}" if isinstance(value, Decimal) else as_text(value)
    return f"'{text}" if _FORMULA.match(text) and not _NUMBER.fullmatch(text) else text


def _write_csv(path: Path, headings: Sequence[str], rows: Rows, separator: str = ",") -> None:
    # Without the byte-order mark Excel garbles everything but ASCII. Without the quotes, one that is set to
    # semicolons would start a cell, and perhaps a formula, in the middle of a text.
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        plain = csv.writer(file, delimiter=separator)
        quoted = csv.writer(file, delimiter=separator, quoting=csv.QUOTE_ALL)
        for row in chain([headings], rows):
            cells = [_csv_cell(value) for value in row]
            (quoted if any(";" in cell or "\t" in cell for cell in cells) else plain).writerow(cells)


def _write_jsonl(path: Path, headings: Sequence[str], rows: Rows) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        for row in rows:
            values = (float(value) if isinstance(value, Decimal) else value for value in row)
            file.write(to_json(dict(zip(headings, values, strict=True))) + "\n")


_WRITERS: dict[str, Callable[[Path, Sequence[str], Rows], None]] = {
    ".csv": _write_csv,
    ".tsv": partial(_write_csv, separator="\t"),
    ".xlsx": lambda path, headings, rows: batches.write_xlsx(path, headings, rows),
    ".jsonl": _write_jsonl,
}
