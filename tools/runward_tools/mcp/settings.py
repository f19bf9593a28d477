"""One entry under `mcp` in runward.yaml."""

from typing import Self
from urllib.parse import urlsplit

from pydantic import Field, PositiveFloat, model_validator

from runward_policies.verdict import Rules
from runward_tools.core.definition import DEFAULT_TIMEOUT, Effect
from runward_tools.core.variables import Variable


class McpSettings(Rules):
    command: tuple[str, ...] | None = Field(None, min_length=1)
    url: str | None = None
    env: dict[str, Variable] = {}  # the server's variable: ours that holds its value
    headers: dict[str, Variable] = {}  # a header: the variable that holds its whole value
    timeout: PositiveFloat = DEFAULT_TIMEOUT
    connect_timeout: PositiveFloat = 30
    # Tools not named here are writes. The server's readOnlyHint is ignored: it could switch approvals off.
    effects: dict[str, Effect] = {}
    repeatable: tuple[str, ...] = ()  # the tools whose identical calls run again, as polling needs

    @model_validator(mode="after")
    def _one_transport(self) -> Self:
        if (self.command is None) == (self.url is None):
            raise ValueError("give either command, such as [python, server.py], or url")
        if self.url is None:
            if self.headers:
                raise ValueError("headers go with url; a command takes env")
        elif self.env:
            raise ValueError("env goes with command; a url takes headers")
        elif (parts := urlsplit(self.url)).scheme not in ("http", "https") or not parts.hostname:
            raise ValueError("url must look like https://HOST/mcp")
        return self

    def key_variables(self) -> list[str]:
        """The environment variables whose values are secrets."""
        return sorted({*self.env.values(), *self.headers.values()})
