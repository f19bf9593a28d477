"""The output file: each row of the input, with what became of it."""

import json
import os
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any

from runward.batches.plan import CHUNK_ROWS
from runward.batches.records import take_name
from runward.batches.sheets import require_writable, write_table
from runward.batches.template import folded
from runward.errors import RunwardError
from runward.store.db.database import Database
from runward.store.queries.batch_rows import Result, inputs_by_key, results_by_key, row_keys
from runward.store.queries.batches import Batch
from runward.text import to_json
from runward_policies.citations.claims import claims_in, fields_beside, with_standard_markers

MAX_OUTPUT_COLUMNS = 1000
FACTS = ("status", "reason", "usd", "run_id")
# Rows of the input, a chunk at a time: each one's key, and its cells as JSON.
Inputs = Iterable[Sequence[tuple[str, str]]]
Place = tuple[str, ...]
_WHOLE: Place = ("output",)
_PRUNED = Result("", "", None, None, None)


def require_out(out: Path, file: Path) -> None:
    if _is_same_file(out, file):
        raise RunwardError(f"The output would overwrite the input {file}. Name another file.")
    require_writable(out)


def _is_same_file(one: Path, other: Path) -> bool:
    try:
        return one.samefile(other)
    except OSError:  # one of them is not there, or not yet
        return os.path.realpath(one) == os.path.realpath(other)


def write_results(database: Database, batch: Batch, headings: Sequence[str], inputs: Inputs, out: Path) -> None:
    # The output's columns are known only after the last row, and by then the first may have changed.
    with TemporaryFile("w+", encoding="utf-8") as spool:
        seen: dict[Place, None] = {}
        paged: set[Place] = set()
        for cells, result in _joined(database, batch, inputs):
            sources = {cited.source for cited in result.pages}
            pages = dict(_pages(with_standard_markers(result.output, sources), result)) if sources else {}
            if len(seen) <= MAX_OUTPUT_COLUMNS and result.output is not None:
                seen.update(dict.fromkeys(_flattened(result.output)))
                paged.update(pages)
            usd = None if result.usd is None else str(result.usd)
            facts = [result.output, list(pages.items()), result.status, result.reason, usd, result.run_id]
            spool.write(f"[{cells},{to_json(facts)}]\n")
        places = list(seen) if 0 < len(seen) <= MAX_OUTPUT_COLUMNS else [_WHOLE]
        columns = [(place, is_page) for place in places for is_page in (False, True) if not is_page or place in paged]
        names = [".".join(place) + ".page" * is_page for place, is_page in columns]
        spool.seek(0)
        taken = set(map(folded, headings))  # the input's columns keep their names, and ours give way
        added = [take_name(name, taken) for name in [*names, *FACTS]]
        write_table(out, [*headings, *added], (_row(line, headings, places, columns) for line in spool))


def write_stored_results(database: Database, batch: Batch, out: Path) -> None:
    """For whoever does not have the batch's file. In place of its columns, each row has its key, user and input."""
    keys = database.read(row_keys, batch)

    def inputs() -> Inputs:
        for start in range(0, len(keys), CHUNK_ROWS):
            chunk = keys[start : start + CHUNK_ROWS]
            cells = database.read(inputs_by_key, batch, chunk)
            yield [(key, to_json(cells[key])) for key in chunk if key in cells]

    write_results(database, batch, ["key", "user", "input"], inputs(), out)


def _joined(database: Database, batch: Batch, inputs: Inputs) -> Iterator[tuple[str, Result]]:
    for chunk in inputs:
        results = database.read(results_by_key, batch, [key for key, _ in chunk])
        yield from ((cells, results.get(key, _PRUNED)) for key, cells in chunk)


def _row(
    line: str, headings: Sequence[str], places: Sequence[Place], columns: Sequence[tuple[Place, bool]]
) -> list[Any]:
    cells, (output, cited, status, reason, usd, run_id) = json.loads(line)
    parts = {_WHOLE: output} if places == [_WHOLE] else _flattened(output)
    pages = {tuple(place): page for place, page in cited}
    values = [(pages if is_page else parts).get(place) for place, is_page in columns]
    return [*map(cells.get, headings), *values, status, reason, usd and Decimal(usd), run_id]


def _pages(value: Any, result: Result, place: Place = _WHOLE, beside: str = "") -> Iterator[tuple[Place, int | str]]:
    """The pages that the claims of each column are cited to."""
    if isinstance(value, dict):
        for name, part in value.items():
            yield from _pages(part, result, (*place, name), fields_beside(value))
        return
    claims = {(claim.text, source) for claim in claims_in(value, beside) for source in claim.sources}
    if pages := sorted({cited.page for cited in result.pages if (cited.claim, cited.source) in claims}):
        yield place, pages[0] if len(pages) == 1 else ", ".join(map(str, pages))


def _flattened(value: Any, place: Place = _WHOLE) -> dict[Place, Any]:
    """Lists stay whole, since their lengths differ from row to row."""
    if not isinstance(value, dict) or not value:
        return {place: value}
    return {at: leaf for name, part in value.items() for at, leaf in _flattened(part, (*place, name)).items()}
