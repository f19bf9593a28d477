"""A view as a file, in flat memory, with the same values from either database."""

from collections.abc import Sequence
from datetime import datetime
from importlib.util import find_spec
from itertools import count
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field, TypeAdapter, ValidationError

from runward import analysis
from runward.batches.sheets import write_table
from runward.errors import InvalidArgumentError, SettingsError
from runward.problems import suggest
from runward.store.db.views import VIEWS
from runward.store.queries.facts import Columns, columns_of, reading_views, streaming
from runward.store.queries.lookups import Instant, RunFilter
from runward.text import storable

_PARSED_AS: dict[type, Any] = {datetime: Instant, int: Annotated[int, Field(gt=-(2**63), lt=2**63)]}


def export(database_url: str, view: str, out: Path, wanted: RunFilter, where: Sequence[str] = ()) -> int:
    """Write the file in the format that its name ends in, and return how many rows it has."""
    if view not in VIEWS:
        raise InvalidArgumentError(f"There is no view {view!r}. {suggest(view, VIEWS)}")
    suffix = out.suffix.lower().removeprefix(".")
    if suffix not in ("csv", "jsonl", "parquet"):
        raise InvalidArgumentError(f"{out} has no known format. End its name in .csv, .jsonl or .parquet.")
    if suffix == "parquet" and not find_spec("pyarrow"):
        raise SettingsError("Parquet needs pyarrow. Install runward[parquet], or export to .csv or .jsonl.")
    counter = count()
    with reading_views(database_url) as connection:
        columns = columns_of(connection, view)
        with streaming(connection, view, columns, wanted, [_equality(each, columns) for each in where]) as found:
            rows = (row for row, _ in zip(found, counter, strict=False))
            if suffix == "parquet":
                analysis.parquet.write_parquet(out, columns, rows)
            else:
                write_table(out, list(columns), map(_with_times_as_text, rows))
    return next(counter)


def _with_times_as_text(row: Sequence[Any]) -> list[Any]:
    # Always with microseconds: pandas takes the format of a column from its first value.
    return [cell.isoformat(timespec="microseconds") if type(cell) is datetime else cell for cell in row]


def _equality(condition: str, columns: Columns) -> tuple[str, Any]:
    name, is_equality, value = storable(condition).partition("=")
    if not is_equality:
        raise InvalidArgumentError(f"--where {condition!r} has no value. Write it as COLUMN=VALUE.")
    if name not in columns:
        raise InvalidArgumentError(f"The view has no column {name!r}. {suggest(name, columns)}")
    try:
        return name, TypeAdapter(_PARSED_AS.get(columns[name], columns[name])).validate_python(value) if value else None
    except ValidationError as error:
        raise InvalidArgumentError(f"--where {name}: {error.errors()[0]['msg']}.") from None
