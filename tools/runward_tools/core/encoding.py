"""The encoding of a text file that a person saved."""

import codecs
from pathlib import Path

_MARKS = {"utf-32": (codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE), "utf-16": (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)}


def encoding_of(path: Path) -> str:
    with path.open("rb") as file:
        return marked_encoding(file.read(4))


def marked_encoding(data: bytes) -> str:
    """UTF-8, unless a byte order mark says otherwise, as Excel's and PowerShell's do. The codec drops the mark."""
    return next((encoding for encoding, marks in _MARKS.items() if data.startswith(marks)), "utf-8-sig")
