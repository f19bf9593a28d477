"""The tools that a project has, and which of them an agent's allow-list means."""

import asyncio
import inspect
from collections.abc import Iterable, Mapping, Sequence
from itertools import starmap

from runward.engine.delegation import Delegate
from runward.engine.resolved_agent import ResolvedAgent
from runward.errors import SettingsError
from runward.problems import suggest
from runward.settings.agent import DELEGATE_PREFIX, Agent
from runward.settings.files import read_document
from runward.settings.project import Project
from runward_policies.calls.access import Limit, ToolRules
from runward_policies.user_rules import Rule
from runward_tools.builtin.catalog import BUILTIN_TOOLS
from runward_tools.core.definition import Tool, tools_among
from runward_tools.core.schema import all_fields
from runward_tools.mcp import McpServer
from runward_tools.openapi.service import OpenApiService


class Toolbox:
    def __init__(self, project: Project, extra: Iterable[Tool | Rule] = ()) -> None:
        settings = project.settings
        modules, extra = project.modules.contents, list(extra)
        self.own = _own_tools(modules) | {tool.name: tool for tool in extra if isinstance(tool, Tool)}
        self._rules = _own_rules(modules) | {rule.name: rule for rule in extra if isinstance(rule, Rule)}
        self._local = BUILTIN_TOOLS | self.own
        self._servers = {
            name: McpServer(name, server, root=project.root, env=project.variables)
            for name, server in settings.mcp.items()
        }
        self.services = {
            name: OpenApiService(name, service, root=project.root, env=project.variables, read=read_document)
            for name, service in settings.openapi.items()
        }
        self._remote: Mapping[str, McpServer | OpenApiService] = {**self._servers, **self.services}

    @property
    def changes(self) -> int:
        """Goes up whenever a server may offer other tools than before."""
        return sum(server.changes for server in self._servers.values())

    async def resolve(self, agent: Agent) -> ResolvedAgent:
        """The agent with its tools, and as yet no models."""
        tools = await self.allowed(agent.tools)
        all_below: list[Tool] = []
        for name, when in agent.delegates.items():
            all_below += (below := await self._tools_below(name, agent.delegated[name]))
            tools.append(delegate := Delegate(name, when, may_write=any(tool.effect != "read" for tool in below)))
            if any(tool.wire_name == delegate.wire_name for tool in tools[:-1]):
                raise SettingsError(f"{delegate.name} is both a tool and a delegate. Rename the tool.")
        rules = await self.rules_by_tool(agent.policy.tools, [*tools, *all_below])
        rules = {tool: await self._with_full_names(agent, tool, each) for tool, each in rules.items()}
        policy = agent.policy.model_copy(update={"tools": rules})
        specialists = {name: await self.resolve(specialist) for name, specialist in agent.specialists.items()}
        return ResolvedAgent(agent.model_copy(update={"policy": policy}), tools, {}, specialists, self._rules_of(agent))

    async def _with_full_names(self, agent: Agent, tool: str, rules: ToolRules) -> ToolRules:
        """In its `from` limits. A delegate stands for the tools below it, since origins lead back to raw data."""

        async def places(name: str) -> list[str]:
            if name in ("input", "instructions"):
                return [name]
            if name.startswith(DELEGATE_PREFIX) and (delegate := agent.delegated.get(name[len(DELEGATE_PREFIX) :])):
                return [
                    name,
                    *(each.name for each in await self.allowed([n for a in delegate.tree() for n in a.tools])),
                ]
            try:
                return [each.name for each in await self.named(name)]
            except SettingsError as error:
                raise SettingsError(
                    f"policy.tools.{tool}: `from` takes input, instructions and tools. {error}"
                ) from None

        async def resolved(limits: Mapping[str, Limit]) -> dict[str, Limit]:
            found = dict(limits)
            for path, limit in limits.items():
                if limit.from_:
                    names = [place for name in limit.from_ for place in await places(name)]
                    found[path] = limit.model_copy(update={"from_": tuple(dict.fromkeys(names))})
            return found

        changes = {"arguments": await resolved(rules.arguments), "approve_unless": await resolved(rules.approve_unless)}
        return rules.model_copy(update=changes)

    def _rules_of(self, agent: Agent) -> list[Rule]:
        """Its own, and its callers' rules about calls."""
        names = dict.fromkeys(name for policy in agent.policies for name in policy.rules)
        for name in (name for name in names if name not in self._rules):
            raise SettingsError(
                f"policy.rules names {name!r}, but there is no such rule. {suggest(name, self._rules)} A rule is a "
                "function with @rule on it, in a module under tool_modules in runward.yaml."
            )
        return [rule for name in names if (rule := self._rules[name]).on == "call" or name in agent.policy.rules]

    async def _tools_below(self, name: str, delegate: Agent) -> list[Tool]:
        """Those of a delegate and its descendants. It is resolved too, so that a fault shows before a child starts."""
        try:
            await self.resolve(delegate)
        except SettingsError as error:
            raise SettingsError(f"Its delegate {name}: {error}") from None
        tools: list[Tool] = []
        for member in delegate.tree():
            tools += [*await self.allowed(member.tools), *starmap(Delegate, member.delegates.items())]
        return tools

    async def allowed(self, names: Sequence[str]) -> list[Tool]:
        tools = list({tool.name: tool for name in names for tool in await self.named(name)}.values())
        try:
            # Schemas are built on first use, which takes long enough to stall the other runs.
            await asyncio.to_thread(lambda: [(tool.description, tool.parameters) for tool in tools])
        except (TypeError, ValueError) as error:
            raise SettingsError(str(error)) from None
        if len({tool.wire_name for tool in tools}) < len(tools):
            raise SettingsError("Two tools' names differ only in . and __, which a model cannot tell. Rename one.")
        return tools

    async def named(self, name: str) -> list[Tool]:
        """A tool of the project's, a built-in one, or those of an MCP or REST server: SERVER.TOOL, SERVER.* or TOOL."""
        if name in self._local:
            return [self._local[name]]
        server = name.partition(".")[0]
        offered = await self._offered([server] if server in self._remote else list(self._remote))
        if server in self._remote and name in (server, f"{server}.*"):
            return await self.services[server].offered() if server in self.services else offered
        matches = [tool for tool in offered if name in (tool.name, tool.name.partition(".")[2])]
        if len(matches) > 1:
            raise SettingsError(f"{name} could be {' or '.join(tool.name for tool in matches)}. Use the full name.")
        if not matches:
            known = [*self._local, *(tool.name for tool in offered)]
            raise SettingsError(
                f"There is no tool {name!r}. {suggest(name, known)} Your own tools' modules go under tool_modules "
                "in runward.yaml, and hold an object of each class whose methods are tools."
            )
        return matches

    async def rules_by_tool(self, rules: Mapping[str, ToolRules], tools: Sequence[Tool]) -> dict[str, ToolRules]:
        """`policy.tools` under the tools' full names. A rule that could never apply is an error, not a no-op."""
        resolved: dict[str, ToolRules] = {}
        for name, rule in rules.items():
            delegates = [tool for tool in tools if isinstance(tool, Delegate) and tool.name == name]
            for tool in delegates[:1] or await self.named(name):
                if tool not in tools or tool.name in resolved:
                    fault = "twice" if tool in tools else "but it is not under `tools`"
                    raise SettingsError(f"policy.tools has rules for {tool.name} {fault}. Correct one or the other.")
                known = {path for path, _, _ in all_fields(tool.parameters)}
                for path in {*rule.arguments, *rule.approve_unless, *rule.free} - known:
                    verb = "frees" if path in rule.free else "limits"
                    raise SettingsError(
                        f"policy.tools.{name} {verb} {path!r}, no argument of it. {suggest(path, known)}"
                    )
                resolved[tool.name] = rule
        return resolved

    async def aclose(self) -> None:
        await asyncio.gather(*(server.aclose() for server in self._servers.values()))

    async def _offered(self, servers: Sequence[str]) -> list[Tool]:
        try:
            return [tool for name in servers for tool in await self._remote[name].tools()]
        except ValueError as error:
            raise SettingsError(str(error)) from None


def _own_tools(modules: Mapping[str, Iterable[object]]) -> dict[str, Tool]:
    tools: dict[str, Tool] = {}
    for name, values in modules.items():
        for tool in tools_among(values):
            # A method is bound anew each time that it is looked up.
            if (first := tools.setdefault(tool.name, tool)) is not tool and not _is_same_method(first, tool):
                raise SettingsError(f"Two tools are called {tool.name}, one of them in {name}. Rename one.")
    return tools


def _own_rules(modules: Mapping[str, Iterable[object]]) -> dict[str, Rule]:
    rules: dict[str, Rule] = {}
    for name, values in modules.items():
        for rule in values:
            if isinstance(rule, Rule) and rules.setdefault(rule.name, rule) is not rule:
                raise SettingsError(f"Two rules are called {rule.name}, one of them in {name}. Rename one.")
    return rules


def _is_same_method(one: Tool, other: Tool) -> bool:
    function = getattr(one, "function", None)
    return inspect.ismethod(function) and function == getattr(other, "function", None)
