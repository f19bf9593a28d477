"""`runward diagnose`."""

import asyncio
from collections.abc import Sequence
from contextlib import aclosing
from dataclasses import asdict, dataclass
from typing import Annotated

import typer
from sqlalchemy import Connection

from runward.cli.options import AsJson
from runward.cli.output import counted, echo, echo_err, echo_json, tools_print_to_stderr
from runward.cli.project import open_service
from runward.errors import InvalidTaskError, NotFoundError, RunwardError
from runward.evals import judge
from runward.evals.diagnose import Finding, diagnose_run, diagnose_runs
from runward.problems import suggest
from runward.runner.toolbox import Toolbox
from runward.settings.agent import Agent
from runward.settings.project import Project
from runward.store.queries.agents import agents_with_runs, recent_run_ids
from runward.store.queries.traces import get_trace
from runward_tools.core.definition import Tool


@dataclass(frozen=True, slots=True)
class Diagnosis:
    agent: str
    runs: int
    findings: list[Finding]


def command(
    run: Annotated[str | None, typer.Argument(metavar="[RUN]", help="One run; else each agent's recent runs.")] = None,
    agent: Annotated[str | None, typer.Option(help="Only this agent's recent runs.")] = None,
    limit: Annotated[int, typer.Option(min=1, max=10_000, help="How many recent runs of an agent to read.")] = 100,
    as_json: AsJson = False,
) -> None:
    if run and agent:
        raise InvalidTaskError("Give either a run or --agent, not both.")
    _echo_diagnoses(_diagnose(run, agent, limit), as_json)


def _diagnose(run_id: str | None, agent: str | None, limit: int) -> list[Diagnosis]:
    with open_service() as service, service.database.reading() as connection:
        if run_id:
            trace = get_trace(connection, run_id)
            findings = diagnose_run(connection, run_id, _tools_of(service.project, trace.agent))
            return [Diagnosis(trace.run.route or trace.run.agent, 1, findings)]
        diagnoses = []
        for name in _chosen_agents(connection, agent):
            if run_ids := recent_run_ids(connection, name, limit):
                latest = get_trace(connection, run_ids[0])
                tools = _tools_of(service.project, latest.agent if latest.run.route == name else latest.pinned)
                diagnoses.append(Diagnosis(name, len(run_ids), diagnose_runs(connection, run_ids, tools)))
        return diagnoses


def _echo_diagnoses(diagnoses: Sequence[Diagnosis], as_json: bool) -> None:
    if as_json:
        findings = [{"agent": each.agent, **asdict(finding)} for each in diagnoses for finding in each.findings]
        echo_json({"runs": sum(each.runs for each in diagnoses), "findings": findings})
        return
    if not diagnoses:
        echo("No run has ended yet. Start one with `runward run`.")
    for each in diagnoses:
        count = counted(len(each.findings), "finding") if each.findings else "no findings"
        echo(f"{each.agent}: {count} in {counted(each.runs, 'run')}.")
        for finding in each.findings:
            echo(f"\n{finding.title}: {finding.problem}")
            if each.runs > 1:
                echo(f"  In {len(finding.runs)} of {each.runs} runs, the latest being {finding.runs[0]}.")
            for line in finding.evidence:
                echo(f"  - {line}")
            echo(f"  Fix: {finding.fix}")
        if each.findings and each is not diagnoses[-1]:
            echo()


def _chosen_agents(connection: Connection, agent: str | None) -> list[str]:
    """A fix belongs in the file of the agent that answered, so a router's runs are read by specialist."""
    pairs = agents_with_runs(connection)
    if not agent:
        return sorted({pair.answering for pair in pairs} - {judge.NAME})
    known = {name for pair in pairs for name in pair}
    if agent not in known:
        raise NotFoundError(f"No agent {agent!r} has runs to read. {suggest(agent, known)}")
    return [agent]


def _tools_of(project: Project, agent: Agent | None) -> dict[str, Tool]:
    """The definitions as they are today. A diagnosis is still of use where they cannot be loaded."""
    names = [name for member in agent.family() for name in member.tools] if agent else []
    try:
        with tools_print_to_stderr():
            return asyncio.run(_load(Toolbox(project), names))
    except RunwardError as error:
        echo_err(f"The tools' definitions are left out of the diagnosis. {error}")
        return {}


async def _load(toolbox: Toolbox, names: Sequence[str]) -> dict[str, Tool]:
    async with aclosing(toolbox):
        return {tool.name: tool for tool in await toolbox.allowed([*toolbox.own, *names])}
