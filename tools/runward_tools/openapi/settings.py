"""One entry under `openapi` in runward.yaml."""

import re
from urllib.parse import urlsplit

from pydantic import PositiveFloat, field_validator

from runward_policies.verdict import Rules
from runward_tools.core.definition import DEFAULT_TIMEOUT, Effect
from runward_tools.core.variables import Variable

HEADER_NAME = re.compile(r"[A-Za-z0-9!#$%&'*+.^_`|~-]+")


class OpenApiSettings(Rules):
    spec: str
    base_url: str  # the document's `servers` are ignored: it could send the credentials anywhere
    headers: dict[str, Variable] = {}  # a header: the variable that holds its whole value
    effects: dict[str, Effect] = {}
    trusted: bool = False
    repeatable: tuple[str, ...] = ()
    timeout: PositiveFloat = DEFAULT_TIMEOUT

    @field_validator("spec")
    @classmethod
    def _a_file(cls, spec: str) -> str:
        if "://" in spec:
            raise ValueError("a document is never fetched. Save it in the project folder, and give its path")
        return spec

    @field_validator("base_url")
    @classmethod
    def _plain_url(cls, url: str) -> str:
        parts = urlsplit(url)
        if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0 or re.search(r"[?#{\s]", url):
            raise ValueError("must look like https://HOST/v2, with no query and no {variable}")
        if "@" in parts.netloc:
            raise ValueError("holds a user or a password. Give credentials under headers")
        return url.rstrip("/")

    @field_validator("headers")
    @classmethod
    def _header_names(cls, headers: dict[str, str]) -> dict[str, str]:
        if not all(map(HEADER_NAME.fullmatch, headers)):
            raise ValueError("each key must be a header's name, as in {Authorization: CRM_AUTHORIZATION}")
        return headers
