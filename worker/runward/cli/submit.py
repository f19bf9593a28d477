"""`runward submit`."""

from typing import Annotated

import typer

from runward.cli.options import AgentName, AsJson, Conversation, Files, Input, Key, Tenant, User
from runward.cli.project import open_service
from runward.cli.run_report import echo_run
from runward.task_files import files_at


def command(
    agent: AgentName,
    text: Input,
    key: Key = None,
    tenant: Tenant = None,
    user: User = None,
    conversation: Conversation = None,
    files: Files = None,
    not_before: Annotated[
        str | None, typer.Option(metavar="TIME", help="Start no sooner than this, such as 2026-03-02T09:00+01:00.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    task = {"agent": agent, "input": text, "key": key, "tenant": tenant, "user": user, "conversation": conversation}
    with open_service() as service:
        echo_run(service.submit(task | {"files": files_at(files or ()), "not_before": not_before}), as_json)
