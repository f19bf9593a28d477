"""Whether a cited figure stands in its sources only because the model put it into their calls."""

from collections.abc import Sequence
from decimal import Decimal

from runward_policies.citations.evidence import Evidence, Passage
from runward_policies.citations.figures import Figure
from runward_policies.citations.values import Value, scalars_in
from runward_policies.origins.echoes import echoable
from runward_policies.origins.finder import OriginFinder


def is_laundered(finder: OriginFinder, figure: Figure, wording: str, evidence: Sequence[Evidence]) -> bool:
    """Every raw source that gives the figure only echoes it, and it has no origin elsewhere."""
    raw = (one for one in evidence if not one.source.computed)
    giving = [one.source for one in raw if any(key in one for key in figure.readings)]
    if not giving or not all(map(finder.may_echo, giving)):
        return False
    forms = [Value(wording)]
    if figure.kind in ("number", "spelt"):  # "fell by 5" states -5
        forms = [Value(sign * key) for key in figure.readings if isinstance(key, Decimal) for sign in (1, -1)]
    holders = []  # the arguments that state it as a part, as a date does its year
    for source in giving:
        arguments = scalars_in(echoable(source), keys=False)
        own = [each for each in arguments if not Passage(each).keys.isdisjoint(figure.readings)]
        if not own and not any(finder.is_echo(source, form) for form in forms):
            return False
        holders += own
    return not any(finder.find(value, "any") for value in (*forms, *map(Value, holders)))
