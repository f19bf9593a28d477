"""Telling tables and CSV from running text."""

import re
from itertools import groupby

from runward_policies.text import scanning

_NAMED_VALUE_OR_CELL = re.compile(r"\n[^:=,\n]{1,44}+(?:[:=]|,\S)")
_CSV_START = re.compile(r"""("?[^\W\d][^,\n]{0,40}+(?:,"?[^\W\d][^,\n]{0,40}+)++)\n([^\n]{0,2000}+)""")
_COMMA_AFTER_TEXT = re.compile(r',(?<=[A-Za-z"],)"?[\w$€£-]')
_NO_HEADER = re.compile(r"^\s*+[{\[]|, |[.;。]\s*+$")
_COMMA_OR_QUOTED = re.compile(r',|"[^"\n]*+"')


def has_cells(text: str) -> bool:
    return "|" in text or "\t" in text or scanning.search(_NAMED_VALUE_OR_CELL, text) is not None


def with_tabs_between_cells(text: str) -> str:
    """Between cells, the comma of `15,7` is no decimal sign. Every character keeps its place."""
    return _with_tabs(text) if _is_csv(text) else _with_tabs_in_tables(text)


def _is_csv(text: str) -> bool:
    start = _CSV_START.match(text)
    return start is not None and _with_tabs(start[2]).count("\t") == start[1].count(",")


def _with_tabs_in_tables(text: str) -> str:
    """For CSV that follows other text or has no plain header: lines in a row with the same number of cells."""
    if "\n" not in text or not scanning.search(_COMMA_AFTER_TEXT, text):
        return text
    lines: list[str] = []
    pairs = zip(text.split("\n"), _with_tabs(text).split("\n"), strict=True)
    for _, run in groupby(pairs, key=lambda pair: pair[1].count("\t")):
        written, tabbed = zip(*run, strict=True)
        is_table = len(written) > 1 and _COMMA_AFTER_TEXT.search(written[0]) and not _NO_HEADER.search(written[0])
        lines += tabbed if is_table else written
    return "\n".join(lines)


def _with_tabs(rows: str) -> str:
    return "\n".join(
        _COMMA_OR_QUOTED.sub(lambda found: "\t" if found[0] == "," else found[0], row)
        if '"' in row
        else row.replace(",", "\t")
        for row in rows.split("\n")
    )
