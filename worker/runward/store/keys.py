"""API keys. Only a hash of each is stored."""

import re
import secrets
from collections.abc import Collection
from datetime import datetime
from hashlib import sha256
from typing import Literal, get_args

from pydantic import BaseModel
from sqlalchemy import ColumnElement, Connection, select, update

from runward.errors import ConflictError, InvalidArgumentError, NotFoundError
from runward.problems import suggest
from runward.store.db.bulk import insert_if_new
from runward.store.db.columns import now
from runward.store.db.tables import api_keys
from runward.text import storable

Role = Literal["submit", "approve", "read"]
ROLES: tuple[Role, ...] = get_args(Role)
_NAME = re.compile(r"\w[\w.@-]{0,99}")
_ACTIVE = api_keys.c.revoked_at.is_(None)


class ApiKey(BaseModel, frozen=True):
    name: str
    tenant: str | None
    roles: tuple[Role, ...]
    created_at: datetime
    revoked_at: datetime | None


def create(connection: Connection, name: str, tenant: str | None, roles: Collection[str]) -> tuple[ApiKey, str]:
    """A key for one tenant, or with None for all of them, and its secret, which is not stored."""
    if not _NAME.fullmatch(name):
        raise InvalidArgumentError("A key's name is up to 100 letters, digits and . _ @ -, such as billing-service.")
    if tenant is not None and not (tenant.strip() and len(tenant) <= 200 and tenant.isprintable()):
        raise InvalidArgumentError("A tenant's name is 1 to 200 printable characters. Give it as tasks do.")
    for role in roles or [""]:
        if role not in ROLES:
            raise InvalidArgumentError(f"{role!r} is not a role. {suggest(role, ROLES)}")
    secret = f"rw_{secrets.token_urlsafe(32)}"
    row = {
        "name": name,
        "sha256": _digest(secret),
        "tenant": tenant,
        "roles": " ".join(role for role in ROLES if role in roles),
        "created_at": now(),
    }
    if not insert_if_new(connection, api_keys, row):
        raise ConflictError(f"There is or was a key named {name!r}, and decisions may name it. Choose another name.")
    return _named(connection, name), secret


def revoke(connection: Connection, name: str) -> ApiKey:
    name = storable(name)
    connection.execute(update(api_keys).where(api_keys.c.name == name, _ACTIVE).values(revoked_at=now()))
    return _named(connection, name)


def list_keys(connection: Connection, *conditions: ColumnElement[bool]) -> list[ApiKey]:
    rows = connection.execute(select(api_keys).where(*conditions).order_by(api_keys.c.created_at)).mappings()
    return [ApiKey.model_validate({**row, "roles": row["roles"].split()}) for row in rows]


def with_secret(connection: Connection, secret: str) -> ApiKey | None:
    """The key that has this secret, unless it is revoked."""
    return next(iter(list_keys(connection, api_keys.c.sha256 == _digest(secret), _ACTIVE)), None)


def any_active(connection: Connection) -> bool:
    return connection.scalar(select(api_keys.c.name).where(_ACTIVE).limit(1)) is not None


def any_ever_made(connection: Connection) -> bool:
    return connection.scalar(select(api_keys.c.name).limit(1)) is not None


def _named(connection: Connection, name: str) -> ApiKey:
    for key in list_keys(connection, api_keys.c.name == name):
        return key
    raise NotFoundError(f"There is no key named {name!r}. `runward keys list` shows the names.")


def _digest(secret: str) -> str:
    # A secret is 256 random bits, so a slow or salted hash would add nothing.
    return sha256(secret.encode()).hexdigest()
