"""Runs an agent of a project against a scripted model, with everything else as in production."""

import asyncio
import os
from collections.abc import Mapping, Sequence
from contextlib import aclosing, closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from runward.client.service import RunService
from runward.contract import TracedRun
from runward.errors import InvalidArgumentError
from runward.problems import validated
from runward.runner.foreground import ForegroundDispatcher
from runward.runner.replies import Replier, Replies
from runward.runner.runtime import Runtime
from runward.settings.models import ModelLimits, ModelSettings
from runward.settings.project import Project
from runward.settings.providers import Profile
from runward.settings.python_agent import Agent, with_parts
from runward.testing.scripted import ScriptedModel
from runward_policies.calls.budget import Price
from runward_policies.user_rules import Rule
from runward_tools.core.definition import Tool

FREE = Price.model_validate({"input": 0, "output": 0})


def run_agent(
    agent: str | Agent,
    input: Any,
    *,
    model: ScriptedModel,
    project: str | os.PathLike[str] | None = None,
    tools: Sequence[Tool] = (),
    rules: Sequence[Rule] = (),
    approve: bool | None = None,
    changes: Mapping[str, Mapping[str, Any]] | None = None,
    answers: Sequence[str] = (),
    signals: Mapping[str, Any] | None = None,
    skip_time: bool | None = None,
    **task: Any,
) -> TracedRun:
    """Run one task under the agent's real policies, in a database that is thrown away.

    Args:
        model: Takes the place of every model that the project configures.
        tools: Take the place of the project's tools of the same names. The others really run.
        rules: Likewise for the project's rules.
        approve: True approves every held call and False rejects it. Otherwise the run is returned waiting.
        changes: Approves a tool's held calls with changed arguments, as in `{"refund": {"amount": 40}}`.
        answers: One for each question of `ask_user`, in order.
        signals: The payload of each signal that comes when the run waits for it, by the signal's name.
        skip_time: By default timers and `not_before` take no time. True also lets deadlines pass, and with False a
            run that sleeps is returned queued.
        task: The task's other fields, such as `tenant`, `user` and `context`.
    """
    for given in tools:
        if not isinstance(given, Tool):
            raise TypeError(f"{given!r} in `tools` is no tool. Give the function itself, with @tool on it.")
    for rule in rules:
        if not isinstance(rule, Rule):
            raise TypeError(f"{rule!r} in `rules` is no rule. Give the function itself, with @rule on it.")
    own = [part for part in with_parts(agent) if not isinstance(part, str | Agent)]
    given_replies = {"changes": changes or {}, "answers": answers, "signals": signals or {}, "skip_time": skip_time}
    replies = validated(Replies, given_replies | {"approve": approve}, InvalidArgumentError)
    with TemporaryDirectory() as state, closing(RunService(_sandboxed(project, model, Path(state)))) as service:
        run_id = asyncio.run(_run(service, {"agent": agent, "input": input, **task}, [*own, *tools, *rules], replies))
        return service.show(run_id)


def _sandboxed(folder: str | os.PathLike[str] | None, model: ScriptedModel, state: Path) -> Project:
    project = Project(folder)
    project.state_dir = state
    project.environment = project.environment.model_copy(update={"database_url": None, "broker_url": None})
    configured = {"default": ModelSettings(name="scripted")} | project.settings.models
    if "default" not in project.file_settings.models:  # the requests that a script sees must not depend on the shell
        configured["default"] = configured["default"].model_copy(update={"api": "chat", "profile": Profile()})
    scripted: dict[str, Any] = {
        "base_url": model.base_url,
        "api_key_env": None,
        "headers_env": {},
        "limits": ModelLimits(),
    }
    models = {
        name: settings.model_copy(update=scripted | {"price": settings.price or FREE})
        for name, settings in configured.items()
    }
    project.settings = project.settings.model_copy(update={"models": models})
    return project


async def _run(service: RunService, task: dict[str, Any], tools: Sequence[Tool | Rule], replies: Replies) -> str:
    async with aclosing(Runtime(service, tools)) as runtime:
        run_id = await runtime.accept(task)
        async with ForegroundDispatcher(runtime) as dispatcher:
            await dispatcher.drive(run_id, Replier(service.database, replies, by="test"))
        return run_id
