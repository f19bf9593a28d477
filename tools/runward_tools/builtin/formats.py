"""`convert_format`: a table from one notation to another, with no value retyped or rounded."""

import csv
import io
import json
from typing import Annotated, Any, Literal

import orjson
from pydantic import Field

from runward_tools.builtin.lineage import derived, values_in
from runward_tools.core.context import ToolContext
from runward_tools.core.definition import exact_tool
from runward_tools.core.results import Document, ToolError

MAX_CHARACTERS = 100_000
MAX_CELLS = 100_000
DELIMITERS = {"csv": ",", "tsv": "\t"}

Table = tuple[list[str], list[list[Any]]]


@exact_tool
def convert_format(
    ctx: ToolContext,
    table: Annotated[str, Field(max_length=MAX_CHARACTERS)],
    from_format: Literal["json", "csv", "tsv"],
    to_format: Literal["json", "csv", "tsv", "markdown"],
) -> Document:
    """Rewrite a table in another format, keeping every value as it is. Use when data must be delivered as
    JSON, CSV or a Markdown table; not for prose.

    Args:
        table: The text of the table: a JSON array of objects, or rows under a header line.
        from_format: The format that it has.
        to_format: The format wanted.
    """
    try:
        columns, rows = _read_json(table) if from_format == "json" else _read_rows(table, from_format)
        converted = _write(columns, rows, to_format)
    except (ValueError, csv.Error, orjson.JSONEncodeError, RecursionError) as error:
        raise ToolError("invalid_table", f"The table cannot be read as {from_format}: {error}.") from None
    result = {"table": table, "from_format": from_format, "to_format": to_format, "result": converted}
    return derived(ctx, result, values_in(table, "number"))


def _read_json(text: str) -> Table:
    # A fragment keeps a number's digits: 19.90 stays 19.90.
    value = json.loads(text, parse_float=orjson.Fragment, parse_int=orjson.Fragment, parse_constant=str)
    records = value if isinstance(value, list) else [value]
    if not all(isinstance(record, dict) for record in records):
        raise ValueError('it must be an array of objects, such as [{"name": "Ada"}]')
    columns = list(dict.fromkeys(name for record in records for name in record))
    if len(columns) * len(records) > MAX_CELLS:
        raise ValueError(f"it has more than {MAX_CELLS:,} cells")
    return columns, [[record.get(name) for name in columns] for record in records]


def _read_rows(text: str, notation: str) -> Table:
    lines = csv.reader(io.StringIO(text, newline=""), delimiter=DELIMITERS[notation], strict=True)
    columns, *rows = [line for line in lines if line] or [[]]
    if not columns or len(set(columns)) < len(columns):
        raise ValueError("its first line must name each column once")
    for number, row in enumerate(rows, start=1):
        if len(row) != len(columns):
            raise ValueError(f"row {number} has {len(row)} values under {len(columns)} columns")
    return columns, rows


def _write(columns: list[str], rows: list[list[Any]], notation: str) -> str:
    if notation == "json":
        # JSON repeats the names in every row.
        if sum(map(len, columns)) * len(rows) > 10 * MAX_CHARACTERS:
            raise ValueError(f"as JSON it would pass {10 * MAX_CHARACTERS:,} characters")
        return orjson.dumps([dict(zip(columns, row, strict=True)) for row in rows]).decode()
    cells = [[_cell(value) for value in row] for row in rows]
    if notation == "markdown":
        return "\n".join(_markdown_row(row) for row in (columns, ["---"] * len(columns), *cells))
    text = io.StringIO()
    csv.writer(text, delimiter=DELIMITERS[notation]).writerows([columns, *cells])
    return text.getvalue()


def _cell(value: Any) -> str:
    if value is None:
        return ""
    return value if isinstance(value, str) else orjson.dumps(value).decode()


def _markdown_row(cells: list[str]) -> str:
    escaped = ("<br>".join(cell.replace("\\", "\\\\").replace("|", "\\|").splitlines()) for cell in cells)
    return f"| {' | '.join(escaped)} |"
