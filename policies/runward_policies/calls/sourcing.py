"""The rules about where a call's arguments came from."""

import json
from collections.abc import Iterable, Mapping

from runward_policies.calls.access import Limit
from runward_policies.calls.facts import CallFacts
from runward_policies.origins.origin import Origin
from runward_policies.verdict import Verdict

_MAX_LISTED = 5
_MAX_QUOTED_CHARS = 200
_PLACES = {"input": "the user's input", "instructions": "the instructions"}


def check_sources(call: CallFacts) -> Verdict | None:
    if breach := first_foreign(call, call.rules.arguments):
        return Verdict("tools", "deny", "argument_limit", f"{breach} Look it up, or ask the user.")
    return None


def first_foreign(call: CallFacts, limits: Mapping[str, Limit]) -> str | None:
    """Says which value is not from where its limit says."""
    for path, limit in limits.items():
        for origin in call.origins if limit.from_ else ():
            if limit.from_ and _is_under(origin, [path]) and not call.comes_from(origin, limit.from_):
                value = json.dumps(origin.value, ensure_ascii=False)
                # Whole or not at all: half a secret would not be masked.
                named = f"{origin.path}: {value}" if len(value) <= _MAX_QUOTED_CHARS else origin.path
                places = " or ".join(_PLACES.get(place, place) for place in limit.from_)
                return f"{path} must come from {places}, and {named} has no source there."
    return None


def check_unsourced(call: CallFacts) -> Verdict | None:
    """A write under `approve: unsourced`."""
    bound = [origin for origin in call.origins if not _is_under(origin, call.rules.free)]
    if paths := list(dict.fromkeys(origin.path or "an argument's name" for origin in bound if origin.untrusted)):
        more = f" and {len(paths) - _MAX_LISTED} more" if len(paths) > _MAX_LISTED else ""
        detail = f"No trusted source gives {', '.join(paths[:_MAX_LISTED])}{more}."
        return Verdict("approval", "hold", "unsourced_write", detail)
    if call.tainted and all(origin.origin == "schema" for origin in bound):
        detail = f"No value ties this call to the task, and the run is tainted by {', '.join(call.tainted_by)}."
        return Verdict("approval", "hold", "tainted_write", detail)
    return None


def _is_under(origin: Origin, fields: Iterable[str]) -> bool:
    """A policy names a field by its dotted path, without the places in lists."""
    own = ".".join(name for name in origin.path.split(".") if not name.isdigit())
    return any(f"{own}.".startswith(f"{field}.") for field in fields)
