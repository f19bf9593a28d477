"""`runward approve`."""

from runward.cli.options import ApprovalId, AsJson, Note
from runward.cli.project import open_service
from runward.cli.run_report import echo_run


def command(approval_id: ApprovalId, note: Note = None, as_json: AsJson = False) -> None:
    with open_service() as service:
        echo_run(service.decide(approval_id, "approved", None, note), as_json)
