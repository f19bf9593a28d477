"""TLS, silent connections, Redis Cluster, and URLs whose password needs escaping."""

import sqlite3
import ssl
import traceback
from contextlib import closing

import pytest
import trustme
from benchmarks.chaos.proxy import Proxy

from runward.broker import connection, inboxes
from runward.broker.connection import Broker
from runward.broker.inboxes import open_inbox
from runward.client.service import RunService
from runward.errors import UnavailableError
from runward.tasks import receivers
from support import services
from support.projects import Folder, eventually
from support.receivers import push, send_task


@pytest.fixture(params=["redis", "rabbitmq"])
def url(request):
    return request.getfixturevalue(f"{request.param}_url")


def read_a_queue(broker):
    with open_inbox(broker, "runward.wake", 30) as inbox:
        assert eventually(inbox.peek)


USES = (Broker.connect, Broker.wake_a_worker, lambda broker: broker.publish_event("msg_1", "{}"), read_a_queue)


@pytest.mark.parametrize(
    ("name", "options", "is_accepted"),
    [
        ("127.0.0.1", "", False),
        ("127.0.0.1", "?ssl_check_hostname=false", False),
        ("127.0.0.1", "?ssl_ca_certs={ca}", True),
        ("127.0.0.1", "SSL_CERT_FILE", True),
        ("other.example", "?ssl_ca_certs={ca}", False),
        ("other.example", "SSL_CERT_FILE", False),
        ("other.example", "?ssl_ca_certs={ca}&ssl_check_hostname=false", True),
        ("other.example", "?ssl_cert_reqs=none", True),
        ("other.example", "?ssl_cert_reqs=CERT_NONE", True),
    ],
)
def test_every_tls_connection_verifies_chain_and_name(url, tmp_path, monkeypatch, name, options, is_accepted):
    authority, tls = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert(name).configure_cert(tls)
    authority.cert_pem.write_to_path(ca := tmp_path / "ca.pem")
    if options == "SSL_CERT_FILE":
        monkeypatch.setenv(options, str(ca))
        options = ""

    with (
        Proxy(url, tls) as proxy,
        closing(Broker(proxy.url.replace("://", "s://") + options.format(ca=ca), tmp_path)) as broker,
    ):
        for use in USES:
            if is_accepted:
                use(broker)
                continue
            with pytest.raises(UnavailableError, match=r"certificate verify failed.*private authority.*ssl_ca_certs"):
                use(broker)


def test_a_silent_connection_is_replaced_by_readers_and_publishers(url, tmp_path, monkeypatch):
    monkeypatch.setattr(connection, "SILENCE_SECONDS", 0.5)
    monkeypatch.setattr(inboxes, "WAIT_SECONDS", 0.1)
    monkeypatch.setattr(inboxes, "PING_SECONDS", 0.1)
    monkeypatch.setattr(receivers, "RETRY_SECONDS", 0)
    with Proxy(url) as proxy, Folder(tmp_path, None, proxy.url) as folder, closing(RunService(tmp_path)) as service:
        stored, broker = [], service.broker
        folder.set_variables(RUNWARD_BROKER_URL=url)  # for the producer
        broker.connect("runward.intake")
        broker.publish_event("msg_1", "{}")
        receiver = receivers.Receiver(service, "runward.intake", "worker", lambda: stored.append(True))
        receiver.start()
        try:
            push(folder, "runward.intake", b"first")
            eventually(lambda: stored)
            proxy.silence()

            with pytest.raises(UnavailableError):
                broker.publish_event("msg_2", "{}")
            broker.publish_event("msg_2", "{}")
            # The silent reader is sent messages too, and keeps them until the broker gives it up.
            eventually(lambda: push(folder, "runward.intake", b"second") or len(stored) > 1)
        finally:
            receiver.stop()
            receiver.join()


def test_a_broker_that_never_answers_costs_a_submit_one_wait(url, tmp_path, monkeypatch, caplog):
    monkeypatch.setattr(connection, "SILENCE_SECONDS", 0.1)
    monkeypatch.setattr(connection, "CONNECT_SECONDS", 0.1)
    with Proxy(url) as proxy, Folder(tmp_path, None, proxy.url) as folder:
        proxy.accepts = False
        folder.agent()
        assert folder.client().submit("helper", "Hi").status == "queued"
    assert "The run is stored" in caplog.text


@pytest.mark.parametrize("number", [0, 1])
def test_redis_cluster_is_named_as_unsupported(tmp_path, number):
    command = ["redis-server", "--bind", "127.0.0.1", "--port", "{port}", "--cluster-enabled", "yes"]
    with (
        services.private_server(*command, "--cluster-port", str(services.free_port())) as port,
        pytest.raises(UnavailableError, match="Redis Cluster is not supported"),
    ):
        Broker(f"redis://127.0.0.1:{port}/{number}", tmp_path).connect()


@pytest.mark.parametrize(("scheme", "start"), [("redis", "Alpha"), ("amqp", "54321")])
@pytest.mark.parametrize("middle", ["#", "/", "?", "[", "[x]", "\u2100", "@x/", "@x#", "?a=", "@", ";", ":", "%23"])
def test_no_part_of_a_password_is_shown(tmp_path, closed_port, scheme, start, middle):
    url = f"{scheme}://user:{start}{middle}Omega@127.0.0.1:{closed_port}/0"
    with pytest.raises(UnavailableError) as raised:
        Broker(url, tmp_path).wake_a_worker()
    shown = "".join(traceback.format_exception(raised.value)).replace(str(closed_port), "")
    assert start not in shown and "Omega" not in shown
    assert ("Percent-encode" in shown) == (middle not in ("@", ";", ":", "%23"))


def test_the_next_of_several_urls_is_tried_after_a_failure(redis_url, closed_port, tmp_path):
    broker = Broker(f"redis://127.0.0.1:{closed_port};{redis_url}", tmp_path)
    with pytest.raises(UnavailableError):
        broker.connect()
    broker.connect()


def test_kombu_s_tables_are_as_the_embedded_inbox_expects(project):
    """When this fails, kombu has changed: adapt broker/embedded.py before raising its version in pyproject.toml."""
    broker, task_id = Broker(None, project.root / ".runward"), send_task(project, {})
    with closing(sqlite3.connect(broker.file)) as file:
        columns = {column[1] for column in file.execute("PRAGMA table_info(kombu_message)")}
        assert columns == {"id", "visible", "timestamp", "payload", "version", "queue_id"}

        with open_inbox(broker, "runward", 30) as inbox:
            assert task_id.encode() in inbox.peek().body
            inbox.acknowledge()
        assert file.execute("SELECT * FROM kombu_message").fetchall() == []
