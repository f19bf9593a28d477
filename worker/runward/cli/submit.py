"""`runward submit`."""

from runward.cli.options import AgentName, AsJson, Conversation, Files, Input, Key, Tenant, User
from runward.cli.project import open_service
from runward.cli.run_report import echo_run
from runward.contract import files_at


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
        echo_run(service.submit(task | {"files": files_at(files or ())}), as_json)
