"""`runward cancel`."""

from runward.batches import control
from runward.cli.batch_report import echo_batch
from runward.cli.options import AsJson, BatchName, BatchTenant, OneRun, require_run_or_batch
from runward.cli.project import open_service
from runward.cli.run_report import echo_run
from runward.store.queries.batches import find_batch, progress_of
from runward.text import storable


def command(
    run_id: OneRun = None, batch: BatchName = None, tenant: BatchTenant = None, as_json: AsJson = False
) -> None:
    require_run_or_batch("cancel", run_id, batch, tenant)
    with open_service() as service:
        if run_id is not None:
            echo_run(service.cancel(run_id), as_json)
        elif batch is not None:
            found = service.database.read(find_batch, storable(batch), tenant)
            changes = {"cancelled": control.cancel(service, found)}
            echo_batch(found, service.database.read(progress_of, found), changes, as_json)
