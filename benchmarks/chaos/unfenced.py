"""`runward` with its fencing patched out, to show that the chaos command notices."""

from unittest.mock import patch

from runward.cli import main
from runward.store.journal import commits
from runward.store.queue import leases

fenced_columns = commits._run_columns


def columns_without_a_lease(*given):
    # A CHECK constraint refuses a lease on a run that is not running, which would fence by accident.
    return {name: value for name, value in fenced_columns(*given).items() if name != "lease_until" or value is None}


def all_held(_connection, claims):
    return {(claim.id, claim.attempt): "running" for claim in claims}


if __name__ == "__main__":
    # Unlike an assignment, a patch fails if its target has been renamed.
    with (
        patch.multiple(commits, _run_columns=columns_without_a_lease),
        patch.multiple(leases, lock=all_held, taken_away=lambda *_: []),
    ):
        main()
