"""Calls that failed on their arguments, and what the parameter's definition lacks."""

import re
from collections.abc import Iterator, Mapping

from runward.evals.diagnose.finding import Finding, cite
from runward.store.queries.calls import TracedCall
from runward.store.queries.traces import Trace
from runward.text import quoted
from runward_tools.core.definition import Tool
from runward_tools.core.lint import review_tools

# What a tool's own code raises on a value that its schema should not have let through.
_VALUE_ERRORS = ("ValueError:", "KeyError:", "TypeError:", "ValidationError:", "InvalidOperation:")
_INDEX = re.compile(r"\[\d+\]")


def bad_arguments(trace: Trace, tools: Mapping[str, Tool]) -> Iterator[Finding]:
    for call in trace.calls:
        message = str(call.error.get("message"))
        if call.error.get("error") == "invalid_arguments":
            parameter = _INDEX.sub("", str(call.error.get("field", ""))) or None
            problem, fix = _refused(call, parameter, message)
        elif message.startswith(_VALUE_ERRORS) and (parameter := _named_in(message, call)):
            problem = f"{call.tool} accepted a value for {parameter} that its code could not use."
            fix = f"Narrow {parameter} with Literal[...], a date type or a pattern, so that the model sees what fits."
        else:
            continue
        evidence = [f"{cite(call)}: {quoted(message)}"]
        if parameter and call.tool in tools:
            flaws = [each for each in review_tools([tools[call.tool]]) if each.problem.startswith(f"{parameter} ")]
            evidence += [flaw.problem for flaw in flaws]
            fix = " ".join(flaw.fix for flaw in flaws) or fix
        yield Finding("bad_arguments", call.tool, problem, evidence, fix, [trace.run.id])


def _refused(call: TracedCall, parameter: str | None, message: str) -> tuple[str, str]:
    if parameter is None and not isinstance(call.arguments, dict):
        fix = "Give the tool fewer and flatter parameters, or use a model that is trained to call tools."
        return f"The arguments for {call.tool} were not a JSON object.", fix
    if parameter is None:
        return f"{call.tool} refused its arguments.", "State the rule that they broke in the tool's description."
    if message.startswith(f"{call.error['field']}: is not a known field"):
        fix = f"Name the tool's parameters as the instructions and users do, or add {parameter} to it."
        return f"{call.tool} was given {parameter}, which is none of its parameters.", fix
    fix = f"Put a valid example in the description of {parameter}, and say where its value comes from."
    return f"{call.tool} was called without a valid {parameter}.", fix


def _named_in(message: str, call: TracedCall) -> str | None:
    """The parameter whose value the error quotes."""
    texts = {name: value for name, value in call.arguments.items() if isinstance(value, str) and value}
    named = [name for name, value in texts.items() if re.search(rf"(?<!\w){re.escape(value[:200])}(?!\w)", message)]
    return max(named, key=lambda name: len(texts[name]), default=None)
