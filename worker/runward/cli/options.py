"""The arguments and options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

from runward.errors import RunwardError

AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]

AgentName = Annotated[str, typer.Argument(metavar="AGENT", help="An agent of the project, or `research`.")]
Input = Annotated[str, typer.Argument(metavar="INPUT", help="What the agent should work on.")]
Key = Annotated[str | None, typer.Option(help="The same task under the same key is the same run.")]
Tenant = Annotated[str | None, typer.Option(help="Whose budget and secrets apply.")]
User = Annotated[str | None, typer.Option(help="On whose behalf tools act.")]
Conversation = Annotated[str | None, typer.Option(help="Tasks of one conversation see the earlier turns.")]
Files = Annotated[list[Path] | None, typer.Option("--file", metavar="PATH", help="A file to work on; repeat for more.")]

ApprovalId = Annotated[str, typer.Argument(metavar="ID", help="The call's id in the run's approvals.")]
Note = Annotated[
    str | None, typer.Option(help="Why. It is recorded, and the model reads that of an approval or a rejection.")
]
OneRun = Annotated[str | None, typer.Argument(metavar="[RUN]", help="The run's id.")]
Latest = Annotated[bool, typer.Option("--latest", help="Go on under today's agent file, not the pinned one.")]
BatchName = Annotated[str | None, typer.Option(metavar="NAME", help="A whole batch, in place of one run.")]
BatchTenant = Annotated[str | None, typer.Option(help="Whose batch, if several tenants have one of that name.")]


def require_run_or_batch(action: str, run_id: str | None, batch: str | None, tenant: str | None) -> None:
    if (run_id is None) == (batch is None) or (run_id is not None and tenant is not None):
        raise RunwardError(f"Say what to {action}: give either a run's id, or --batch NAME and perhaps --tenant.")
