"""A source: the passages that citations rest on, and the chain back to raw data."""

from collections.abc import Iterable, Sequence
from typing import Annotated, NamedTuple

from fastapi import Path, Request, Response
from fastapi.responses import PlainTextResponse

from runward.errors import NotFoundError
from runward.store.queries import traces
from runward.web.viewer.pages import page_router, render
from runward.web.viewer.session import Reader

MAX_SHOWN_CHARS = 20_000
LEAD_CHARS = 2000  # before the first passage, in a text that is too long to show whole
Number = Annotated[str, Path(pattern=r"^S[0-9]{1,9}$")]
router = page_router()


class Excerpt(NamedTuple):
    pieces: list[tuple[str, bool]]  # with whether each is highlighted
    start: int
    end: int
    length: int  # of the whole text

    @property
    def highlighted(self) -> bool:
        return any(marked for _, marked in self.pieces)


@router.get("/runs/{run_id}/sources/{number}")
def show_source(visitor: Reader, request: Request, run_id: str, number: Number, citation: int = 0) -> Response:
    """With a `citation`, counted from 1, the text shown is the raw data that supports it."""
    with visitor.service.database.reading() as connection:
        trace = traces.get_trace(connection, visitor.service.owned(connection, run_id), preview=traces.Preview(steps=0))
        run, sources = trace.run, trace.sources
        cited = {at: each for at, each in enumerate(run.citations, 1) if number in (each.source, each.raw_source)}
        if citation and citation not in cited:
            raise NotFoundError(f"Citation {citation} is not one of {number}. Follow one from the run's answer.")
        cited = {citation: cited[citation]} if citation else cited
        shown = (cited[citation].raw_source or number) if citation else number
        if number not in sources or shown not in sources:
            raise NotFoundError(f"Run {run_id} has no source {number}. The run's page lists those that it has.")
        content = traces.source_text(connection, run_id, shown)
        derived = traces.source_text(connection, run_id, number) if number != shown else None
    return render(
        request,
        "source.html",
        run=run,
        number=number,
        shown=sources[shown],
        trace=trace,
        cited=cited,
        derived=derived,
        excerpt=_excerpt(content, (each.quote for each in cited.values() if each.quote and each.raw_source == shown)),
    )


@router.get("/runs/{run_id}/sources/{number}/text")
def read_source_text(visitor: Reader, run_id: str, number: Number) -> Response:
    with visitor.service.database.reading() as connection:
        return PlainTextResponse(traces.source_text(connection, visitor.service.owned(connection, run_id), number))


def _excerpt(content: str, quotes: Iterable[str]) -> Excerpt:
    return excerpt_at(
        content, sorted((at, at + len(quote)) for quote in set(quotes) if (at := content.find(quote)) >= 0)
    )


def excerpt_at(content: str, places: Sequence[tuple[int, int]]) -> Excerpt:
    start = max(places[0][0] - LEAD_CHARS, 0) if places and len(content) > MAX_SHOWN_CHARS else 0
    end = min(start + MAX_SHOWN_CHARS, len(content))
    pieces, position = [], start
    for first, last in places:
        first, last = max(first, position), min(last, end)
        if first < last:
            pieces += [(content[position:first], False), (content[first:last], True)]
            position = last
    return Excerpt([*pieces, (content[position:end], False)], start, end, len(content))
