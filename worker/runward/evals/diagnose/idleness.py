"""Runs that were offered tools and answered without any."""

from collections.abc import Iterator, Mapping, Sequence

from runward.engine.prompts import system_prompt
from runward.evals.diagnose.finding import Finding
from runward.settings.agent import Agent
from runward.store.queries.traces import Trace
from runward.text import as_text, quoted, to_json
from runward_tools.core.definition import Tool
from runward_tools.core.excerpt import size_of
from runward_tools.core.lint import review_tools

# Tokenizers take about four bytes a token. A count below this rate cannot have covered the whole prompt.
MOST_BYTES_PER_TOKEN = 6
# For a tool whose definition is not at hand.
LEAST_TOOL_BYTES = 150
_ABOUT_CHOOSING = ("vague_name", "no_description", "no_when_to_use")


def had_tools(trace: Trace) -> bool:
    return bool(trace.rounds and trace.rounds[0].offered)


def unused_tools(trace: Trace, tools: Mapping[str, Tool]) -> Iterator[Finding]:
    run, agent = trace.run, trace.agent
    rests_on_earlier_turn = any(citation.tool for citation in run.citations)
    answered = run.output is not None or run.reason in ("tool_required", "citations_unverified")
    if agent is None or trace.calls or not had_tools(trace) or not answered or rests_on_earlier_turn:
        return
    offered = trace.rounds[0].offered
    known = [tool for tool in tools.values() if tool.wire_name in offered]
    evidence = [f"Step {trace.rounds[0].seq} offered {quoted(', '.join(offered))}; tool_choice is {agent.tool_choice}."]
    flaws = [flaw for flaw in review_tools(known) if flaw.rule in _ABOUT_CHOOSING]
    if shortfall := _missing_from_count(trace, agent, known):
        evidence.append(shortfall)
        problem = "The model's server seems to drop the tools before the model sees them."
        fix = "Serve the model with a chat template that has tools (llama.cpp: --jinja), or use another model."
    elif agent.tool_choice == "required":
        problem = "The model answered without a tool although one was required."
        fix = "Its server ignores tool_choice. Turn on tool calling there, or use a model that is trained for it."
    else:
        evidence += [f"{flaw.tool}: {flaw.problem}" for flaw in flaws]
        problem = "The model answered without calling any of its tools."
        fixes = [f"{flaw.tool}: {flaw.fix}" for flaw in flaws] or ["Say in the instructions which tool to use when."]
        fix = " ".join([*fixes, "If every task needs a tool, set `tool_choice: required`."])
    yield Finding("never_calls_tools", None, problem, evidence, fix, [run.id])


def _missing_from_count(trace: Trace, agent: Agent, known: Sequence[Tool]) -> str | None:
    first = trace.rounds[0]
    tool_bytes = sum(size_of(to_json([tool.wire_name, tool.description, tool.parameters])) for tool in known)
    tool_bytes += LEAST_TOOL_BYTES * (len(first.offered) - len(known))
    least = (size_of(system_prompt(agent) + as_text(trace.run.input)) + tool_bytes) // MOST_BYTES_PER_TOKEN
    if first.estimated or first.input_tokens >= least:
        return None
    return f"The server counted {first.input_tokens} prompt tokens. With the tools it would be at least {least}."
