"""The command line. A command is the function `command` in the file of its name, and a line in `COMMANDS`."""

import gc
import os
import sys
from pathlib import Path
from typing import Annotated, Any

import lazy_loader
import typer
from typer.core import TyperGroup
from typer.main import get_group

from runward.cli.output import WRONG_USAGE, echo_err, escape_unencodable_output
from runward.errors import RunwardError

# The help texts stand here so that `runward --help` imports no command.
COMMANDS = {
    "init": "Write a starter project: an agent, its tools and a small corpus. No file is overwritten.",
    "check": "Validate the settings and agents, and review the tool definitions.",
    "run": "Run one task to its end, with no other process.",
    "submit": "Enqueue one task for the workers.",
    "batch": "Enqueue one task for each row of a file. Run it again to resume; nothing is done twice.",
    "scheduler": "Fire the schedules in runward.yaml, until SIGTERM or Ctrl-C.",
    "backfill": "Fire a schedule's past ticks, each once.",
    "list": "List runs, the newest first.",
    "show": "Show a run with its steps, sources and verdicts.",
    "approve": "Let one held call run, perhaps with changed arguments. A worker then goes on with the run.",
    "reject": "Refuse one held call. The model is told, with your note.",
    "resolve": "Settle a call whose outcome is unknown.",
    "answer": "Answer a question that a run has asked.",
    "signal": "Wake the runs that wait for a signal. If none does, it is kept for seven days.",
    "cancel": "End a queued, running or waiting run, or all those of a batch.",
    "retry": "Continue a failed or stopped run as a new one, with a fresh budget; or all those of a batch.",
    "fork": "Try a run again from one of its steps, as a new run whose writes are rehearsed unless --live.",
    "score": "Record a number about a run, with a note.",
    "worker": "Take tasks from the broker and run them, until SIGTERM or Ctrl-C.",
    "migrate": "Create or upgrade the database's tables and views.",
    "redeliver": "Have the workers send again the events that they had given up.",
    "serve": "Serve the HTTP API, until SIGTERM or Ctrl-C.",
    "keys": "Create, list and revoke the keys of the HTTP API.",
    "eval": "Run each case several times, with writes recorded and not performed, and report how often it passes.",
    "backtest": "Run past tasks under another agent file, with tools answered from the record, and say what changed.",
    "diagnose": "Say what goes wrong in stored runs, with evidence and a fix.",
    "export": "Write the rows of a view as CSV, JSON Lines or Parquet.",
    "prune": "Delete old runs, or erase those of a user or tenant, with their raw sources.",
    "whatif": "Replay stored runs under another policy. No model or tool is called, and nothing is stored.",
}
# At its default, the garbage collector takes a tenth of the CPU of imports, and of a worker.
OBJECTS_BETWEEN_COLLECTIONS = 20_000

__getattr__, _, _ = lazy_loader.attach(__name__, [*COMMANDS, "version"])


class _LazyCommands(TyperGroup):
    """Holds a placeholder for each command, and loads the one that is called."""

    def resolve_command(self, ctx: Any, args: list[str]) -> tuple[str | None, Any, list[str]]:
        name, _, rest = super().resolve_command(ctx, args)
        assert name  # an unknown one has raised
        module, loaded = __getattr__(name), typer.Typer(rich_markup_mode=None)
        command, settings = module.command, getattr(module, "CONTEXT_SETTINGS", None)
        if isinstance(command, typer.Typer):  # it has subcommands
            loaded.add_typer(command, name=name, help=COMMANDS[name])
        else:
            loaded.command(name, help=COMMANDS[name], context_settings=settings)(command)
        return name, get_group(loaded).commands[name], rest


app = typer.Typer(
    cls=_LazyCommands, no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None
)
for _name, _help in COMMANDS.items():
    app.command(_name, short_help=_help)(lambda: None)


def _echo_version(asked: bool) -> None:
    if asked:
        __getattr__("version").command()
        raise typer.Exit


@app.callback()
def options(
    project: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="The project folder; else RUNWARD_PROJECT, or the current one."),
    ] = None,
    _version: Annotated[bool, typer.Option("--version", callback=_echo_version, help="Print the version.")] = False,
) -> None:
    """Run LLM agents unattended, within bounds, with every step stored in SQL."""
    if project:
        os.environ["RUNWARD_PROJECT"] = str(project)


def main() -> None:
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    escape_unencodable_output()
    try:
        app(_project_first(sys.argv[1:]), prog_name="runward")
    except RunwardError as error:
        echo_err(str(error))
        sys.exit(WRONG_USAGE)


def _project_first(arguments: list[str]) -> list[str]:
    """`--project` belongs to every command, and may stand before or after its name."""
    for at, argument in enumerate(arguments[: arguments.index("--")] if "--" in arguments else arguments):
        if argument.partition("=")[0] == "--project":
            end = at + (1 if "=" in argument else 2)
            if end > len(arguments):  # or the command's name would be taken for the folder
                return [argument]
            return [*arguments[at:end], *arguments[:at], *arguments[end:]]
    return arguments
