"""Marks text as data, in a way that the text cannot undo."""

import re

# With no opening angle bracket left, of any width, the text cannot spell a closing tag.
_OPENING_BRACKET = re.compile("[<＜﹤]")


def fence(text: str, **attributes: str | None) -> str:
    """`text` between <data> tags, below one line for each attribute that has a value."""
    header = "".join(f"{name}: {' '.join(value.split())}\n" for name, value in attributes.items() if value)
    return f"<data>\n{_OPENING_BRACKET.sub('&lt;', header + text)}\n</data>"
