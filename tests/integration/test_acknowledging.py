"""A message leaves the broker only once it is stored."""

import signal
from contextlib import closing, contextmanager

import psycopg
import pytest

from runward.client.service import RunService
from runward.settings.project import Project
from runward.tasks.receivers import Receiver
from support import processes, services
from support.projects import PATIENCE_SECONDS, Folder, eventually
from support.receivers import push, send_task

TASK = {"agent": "helper", "input": "Hi"}
KILLED_BEFORE_STORING = """
import os, signal
from runward.client.service import RunService
from runward.settings.project import Project
from runward.tasks.receivers import Receiver

service = RunService(Project())
service.validate = lambda *_, **__: os.kill(os.getpid(), signal.SIGKILL)
Receiver(service, "runward", "worker", print).run()
"""


@contextmanager
def receiving(service, queue):
    receiver = Receiver(service, queue, "worker", lambda: None)
    receiver.start()
    try:
        yield
    finally:
        receiver.stop()
        receiver.join()


def keys(folder):
    return [row.key for row in folder.sql("SELECT key FROM run_facts WHERE status = 'queued' ORDER BY run_id")]


def test_a_message_outlives_the_worker_that_was_killed_holding_it(brokered):
    brokered.agent()
    brokered.set_variables(RUNWARD_LEASE_SECONDS=0.5)
    task_id = send_task(brokered, TASK)

    killed = processes.run(["-c", KILLED_BEFORE_STORING], brokered.root, PATIENCE_SECONDS)

    assert (killed.returncode, keys(brokered)) == (-signal.SIGKILL, [])
    with closing(RunService(Project(brokered.root))) as service, receiving(service, "runward"):
        assert eventually(lambda: keys(brokered)) == [task_id]


@pytest.mark.parametrize("broker", ["redis_url", "rabbitmq_url"])
def test_messages_wait_out_a_database_outage_and_are_stored_once(request, broker, postgresql_url, tmp_path):
    with (
        Folder(tmp_path, postgresql_url, request.getfixturevalue(broker)) as folder,
        closing(RunService(Project(tmp_path))) as service,
        psycopg.connect(services.POSTGRESQL_URL, autocommit=True) as admin,
    ):
        folder.agent()
        service.broker.connect("runward.intake")
        tries, open_database = [], service._connections.open_database
        service._connections.open_database = lambda: tries.append(True) or open_database()
        allow = f"ALTER DATABASE {postgresql_url.rpartition('/')[2]} ALLOW_CONNECTIONS"
        admin.execute(f"{allow} false")
        push(folder, "runward.intake", TASK)
        push(folder, "runward.intake", TASK | {"key": "last"})

        with receiving(service, "runward.intake"):
            eventually(lambda: len(tries) > 1)
            admin.execute(f"{allow} true")
            eventually(lambda: "last" in keys(folder))

        assert keys(folder) == [None, "last"]


def test_an_operator_s_quorum_queue_is_read_and_a_deleted_queue_comes_back(rabbitmq_url, tmp_path):
    with (
        Folder(tmp_path, None, rabbitmq_url) as folder,
        closing(RunService(Project(tmp_path))) as service,
        service.broker.channel() as channel,
    ):
        folder.agent()
        channel.queue_declare("runward.intake", durable=True, auto_delete=False, arguments={"x-queue-type": "quorum"})

        with receiving(service, "runward.intake"):
            push(folder, "runward.intake", TASK | {"key": "quorum"})
            eventually(lambda: keys(folder))
            channel.queue_delete("runward.intake")
            eventually(lambda: push(folder, "runward.intake", TASK | {"key": "anew"}) or "anew" in keys(folder))

        assert keys(folder) == ["quorum", "anew"]
