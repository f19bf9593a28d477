"""The shape of runward.yaml."""

from typing import Self

from pydantic import NonNegativeInt, PositiveInt, model_validator

from runward.settings.models import ModelSettings
from runward.settings.schedules import Schedule
from runward.settings.webhooks import Webhook
from runward_policies.calls.budget import Usd
from runward_policies.network.rules import OperatorNetwork
from runward_policies.verdict import Rules
from runward_tools.core.variables import Variable
from runward_tools.mcp import McpSettings
from runward_tools.openapi.settings import OpenApiSettings
from runward_tools.search import SearchSettings


class DailyBudget(Rules):
    usd_per_day: Usd | None = None
    tokens_per_day: NonNegativeInt | None = None


class Tenant(Rules):
    budget: DailyBudget = DailyBudget()
    concurrency: PositiveInt | None = None
    secrets: dict[str, Variable] = {}
    agents: tuple[str, ...] | None = None
    webhooks: tuple[str, ...] | None = None


class Signals(Rules):
    trusted: tuple[str, ...] = ()  # the payload of a signal whose name begins with one of these taints no run


class Settings(Rules):
    models: dict[str, ModelSettings] = {}
    tool_modules: tuple[str, ...] = ()
    search: SearchSettings | None = None
    network: OperatorNetwork = OperatorNetwork()
    tenants: dict[str, Tenant] = {}
    strict_tenants: bool = False  # whether a near miss of one of their names is refused, or only warned of
    schedules: dict[str, Schedule] = {}
    webhooks: dict[str, Webhook] = {}
    events: bool = False  # whether runs that end or wait are announced on the broker
    mcp: dict[str, McpSettings] = {}
    signals: Signals = Signals()
    openapi: dict[str, OpenApiSettings] = {}

    @model_validator(mode="after")
    def _distinct_services(self) -> Self:
        for name in self.openapi:
            if name in self.mcp or "." in name:
                raise ValueError(f"openapi.{name} has a dot in its name, or the name of an MCP server. Rename it")
        return self

    def header_variables(self) -> set[str]:
        """The environment variables that hold the headers for tools' servers."""
        headers = [each.headers for each in self.mcp.values()] + [each.headers for each in self.openapi.values()]
        return {name for each in headers for name in each.values()}

    def key_variables(self) -> set[str]:
        """The environment variables whose values are secret."""
        names = {name for tenant in self.tenants.values() for name in tenant.secrets.values()}
        names.update(name for model in self.models.values() for name in model.key_variables())
        names.update(name for server in self.mcp.values() for name in server.key_variables())
        names.update(webhook.secret_env for webhook in self.webhooks.values())
        return names.union(self.header_variables(), self.search.key_variables() if self.search else ())
