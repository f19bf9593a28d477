"""Finds what is wrong with an evaluation before it spends anything."""

from collections.abc import Sequence
from pathlib import Path

from runward.client.service import RunService
from runward.client.validation import check_prices, require_prices
from runward.contract import Task
from runward.engine.delegation import Delegate
from runward.errors import RunwardError, SettingsError
from runward.evals.cases import Case, EvalFile, Turn
from runward.evals.checks import ToolNames
from runward.evals.judge import judge_agent
from runward.evals.rehearsal import require_runnable
from runward.evals.subjects import Subject
from runward.problems import suggest
from runward.runner.runtime import Runtime
from runward.task_files import files_at

MAX_TRIALS = 100_000


def task_of(service: RunService, subject: Subject, case: Case, turn: Turn, folder: Path, **more: object) -> Task:
    sent = {"agent": subject.name, "input": turn.input, "tenant": case.tenant, "user": case.user}
    files = files_at(folder / path for path in turn.files)
    return service.validate({**sent, "context": case.context, "files": files, **more})[0]


async def prepare(runtime: Runtime, file: EvalFile, subjects: Sequence[Subject], folder: Path) -> ToolNames:
    """Raises the first problem, and returns what the tool names in the cases stand for."""
    if len(file.cases) * file.repeats > MAX_TRIALS:
        raise SettingsError(f"The cases and their repeats make more than {MAX_TRIALS:,} trials. Lower the repeats.")
    agents = [subject.agent for subject in subjects]
    if any(turn.expect.judge for case in file.cases for turn in case.all_turns):
        agents.append(judge_agent(file.judge_model))
    for agent in agents:
        await require_runnable(runtime, agent, file.budget)
    names: dict[str, frozenset[str]] = {}
    offered = (Delegate(*each) for agent in agents for member in agent.tree() for each in member.delegates.items())
    delegates = {tool.name: tool for tool in offered}
    for case in file.cases:
        try:
            for turn in case.all_turns:
                _check_turn(runtime.service, subjects, case, turn, folder)
                # A misspelt name under never_calls would pass every time.
                for name in (*turn.expect.tools, *case.changes):
                    tools = [delegates[name]] if name in delegates else await runtime.toolbox.named(name)
                    names[name] = frozenset(each for tool in tools for each in (tool.name, tool.wire_name))
        except RunwardError as error:
            raise SettingsError(f"Case {case.name!r}: {error}") from None
    if runtime.search:
        await runtime.search.prepare()  # or building the index would count as the first runs' latency
    return names


def _check_turn(service: RunService, subjects: Sequence[Subject], case: Case, turn: Turn, folder: Path) -> None:
    for subject in subjects:
        check_prices(service.project, subject.agent, task_of(service, subject, case, turn, folder))
        if turn.expect.max_usd is not None:
            require_prices(service.project, subject.agent)
    routes = {route for subject in subjects for member in subject.agent.family() for route in member.routes}
    if turn.expect.route and turn.expect.route not in routes:
        raise SettingsError(
            f"{turn.expect.route!r} is none of the agent's routes. {suggest(turn.expect.route, routes)}"
        )
