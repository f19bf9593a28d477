"""Writes typed rows as Parquet, one row group at a time."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from pathlib import Path
from typing import Any

import pyarrow as arrow
from pyarrow.parquet import ParquetWriter

from runward.batches.sheets import replacing
from runward.store.queries.facts import Columns

GROUP_ROWS = 10_000
GROUP_CHARS = 8_000_000


def write_parquet(path: Path, columns: Columns, rows: Iterable[Sequence[Any]]) -> None:
    types = {
        str: arrow.string(),
        int: arrow.int64(),
        float: arrow.float64(),
        bool: arrow.bool_(),
        datetime: arrow.timestamp("us", "UTC"),
    }
    schema = arrow.schema([(name, types[kind]) for name, kind in columns.items()])
    with replacing(path) as draft, ParquetWriter(draft, schema, compression="zstd") as writer:
        for group in _groups(rows):
            writer.write_batch(arrow.record_batch(list(zip(*group, strict=True)), schema=schema))


def _groups(rows: Iterable[Sequence[Any]]) -> Iterator[list[Sequence[Any]]]:
    """Bounded by size as well, since one row may hold a whole page."""
    group, chars = [], 0
    for row in rows:
        group.append(row)
        chars += sum(len(cell) for cell in row if type(cell) is str)
        if len(group) == GROUP_ROWS or chars >= GROUP_CHARS:
            yield group
            group, chars = [], 0
    if group:
        yield group
