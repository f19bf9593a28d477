"""Asks the person at the terminal to decide a call."""

import os
import sys

import typer

from runward.cli.output import echo_err
from runward.cli.run_report import request_lines
from runward.contract import Approval
from runward.store.queue.control import Ruling

Decision = tuple[Ruling, str | None]
MAX_LINE_BYTES = 4096
_QUESTIONS: dict[str, tuple[str, Ruling, Ruling]] = {
    "approval": ("Run it?", "approved", "rejected"),
    "outcome_unknown": ("Did it take effect? (No runs it again.)", "happened", "run_again"),
}


def ask(approval: Approval) -> Decision | None:
    """The ruling and a note, or None if the person leaves it for later."""
    echo_err("\n".join(request_lines(approval)))
    question, yes, no = _QUESTIONS[approval.reason]
    while (answer := _line(f"{question} [y]es, [n]o, [l]ater")) is not None:
        match answer.lower():
            case "y" | "yes":
                return yes, None
            case "n" | "no":
                return no, (_line("A note for the model") or None) if no == "rejected" else None
            case "l" | "later":
                break
    return None


def _line(prompt: str) -> str | None:
    """None after Ctrl-D."""
    typer.echo(f"{prompt}: ", nl=False, err=True)
    # Not through sys.stdin: Python aborts if it exits while a thread holds that buffer's lock.
    if not (typed := os.read(sys.stdin.fileno(), MAX_LINE_BYTES)):
        echo_err("")
        return None
    return typed.decode(sys.stdin.encoding, "replace").strip()
