"""A tool's section of a policy: limits on its arguments, and the fields of its result that the model sees."""

import re
from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal, InvalidOperation
from typing import Annotated, Literal

from pydantic import BeforeValidator, ConfigDict, Field, JsonValue, PositiveInt

from runward_policies.verdict import Rules

# Bare addresses only. Display names, comments, quoting and % or ! routes are where mail libraries disagree.
_ADDRESS = re.compile(r"[\w.+'=-]+@([a-z0-9.-]+)", re.ASCII | re.IGNORECASE)
OneOrMore = Annotated[tuple[str, ...], BeforeValidator(lambda value: [value] if isinstance(value, str) else value)]


class Limit(Rules):
    """What one argument must be. Every item of a list has to meet it."""

    model_config = ConfigDict(serialize_by_alias=True)

    min: Decimal | None = None
    max: Decimal | None = None
    one_of: tuple[str | int | float | bool | None, ...] | None = None
    pattern: re.Pattern[str] | None = None
    max_length: PositiveInt | None = None
    email_domain: OneOrMore | None = None
    from_: Annotated[OneOrMore, Field(min_length=1)] | None = Field(default=None, alias="from")  # checked in `sourcing`


class ToolRules(Rules):
    arguments: dict[str, Limit] = {}
    fields: tuple[str, ...] | None = None
    approve: Literal["always", "never"] | None = None
    approve_unless: dict[str, Limit] = {}
    free: OneOrMore = ()  # the arguments that the model may word itself under `approve: unsourced`

    @property
    def has_from(self) -> bool:
        return any(limit.from_ for limit in (*self.arguments.values(), *self.approve_unless.values()))


def first_breach(arguments: JsonValue, limits: Mapping[str, Limit]) -> str | None:
    """Says what the first argument outside its limit must be. Limits are keyed by dotted paths."""
    for path, limit in limits.items():
        for value in _values_at(arguments, path.split(".")):
            if demand := _unmet_choice(value, limit) or _unmet_range(value, limit) or _unmet_text(value, limit):
                return f"{path} must {demand}."
    return None


def visible_part(result: JsonValue, fields: Sequence[str]) -> JsonValue:
    """`result` with only the named fields. Anything that has no fields to choose from is hidden whole."""
    if isinstance(result, list):
        return [visible_part(item, fields) for item in result]
    if not isinstance(result, dict):
        return None
    visible: dict[str, JsonValue] = {}
    for name, value in result.items():
        if name in fields:
            visible[name] = value
        elif inner := [field.removeprefix(f"{name}.") for field in fields if field.startswith(f"{name}.")]:
            visible[name] = visible_part(value, inner)
    return visible


def _values_at(value: JsonValue, path: Sequence[str]) -> Iterator[JsonValue]:
    if isinstance(value, list):
        for item in value:
            yield from _values_at(item, path)
    elif path and isinstance(value, dict):
        yield from _values_at(value.get(path[0]), path[1:])
    else:
        yield value


def _unmet_choice(value: JsonValue, limit: Limit) -> str | None:
    if limit.one_of is None or value in limit.one_of:
        return None
    return f"be one of {', '.join(map(str, limit.one_of))}"


def _unmet_range(value: JsonValue, limit: Limit) -> str | None:
    # A missing number is out of range: to many tools, no amount means the whole amount.
    number = _number(value)
    if limit.min is not None and (number is None or number < limit.min):
        return f"be a number of at least {limit.min}"
    if limit.max is not None and (number is None or number > limit.max):
        return f"be a number of at most {limit.max}"
    return None


def _number(value: JsonValue) -> Decimal | None:
    try:
        number = Decimal(str(value))
    except InvalidOperation:
        return None
    return number if number.is_finite() else None


def _unmet_text(value: JsonValue, limit: Limit) -> str | None:
    if value is None:
        return None
    text = str(value)
    if limit.max_length is not None and len(text) > limit.max_length:
        return f"have at most {limit.max_length} characters"
    if limit.pattern is not None and not limit.pattern.fullmatch(text):
        return f"match {limit.pattern.pattern}"
    if limit.email_domain is not None and not _all_addressed_to(text, limit.email_domain):
        return f"hold only bare email addresses at {' or '.join(limit.email_domain)}"
    return None


def _all_addressed_to(text: str, domains: Sequence[str]) -> bool:
    allowed = {domain.lower().removeprefix("@") for domain in domains}
    addresses = [_ADDRESS.fullmatch(part.strip(" ")) for part in re.split("[,;]", text) if part.strip(" ")]
    return all(address and address[1].lower() in allowed for address in addresses)
