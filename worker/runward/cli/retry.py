"""`runward retry`."""

from runward.batches import control
from runward.cli.batch_report import echo_batch
from runward.cli.options import AsJson, BatchName, BatchTenant, Latest, OneRun, require_run_or_batch
from runward.cli.output import echo_err
from runward.cli.project import open_service
from runward.cli.run_report import echo_run
from runward.store.journal.continuations import is_retried
from runward.store.queries.batches import find_batch, progress_of
from runward.text import storable


def command(
    run_id: OneRun = None,
    batch: BatchName = None,
    tenant: BatchTenant = None,
    latest: Latest = False,
    as_json: AsJson = False,
) -> None:
    require_run_or_batch("retry", run_id, batch, tenant)
    with open_service() as service:
        if run_id is not None:
            was_retried = service.database.read(is_retried, storable(run_id))
            run = service.retry(run_id, latest)
            if was_retried:
                again = f" To go on from there: runward retry {run.id}{' --latest' * latest}"
                again *= run.status in ("failed", "stopped")
                echo_err(f"Nothing was started, because {run.id} has continued this run already.{again}")
            echo_run(run, as_json)
        elif batch is not None:
            found = service.database.read(find_batch, storable(batch), tenant)
            changes = {"retried": control.retry(service, found, latest)}
            echo_batch(found, service.database.read(progress_of, found), changes, as_json)
