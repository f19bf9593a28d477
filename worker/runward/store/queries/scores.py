"""Reads scores, and picks runs by them. Only the view is read, so a role that sees no table can filter an export."""

import operator
import re
from collections.abc import Callable
from typing import Any

from sqlalchemy import Connection, Double, Select, column, select, table

from runward.contract import Score
from runward.store.db.columns import Moment
from runward.text import storable

THUMBS = "thumbs"  # the name that the viewer's buttons use: 1 for up and 0 for down, so that the mean is a share
_FACTS = table(
    "score_facts",
    *map(column, ("run_id", "name", "note", "scored_by")),
    column("value", Double),
    column("created_at", Moment),
)
_COMPARISONS: dict[str, Callable[[Any, float], Any]] = {
    "<=": operator.le,
    ">=": operator.ge,
    "=": operator.eq,
    "<": operator.lt,
    ">": operator.gt,
}
_CONDITION = re.compile(rf"([^<>=]+)(?:({'|'.join(_COMPARISONS)}) *([-+]?(?:[0-9]+\.?|\.[0-9])[0-9]*))?")


def scores_of(connection: Connection, run_id: str) -> list[Score]:
    """The oldest first."""
    query = select(_FACTS).where(_FACTS.c.run_id == run_id).order_by(_FACTS.c.created_at)
    return [Score.model_validate(row._mapping) for row in connection.execute(query)]


def scored(condition: str) -> Select[Any]:
    """The ids of the runs that have a score which meets `condition`: a name, perhaps compared with a number."""
    if (found := _CONDITION.fullmatch(condition.strip())) is None:
        raise ValueError("write a score's name, or compare it with a number, as in thumbs=0 or quality<3")
    name, sign, number = found.groups()
    compared = [_COMPARISONS[sign](_FACTS.c.value, float(number))] if sign else []
    return select(_FACTS.c.run_id).where(_FACTS.c.name == storable(name.strip()), *compared)
