"""`runward run`."""

import typer

from runward.cli.foreground import run_in_foreground
from runward.cli.options import AgentName, AsJson, Conversation, Files, Input, Key, Tenant, User
from runward.cli.output import NOT_SUCCEEDED, WAITING, echo, echo_err
from runward.cli.project import open_service
from runward.cli.run_report import echo_run, pending_lines, status_line
from runward.contract import FINAL
from runward.task_files import files_at
from runward.text import pretty


def command(
    agent: AgentName,
    text: Input,
    key: Key = None,
    tenant: Tenant = None,
    user: User = None,
    conversation: Conversation = None,
    files: Files = None,
    as_json: AsJson = False,
) -> None:
    task = {"agent": agent, "input": text, "key": key, "tenant": tenant, "user": user, "conversation": conversation}
    with open_service() as service:
        ended = run_in_foreground(service, task | {"files": files_at(files or ())})
    if as_json:
        echo_run(ended, as_json)
    elif ended.output is not None:
        echo(pretty(ended.output))
    if ended.files and not as_json:
        echo_err(f"`runward show {ended.id} --save-files DIR` writes {', '.join(file.name for file in ended.files)}.")
    if ended.status != "succeeded" or not as_json:
        left = ["It is left to `runward worker`."] if ended.status == "queued" and ended.reason else []
        echo_err("\n".join([status_line(ended), *left, *pending_lines(ended)]))
    if ended.status != "succeeded":
        raise typer.Exit(WAITING if ended.reason and ended.status not in FINAL else NOT_SUCCEEDED)
