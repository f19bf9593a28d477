"""`runward check`."""

import asyncio
from collections.abc import Iterator
from contextlib import aclosing, contextmanager
from dataclasses import asdict, dataclass, field
from typing import Annotated

import typer

from runward.batches.tick_tasks import schedule_problems
from runward.cli.options import AsJson
from runward.cli.output import NOT_SUCCEEDED, WRONG_USAGE, echo, echo_err, echo_json, tools_print_to_stderr
from runward.cli.project import open_service
from runward.engine.delegation import Delegate
from runward.engine.model import ModelError, Prompt, UserMessage
from runward.engine.resolved_agent import ResolvedAgent
from runward.errors import RunwardError
from runward.llm.shutdowns import shutdown_warnings
from runward.runner.readiness import agent_names, resolve_agent, settings_problems, settings_warnings
from runward.runner.runtime import Runtime
from runward_tools.core.lint import Finding, review_tools

PROBE = Prompt("Reply with the word OK.", [UserMessage("Are you there?")])
PROBE_TOKENS = 16


@dataclass
class Report:
    agents: list[str] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)
    reached: list[str] = field(default_factory=list)
    unreachable: list[str] = field(default_factory=list)


def command(
    live: Annotated[bool, typer.Option("--live", help="Also try the models, the broker and the database.")] = False,
    strict: Annotated[bool, typer.Option("--strict", help="Fail on findings about tool definitions too.")] = False,
    as_json: AsJson = False,
) -> None:
    report = Report()
    with _collecting_errors(report.errors), open_service() as service, tools_print_to_stderr():
        asyncio.run(_check(Runtime(service), report, live))
    report.findings = list(dict.fromkeys(report.findings))
    failed = bool(report.unreachable or (strict and report.findings))
    if as_json:
        echo_json({"ok": not report.errors and not failed, **asdict(report)})
    else:
        for finding in report.findings:
            echo(f"{finding.tool or 'Tools'} ({finding.rule}): {finding.problem} {finding.fix}")
        for line in (*report.warnings, *report.reached):
            echo(line)
        if not report.errors:
            echo(f"The settings are valid. Agents: {', '.join(report.agents)}.")
    for line in (*report.errors, *report.unreachable):
        echo_err(line)
    raise typer.Exit(WRONG_USAGE if report.errors else NOT_SUCCEEDED if failed else 0)


async def _check(runtime: Runtime, report: Report, live: bool) -> None:
    """Goes on after a problem, so that one call shows them all."""
    project = runtime.project
    async with aclosing(runtime):
        for name in project.settings.models:
            with _collecting_errors(report.errors):
                for model in project.with_fallbacks(name):
                    runtime.endpoint(model)
        with _collecting_errors(report.errors):
            await runtime.toolbox.allowed(list(runtime.toolbox.own))
        for name, service in runtime.toolbox.services.items():
            with _collecting_errors(report.errors):
                await runtime.toolbox.named(f"{name}.*")
                report.warnings += await service.problems()
        for name in agent_names(runtime):
            with _collecting_errors(report.errors):
                _review(runtime, name, await resolve_agent(runtime, name), report)
        report.errors += [*settings_problems(project), *schedule_problems(runtime.service)]
        report.warnings += [warning async for warning in settings_warnings(runtime)]
        report.warnings += await shutdown_warnings(project)
        if live and not report.errors:
            await _probe(runtime, report)


def _review(runtime: Runtime, name: str, resolved: ResolvedAgent, report: Report) -> None:
    report.agents.append(name)
    report.findings += review_tools([tool for tool in resolved.tools if not isinstance(tool, Delegate)])
    if "research_search" in resolved.agent.tools and runtime.search is None:
        report.warnings.append(f"Agent {name} has nothing to search. Set RUNWARD_CORPUS, or `search` in runward.yaml.")


async def _probe(runtime: Runtime, report: Report) -> None:
    with _collecting_errors(report.unreachable):
        report.reached.append(f"The database {runtime.service.database.name} answers.")
    with _collecting_errors(report.unreachable):
        runtime.service.broker.connect()
        report.reached.append("The broker answers.")
    for name, settings in runtime.project.settings.models.items():
        try:
            await asyncio.wait_for(runtime.endpoint(name).model.complete(PROBE, PROBE_TOKENS), settings.timeout)
        except ModelError as error:
            report.unreachable.append(f"Model {name}: {error}")
        except TimeoutError:
            report.unreachable.append(f"Model {name} gave no reply in {settings.timeout:g} s. Check its server.")
        else:
            report.reached.append(f"Model {name} ({settings.name}) answers.")


@contextmanager
def _collecting_errors(problems: list[str]) -> Iterator[None]:
    try:
        yield
    except RunwardError as error:
        # One missing key is one problem, however many agents it keeps from running.
        cause = str(error.__cause__ if isinstance(error.__cause__, RunwardError) else error)
        if not any(known.endswith(cause) for known in problems):
            problems.append(str(error))
