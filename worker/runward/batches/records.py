"""What every kind of batch file is read into, and how a grid of cells becomes that."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import count, zip_longest
from pathlib import Path
from typing import Any

from runward.batches.template import Template, folded, is_blank
from runward.errors import InvalidTaskError
from runward.problems import field_name

# Titles and notes may stand above the headings.
MAX_ROWS_ABOVE = 30
MAX_NAMED_HEADINGS = 12
MAX_NOTES = 50
_RULE = re.compile(r"\s*(`{3,}|:?-{3,}:?|={3,})\s*")
Line = tuple[int, list[Any]]


@dataclass(frozen=True, slots=True)
class InputFile:
    path: Path
    template: Template
    sheet: str | None = None
    encoding: str | None = None
    notes: list[str] = field(default_factory=list)  # what the person should know about how it was read

    def note(self, text: str) -> None:
        if len(self.notes) < MAX_NOTES:
            self.notes.append(text)


@dataclass(slots=True)
class Record:
    line: int
    cells: dict[str, Any]
    problem: str | None = None


class BrokenCell(str):
    """A spreadsheet's error, or a formula without a result: fine to copy, but no input."""


class LinkedCell(str):
    """The text of a cell that is a hyperlink."""

    target: str


def take_name(name: str, taken: set[str]) -> str:
    """`name`, numbered if it is taken already. `taken` holds folded names, and gains this one."""
    candidates = (name if number == 1 else f"{name}_{number}" for number in count(1))
    free = next(candidate for candidate in candidates if folded(candidate) not in taken)
    taken.add(folded(free))
    return free


def find_headings(source: InputFile, tops: Mapping[str, list[Line]], *, likely: int | None = None) -> dict[str, Line]:
    """The first row that names every column which the input needs, for each way to read the file that has one.

    `tops` holds the first rows of each sheet, or under each separator. If none has the columns, the error guesses
    at the headings among the first `likely` of them.
    """
    required = set(source.template.required)
    firsts = {
        way: next((line for line in top if required <= set(_folded_cells(line[1]))), None) for way, top in tops.items()
    }
    if found := {way: line for way, line in firsts.items() if line}:
        return found
    raise _no_headings(source, [line for top in tops.values() for line in top[:likely]])


def _no_headings(source: InputFile, top: Iterable[Line]) -> InvalidTaskError:
    rows = [[name for name in _folded_cells(cells) if name] for _, cells in top]
    required = source.template.required
    likeliest = max(rows, key=lambda names: (len(set(names) & set(required)), len(names)), default=[])
    if not likeliest:
        return InvalidTaskError(f"{source.path} is empty. Give it a row of headings, and then one row a task.")
    missing = next(name for name in required if name not in likeliest)
    found = ", ".join(field_name(name)[:40] for name in likeliest[:MAX_NAMED_HEADINGS])
    if missing == source.template.file_column:
        fix = "Give one of them as the column of files."
    elif source.template.text is None:
        fix = "Name a column `input`, or give a template such as 'Sum up {COLUMN}'."
    else:
        fix = "Correct the template; a literal brace is written twice."
    return InvalidTaskError(f"{source.path} has no column {missing!r}; its headings seem to be: {found}. {fix}")


def grid_records(source: InputFile, headings: Line, lines: Iterable[Line], *, ragged: bool) -> Iterator[Record]:
    """The rows under `headings`. Unless the grid may be `ragged`, a cell beyond them has slipped out of its column."""
    first_line, given = headings[0], _trimmed(headings[1])
    names, made_up = _names(source, given)
    folded_headings = _folded_cells(given)
    for line, row in lines:
        if line == first_line or not (cells := _trimmed(row)):
            continue
        if line < first_line:
            source.note(f"Line {line} stands above the headings, and is left out.")
        elif len(cells) == len(given) > 1 and _are_headings(cells, folded_headings):
            source.note(f"Line {line} repeats the headings, and is left out.")
        elif _is_rule(cells):
            source.note(f"Line {line} is only a rule or a fence, and is left out.")
        elif len(cells) > len(given) and not ragged:
            problem = f"It has {len(cells)} cells under {len(given)} headings. Quote text that holds the separator."
            yield Record(line, {}, problem)
        else:
            if len(cells) > len(names):
                names, made_up = _names(source, given + [None] * (len(cells) - len(given)))
            by_name = dict(zip_longest(names, cells))
            for name in made_up:
                if is_blank(by_name[name]):
                    del by_name[name]
            yield Record(line, by_name)


def _names(source: InputFile, headings: Sequence[Any]) -> tuple[list[str], list[str]]:
    """A name of its own for each column, and those of the names that stand in for a blank heading."""
    names, taken = [], set[str]()
    for number, heading in enumerate(headings, 1):
        name = f"column_{number}" if is_blank(heading) else str(heading).strip()
        if folded(name) in taken and folded(name) in source.template.used:
            raise InvalidTaskError(f"{source.path} has two columns named {name!r}. Rename one.")
        names.append(take_name(name, taken))
    return names, [name for name, heading in zip(names, headings, strict=True) if is_blank(heading)]


# These two are asked of every row, and one cell nearly always settles them.


def _are_headings(cells: Sequence[Any], headings: list[str]) -> bool:
    return _folded_cell(cells[0]) == headings[0] and _folded_cells(cells) == headings


def _is_rule(cells: Sequence[Any]) -> bool:
    """Such as `| --- | --- |`. The last of the cells is not blank."""
    return bool(_RULE.fullmatch(str(cells[-1]))) and all(is_blank(cell) or _RULE.fullmatch(str(cell)) for cell in cells)


def _folded_cell(cell: Any) -> str:
    return "" if cell is None else folded(str(cell)[:200])


def _folded_cells(cells: Sequence[Any]) -> list[str]:
    return [_folded_cell(cell) for cell in cells]


def _trimmed(cells: list[Any]) -> list[Any]:
    end = len(cells)
    while end and is_blank(cells[end - 1]):
        end -= 1
    return cells[:end]
