"""`approve`, `reject`, `resolve`, `cancel` and `retry`."""

from contextlib import closing
from typing import Annotated, Literal

import typer

from runward.cli.opening import open_client, open_service
from runward.cli.output import AsJson
from runward.cli.report import say_run
from runward.errors import RunwardError

app = typer.Typer()
ApprovalId = Annotated[str, typer.Argument(metavar="ID", help="The call's id in the run's approvals.")]
Note = Annotated[str | None, typer.Option(help="Why. It is recorded with the decision.")]
OneRun = Annotated[str | None, typer.Argument(metavar="[RUN]", help="The run's id.")]
BatchName = Annotated[str | None, typer.Option(metavar="NAME", help="A whole batch, in place of one run.")]
BatchTenant = Annotated[str | None, typer.Option(help="Whose batch, if several tenants have one of that name.")]
Action = Literal["cancel", "retry"]


@app.command()
def approve(approval_id: ApprovalId, note: Note = None, as_json: AsJson = False) -> None:
    """Let one held call run. A worker then goes on with the run."""
    with open_client() as client:
        say_run(client.approve(approval_id, note=note), as_json)


@app.command()
def reject(approval_id: ApprovalId, note: Note = None, as_json: AsJson = False) -> None:
    """Refuse one held call. The model is told, with your note."""
    with open_client() as client:
        say_run(client.reject(approval_id, note=note), as_json)


@app.command()
def resolve(
    approval_id: ApprovalId,
    happened: Annotated[bool, typer.Option("--happened", help="The call took effect.")] = False,
    run_again: Annotated[bool, typer.Option("--run-again", help="It did not: send it again.")] = False,
    note: Note = None,
    as_json: AsJson = False,
) -> None:
    """Settle a call whose outcome is unknown."""
    if happened == run_again:
        raise RunwardError("Say what became of the call: give either --happened or --run-again.")
    with open_client() as client:
        say_run(client.resolve(approval_id, happened=happened, note=note), as_json)


@app.command()
def cancel(run_id: OneRun = None, batch: BatchName = None, tenant: BatchTenant = None, as_json: AsJson = False) -> None:
    """End a queued, running or waiting run, or all those of a batch."""
    _steer("cancel", run_id, batch, tenant, as_json)


@app.command()
def retry(run_id: OneRun = None, batch: BatchName = None, tenant: BatchTenant = None, as_json: AsJson = False) -> None:
    """Continue a failed or stopped run as a new one, with a fresh budget; or all those of a batch."""
    _steer("retry", run_id, batch, tenant, as_json)


def _steer(action: Action, run_id: str | None, batch: str | None, tenant: str | None, as_json: bool) -> None:
    if batch is not None and run_id is None:
        _steer_batch(action, batch, tenant, as_json)
    elif run_id is not None and batch is None and tenant is None:
        with open_client() as client:
            say_run(client.cancel(run_id) if action == "cancel" else client.retry(run_id), as_json)
    else:
        raise RunwardError(f"Say what to {action}: give either a run's id, or --batch NAME and perhaps --tenant.")


def _steer_batch(action: Action, name: str, tenant: str | None, as_json: bool) -> None:
    from runward.batches import control
    from runward.cli.progress import read_standing, say_batch
    from runward.store.queue.batches import find_batch
    from runward.text import storable

    with closing(open_service()) as service:
        with service.database.reading() as connection:
            batch = find_batch(connection, storable(name), tenant)
        change, steer = ("cancelled", control.cancel) if action == "cancel" else ("retried", control.retry)
        changes = {change: steer(service, batch)}
        say_batch(batch, read_standing(service, batch), changes, as_json)
