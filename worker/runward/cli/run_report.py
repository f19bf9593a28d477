"""Runs and their steps, in words."""

import json
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from runward.cli.output import counted, echo_result, one_line
from runward.contract import Approval, ArgumentOrigin, Run, origin_in_words
from runward.text import dollars

_COMMANDS_BY_REASON = {
    "approval": ("approve {}", "reject {} --note WHY"),
    "outcome_unknown": ("resolve {} --happened", "resolve {} --run-again"),
    "question": ("answer {} TEXT",),
}


def echo_run(run: Run, as_json: bool) -> None:
    echo_result(as_json, run, "\n".join([status_line(run), *pending_lines(run)]))


def status_line(run: Run) -> str:
    usage = run.usage
    parts = [f"Run {run.id} {status_of(run.status, run.reason)}"]
    if usage.input_tokens:
        tokens = usage.input_tokens + usage.output_tokens
        counts = f"{counted(usage.rounds, 'round')}, {counted(usage.tool_calls, 'tool call')}, {tokens:,} tokens"
        parts.append(f"{counts}, {dollars(usage.usd)}")
    detail = "It is left to `runward worker`." if run.status == "queued" and not run.reason else run.detail
    return ": ".join(parts) + "." + (f" {detail}" if detail else "")


def status_of(status: str, reason: str | None) -> str:
    return f"{status} ({reason})" if reason else status


def pending_lines(run: Run) -> list[str]:
    lines = []
    for approval in run.approvals:
        if approval.status == "pending":
            commands = (command.format(approval.id) for command in _COMMANDS_BY_REASON[approval.reason])
            lines += [*request_lines(approval), *(f"  runward {command}" for command in commands)]
    return lines


def request_lines(approval: Approval) -> list[str]:
    """Whole, however long: a person is about to vouch for exactly this."""
    lines = [
        "",
        f"{approval.tool} {json.dumps(approval.arguments, ensure_ascii=False)}",
        f"  {approval.detail}",
    ]
    lines += map(_origin_line, approval.origins)
    for taint in approval.tainted_by:
        lines.append(f"  Untrusted: {one_line(' '.join(part for part in taint.values() if part), 200)}")
    if approval.late_outcome:
        lines.append(f"  It reported late: {one_line(approval.late_outcome, 300)}")
    if approval.expires_at:
        outcome = "unanswered" if approval.reason == "question" else "rejected"
        lines.append(f"  It counts as {outcome} from {approval.expires_at:%Y-%m-%d %H:%M:%S} UTC.")
    return lines


def _origin_line(origin: ArgumentOrigin) -> str:
    """A `!` marks what came from an untrusted place or from nowhere."""
    value = json.dumps(origin.value, ensure_ascii=False)
    shown = value if origin.origin == "schema" else one_line(value, 100)  # the call's own line lacks the defaults
    return f"  {'!' if origin.untrusted else ' '} {one_line(origin.path, 100)} = {shown}: {origin_in_words(origin)}"


def step_summary(step: Mapping[str, Any]) -> str:
    result = step["result"] or ""
    if step["kind"] == "tool":
        outcome = f" -> {one_line(result if step['status'] == 'ok' else _message(result), 70)}" if result else ""
        return one_line(step["arguments"], 70) + outcome
    reply = json.loads(result or "{}")
    calls = ", ".join(call["name"] for call in reply.get("calls", ()))
    return one_line(f"calls {calls}" if calls else reply.get("text") or reply.get("message") or "", 140)


def _message(result: str) -> str:
    """What an error that went back to the model says."""
    with suppress(ValueError, LookupError, TypeError):
        return str(json.loads(result)["message"])
    return result
