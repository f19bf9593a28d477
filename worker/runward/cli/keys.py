"""`runward keys`."""

from typing import Annotated

import typer

from runward.cli.options import AsJson
from runward.cli.output import echo, echo_err, echo_json, echo_result
from runward.cli.project import open_service
from runward.cli.tables import echo_table
from runward.errors import InvalidArgumentError
from runward.store import keys

command = typer.Typer(no_args_is_help=True)
KeyName = Annotated[str, typer.Argument(metavar="NAME", help="Whose key it is. Decisions are recorded under it.")]


@command.command()
def create(
    name: KeyName,
    roles: Annotated[list[str], typer.Option("--role", help="submit, approve or read. Repeat it for several.")],
    tenant: Annotated[str | None, typer.Option(help="The one tenant whose runs it reaches.")] = None,
    all_tenants: Annotated[bool, typer.Option("--all-tenants", help="It reaches every run, and the metrics.")] = False,
    as_json: AsJson = False,
) -> None:
    """Make a key and print it, this once. From the first key on, every request needs one."""
    if all_tenants == (tenant is not None):
        raise InvalidArgumentError("Say whose runs the key reaches: give either --tenant NAME or --all-tenants.")
    with open_service() as service:
        service.project.check_tenant(tenant)
        key, secret = service.database.write(keys.create, name, tenant, roles)
    echo_result(as_json, {**key.model_dump(mode="json"), "key": secret}, secret)
    if not as_json:
        echo_err("Keep this key now: only its hash is stored. Send it as `Authorization: Bearer KEY`.")


@command.command("list")
def list_keys(as_json: AsJson = False) -> None:
    """List the keys, revoked ones too."""
    with open_service() as service:
        found = service.database.read(keys.list_keys)
    if as_json:
        echo_json(found)
    elif not found:
        echo("There are no keys yet, so `runward serve` serves this machine only.")
    else:
        rows = (
            [
                key.name,
                key.tenant or "(all)",
                ", ".join(key.roles),
                *(f"{moment:%Y-%m-%d %H:%M}" if moment else "" for moment in (key.created_at, key.revoked_at)),
            ]
            for key in found
        )
        echo_table(["Name", "Tenant", "Roles", "Created (UTC)", "Revoked (UTC)"], rows)


@command.command()
def revoke(name: KeyName, as_json: AsJson = False) -> None:
    """Refuse a key from now on, on every server."""
    with open_service() as service:
        key = service.database.write(keys.revoke, name)
    echo_result(as_json, key, f"The key {key.name} is revoked.")
