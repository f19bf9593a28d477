"""`runward` with its fencing patched out, to show that the chaos command notices."""

import time
from unittest.mock import patch

from sqlalchemy import update

from runward.cli import main
from runward.store.db.tables import IS_RUNNING, runs
from runward.store.journal import commits
from runward.store.queue import leases

fenced_columns = commits._run_columns


def columns_without_a_lease(*given):
    # A CHECK constraint refuses a lease on a run that is not running, which would fence by accident.
    return {name: value for name, value in fenced_columns(*given).items() if name != "lease_until" or value is None}


def extend_if_running(connection, run_ids, seconds):
    connection.execute(update(runs).where(IS_RUNNING, runs.c.id.in_(run_ids)).values(lease_until=time.time() + seconds))


def all_held(_connection, claims):
    return {(claim.id, claim.attempt): "running" for claim in claims}


if __name__ == "__main__":
    # Unlike an assignment, a patch fails if its target has been renamed.
    with (
        patch.multiple(commits, _run_columns=columns_without_a_lease),
        patch.multiple(leases, lock=all_held, taken_away=lambda *_: [], extend=extend_if_running),
    ):
        main()
