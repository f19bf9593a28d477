"""The arguments of a call, once they have been checked."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True, slots=True)
class Arguments:
    """Arguments that passed. `given` and `complete` are plain JSON with sorted keys."""

    given: dict[str, Any]  # what the model set
    complete: dict[str, Any]  # the same, with the defaults filled in
    values: Mapping[str, Any] = field(repr=False, compare=False)  # what the tool is called with

    @classmethod
    def of(cls, given: dict[str, Any], complete: dict[str, Any], values: Mapping[str, Any]) -> "Arguments":
        given, complete = json.loads(json.dumps([given, complete], sort_keys=True))
        return cls(given, complete, values)
