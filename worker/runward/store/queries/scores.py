"""Reads scores, and picks runs by them."""

import operator
import re
from collections.abc import Callable
from typing import Any

from sqlalchemy import Connection, Select, select

from runward.contract import Score
from runward.store.db.tables import scores
from runward.text import storable

THUMBS = "thumbs"  # the name that the viewer's buttons use: 1 for up and 0 for down, so that the mean is a share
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
    query = select(scores).where(scores.c.run_id == run_id).order_by(scores.c.created_at)
    return [Score.model_validate(row._mapping) for row in connection.execute(query)]


def scored(condition: str) -> Select[Any]:
    """The ids of the runs that have a score which meets `condition`: a name, perhaps compared with a number."""
    if (found := _CONDITION.fullmatch(condition.strip())) is None:
        raise ValueError("write a score's name, or compare it with a number, as in thumbs=0 or quality<3")
    name, sign, number = found.groups()
    compared = [_COMPARISONS[sign](scores.c.value, float(number))] if sign else []
    return select(scores.c.run_id).where(scores.c.name == storable(name.strip()), *compared)
