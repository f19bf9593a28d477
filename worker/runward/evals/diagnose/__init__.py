"""Reads stored runs and says what goes wrong in them, with evidence and a fix. No model is asked.

`tools` are the definitions by name. Without them the same faults are found, but not what a definition lacks.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from sqlalchemy import Connection

from runward.evals.diagnose.arguments import bad_arguments
from runward.evals.diagnose.cost import needless_cost
from runward.evals.diagnose.finding import Finding
from runward.evals.diagnose.habits import Habits
from runward.evals.diagnose.idleness import had_tools, unused_tools
from runward.evals.diagnose.noise import noisy_results
from runward.evals.diagnose.repeats import repeated_calls
from runward.store.queries.traces import Trace, get_trace
from runward_tools.core.definition import Tool

__all__ = ["Finding", "diagnose_run", "diagnose_runs"]

MAX_EVIDENCE = 6
# Some tasks need no tool, so among many runs it is a symptom only where it is the rule.
MIN_IDLE_SHARE = 0.5


def diagnose_run(connection: Connection, run_id: str, tools: Mapping[str, Tool] | None = None) -> list[Finding]:
    return _symptoms(get_trace(connection, run_id, verbatim=True), tools or {})


def diagnose_runs(connection: Connection, run_ids: Sequence[str], tools: Mapping[str, Tool]) -> list[Finding]:
    """For runs of one agent: each finding once, the most frequent first. Holds one trace at a time."""
    found: list[Finding] = []
    habits, with_tools = Habits(), 0
    for run_id in run_ids:
        trace = get_trace(connection, run_id, verbatim=True)
        found += _symptoms(trace, tools)
        habits.add(trace)
        with_tools += had_tools(trace)
    if sum(finding.symptom == "never_calls_tools" for finding in found) < MIN_IDLE_SHARE * with_tools:
        found = [finding for finding in found if finding.symptom != "never_calls_tools"]
    return [*sorted(_merged(found), key=lambda finding: -len(finding.runs)), *habits.findings()]


def _symptoms(trace: Trace, tools: Mapping[str, Tool]) -> list[Finding]:
    return _merged(
        [
            *repeated_calls(trace),
            *bad_arguments(trace, tools),
            *noisy_results(trace),
            *unused_tools(trace, tools),
            *needless_cost(trace),
        ]
    )


def _merged(findings: Iterable[Finding]) -> list[Finding]:
    merged: dict[tuple[str, str | None], Finding] = {}
    for finding in findings:
        key = (finding.problem, finding.tool)
        first = merged.setdefault(key, finding)
        if first.runs == finding.runs:
            evidence = list(dict.fromkeys(first.evidence + finding.evidence))
            merged[key] = replace(first, evidence=evidence[:MAX_EVIDENCE])
        else:
            merged[key] = replace(first, runs=first.runs + finding.runs)
    return list(merged.values())
