"""Reads CSV and JSON Lines."""

import csv
import json
from collections.abc import Iterator
from contextlib import suppress
from itertools import count, islice
from typing import Any

from runward.batches.records import MAX_ROWS_ABOVE, BrokenCell, InputFile, Line, Record, find_headings, grid_records
from runward.contract import MAX_TASK_DEPTH
from runward.errors import InvalidTaskError
from runward.text import storable
from runward_policies.output.structured import nests_deeper_than
from runward_tools.core.encoding import encoding_of

MAX_LINE_CHARS = 4_000_000
SEPARATORS = ",;\t|"
# A file of one column has no separator, so that its commas are text.
_NO_SEPARATOR = "\0"
# What a spreadsheet saves for a formula that failed.
_ERRORS = {"#N/A", "#NAME?", "#REF!", "#VALUE!", "#DIV/0!", "#NUM!", "#NULL!", "#SPILL!", "#CALC!", "#ERROR!"}


class _QuotingError(InvalidTaskError):
    """The quotes of a row make no sense under the separator."""


def csv_records(source: InputFile) -> Iterator[Record]:
    csv.field_size_limit(max(csv.field_size_limit(), MAX_LINE_CHARS))
    tops = {separator: _top(source, separator) for separator in _NO_SEPARATOR + SEPARATORS}
    found = find_headings(source, tops, likely=5)
    separator = min(found, key=lambda separator: (found[separator][0], -len(found[separator][1])))
    return grid_records(source, found[separator], _rows(source, separator, strict=True), ragged=False)


def jsonl_records(source: InputFile) -> Iterator[Record]:
    filled = ((line, text.strip()) for line, text in enumerate(_lines(source), 1) if text.strip())
    for position, (line, text) in enumerate(filled):
        if position == 0 and text.startswith("["):
            raise InvalidTaskError(f"{source.path} is one JSON array. Write one object a line, as `jq -c '.[]'` does.")
        try:
            yield Record(line, _json_object(text))
        except InvalidTaskError as error:
            yield Record(line, {}, str(error))


def _json_object(text: str) -> dict[str, Any]:
    fix = "Write one JSON object a line, and nothing else."
    try:
        value = json.loads(text, object_pairs_hook=_without_repeats, parse_constant=lambda _nan: None, strict=False)
    except json.JSONDecodeError as error:
        raise InvalidTaskError(f"It is not JSON ({error.msg}, column {error.colno}). {fix}") from None
    except (RecursionError, ValueError):
        raise InvalidTaskError("It nests too deeply or holds too long a number. Simplify it.") from None
    if not isinstance(value, dict):
        raise InvalidTaskError(f"It is not a JSON object. {fix}")
    if nests_deeper_than(value, MAX_TASK_DEPTH):
        raise InvalidTaskError(f"It nests deeper than {MAX_TASK_DEPTH} levels. Flatten it.")
    return value


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for name, value in pairs:
        if fields.setdefault(name, value) != value:
            raise InvalidTaskError(f"It gives the field {name[:40]!r} twice. Keep one.")
    return fields


def _top(source: InputFile, separator: str) -> list[Line]:
    top: list[Line] = []
    with suppress(_QuotingError):  # under a separator that is not the file's, quotes make no sense
        for line in islice(_rows(source, separator, strict=False), MAX_ROWS_ABOVE + 1):
            top.append(line)
    return top


def _rows(source: InputFile, separator: str, *, strict: bool) -> Iterator[Line]:
    """Unless it is `strict`, an unclosed quote swallows the rows after it."""
    reader = csv.reader(_lines(source), delimiter=separator, skipinitialspace=True, strict=strict)
    line = 1
    try:
        for cells in reader:
            yield line, cells if _ERRORS.isdisjoint(cells) else [_marked_if_broken(cell) for cell in cells]
            line = reader.line_num + 1
    except csv.Error:
        raise _QuotingError(
            f"{source.path}, line {line}: a quoted cell does not end where its column does. "
            'Close the quote, and write a quote inside it as "".'
        ) from None


def _marked_if_broken(cell: str) -> str:
    return BrokenCell(cell) if cell in _ERRORS else cell


def _lines(source: InputFile) -> Iterator[str]:
    encoding = source.encoding or encoding_of(source.path)
    try:
        with source.path.open(encoding=encoding) as file:
            for line in count(1):
                if not (text := file.readline(MAX_LINE_CHARS + 1)):
                    return
                if len(text) > MAX_LINE_CHARS:
                    raise InvalidTaskError(
                        f"{source.path}, line {line}: over {MAX_LINE_CHARS:,} characters. Shorten it."
                    )
                yield storable(text.removeprefix("\ufeff"))  # also of files that were joined
    except LookupError:
        raise InvalidTaskError(f"{encoding!r} is not an encoding. Give one such as cp1252, gbk or utf-16.") from None
    except UnicodeError:
        raise InvalidTaskError(
            f"{source.path} is not {encoding.removesuffix('-sig')} text. Save it as CSV UTF-8 or xlsx, "
            "or give its encoding, as in --encoding cp1252, gbk or utf-16."
        ) from None
