"""Tables in the terminal."""

from collections.abc import Iterable, Sequence

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from runward.cli.output import escape_controls


def echo_table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    """Only the last column gives way on a narrow terminal: ids have to stay whole."""
    table = [list(headings), *([escape_controls(cell) for cell in row] for row in rows)]
    widths = [max(cell_len(row[column]) for row in table) for column in range(len(headings))]
    console = Console()
    for row in table:
        padded = (cell + " " * (width - cell_len(cell)) for cell, width in zip(row, widths, strict=True))
        line = Text("  ".join(padded).rstrip(), style="bold" if row is table[0] else "")
        if console.is_terminal:
            line.truncate(max(console.width, sum(widths[:-1]) + 2 * len(widths) + 12), overflow="ellipsis")
        console.print(line, soft_wrap=True)
