"""Tables and list numbers in plain text, the same for web pages, Word files and sheets."""

from collections.abc import Iterable

MAX_REPEATED_CHARS = 200

_ROMAN = {"m": 1000, "cm": 900, "d": 500, "cd": 400, "c": 100, "xc": 90, "l": 50, "xl": 40}
_ROMAN |= {"x": 10, "ix": 9, "v": 5, "iv": 4, "i": 1}


def table_cell(text: str) -> str:
    return " ".join(text.split()).replace("|", "\\|")


def repeated_cell(text: str) -> str:
    """What a merged cell says in the other rows and columns that it covers."""
    return text if len(text) <= MAX_REPEATED_CHARS else ""


def table_row(cells: Iterable[str]) -> str:
    """Not as CSV, in which 240 and 120 would read as one figure."""
    return f"| {' | '.join(cells)} |"


def roman(number: int) -> str:
    label = ""
    for letters, value in _ROMAN.items():
        times, number = divmod(number, value)
        label += letters * times
    return label
