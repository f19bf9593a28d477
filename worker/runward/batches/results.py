"""The output file: each row of the input, with what became of it."""

import json
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any

from runward.batches.records import take_name
from runward.batches.sheets import require_writable, write_table
from runward.batches.template import folded
from runward.errors import RunwardError
from runward.store.db.database import Database
from runward.store.queue.batches import Batch, Result, results_by_key
from runward.text import to_json

MAX_OUTPUT_COLUMNS = 1000
FACTS = ("status", "reason", "usd", "run_id")
# Rows of the input, a chunk at a time: each one's key, and its cells as JSON.
Inputs = Iterable[Sequence[tuple[str, str]]]
Place = tuple[str, ...]
_WHOLE: Place = ("output",)
_PRUNED = Result("", "", None, None, None)


def require_out(out: Path, file: Path) -> None:
    if out.resolve() == file.resolve() or (out.exists() and file.exists() and out.samefile(file)):
        raise RunwardError(f"The output would overwrite the input {file}. Name another file.")
    require_writable(out)


def write_results(database: Database, batch: Batch, headings: Sequence[str], inputs: Inputs, out: Path) -> None:
    # The output's columns are known only after the last row, and by then the first may have changed.
    with TemporaryFile("w+", encoding="utf-8") as spool:
        seen: dict[Place, None] = {}
        for cells, result in _joined(database, batch, inputs):
            if len(seen) <= MAX_OUTPUT_COLUMNS and result.output is not None:
                seen.update(dict.fromkeys(_flattened(result.output)))
            usd = None if result.usd is None else str(result.usd)
            spool.write(f"[{cells},{to_json([result.output, result.status, result.reason, usd, result.run_id])}]\n")
        places = list(seen) if 0 < len(seen) <= MAX_OUTPUT_COLUMNS else [_WHOLE]
        spool.seek(0)
        taken = set(map(folded, headings))  # the input's columns keep their names, and ours give way
        added = [take_name(name, taken) for name in [*map(".".join, places), *FACTS]]
        write_table(out, [*headings, *added], (_row(line, headings, places) for line in spool))


def _joined(database: Database, batch: Batch, inputs: Inputs) -> Iterator[tuple[str, Result]]:
    for chunk in inputs:
        results = database.read(results_by_key, batch, [key for key, _ in chunk])
        yield from ((cells, results.get(key, _PRUNED)) for key, cells in chunk)


def _row(line: str, headings: Sequence[str], places: Sequence[Place]) -> list[Any]:
    cells, (output, status, reason, usd, run_id) = json.loads(line)
    parts = {_WHOLE: output} if places == [_WHOLE] else _flattened(output)
    return [*map(cells.get, headings), *map(parts.get, places), status, reason, usd and Decimal(usd), run_id]


def _flattened(value: Any, place: Place = _WHOLE) -> dict[Place, Any]:
    """Lists stay whole, since their lengths differ from row to row."""
    if not isinstance(value, dict) or not value:
        return {place: value}
    return {at: leaf for name, part in value.items() for at, leaf in _flattened(part, (*place, name)).items()}
