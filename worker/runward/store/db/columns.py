"""Column types that behave the same on SQLite and PostgreSQL."""

import json
import secrets
import time
from datetime import UTC, datetime
from decimal import ROUND_CEILING, Decimal
from typing import Any

from sqlalchemy import BigInteger, DateTime, Dialect, TypeDecorator

PICO = 10**12


def picodollars(usd: Decimal | None) -> int | None:
    return None if usd is None else int((Decimal(usd) * PICO).to_integral_value(ROUND_CEILING))


class Money(TypeDecorator[Decimal]):
    """US dollars as whole picodollars, because SQLite has no exact decimals and a cap must not drift."""

    impl = BigInteger
    cache_ok = True

    def process_bind_param(self, value: Decimal | None, dialect: Dialect) -> int | None:
        return picodollars(value)

    def process_result_value(self, value: int | None, dialect: Dialect) -> Decimal | None:
        return None if value is None else Decimal(value) / PICO


class Moment(TypeDecorator[datetime]):
    """A time in UTC. SQLite stores no zone, so it is put back on reading."""

    impl = DateTime(timezone=True)
    cache_ok = True

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        if value is None:
            return None
        return value.astimezone(UTC) if value.tzinfo else value.replace(tzinfo=UTC)


def decoded(stored: str | None, is_text: bool) -> Any:
    """An input, an output or a result, which is stored as text or as JSON."""
    return stored if is_text or stored is None else json.loads(stored)


def now() -> datetime:
    return datetime.now(UTC)


def new_id() -> str:
    """Sorts by creation, which is what makes each lane of the queue first in, first out."""
    return f"{time.time_ns() // 1000:013x}{secrets.token_hex(6)}"


def new_ids(count: int) -> list[str]:
    """As from `new_id`, and in order, although many are made within a microsecond."""
    first, random = time.time_ns() // 1000, secrets.token_hex(6 * count)
    return [f"{first + number:013x}{random[12 * number : 12 * number + 12]}" for number in range(count)]
