"""The model's way to the rest of a source that it was shown only part of."""

from runward_policies.source import Source
from runward_tools.core.context import ToolContext
from runward_tools.core.definition import tool
from runward_tools.core.excerpt import excerpt, passages, size_of
from runward_tools.core.results import Document, ToolError

PART_BYTES = 6000


@tool(effect="read")
def read_source(ctx: ToolContext, source: str, query: str = "", part: int = 1) -> Document:
    """Read more of a source. Use when a result was cut or removed; not for new pages or searches.

    Args:
        source: The source's number, such as S3.
        query: Words to look for in it. Leave out to read it in order.
        part: Which part to read in order, from 1. Leave out when you give a query.
    """
    found = earlier_source(ctx, source)
    if query:
        return Document(excerpt(found.content, query, PART_BYTES), found.title, parents=(found.number,))
    parts = _parts(found.content)
    if not 1 <= part <= len(parts):
        raise ToolError("invalid_arguments", f"{found.number} has parts 1 to {len(parts)}.", field="part")
    return Document(parts[part - 1], f"Part {part} of {len(parts)}", parents=(found.number,))


def earlier_source(ctx: ToolContext, number: str) -> Source:
    """The source that a model means by `S3`, `[s3]` or `3`."""
    source = ctx._run.source("S" + number.strip("[] ").lstrip("Ss"))
    if source is None:
        raise ToolError(
            "unknown_source", f"There is no source {number[:20]!r}. Use numbers from earlier rounds, such as S1."
        )
    return source


def _parts(text: str) -> list[str]:
    parts, room = [""], PART_BYTES
    for passage in passages(text):
        if size_of(passage) > room:
            parts.append("")
            room = PART_BYTES
        parts[-1] += passage
        room -= size_of(passage)
    return parts
