"""An approver's changes to a held call. They are checked against what is stored with it, so no tool is imported."""

import json
import re
from collections.abc import Iterable, Mapping
from copy import deepcopy
from typing import Any

from sqlalchemy import Connection, select

from runward.errors import InvalidArgumentError
from runward.settings.agent import Agent
from runward.store.db.database import AnyRow
from runward.store.db.tables import steps
from runward.text import to_json
from runward_policies.calls.access import Limit, first_breach
from runward_policies.output.masks import mask_value
from runward_tools import core
from runward_tools.core.results import ToolError

_JSON_TYPES = {str: "string", bool: "boolean", int: "number", float: "number", list: "array", dict: "object"}


def parse_changes(typed: Iterable[str]) -> dict[str, Any]:
    """Each is PATH=VALUE, as a person types it. VALUE is JSON, or else text."""
    values = {}
    for path, equals, value in (line.partition("=") for line in typed if line.strip()):
        if not equals:
            raise InvalidArgumentError(f"{path!r:.200} has no value to set. Write PATH=VALUE, such as amount=40.")
        try:
            values[path.strip()] = json.loads(value, parse_constant=str)
        except (ValueError, RecursionError):
            values[path.strip()] = value
    return values


def edit_columns(
    connection: Connection, approval: AnyRow, agent: Agent, route: str | None, values: Mapping[str, Any]
) -> dict[str, str]:
    """What the approval's row gets when `values` are set at their paths. Nothing if that changes nothing."""
    held = select(steps.c.name, steps.c.arguments).where(steps.c.run_id == approval.run_id, steps.c.seq == approval.seq)
    tool, stored = connection.execute(held).one()
    asked = json.loads(stored)
    call = json.loads(approval.held_call) if approval.held_call else _inferred_call(tool, asked, agent, route)
    edited, names = deepcopy(asked), []
    for path, value in values.items():
        keys = re.sub(r"\[(\d+)\]", r".\1", path).split(".") if path not in call["arguments"] else [path]
        _set(edited, call["arguments"], keys, value, path)
        names.append(keys[0])
    schema = core.validation.ArgumentSchema(tool, call["schema"])
    try:
        changed = schema.accept(edited)
    except ToolError as error:
        fix = f"Expected: {str(error.details['expected']).rstrip('.')}."
        raise InvalidArgumentError(f"{tool} does not take the changed arguments. {error} {fix}") from None
    untouched = {name: value for name, value in call["arguments"].items() if name not in names}
    for stored_limits in (call["limits"], *call.get("callers", ())):
        limits = {path: Limit.model_validate(limit) for path, limit in stored_limits.items()}
        if breach := first_breach(schema.with_defaults(changed) | untouched, limits):
            raise InvalidArgumentError(f"The agent's policy refuses the changed arguments: {breach} Set another value.")
    if changed == asked:
        return {}
    return {
        "changes": to_json({name: edited[name] for name in names}),
        "shown_asked_arguments": to_json(mask_value(asked, agent.masking)),
        "shown_changed_arguments": to_json(mask_value(changed, agent.masking), sort_keys=True),
    }


def _set(target: Any, complete: Any, keys: list[str], value: Any, path: str) -> None:
    """A path may lead into a default, which `complete` has."""
    key: Any = keys[0]
    if isinstance(target, list) and re.fullmatch("[0-9]{1,9}", key) and int(key) < len(target):
        key = int(key)
        inner = complete[key] if isinstance(complete, list) and key < len(complete) else None
    elif isinstance(target, dict) and key and len(keys) <= core.validation.MAX_DEPTH:
        inner = complete.get(key) if isinstance(complete, dict) else None
        if target.get(key) is None:
            target[key] = {} if inner is None else deepcopy(inner)
    else:
        raise InvalidArgumentError(
            f"The call has nothing at {path!r:.200}. Give a path into its arguments, such as amount or items.0.price."
        )
    if keys[1:]:
        _set(target[key], inner, keys[1:], value, path)
    else:
        target[key] = deepcopy(value)


def _inferred_call(tool: str, asked: dict[str, Any], agent: Agent, route: str | None) -> dict[str, Any]:
    """Schema 0001 kept no schema with a call. Its arguments may then change, but not their names or types."""
    agent = next((each.specialists[route] for each in agent.family() if route and route in each.specialists), agent)
    rules = agent.policy.tools.get(tool) or agent.policy.tools.get(tool.partition(".")[2])
    limits = rules.arguments if rules else {}
    fields = {name: {"type": _JSON_TYPES[type(value)]} if value is not None else {} for name, value in asked.items()}
    return {
        "schema": {"properties": fields, "required": list(fields)},
        "arguments": asked,
        # The defaults are not known either, so the limits on those are left to the worker.
        "limits": {path: limit for path, limit in limits.items() if path.partition(".")[0] in asked},
    }
