"""The passage in which a value of a write's arguments stands."""

from collections.abc import Iterator
from typing import Annotated

from fastapi import Path, Request, Response
from sqlalchemy import Connection

from runward.contract import ArgumentOrigin
from runward.errors import NotFoundError
from runward.store.queries import traces
from runward.store.queries.conversations import earlier_turns
from runward.store.queries.origins import origins_of
from runward.text import pretty
from runward.web.viewer.pages import page_router, render
from runward.web.viewer.run import MAX_SEQ
from runward.web.viewer.session import Reader
from runward.web.viewer.source import excerpt_at
from runward_policies.citations.values import Span, Value, Values
from runward_policies.output.masks import mask
from runward_policies.text.plain import Origins

MAX_TURNS = 100
Number = Annotated[int, Path(ge=1, le=MAX_SEQ)]
router = page_router()


@router.get("/runs/{run_id}/origins/{seq}/{number}")
def show_origin(visitor: Reader, request: Request, run_id: str, seq: Number, number: Number) -> Response:
    """The value is looked for again, in the masked text, since that is all that a reader may see."""
    with visitor.service.database.reading() as connection:
        origins = origins_of(connection, [visitor.service.owned(connection, run_id)])[run_id, seq]
        if number > len(origins):
            raise NotFoundError(f"Step {seq} of run {run_id} has no value {number}. Follow one from the run's page.")
        origin = origins[number - 1]
        holder = visitor.service.owned(connection, origin.source_run_id or run_id)
        trace = traces.get_trace(connection, holder, preview=traces.Preview(steps=0))
        texts = list(_texts(connection, trace, origin))
    value = Value(origin.calculated_from or origin.value)
    found = ((text, [place]) for text in texts if (place := _place_in(text, value)))
    text, places = next(found, (texts[0] if texts else "", []))
    source = trace.sources.get(origin.source or "")
    return render(request, "origin.html", origin=origin, holder=holder, source=source, excerpt=excerpt_at(text, places))


def _texts(connection: Connection, trace: traces.Trace, origin: ArgumentOrigin) -> Iterator[str]:
    if origin.source:
        yield traces.source_text(connection, trace.run.id, origin.source)
    elif origin.origin == "input":
        yield pretty(trace.run.input)
        yield from (pretty(turn.input) for turn in reversed(earlier_turns(connection, trace.run, MAX_TURNS)))
    elif origin.origin == "instructions" and trace.agent and trace.pinned:
        yield mask(trace.agent.instructions, trace.pinned.masking)


def _place_in(text: str, value: Value) -> Span | None:
    span = Values(text).find(value)
    return Origins(text).span(*span) if span else None
