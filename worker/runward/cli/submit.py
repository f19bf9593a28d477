"""`runward submit`."""

from runward.cli.options import AgentName, AsJson, Conversation, Input, Key, Tenant, User
from runward.cli.project import open_service
from runward.cli.run_report import echo_run


def command(
    agent: AgentName,
    text: Input,
    key: Key = None,
    tenant: Tenant = None,
    user: User = None,
    conversation: Conversation = None,
    as_json: AsJson = False,
) -> None:
    task = {"agent": agent, "input": text, "key": key, "tenant": tenant, "user": user, "conversation": conversation}
    with open_service() as service:
        echo_run(service.submit(task), as_json)
